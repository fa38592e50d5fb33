package host

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// A table is a live game in its channel.
type table struct {
	game    *Game
	env     *Env
	link    *link
	poster  *poster
	inbox   inbox
	channel discord.ID
	mode    boggle.Mode
	start   time.Time
	end     time.Time // zero if untimed

	starter atomic.Uint64
	closing atomic.Bool                  // no new guess can be in time
	aborted atomic.Pointer[store.Ending] // why the channel can no longer be used
	spilled atomic.Bool                  // a typed message did not fit in the inbox

	// The rest belongs to the owner goroutine.
	ctx     context.Context // ends with the round
	helpers sync.WaitGroup
	typed   typedState
	forms   map[discord.ID]bool // who has opened the form and not sent it
	stopAt  time.Time
	warned  bool
	// The round is unranked if it was interrupted, or the link has had more outages.
	interrupted bool
	outages     int
}

func newTable(g *Game, l *link, restored bool) *table {
	r, state := g.Record(), l.state()
	t := &table{
		game: g, env: g.env, link: l, inbox: inbox{bell: NewBell()},
		channel: r.Channel, mode: r.Mode, start: r.Start, end: g.View().End,
		typed: newTypedState(g, state.sessions), forms: map[discord.ID]bool{},
		interrupted: restored, outages: state.outages,
	}
	t.starter.Store(uint64(r.Starter))
	t.warned = !t.warningTime().After(t.env.Now())
	t.poster = newPoster(g, t.abort, restored)
	return t
}

// run is the owner goroutine. It returns when the round is scored or ctx ends.
func (t *table) run(ctx context.Context) {
	var cancel context.CancelFunc
	t.ctx, cancel = context.WithCancel(ctx)
	defer t.helpers.Wait()
	defer cancel()
	t.helpers.Go(func() { t.poster.run(t.ctx) })

	var scoring Backoff
	for {
		// The time comes first, so that all that arrived by then is judged
		// before the round can close.
		now := t.env.Now()
		onOwnStack(func() {
			t.inbox.runAll()
			t.judgeTyped(now)
		})
		ending, next := t.ending(now)
		if ending != "" {
			err := t.finish(ending)
			if err == nil {
				return
			}
			t.game.log.Error("the round could not be scored; will retry", "err", err)
			next = scoring.Next(t.env.Now())
		}
		if !t.env.Wait(ctx, next, t.inbox.bell) {
			return
		}
	}
}

// saveWait bounds the owner's wait for the database, so that the private
// guesses behind it are still answered in time.
const saveWait = time.Second

func (t *table) finish(ending store.Ending) error {
	ctx, cancel := context.WithTimeout(t.ctx, saveWait)
	defer cancel()
	link := t.link.state()
	return t.game.Finish(ctx, ending, t.interrupted || !link.online || link.outages != t.outages)
}

// abort ends the round without waiting for anything, because its channel
// cannot be used. Any goroutine may call it.
func (t *table) abort(why store.Ending) {
	t.aborted.CompareAndSwap(nil, &why)
	t.inbox.bell.Ring()
}

func (t *table) guess(ctx context.Context, guess Guess) (view.Sheet, error) {
	at := guess.ID.Time()
	if guess.Form && t.forms[guess.Player.ID] {
		delete(t.forms, guess.Player.ID)
		if due := t.lastCall(); !at.Before(t.bell()) && at.Before(due) {
			at = t.bell().Add(-time.Millisecond)
		}
	}
	switch {
	case at.Before(t.start):
		return view.Sheet{}, view.NotStarted
	case t.stoppedBy(at):
		return view.Sheet{}, view.RoundOver
	}
	sheet, err := t.game.answer(ctx, guess, at)
	if _, refused := errors.AsType[view.Refusal](err); err != nil && !refused {
		t.interrupted = true
	}
	if has(sheet.Outcomes, boggle.Scored) {
		t.poster.refresh()
	}
	return sheet, err
}

// idleLimit is how long a round goes without a find before anyone may stop it.
const idleLimit = 10 * time.Minute

func (t *table) stop(user discord.ID, moderator bool, at time.Time) error {
	switch {
	case t.closing.Load() || !t.stopAt.IsZero():
		return view.RoundEnding
	case !moderator && uint64(user) != t.starter.Load() && at.Sub(t.game.lastActive()) < idleLimit:
		return view.NotYoursToStop
	}
	t.stopAt, t.warned = at, true
	delete(t.forms, user) // they cannot have it open
	t.ring()
	return nil
}

// stoppedBy reports whether the round was stopped before the given time.
func (t *table) stoppedBy(at time.Time) bool { return !t.stopAt.IsZero() && at.After(t.stopAt) }

// notify posts a passing notice. One that fails is not worth a retry.
func (t *table) notify(nonce string, m discord.Message) {
	t.helpers.Go(func() {
		if _, err := t.env.Discord.Send(t.ctx, t.channel, nonce, discord.Routine, func() discord.Message { return m }); err != nil {
			t.game.log.Debug("a notice was not posted", "err", err)
		}
	})
}

func has(outcomes []boggle.Outcome, v boggle.Verdict) bool {
	return slices.ContainsFunc(outcomes, func(o boggle.Outcome) bool { return o.Verdict == v })
}
