// Package wait holds the ways in which goroutines here wait: for a time on a
// clock, for a signal, and between the attempts at something that fails.
package wait

import (
	"context"
	"math/rand/v2"
	"time"
)

// A Clock tells the time that rounds are played by, which need not be the host's.
type Clock interface {
	Now() time.Time
	// AfterFunc runs f in its own goroutine at the given time, unless stop is called first.
	AfterFunc(at time.Time, f func()) (stop func())
}

// A Signal wakes one waiting goroutine. Those sent before it wakes count as one.
type Signal chan struct{}

// NewSignal returns a signal that has not been sent.
func NewSignal() Signal { return make(Signal, 1) }

// Send never blocks.
func (s Signal) Send() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Until blocks until the given time or the signal, and reports whether ctx is
// still alive. Either may be left out, as the zero time or nil.
func Until(ctx context.Context, clock Clock, at time.Time, wake Signal) bool {
	var due Signal
	if !at.IsZero() {
		due = NewSignal()
		defer clock.AfterFunc(at, due.Send)()
	}
	select {
	case <-due:
	case <-wake:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// For blocks until the signal, and reports whether ctx is still alive.
func For(ctx context.Context, wake Signal) bool { return Until(ctx, nil, time.Time{}, wake) }

// Sleep waits for d on the host's clock, and fails if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

// Earliest returns the earlier of two times, leaving out one that is zero.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// Pause returns how long to wait after the nth failure in a row: first, doubled
// for each failure since up to most, and stretched by up to a quarter so that
// those who failed together do not return together.
func Pause(n int, first, most time.Duration) time.Duration {
	d := min(first<<min(n-1, 20), most)
	return d + rand.N(d/4)
}

// Failures counts the failed attempts in a row at one task.
type Failures int

// Next adds a failure, and returns when to try again: after a second at first,
// and at most after half a minute.
func (f *Failures) Next(clock Clock) time.Time {
	*f++
	return clock.Now().Add(Pause(int(*f), time.Second, 24*time.Second))
}
