// Package live runs rounds. It knows nothing of the front ends that they are
// played through.
//
// A front end sends guesses and stops in through a [Round], and hears what
// happened through a [Subscription]:
//
//	front end ──Start, Submit, Stop──▶ Round ──save──▶ store
//	front end ◀──────── Event ──────── Round, once the store has it
//
// A round is its record and its ordered finds, so a restart needs nothing else.
package live

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"bogglebot/boggle"
	"bogglebot/dict"
	"bogglebot/internal/game"
	"bogglebot/internal/wait"
)

const (
	maxRounds = 10_000 // in play at once
	// appealWindow is how long a round's refused words are remembered after it.
	appealWindow = 10 * time.Minute
)

// An Engine runs the live rounds: one to a channel, and a daily to a server. It
// is safe for concurrent use.
type Engine struct {
	// Running totals, for the metrics.
	Guesses, Finds, FailedSaves, RoundsEnded, RoundsRefused atomic.Uint64

	store game.Store
	words *dict.Dictionary
	clock wait.Clock
	log   *slog.Logger
	tasks *wait.Group
	cores *semaphore.Weighted
	waits waitMeter

	mu            sync.Mutex
	rounds        map[game.ID]*Round
	channels      map[game.ID]*Round  // nil while the channel's round is being saved
	reserved      map[game.ID]game.ID // the match that has each channel to itself
	refused       map[game.ID]*game.RefusedWords
	loaded        map[game.ID]*loading // finished rounds that were asked for lately
	subscriptions []*Subscription
}

// New returns an engine with no rounds.
func New(store game.Store, words *dict.Dictionary, clock wait.Clock, log *slog.Logger) *Engine {
	return &Engine{
		store: store, words: words, clock: clock, log: log, tasks: wait.NewGroup(context.Background()),
		rounds: map[game.ID]*Round{}, channels: map[game.ID]*Round{}, refused: map[game.ID]*game.RefusedWords{},
		cores: semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1))), loaded: map[game.ID]*loading{}, reserved: map[game.ID]game.ID{},
	}
}

// Close stops the timers, and leaves every round as it is stored.
func (e *Engine) Close() { e.tasks.Close() }

// CanStart says why a person could not start a round in a channel, if there is
// a reason. The channel may be 0, for one that is yet to be made. A match's
// later rounds and the dailies do not ask, so they start however busy the machine is.
func (e *Engine) CanStart(channel game.ID, starter boggle.Player) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	err := e.canStart(game.Round{Channel: channel, Starter: starter})
	if err == nil && (len(e.channels) >= maxRounds || e.Overloaded()) {
		e.RoundsRefused.Add(1)
		return game.NoRoom
	}
	return err
}

func (e *Engine) canStart(next game.Round) error {
	own := 0
	for _, r := range e.channels {
		if r != nil && r.starter.Load() == int64(next.Starter) {
			own++
		}
	}
	switch r, taken := e.channels[next.Channel]; {
	case e.reserved[next.Channel] != next.Match:
		return game.MatchRunning
	case r != nil && r.closing.Load():
		return game.RoundEnding
	case taken:
		return game.RoundRunning
	case own >= game.MaxRoundsEach && next.Match == 0:
		return game.TooManyRounds
	}
	return nil
}

// Start saves a round that has been dealt, and runs it. One with no id is given one.
func (e *Engine) Start(ctx context.Context, record game.Round) (*Round, error) {
	if record.Stage = game.Live; record.ID == 0 {
		record.ID = game.NewID(e.clock.Now())
	}
	words, err := e.WordList(ctx, record.Server, record.SettingsChannel(), record.Language)
	if err != nil {
		return nil, err
	}
	if record.Strength, err = e.strength(ctx, record); err != nil {
		return nil, err
	}
	play, err := game.Replay(record, words, nil, map[boggle.Player]string{})
	if err != nil {
		return nil, err
	}
	if err := e.claimChannel(record); err != nil {
		return nil, err
	}
	r := newRound(e, play)
	if err := e.store.AddRound(ctx, record); err != nil {
		e.remove(r)
		return nil, fmt.Errorf("saving round %s: %w", r.ID, err)
	}
	r.log.Info("round started", "mode", record.Mode, "size", r.Board.Rows(), "guild", r.Server.String(), "channel", r.Channel.String())
	e.run(r, Started)
	return r, nil
}

// strength returns how well a new round's opponent will play, or 0 if it has none.
func (e *Engine) strength(ctx context.Context, r game.Round) (game.Strength, error) {
	if r.Opponent != game.Matched {
		return game.Strengths[r.Opponent], nil
	}
	recent, err := e.store.PastRounds(ctx, r.Server, r.Starter, game.MatchedRounds)
	return game.MatchedStrength(recent), err
}

// claimChannel keeps other rounds out of a channel while this one is saved.
func (e *Engine) claimChannel(r game.Round) error {
	if r.Traits().AllDay {
		return nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	err := e.canStart(r)
	if err == nil {
		e.channels[r.Channel] = nil
	}
	return err
}

func (e *Engine) run(r *Round, news News) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if old := e.rounds[r.ID]; old != nil { // a daily that is restored before it has been suspended
		e.tell(old, Ended)
	}
	e.tell(r, news)
	if e.rounds[r.ID] = r; !r.Traits.AllDay {
		e.channels[r.Channel] = r
		r.timer.Wake()
	}
}

// remove takes a round out of play, and keeps its refused words for a while.
// Subscribers get the news before they can hear of its channel's next round.
func (e *Engine) remove(r *Round) {
	id := r.ID // not the round, which can now be freed
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.rounds[id] == r {
		r.closing.Store(true)
		e.tell(r, Ended)
		delete(e.rounds, id)
	}
	if r.Traits.AllDay {
		return
	}
	delete(e.channels, r.Channel)
	e.refused[id] = r.play.Refused
	e.clock.AfterFunc(e.clock.Now().Add(appealWindow), func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.refused, id)
	})
}

// Reserve lets only the rounds of a match start in a channel, until [Engine.Release].
func (e *Engine) Reserve(channel, match game.ID) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reserved[channel] = match
}

// Release ends a match's hold on a channel, if it has one.
func (e *Engine) Release(channel, match game.ID) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.reserved[channel] == match {
		delete(e.reserved, channel)
	}
}

// In returns a channel's live round, or nil.
func (e *Engine) In(channel game.ID) *Round {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.channels[channel]
}

// Rounds returns every live round and daily.
func (e *Engine) Rounds() []*Round {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Collect(maps.Values(e.rounds))
}

// Forget erases a player from the rounds in memory.
func (e *Engine) Forget(player boggle.Player) {
	for _, r := range e.Rounds() {
		r.forget(player)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	clear(e.loaded)
	for _, kept := range e.refused {
		kept.Forget(player)
	}
}
