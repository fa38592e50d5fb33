package sandbox

import (
	"context"
	"slices"
	"time"
)

// A ChangeKind says what a [Change] is about.
type ChangeKind int

// The kinds of change.
const (
	MessagePosted ChangeKind = iota + 1
	MessageEdited
	MessageDeleted
	ReactionsChanged
	InteractionAnswered
	WorldChanged // guilds, channels, people, permissions or commands
)

// A Change is something that happened, whoever caused it or may see it.
type Change struct {
	Kind        ChangeKind
	At          time.Time
	Message     Message      // as it now stands, for the kinds about a message
	Interaction *Interaction // for InteractionAnswered
}

type watchers struct {
	changed     signal
	subscribers []*func(Change) // replaced, never modified
	undelivered []Change
	delivering  bool
}

// Subscribe calls f with each change from now on: in order, one at a time, on
// the goroutine of whoever is using the server. It may call the server's
// methods but must not block. A delivery under way may outlast cancel.
func (s *Server) Subscribe(f func(Change)) (cancel func()) {
	s.mu.Lock()
	defer s.unlock()
	s.subscribers = append(slices.Clip(s.subscribers), &f)
	return func() {
		s.mu.Lock()
		defer s.unlock()
		s.subscribers = slices.DeleteFunc(slices.Clone(s.subscribers), func(g *func(Change)) bool { return g == &f })
	}
}

// Changed returns a channel that is closed at the next change, request or
// gateway connection. Take it before reading the state, so that none is missed.
func (s *Server) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.unlock()
	return s.changed.next()
}

// Await returns once ready reports true, asking again whenever [Server.Changed] fires.
func (s *Server) Await(ctx context.Context, ready func() bool) error {
	for {
		changed := s.Changed()
		if ready() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-s.closed:
			return ErrClosed
		}
	}
}

// AwaitBot returns once the bot is on the gateway and has registered a command.
func (s *Server) AwaitBot(ctx context.Context) error {
	return s.Await(ctx, func() bool {
		s.mu.Lock()
		defer s.unlock()
		return len(s.commands) > 0 && s.gateway.connected()
	})
}

func (s *Server) notify(c Change) {
	s.changed.fire()
	if len(s.subscribers) > 0 {
		c.At = s.Now()
		s.undelivered = append(s.undelivered, c)
	}
}

// unlock releases the lock and delivers the changes made under it, unless
// another goroutine is already delivering and will come to them.
func (s *Server) unlock() {
	for len(s.undelivered) > 0 && !s.delivering {
		changes, subscribers := s.undelivered, s.subscribers
		s.undelivered, s.delivering = nil, true
		s.mu.Unlock()
		for _, c := range changes {
			for _, f := range subscribers {
				(*f)(c)
			}
		}
		s.mu.Lock()
		s.delivering = false
	}
	s.mu.Unlock()
}
