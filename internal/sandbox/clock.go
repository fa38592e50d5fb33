package sandbox

import (
	"context"
	"time"
)

// Now is the time on the sandbox's clock: the host's, plus [Config.Skew] and
// every [Server.Advance].
func (s *Server) Now() time.Time { return time.Now().Add(time.Duration(s.offset.Load())) }

// Advance jumps the sandbox's clock forward. Ids, Date headers, interaction
// deadlines, tokens, nonces, rate limits, stalls, idle threads and disconnected
// sessions all follow it. Heartbeats keep to the host's clock.
//
// The bot is not told: it sees the new time in the next id or response.
func (s *Server) Advance(d time.Duration) {
	s.mu.Lock()
	defer s.unlock()
	s.offset.Add(int64(max(d, 0)))
	s.jumped.fire()
	s.changed.fire()
}

// waitUntil returns nil once done is closed or the sandbox's clock reaches at.
func (s *Server) waitUntil(ctx context.Context, done <-chan struct{}, at time.Time) error {
	for {
		s.mu.Lock()
		jumped := s.jumped.next()
		s.unlock()
		select {
		case <-jumped:
		case <-done:
			return nil
		case <-time.After(at.Sub(s.Now())):
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-s.closed:
			return ErrClosed
		}
	}
}

// A signal wakes everyone who waits for its next firing. It costs nothing
// while nobody does.
type signal struct{ ch chan struct{} }

func (g *signal) next() <-chan struct{} {
	if g.ch == nil {
		g.ch = make(chan struct{})
	}
	return g.ch
}

func (g *signal) fire() {
	if g.ch != nil {
		close(g.ch)
		g.ch = nil
	}
}
