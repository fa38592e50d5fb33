package host

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// Messages reach the gateway a little out of order, so a restart reads again
// from just before the last one saved. Judging a message twice scores it once.
const rereadSlack = 2 * time.Second

// longestTyped is more bytes than any typed guess needs.
const longestTyped = 400

// bookmarkEvery is how many messages pass between saves of how far the channel
// has been read. A find saves that too, but a long round may have few.
const bookmarkEvery = 500

// typedState tracks the messages typed in a round's channel. They are judged
// strictly in order: while some may be missing, or one cannot be saved, the
// later ones wait.
type typedState struct {
	counts      bool // typed words score in this round
	canReact    bool
	readHistory bool

	waiting []Guess
	readTo  discord.ID // all messages up to here are judged
	judged  int
	reread  map[discord.ID]bool // what the last read brought, in case the gateway repeats it

	session int       // the gateway session that there is no gap before
	behind  bool      // messages may be missing
	reading bool      // a helper is reading the history
	readAt  time.Time // when the last complete read began

	retryAt    time.Time // of a failed save
	apologised time.Time
	reminded   bool
	heldUntil  map[discord.ID]time.Time // who has been shown that they are held up
}

// wake returns when a failed save is due to be tried again, if it can be.
func (s *typedState) wake() time.Time {
	if s.reading { // its end rings the bell
		return time.Time{}
	}
	return s.retryAt
}

func newTypedState(g *Game, session int) typedState {
	r := g.Record()
	s := typedState{counts: r.Mode.Open() && g.env.CanRead(r.Guild), session: session, heldUntil: map[discord.ID]time.Time{}}
	s.readHistory = s.counts && r.Permissions.Has(discord.ReadMessageHistory)
	s.canReact = r.Permissions.Has(discord.AddReactions | discord.ReadMessageHistory)
	s.readTo = discord.IDAt(r.Start.Add(-time.Millisecond))
	if r.ReadTo != 0 {
		s.readTo = max(s.readTo, discord.IDAt(r.ReadTo.Time().Add(-rereadSlack)))
	}
	return s
}

// typedGuess returns the guess in a message, if it could hold one.
func typedGuess(m discord.Posted) (Guess, bool) {
	ok := !m.Automated && !m.Edited && m.Content != "" && len(m.Content) <= longestTyped
	return Guess{ID: m.ID, Player: m.Author, Text: m.Content, typed: true}, ok
}

// hear takes a message from the gateway. Any goroutine may call it.
func (t *table) hear(m discord.Posted) {
	t.poster.pushed(m.ID)
	guess, ok := typedGuess(m)
	if !ok || m.ID.Time().Before(t.start) || !t.env.CanRead(m.Guild) {
		return
	}
	if t.inbox.put(func() { t.take(guess) }) != nil {
		t.spilled.Store(true)
	}
}

func (t *table) take(guess Guess) {
	s := &t.typed
	switch {
	case t.ctx.Err() != nil || s.reread[guess.ID]:
	case !s.counts:
		if !s.reminded && !t.closing.Load() && t.game.mentionsAnswer(guess.Text) {
			s.reminded = true
			t.notify(Nonce("reminder", t.game.ID), view.Reminder(t.game.View()))
		}
	case len(s.waiting) >= inboxLimit:
		t.spilled.Store(true)
	default:
		s.waiting = append(s.waiting, guess)
		t.judgeTyped(t.env.Now())
	}
}

// judgeTyped judges the waiting messages, unless something is in their way.
func (t *table) judgeTyped(now time.Time) {
	s := &t.typed
	if session := t.link.state().sessions; t.spilled.Swap(false) || session != s.session {
		s.session, s.behind = session, s.readHistory
	}
	if s.behind && !s.reading {
		t.readBack(now)
	}
	if s.reading || now.Before(s.retryAt) {
		return
	}
	s.retryAt = time.Time{}
	for ; len(s.waiting) > 0; s.waiting = s.waiting[1:] {
		if err := t.judgeOne(s.waiting[0]); err != nil {
			t.saveFailed(err)
			return
		}
		s.readTo = max(s.readTo, s.waiting[0].ID)
		if s.judged++; s.judged%bookmarkEvery == 0 {
			t.bookmark()
		}
	}
	s.waiting = nil
}

// bookmark spares a restart from reading the whole round's conversation again.
func (t *table) bookmark() {
	ctx, cancel := context.WithTimeout(t.ctx, saveWait)
	defer cancel()
	if err := t.env.DB.AddFinds(ctx, store.Batch{Guild: t.game.Guild, Round: t.game.ID, ReadTo: t.typed.readTo}); err != nil {
		t.game.log.Debug("how far the channel has been read was not saved", "err", err)
	}
}

// judgeOne fails only if the message should be tried again.
func (t *table) judgeOne(m Guess) error {
	defer func() {
		if p := recover(); p != nil {
			t.game.log.Error("a typed guess was skipped", "panic", fmt.Sprint(p), "stack", string(debug.Stack()))
		}
	}()
	if t.stoppedBy(m.ID.Time()) {
		return nil
	}
	ctx, cancel := context.WithTimeout(t.ctx, saveWait)
	defer cancel()
	outcomes, err := t.game.judge(ctx, m, m.ID.Time())
	var reaction string
	switch {
	case has(outcomes, boggle.Scored):
		t.poster.refresh()
		reaction = view.ScoredReaction
		t.interrupted = t.interrupted || m.fromHistory && t.stopAt.IsZero()
	case m.fromHistory: // it may have scored before a restart
	case has(outcomes, boggle.Taken) || has(outcomes, boggle.Repeated):
		reaction = view.TakenReaction
	case has(outcomes, boggle.TooManyWords) || has(outcomes, boggle.TooFast):
		reaction = view.HeldReaction
	case has(outcomes, boggle.TooManyMisses) && m.ID.Time().After(t.typed.heldUntil[m.Player.ID]):
		// Once is enough, as the messages may be only chat.
		reaction, t.typed.heldUntil[m.Player.ID] = view.HeldReaction, m.ID.Time().Add(time.Minute)
	}
	if reaction != "" && t.typed.canReact {
		t.env.Discord.React(t.channel, m.ID, reaction)
	}
	return err
}

func (t *table) saveFailed(err error) {
	const retryPause, apologyPause = 2 * time.Second, 5 * time.Minute
	s, now := &t.typed, t.env.Now()
	s.retryAt, t.interrupted = now.Add(retryPause), true
	if t.ctx.Err() == nil && now.Sub(s.apologised) > apologyPause {
		s.apologised = now
		t.game.log.Error("typed guesses are waiting for the database", "err", err)
		t.notify(Nonce("sorry", s.waiting[0].ID), view.Unsaved())
	}
}
