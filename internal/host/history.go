package host

import (
	"cmp"
	"slices"
	"time"

	"bogglebot/internal/discord"
)

// historyPatience is how long a round waits for a history that keeps failing
// while the rest of Discord works.
const historyPatience = 2 * time.Minute

// readBack has a helper fetch what was typed since the last message judged.
func (t *table) readBack(now time.Time) {
	s := &t.typed
	s.behind, s.reading = false, true
	after := s.readTo
	t.helpers.Go(func() {
		var found []Guess
		var err error
		giveUp := now.Add(historyPatience)
		_ = t.env.persist(t.ctx, t.game.log, "reading the channel's history", func() error {
			found, err = t.history(after)
			if !t.link.state().online {
				giveUp = t.env.Now().Add(historyPatience)
			} else if t.env.Now().After(giveUp) {
				return nil
			}
			return err
		})
		if err != nil && t.ctx.Err() == nil {
			t.game.log.Warn("the channel's history cannot be read", "err", err)
		}
		t.inbox.force(func() { t.merge(found, now, err) })
	})
}

func (t *table) history(after discord.ID) (found []Guess, err error) {
	read := 0
	for m, err := range t.env.Discord.History(t.ctx, t.channel, after) {
		if read++; err != nil || read > searchLimit || !t.end.IsZero() && m.ID.Time().After(t.end) {
			return found, err
		}
		if guess, ok := typedGuess(m); ok {
			guess.fromHistory = true
			found = append(found, guess)
		}
	}
	return found, nil
}

// merge puts what a read found among the messages that waited for it.
func (t *table) merge(found []Guess, began time.Time, err error) {
	s := &t.typed
	s.reading, s.readAt, s.readHistory = false, began, !Hopeless(err)
	t.interrupted = t.interrupted || err != nil && !Hopeless(err)
	s.reread = map[discord.ID]bool{}
	for _, m := range found {
		s.reread[m.ID] = true
	}
	// Of two copies the gateway's is kept, which comes first.
	s.waiting = append(s.waiting, found...)
	slices.SortStableFunc(s.waiting, func(a, b Guess) int { return cmp.Compare(a.ID, b.ID) })
	s.waiting = slices.CompactFunc(s.waiting, func(a, b Guess) bool { return a.ID == b.ID })
}

// awaitTyped reports whether a round that was due to close at the given time
// must wait for typed words and, if a timer is needed, until when.
//
// A dead gateway looks just like a quiet channel for most of a minute, so every
// round ends with a look at the history.
func (t *table) awaitTyped(now, closes time.Time) (wait bool, until time.Time) {
	switch s := &t.typed; {
	case s.reading:
		return true, time.Time{}
	case len(s.waiting) > 0:
		return true, s.retryAt
	case s.readHistory && s.readAt.Before(closes):
		t.readBack(latest(now, closes))
		return true, time.Time{}
	}
	return false, time.Time{}
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
