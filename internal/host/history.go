package host

import (
	"cmp"
	"slices"
	"time"

	"bogglebot/internal/discord"
)

// readBack has a helper fetch what was typed since the last message judged.
func (t *table) readBack(now time.Time) {
	s := &t.typed
	s.behind, s.reading = false, true
	after := s.readTo
	t.helpers.Go(func() {
		var found []typedMessage
		err := t.env.persist(t.ctx, t.game.log, "reading the channel's history", func() (err error) {
			found, err = t.history(after)
			return err
		})
		if Hopeless(err) {
			t.game.log.Warn("the channel's history cannot be read", "err", err)
		}
		t.inbox.force(func() { t.merge(found, now, err == nil) })
	})
}

func (t *table) history(after discord.ID) (found []typedMessage, err error) {
	read := 0
	for m, err := range t.env.Discord.History(t.ctx, t.channel, after) {
		if read++; err != nil || read > searchLimit || !t.end.IsZero() && m.ID.Time().After(t.end) {
			return found, err
		}
		if guess, ok := typedGuess(m); ok {
			found = append(found, typedMessage{Guess: guess, fromHistory: true})
		}
	}
	return found, nil
}

// merge puts what a read found among the messages that waited for it.
func (t *table) merge(found []typedMessage, began time.Time, readable bool) {
	s := &t.typed
	s.reading, s.readAt, s.readHistory = false, began, readable
	s.reread = map[discord.ID]bool{}
	for _, m := range found {
		s.reread[m.ID] = true
	}
	// Of two copies the gateway's is kept, which comes first.
	s.waiting = append(s.waiting, found...)
	slices.SortStableFunc(s.waiting, func(a, b typedMessage) int { return cmp.Compare(a.ID, b.ID) })
	s.waiting = slices.CompactFunc(s.waiting, func(a, b typedMessage) bool { return a.ID == b.ID })
}

// awaitTyped reports whether a round that was due to close at the given time
// must wait for typed words and, if a timer is needed, until when.
//
// A dead gateway looks just like a quiet channel for most of a minute, so every
// round ends with a look at the history. Without that permission, all that can
// be done is to give a gateway known to be down some time to resume.
func (t *table) awaitTyped(now, closes time.Time) (wait bool, until time.Time) {
	const resumeWait = 30 * time.Second
	switch s := &t.typed; {
	case s.reading:
		return true, time.Time{}
	case len(s.waiting) > 0:
		return true, s.retryAt
	case s.readHistory && s.readAt.Before(closes):
		t.readBack(latest(now, closes))
		return true, time.Time{}
	case s.counts && !s.readHistory && !t.link.state().online:
		until = closes.Add(resumeWait)
		return now.Before(until), until
	}
	return false, time.Time{}
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
