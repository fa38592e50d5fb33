package host

import (
	"context"
	"sync"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// Observe passes a gateway event to the rounds it concerns. It never blocks.
func (h *Host) Observe(event discord.Event) {
	switch e := event.(type) {
	case discord.Posted:
		if t := h.table(e.Channel); t != nil {
			t.hear(e)
		}
	case discord.MessageDeleted:
		if t := h.table(e.Channel); t != nil {
			t.poster.deleted(e.Message)
		}
	case discord.ChannelDeleted:
		if t := h.table(e.Channel); t != nil {
			t.abort(store.Abandoned)
		}
	case discord.GuildRemoved:
		for _, t := range h.allTables() {
			if t.game.Guild == e.Guild {
				t.abort(store.Abandoned)
			}
		}
	case discord.Ready, discord.Resumed, discord.Disconnected:
		h.link.observe(e, h.env.Now())
		for _, t := range h.allTables() {
			t.inbox.bell.Ring()
		}
	}
}

// A Pending is a private guess that is waiting for its turn. Call it once.
type Pending func() (view.Sheet, error)

// Guess puts a private guess in line behind those that arrived before it, and
// never blocks. It returns nil if the channel has no live round or, when round
// is not 0, a different one. A guess that is not saved within ctx is not saved.
func (h *Host) Guess(ctx context.Context, channel, round discord.ID, guess Guess) Pending {
	t := h.table(channel)
	if t == nil || round != 0 && round != t.game.ID {
		return nil
	}
	return ask(&t.inbox, func() (view.Sheet, error) { return t.guess(ctx, guess) })
}

// OpenForm notes that a player has opened the guess form of a channel's round.
// Only in a classic round, where it may hold all their words, does that matter.
func (h *Host) OpenForm(channel, round, player discord.ID) {
	if t := h.table(channel); t != nil && t.game.ID == round && t.mode == boggle.Classic && !t.closing.Load() {
		_ = t.inbox.put(func() { t.forms[player] = true }) // at worst, no last call
	}
}

// Stop ends a channel's round with results, if the person asking may do so.
func (h *Host) Stop(channel, user discord.ID, moderator bool, at time.Time) error {
	t := h.table(channel)
	if t == nil {
		return view.NoRound
	}
	_, err := ask(&t.inbox, func() (struct{}, error) { return struct{}{}, t.stop(user, moderator, at) })()
	return err
}

// blip is the longest loss of the gateway that is not an outage.
const blip = 5 * time.Second

// A link is what the rounds know of the gateway.
type link struct {
	mu sync.Mutex
	linkState
	lostAt time.Time
}

type linkState struct {
	online bool
	// sessions counts the fresh starts, before each of which events were lost.
	sessions int
	outages  int
}

func (l *link) observe(event discord.Event, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch event.(type) {
	case discord.Ready:
		l.online = true
		l.sessions++
		l.outages++
	case discord.Resumed:
		if !l.online && now.Sub(l.lostAt) > blip {
			l.outages++
		}
		l.online = true
	case discord.Disconnected:
		if l.online {
			l.online, l.lostAt = false, now
		}
	}
}

func (l *link) state() linkState {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.linkState
}
