package live

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/wait"
)

// A Round is a round or a daily, live or finished. It is safe for concurrent use.
type Round struct {
	// These never change.
	ID, Server, Channel game.ID
	Board               boggle.Board
	Rolled              bool
	Traits              game.Traits
	Opponent            game.Level
	Language            string

	engine     *Engine
	log        *slog.Logger
	timer      *wait.Task // runs keepTime
	announced  time.Time  // the deadline that Due was last published for; only keepTime uses it
	restoredAt time.Time  // zero unless it has outlived a restart

	// These can be used without waiting for a save, which holds mu.
	starter     atomic.Int64
	closing     atomic.Bool // no new guess can be in time
	interrupted atomic.Bool
	behind      atomic.Bool
	aborted     atomic.Pointer[game.Ending]
	answers     atomic.Pointer[[]boggle.Answer]
	catchingUp  atomic.Int32 // the front ends that have yet to call CaughtUp

	mu        wait.Mutex
	play      *game.Play
	results   *game.Results // once they have been asked for
	stoppedBy boggle.Player
	forms     map[boggle.Player]openForm
	// hintTaps holds when a button last gave each player a hint. A team is player 0.
	hintTaps map[boggle.Player]time.Time
}

func newRound(e *Engine, p *game.Play) *Round {
	r := &Round{
		ID: p.ID, Server: p.Server, Channel: p.Channel, Board: p.Board, Rolled: p.Rolled, Traits: p.Traits(), Opponent: p.Opponent, Language: p.Language,
		engine: e, log: e.log.With("round", p.ID.String()), mu: wait.NewMutex(), play: p, forms: map[boggle.Player]openForm{},
		hintTaps: map[boggle.Player]time.Time{},
	}
	r.starter.Store(int64(p.Starter))
	r.answers.Store(new(p.Answers()))
	r.timer = e.tasks.Task(e.clock, r.log, "the round could not be scored", r.keepTime)
	return r
}

// Submit judges a guess. What it accepts has been saved. If ctx ends before the
// store takes the finds, the guess fails whole.
func (r *Round) Submit(ctx context.Context, g game.Guess) ([]boggle.Outcome, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !g.Heard.IsZero() && !r.Behind() { // after an outage, guesses are late through no lack of room
		r.engine.waits.add(r.ID, g, r.engine.clock.Now())
	}
	stopped := !r.handIn(&g) && !r.play.StoppedAt.IsZero() && g.At.After(r.play.StoppedAt)
	switch early := g.At.Before(r.play.Start); {
	case early && !r.Traits.AllDay:
		return nil, game.NotStarted
	case early, stopped, r.play.Over(), !r.play.DayEnds.IsZero() && !g.At.Before(r.play.DayEnds): // an early one was meant for the daily before
		return nil, r.play.TooLate()
	}
	outcomes, err := r.play.Judge(g, func(b game.Batch) error {
		err := r.engine.store.AddFinds(ctx, b)
		if err == nil {
			r.engine.Finds.Add(uint64(len(b.Finds)))
		}
		return err
	})
	if err != nil {
		r.engine.FailedSaves.Add(1)
		r.Interrupt()
		return nil, fmt.Errorf("saving a guess in round %s: %w", r.ID, err)
	}
	if len(outcomes) > 0 {
		r.engine.Guesses.Add(1)
	}
	if game.Has(outcomes, boggle.Scored) {
		r.engine.publish(r, Changed)
	}
	if r.play.Cleared() {
		r.timer.Wake()
	}
	return outcomes, nil
}

// Interrupt says that a front end may have missed guesses, or heard them late.
// The round goes on, but will not be ranked.
func (r *Round) Interrupt() { r.interrupted.Store(true) }

// SetBehind says whether people have made guesses that their front end has yet to
// hear or read back. A restored round is behind until it is told otherwise.
func (r *Round) SetBehind(behind bool) {
	if r.behind.Swap(behind) && !behind && r.Opponent != "" {
		r.engine.publish(r, Changed) // for the computer, which has been waiting
	}
}

// Behind reports what [Round.SetBehind] last said.
func (r *Round) Behind() bool { return r.behind.Load() }

// Finish scores the round now. If it fails, the round is still live. Only a
// daily needs it, since every other round keeps its own time.
func (r *Round) Finish(ctx context.Context, ending game.Ending) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	record, standings := r.play.Score(game.End{Ending: ending, At: r.engine.clock.Now(), StoppedBy: r.stoppedBy, Interrupted: r.interrupted.Load()})
	record, err := r.engine.store.ScoreRound(ctx, record, standings)
	if err != nil {
		r.engine.FailedSaves.Add(1)
		return fmt.Errorf("scoring round %s: %w", r.ID, err)
	}
	r.play.Round = record
	r.engine.RoundsEnded.Add(1)
	r.log.Info("round ended", "mode", record.Mode, "ending", ending, "players", len(standings), "ranked", record.Ranked())
	r.engine.remove(r)
	return nil
}

// Reschedule sets the last day of a daily, and when that day ends.
func (r *Round) Reschedule(last game.Day, ends time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !ends.Equal(r.play.DayEnds) {
		r.play.LastDay, r.play.DayEnds = last, ends
		r.engine.publish(r, Changed)
	}
}

func (r *Round) forget(player boggle.Player) {
	if r.starter.CompareAndSwap(int64(player), 0) && r.Server == 0 {
		r.Abort(game.Abandoned) // a round in a direct message goes whole
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closeForm(player, r.forms[player].at) // the status would name them
	delete(r.hintTaps, player)
	if r.play.Forget(player) {
		r.engine.publish(r, Changed)
	}
}

// read calls f with the round locked.
func read[T any](r *Round, f func() T) T {
	r.mu.Lock()
	defer r.mu.Unlock()
	return f()
}

// Record returns the round's record, without its answers.
func (r *Round) Record() game.Round { return read(r, func() game.Round { return r.play.Round }) }

// Status returns the round as everyone may see it.
func (r *Round) Status() game.Status {
	return read(r, func() game.Status {
		s := r.play.Status()
		s.FormsDue, s.OpenForms = r.awaitedForms()
		return s
	})
}

// Turnout is [game.Play.Turnout].
func (r *Round) Turnout() game.Turnout { return read(r, r.play.Turnout) }

// Sheet returns the round as one player may see it.
func (r *Round) Sheet(p boggle.Player) game.Sheet {
	return read(r, func() game.Sheet { return r.play.Sheet(p) })
}

// Appealable is [game.Play.Appealable].
func (r *Round) Appealable(word string) bool {
	return read(r, func() bool { return r.play.Appealable(word) })
}

// MentionsAnswer is [game.Play.MentionsAnswer], while guessing lasts.
func (r *Round) MentionsAnswer(text string) bool {
	return read(r, func() bool { return !r.closing.Load() && r.play.MentionsAnswer(text) })
}

// LastActive is [game.Play.LastActive].
func (r *Round) LastActive() time.Time { return read(r, r.play.LastActive) }

func (r *Round) saver(ctx context.Context) func(game.Round) error {
	return func(record game.Round) error { return r.engine.store.UpdateRound(ctx, record) }
}

// change calls f with the round locked and, if it succeeds, tells the timer and the subscribers.
func (r *Round) change(f func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	err := f()
	if err == nil {
		r.answers.Store(new(r.play.Answers()))
		r.engine.publish(r, Changed)
		r.timer.Wake()
	}
	return err
}

// Results returns a finished round with all its answers, which callers share and
// must not change. It refuses a live one.
func (r *Round) Results(ctx context.Context) (game.Results, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.results == nil {
		records, err := r.engine.store.Records(ctx, r.ID)
		if err != nil {
			return game.Results{}, err
		}
		results, err := r.play.Results(records)
		if solo, ok := results.Solo(); ok {
			results.BestBefore, err = r.engine.store.BestBefore(ctx, results.Round, solo.Player)
		}
		if err != nil {
			return results, err
		}
		ratings, err := r.engine.store.RatingChanges(ctx, r.ID)
		if err != nil {
			return game.Results{}, err
		}
		r.results = new(results.WithRatings(ratings))
	}
	return *r.results, nil
}

// Suspend takes a daily out of play as it is stored, to be restored later.
func (r *Round) Suspend() { r.engine.remove(r) }
