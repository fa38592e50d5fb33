package live

import (
	"slices"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/wait"
)

// A form covers the board and the channel, so whoever has one open does not see
// a stop. The round therefore waits for it until the end that it shows.
const (
	// formGrace is the extra time in a blind mode, where a form may hold all of a player's words.
	formGrace = 10 * time.Second
	// untimedFormWait is how long a stopped round that has no timer waits.
	untimedFormWait = 3 * time.Minute
	// unknownFormWait is how long a stopped race or team round waits for forms that
	// may not exist. In those modes words are sent as they are found.
	unknownFormWait = 20 * time.Second
)

// An openForm is one that a player has opened and not sent.
type openForm struct {
	name string
	at   time.Time
}

// OpenForm notes that a player has begun to write words in a form.
func (r *Round) OpenForm(player boggle.Player, name string, at time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closeForm(player, at)
	if end := r.play.End(); r.closing.Load() || r.play.Over() || !end.IsZero() && !at.Before(end) {
		return r.play.TooLate()
	}
	if !r.Traits.AllDay {
		r.forms[player] = openForm{name, at}
	}
	return nil
}

// CloseForm notes that a player did something else at the given time, and so no
// longer has a form open. No front end is told when one is dismissed.
func (r *Round) CloseForm(player boggle.Player, at time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closeForm(player, at)
}

func (r *Round) closeForm(player boggle.Player, at time.Time) (wasOpen bool) {
	form, open := r.forms[player]
	if !open || at.Before(form.at) {
		return false
	}
	if delete(r.forms, player); r.closing.Load() {
		r.engine.publish(r, Changed)
		r.timer.Wake()
	}
	return true
}

// handIn reports whether a guess is a form that the round was waiting for. One
// that came in its grace is given the last moment of the timer.
func (r *Round) handIn(g *game.Guess) bool {
	due := r.unknownFormsDue()
	if r.closeForm(g.Player, g.At) {
		due = r.formsDue()
	}
	if !g.Form || !g.At.Before(due) {
		return false
	}
	if end := r.play.End(); !end.IsZero() && !g.At.Before(end) {
		g.At = end.Add(-time.Millisecond)
	}
	return true
}

func (r *Round) formsDue() time.Time {
	switch {
	case r.play.Seconds == 0:
		return r.play.StoppedAt.Add(untimedFormWait)
	case r.Traits.Blind:
		return r.play.End().Add(formGrace)
	}
	return r.play.End()
}

// unknownFormsDue is formsDue for any that were opened before a restart, of which
// there is no record. It is zero if the round does not wait for them.
func (r *Round) unknownFormsDue() (due time.Time) {
	stop := r.play.StoppedAt
	switch {
	case r.Traits.AllDay || !r.restoredAt.After(r.play.Start):
	case !stop.IsZero() && (r.Server == 0 || stop.Sub(r.restoredAt) > IdleLimit): // only the stopper's, or long forgotten
	case r.Traits.Blind:
		due = r.formsDue()
	case !stop.IsZero():
		due = wait.Earliest(r.formsDue(), stop.Add(unknownFormWait))
	}
	return due
}

// awaitedUntil returns how long the round is being kept open for forms, or zero if it is not.
func (r *Round) awaitedUntil() (due time.Time) {
	switch {
	case !r.closing.Load() || !r.Traits.Blind && r.play.StoppedAt.IsZero():
	case len(r.forms) > 0:
		due = r.formsDue()
	case r.unknownFormsDue().After(r.restoredAt):
		due = r.unknownFormsDue()
	}
	return due
}

// awaitedForms is awaitedUntil, with the names on the forms that are known.
func (r *Round) awaitedForms() (due time.Time, names []string) {
	if due = r.awaitedUntil(); due.IsZero() {
		return due, nil
	}
	for _, form := range r.forms {
		names = append(names, form.name)
	}
	slices.Sort(names)
	return due, names
}
