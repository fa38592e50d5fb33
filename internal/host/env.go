package host

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"bogglebot/dict"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
)

// An Env is what every game shares.
type Env struct {
	DB      *store.DB
	Words   *dict.Dictionary
	Discord *discord.Client
	Log     *slog.Logger
	// MessageContent says that the bot may read what is typed in servers.
	MessageContent bool

	// Running totals, for the metrics.
	Guesses, Finds, FailedSaves, RoundsEnded atomic.Uint64
}

// Now returns the time on Discord's clock.
func (e *Env) Now() time.Time { return e.Discord.Clock().Now() }

// CanRead reports whether the bot sees what is typed in a server or, for 0, in
// direct messages, which need no intent.
func (e *Env) CanRead(guild discord.ID) bool { return e.MessageContent || guild == 0 }

// A Bell wakes one waiting goroutine. Rings that nobody has heard yet count as one.
type Bell chan struct{}

// NewBell returns a bell that has not rung.
func NewBell() Bell { return make(Bell, 1) }

// Ring never blocks.
func (b Bell) Ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}

// Wait blocks until the given time or the bell, and reports whether ctx is
// still alive. Either may be left out, as the zero time or nil.
func (e *Env) Wait(ctx context.Context, until time.Time, bell Bell) bool {
	var due Bell
	if !until.IsZero() {
		due = NewBell()
		defer e.Discord.Clock().AfterFunc(until, due.Ring)()
	}
	select {
	case <-due:
	case <-bell:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// A Backoff spaces out the retries of one task. The zero value has not failed.
type Backoff struct{ pause time.Duration }

// Next returns when to try again after a failure at the given time.
func (b *Backoff) Next(now time.Time) time.Time {
	b.pause = min(max(2*b.pause, time.Second), 30*time.Second)
	return now.Add(b.pause)
}

// persist calls try until it succeeds, fails for good, or ctx ends.
func (e *Env) persist(ctx context.Context, log *slog.Logger, task string, try func() error) error {
	var backoff Backoff
	for {
		err := try()
		if err == nil || Hopeless(err) || ctx.Err() != nil {
			return err
		}
		log.Warn(task+" failed; will retry", "err", err)
		if !e.Wait(ctx, backoff.Next(e.Now()), nil) {
			return ctx.Err()
		}
	}
}

// Hopeless reports whether Discord would refuse the same request again.
func Hopeless(err error) bool {
	return isAny(err, discord.ErrChannelGone, discord.ErrMessageGone, discord.ErrForbidden, discord.ErrArchived, discord.ErrRejected)
}

func isAny(err error, targets ...error) bool {
	for _, target := range targets {
		if errors.Is(err, target) {
			return true
		}
	}
	return false
}
