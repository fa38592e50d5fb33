// Package web is the board page: a second front end on the engine, on which the
// board stays still and words are swiped. It has no rule of its own.
//
// A player's link opens a socket. The sockets of one channel, or of one server's
// daily, share a room for each language, which follows the engine's news:
//
//	page ──guess──▶ socket ──Submit──▶ engine ──event──▶ room ──frame──▶ each socket ──update──▶ page
//
// A room only replaces its latest frame, and each socket sends what its page has
// yet to see, so a slow page skips frames and delays nobody.
package web

import (
	"context"
	"crypto/rand"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"bogglebot/boggle"
	"bogglebot/internal/daily"
	"bogglebot/internal/live"
	"bogglebot/internal/match"
	"bogglebot/internal/store"
	"bogglebot/internal/wait"
)

// DefaultAddr is where the page is served unless the operator says otherwise.
const DefaultAddr = ":8081"

// The limits, which docs/hosting.md lists.
const (
	maxConnections = 2000 // that are not yet sockets
	maxSockets     = 5000
	maxSocketsEach = 4 // a newer one replaces the oldest
	maxMessage     = 512
	// A player may send messageBurst messages at once, and then messageRate a second.
	messageBurst, messageRate = 40, 10

	helloWait    = 5 * time.Second
	longestQuiet = 90 * time.Second
	writeWait    = 10 * time.Second
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

//go:embed page
var files embed.FS

// Config is what a [Server] works with.
type Config struct {
	// URL is where players reach the page, from [ParseURL].
	URL     *url.URL
	Engine  *live.Engine
	Dailies *daily.Scheduler
	Matches *match.Runner
	DB      *store.DB
	Clock   wait.Clock
	Log     *slog.Logger
}

// A Server serves the page and its sockets. It is safe for concurrent use.
type Server struct {
	Config
	tasks    *wait.Group
	events   *live.Subscription
	upgrader websocket.Upgrader
	open     atomic.Int64  // sockets, with a link or not
	erasures atomic.Uint64 // how many times links have been taken back

	mu      sync.Mutex
	rooms   map[roomKey]*room
	players map[boggle.Player]*player
}

// ParseURL checks the page's public address, and ends its path with a slash. Its
// errors do not repeat the text.
func ParseURL(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(text, "?# ") || len(text) > 400 {
		return nil, errors.New("the board page's address must be an https URL with no query, such as https://boggle.example.com")
	}
	u.Path, u.RawPath = strings.TrimRight(u.Path, "/")+"/", ""
	return u, nil
}

// New returns a server that is yet to [Server.Serve].
func New(cfg Config) *Server {
	s := &Server{
		Config: cfg, tasks: wait.NewGroup(context.Background()), events: cfg.Engine.Subscribe(false),
		rooms: map[roomKey]*room{}, players: map[boggle.Player]*player{},
	}
	s.upgrader = websocket.Upgrader{
		HandshakeTimeout: helloWait, ReadBufferSize: maxMessage, WriteBufferPool: &sync.Pool{},
		// A socket is worth nothing without a link's secret, which no browser sends unasked.
		CheckOrigin: func(*http.Request) bool { return true },
	}
	return s
}

// Serve returns once ctx has ended and every socket has closed.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.tasks.Close()
	s.tasks.Go(s.follow)
	page, err := fs.Sub(files, "page")
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /text.json", s.serveText)
	mux.HandleFunc("GET /socket", s.accept)
	server := &http.Server{
		Handler: withHeaders(mux), ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelDebug),
		ReadTimeout: helloWait, WriteTimeout: writeWait, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10, ConnState: limitConnections(),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	s.Log.Info("serving the board page", "address", listener.Addr().String(), "url", s.URL.String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serving the board page: %w", err)
	}
	return nil
}

func limitConnections() func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew && open.Add(1) > maxConnections {
			conn.Close()
		} else if state == http.StateClosed || state == http.StateHijacked {
			open.Add(-1)
		}
	}
}

func withHeaders(next http.Handler) http.Handler {
	instance := rand.Text()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set(instanceHeader, instance)
		next.ServeHTTP(w, r)
	})
}

// serveText gives a page its own sentences, in the language of its link.
func (s *Server) serveText(w http.ResponseWriter, r *http.Request) {
	l := languageOf(r)
	sentences, err := l.PageText()
	if err != nil {
		s.Log.Error("the board page's text could not be read", "err", err)
		w.WriteHeader(http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Language", string(l))
	_ = json.NewEncoder(w).Encode(sentences) // the browser has gone
}

func (s *Server) accept(w http.ResponseWriter, r *http.Request) {
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // the upgrader has answered
	}
	if !s.tasks.Go((&socket{server: s, conn: conn, language: languageOf(r), writing: wait.NewMutex()}).run) {
		conn.Close()
	}
}

// Sockets returns how many are open.
func (s *Server) Sockets() int { return int(s.open.Load()) }
