package discord

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one gateway session, over any number of connections. discordgo
// runs it: it identifies or resumes, beats, counts the sequence and hands over
// the events. Its socket is always a pipe to a [link].
type session struct {
	dg     *discordgo.Session
	events chan *discordgo.Event
	closed chan struct{} // closed once discordgo has let go of the last connection
}

func newGatewaySession(token string, intents discordgo.Intent) *session {
	s := &session{dg: newSession(token), events: make(chan *discordgo.Event), closed: make(chan struct{})}
	close(s.closed)
	s.dg.Identify.Intents = intents
	s.dg.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) { s.events <- e })
	// discordgo insists on asking for an address, which the pipe makes moot.
	s.dg.Client = &http.Client{Transport: roundTripFunc(func(*http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://link.invalid"}`))}, nil
	})}
	return s
}

// An ending tells how a connection went.
type ending struct {
	err     error     // why it ended
	greeted time.Time // when hello came, upon which discordgo identifies or resumes
	events  int
}

// run carries the session over remote until that fails or ctx ends, and closes
// it. Every event that discordgo has counted is dispatched before run returns, so
// a resume skips none. What remains of closing is added to work.
func (s *session) run(ctx context.Context, remote *websocket.Conn, work *sync.WaitGroup, dispatch func(*discordgo.Event)) (end ending) {
	near, far := net.Pipe()
	s.dg.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return near, nil }}
	l := newLink(ctx, remote)

	var openErr error
	var openedAt time.Time
	opened, drained, closed := make(chan struct{}), make(chan struct{}), make(chan struct{})
	work.Go(func() {
		defer close(opened)
		if openErr = s.dg.Open(); openErr != nil {
			near.Close()
		}
		openedAt = time.Now()
	})
	work.Go(func() {
		defer close(drained)
		l.relay(far, work)
	})
	for live := true; live; {
		select {
		case e := <-s.events:
			end.events++
			dispatch(e)
		case <-drained:
			live = false
		}
	}
	<-opened

	s.closed = closed
	work.Go(func() {
		defer close(closed)
		defer far.Close()
		if openErr == nil {
			s.closeBetweenBeats(openedAt)
		}
	})
	end.err, end.greeted = l.cause(), l.greeted
	return end
}

// closeBetweenBeats ends discordgo's goroutines. Its Close sleeps for a second
// holding a lock that each heartbeat takes, and a goroutine waiting for a lock
// would stop a simulated clock for good. Beats fall on whole milliseconds after
// the opening, so this closes halfway between two. The reader takes the lock on
// its way out too, and is given a moment to before the next Open holds it.
func (s *session) closeBetweenBeats(opened time.Time) {
	time.Sleep(3*time.Millisecond/2 - time.Since(opened)%time.Millisecond)
	_ = s.dg.Close() // its only error is from closing the pipe
	time.Sleep(time.Millisecond)
}

// rest blocks until the session can take a new connection.
func (s *session) rest(ctx context.Context) error {
	select {
	case <-s.closed:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
