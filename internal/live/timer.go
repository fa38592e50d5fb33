package live

import (
	"context"
	"maps"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

const (
	// ArrivalTime is how long a round stays open after its end, so that guesses
	// which were made in time can arrive.
	ArrivalTime = 2 * time.Second
	// IdleLimit is how long a round goes without a find before anyone may stop it.
	IdleLimit = 10 * time.Minute
	// SaveWait bounds a wait for the store, so that the guesses behind it are answered in time.
	SaveWait = time.Second
	// longestSilence ends an untimed round.
	longestSilence = 7 * 24 * time.Hour
)

// keepTime scores the round if that is due, and returns when to look again.
func (r *Round) keepTime() (time.Time, error) {
	// Read before the state, which the front ends may change until they have caught up.
	caughtUp := r.catchingUp.Load() == 0
	ending, deadline, next := r.check()
	switch {
	case ending == "", !deadline.IsZero() && !caughtUp:
	case deadline.After(r.announced):
		r.announced = deadline
		r.engine.publish(r, Due)
		r.timer.Wake()
	default:
		ctx, cancel := context.WithTimeout(r.engine.tasks, SaveWait)
		defer cancel()
		return next, r.Finish(ctx, ending)
	}
	return next, nil
}

// check says why the round should end, and the deadline that has passed if that
// is the reason. If it should go on, check says only when to look next.
func (r *Round) check() (_ game.Ending, passed, next time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.play.Over() || r.Traits.AllDay {
		return "", passed, next
	}
	if why := r.aborted.Load(); why != nil {
		return *why, passed, next
	}
	if r.play.Cleared() {
		r.closing.Store(true)
		return game.Cleared, passed, next
	}
	now, end := r.engine.clock.Now(), r.play.End()
	if now.Before(end) && r.play.StoppedAt.IsZero() {
		return "", passed, end
	} else if !end.IsZero() {
		r.endGuessing()
	}
	// A stop has been heard, so its time has come whatever the clock says.
	ending, deadline := r.deadline()
	if now.Before(deadline) && !deadline.Equal(r.play.StoppedAt) {
		return "", passed, deadline
	}
	return ending, deadline, next
}

// deadline returns how and when the round will close, as things stand.
func (r *Round) deadline() (game.Ending, time.Time) {
	ending := game.TimeUp
	if !r.play.StoppedAt.IsZero() {
		ending = game.Stopped
	}
	switch due := r.awaitedUntil(); {
	case !due.IsZero():
		return ending, due.Add(ArrivalTime)
	case ending == game.Stopped:
		return ending, r.play.StoppedAt
	case r.play.Seconds == 0:
		return game.Silence, r.play.LastActive().Add(longestSilence)
	}
	return ending, r.play.End().Add(ArrivalTime)
}

func (r *Round) endGuessing() {
	if !r.closing.Swap(true) && !r.awaitedUntil().IsZero() {
		r.engine.publish(r, Changed) // the status now says when they are due
	}
}

// Closing reports whether guessing has ended.
func (r *Round) Closing() bool { return r.closing.Load() }

// Stop ends the round with results, if the person asking may do so. It is saved
// first, so that it outlives a restart.
func (r *Round) Stop(ctx context.Context, player boggle.Player, moderator bool, at time.Time) error {
	return r.change(func() error {
		switch {
		case r.closing.Load():
			return game.RoundEnding
		case !moderator && player != r.play.Starter && at.Sub(r.play.LastActive()) < IdleLimit:
			return game.NotYoursToStop
		}
		record := r.play.Round
		record.StoppedAt = at
		if err := r.play.Update(record, r.saver(ctx)); err != nil {
			return err
		}
		r.stoppedBy = player
		maps.DeleteFunc(r.forms, func(p boggle.Player, form openForm) bool { return p == player || at.Sub(form.at) > IdleLimit })
		r.closing.Store(true)
		return nil
	})
}

// Postpone moves the start of a round whose board could not be shown until the
// given time, so that no timer runs before its board is up.
func (r *Round) Postpone(ctx context.Context, shown time.Time) error {
	const slack = time.Second // any post takes a moment
	if !shown.After(r.Record().Start.Add(slack)) {
		return nil
	}
	return r.change(func() error {
		record := r.play.Round
		if record.Over() || !record.StoppedAt.IsZero() {
			return nil
		}
		if r.play.LastActive().After(record.Start) { // someone saw it in private, and had a head start
			r.Interrupt()
		}
		record.Start = shown
		err := r.play.Update(record, r.saver(ctx))
		r.closing.Store(err != nil && r.closing.Load())
		return err
	})
}

// Abort ends the round without waiting for anything, because the place where it
// is played can no longer be used. It never blocks.
func (r *Round) Abort(why game.Ending) {
	r.aborted.CompareAndSwap(nil, &why)
	r.timer.Wake()
}

// CaughtUp answers [Due]: the front end has submitted all that it may have missed.
func (r *Round) CaughtUp() {
	r.catchingUp.Add(-1)
	r.timer.Wake()
}
