// Package webtest stands in for a browser on the board page's socket. It shares
// no code with the server, so a change to the protocol shows in the tests.
package webtest

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A Message goes to the server.
type Message struct {
	Type   string `json:"type"`
	Secret string `json:"secret,omitzero"`
	ID     int    `json:"id,omitzero"`
	Round  string `json:"round,omitzero"`
	Word   string `json:"word,omitzero"`
}

// State is what a page shows: the latest of each part that it was sent.
type State struct {
	Refused, Notice string
	You             *struct {
		Name            string
		CanStart, Daily bool
	}
	Round *struct {
		ID, Title string
		Board     [][]string
		Over      bool
	}
	Mine *struct{ Words []Word }
	News *struct {
		Found   int
		Team    int
		Leaders []Player
		Latest  []Word
	}
	Hint    *struct{ Text string }
	Results *struct {
		Headline string
		Players  []Player
		Answers  []Word
	}
}

// A Word is a find or an answer.
type Word struct {
	Name, Word string
	Points     int
}

// A Player is one line of the standings.
type Player struct {
	Name          string
	Points, Words int
}

// A Verdict answers a guess. Its Kind is empty until it comes.
type Verdict struct {
	ID, Points       int
	Word, Kind, Text string
	Sent, Came       time.Time `json:"-"`
}

// A Page is one open socket, which it reads until it closes. Only one goroutine may send.
type Page struct {
	conn *websocket.Conn

	mu       sync.Mutex
	state    State
	verdicts []Verdict // by id
	traffic  []string
	closed   bool
}

// Connect opens the socket beside a link's page, and shows the link's secret.
func Connect(dialer *websocket.Dialer, link string) (*websocket.Conn, error) {
	address, secret, _ := strings.Cut(link, "#")
	address, query, _ := strings.Cut(address, "?")
	conn, response, err := dialer.Dial("ws"+strings.TrimPrefix(address, "http")+"socket?"+query, nil)
	if err != nil {
		return nil, err
	}
	response.Body.Close()
	// If the server has closed it already, the first read says so.
	_ = conn.WriteJSON(Message{Type: "hello", Secret: secret})
	return conn, nil
}

// Open opens a link.
func Open(dialer *websocket.Dialer, link string) (*Page, error) {
	conn, err := Connect(dialer, link)
	if err != nil {
		return nil, err
	}
	p := &Page{conn: conn}
	go func() {
		for p.take(conn.ReadMessage()) {
		}
	}()
	return p, nil
}

// take applies one update, and reports whether more can follow.
func (p *Page) take(_ int, data []byte, err error) bool {
	came := time.Now()
	var u struct {
		State
		Verdict *Verdict
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed = err != nil || json.Unmarshal(data, &u) != nil; p.closed {
		return false
	}
	p.traffic = append(p.traffic, string(data))
	s := &p.state
	if u.Round != nil {
		*s = State{You: s.You, Round: u.Round}
	}
	replace(&s.Refused, u.Refused)
	replace(&s.Notice, u.Notice)
	replace(&s.You, u.You)
	replace(&s.Mine, u.Mine)
	replace(&s.News, u.News)
	replace(&s.Hint, u.Hint)
	replace(&s.Results, u.Results)
	if v := u.Verdict; v != nil {
		v.Sent, v.Came = p.verdicts[v.ID].Sent, came
		p.verdicts[v.ID] = *v
	}
	return true
}

func replace[T comparable](part *T, newer T) {
	if newer != *new(T) {
		*part = newer
	}
}

// Send sends a message, which is lost if the socket has closed.
func (p *Page) Send(m Message) { _ = p.conn.WriteJSON(m) }

// Guess sends a word for a round, and returns its place among the verdicts.
func (p *Page) Guess(round, word string) int {
	p.mu.Lock()
	id := len(p.verdicts)
	p.verdicts = append(p.verdicts, Verdict{ID: id, Word: word, Sent: time.Now()})
	p.mu.Unlock()
	p.Send(Message{Type: "guess", ID: id, Round: round, Word: word})
	return id
}

func locked[T any](p *Page, f func() T) T {
	p.mu.Lock()
	defer p.mu.Unlock()
	return f()
}

// State returns what the page shows now.
func (p *Page) State() State { return locked(p, func() State { return p.state }) }

// Verdicts returns one for each guess, in the order sent.
func (p *Page) Verdicts() []Verdict {
	return locked(p, func() []Verdict { return slices.Clone(p.verdicts) })
}

// Traffic returns every message that the page has been sent.
func (p *Page) Traffic() []string {
	return locked(p, func() []string { return slices.Clone(p.traffic) })
}

// Closed reports whether the socket has closed, and all that came on it has been read.
func (p *Page) Closed() bool { return locked(p, func() bool { return p.closed }) }

// Close closes the socket.
func (p *Page) Close() { p.conn.Close() }
