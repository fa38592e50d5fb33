package host

import (
	"time"

	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

const (
	// settling lets guesses that were made in time arrive.
	settling = 2 * time.Second
	// resumeWait is how long a lost gateway has to come back and replay them.
	resumeWait = 30 * time.Second
	// formGrace is the time to send a classic form that was open at the bell.
	formGrace = 10 * time.Second
	// longestSilence ends an untimed round.
	longestSilence = 7 * 24 * time.Hour
	// The warning comes warningLead before the end of a round at least twice as long.
	warningLead = 30 * time.Second
)

// ending says why the round should be scored now. If it should not, it returns
// the empty ending and when to ask again, or the zero time to wait for news.
func (t *table) ending(now time.Time) (store.Ending, time.Time) {
	if why := t.aborted.Load(); why != nil {
		return *why, time.Time{}
	}
	if t.game.cleared() {
		t.closing.Store(true)
		return store.Cleared, time.Time{}
	}
	ending, closes := t.deadline()
	// A stop came through the gateway, so its time has come whatever our clock says.
	if now.Before(closes) && !closes.Equal(t.stopAt) {
		return "", earliest(closes, t.tick(now), t.typed.wake())
	}
	if until := closes.Add(resumeWait); !t.link.state().online && now.Before(until) {
		return "", until
	}
	if wait, until := t.awaitTyped(now, closes); wait {
		return "", until
	}
	return ending, time.Time{}
}

// deadline returns how and when the round will close, as things stand.
func (t *table) deadline() (store.Ending, time.Time) {
	ending := store.TimeUp
	if !t.stopAt.IsZero() {
		ending = store.Stopped
	}
	switch {
	case len(t.forms) > 0:
		return ending, t.lastCall().Add(settling)
	case ending == store.Stopped:
		return ending, t.stopAt
	case t.end.IsZero():
		return store.Silence, t.game.lastActive().Add(longestSilence)
	}
	return ending, t.end.Add(settling)
}

// bell returns when guessing ends, by the timer or a stop.
func (t *table) bell() time.Time { return earliest(t.end, t.stopAt) }

// lastCall returns when a form that was open at the bell is due.
func (t *table) lastCall() time.Time { return t.bell().Add(formGrace) }

// ring ends the guessing, and calls in any open forms.
func (t *table) ring() {
	if !t.closing.Swap(true) && len(t.forms) > 0 {
		t.poster.callForms(t.lastCall())
	}
}

// tick gives the warning and rings the bell when each is due, and returns the
// time of the next, if there is one.
func (t *table) tick(now time.Time) time.Time {
	if !t.warned {
		if now.Before(t.warningTime()) {
			return t.warningTime()
		}
		t.warned = true
		if now.Before(t.end) {
			t.notify(Nonce("warning", t.game.ID), view.Warning(t.game.View()))
		}
	}
	if t.end.IsZero() || now.Before(t.end) {
		return t.end
	}
	t.ring()
	return time.Time{}
}

// warningTime returns the zero time if the round gets no warning.
func (t *table) warningTime() time.Time {
	if t.end.Sub(t.start) < 2*warningLead {
		return time.Time{}
	}
	return t.end.Add(-warningLead)
}

// earliest ignores zero times.
func earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
