// Package opponent is the computer player. [Plan] decides its whole game from a
// round's record, and a [Player] submits those words to the engine as any front
// end would. It keeps nothing of its own: after a restart it plays its plan
// from the top, and the words that it had already are mere repeats.
package opponent

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/wait"
)

// A Store reads a round's record, with the answers that it was dealt.
type Store interface {
	Round(ctx context.Context, server, id game.ID) (game.Round, error)
}

// A Player plays in every round that has an opponent.
type Player struct {
	store  Store
	engine *live.Engine
	clock  wait.Clock
	log    *slog.Logger
	tasks  *wait.Group
}

// New returns a player of the rounds that the engine starts or restores from now on.
func New(store Store, engine *live.Engine, clock wait.Clock, log *slog.Logger) *Player {
	p := &Player{store: store, engine: engine, clock: clock, log: log, tasks: wait.NewGroup(context.Background())}
	events := engine.Subscribe(true)
	p.tasks.Go(func() { p.follow(events) })
	return p
}

// Close stops it playing.
func (p *Player) Close() { p.tasks.Close() }

// follow passes the engine's news on to each round's task. It waits for no round.
func (p *Player) follow(events *live.Subscription) {
	rounds := map[*live.Round]*round{}
	for e, ok := events.Next(p.tasks); ok; e, ok = events.Next(p.tasks) {
		due := e.News&live.Due != 0
		if e.Round.Opponent == "" {
			if due {
				e.Round.CaughtUp()
			}
			continue
		}
		r := rounds[e.Round]
		if r == nil {
			r = &round{player: p, live: e.Round}
			r.task = p.tasks.Task(p.clock, p.log.With("round", e.Round.ID.String()), "the computer could not play a word", r.play)
			rounds[e.Round] = r
		}
		if due {
			r.due.Store(true)
		}
		if e.News&live.Ended != 0 {
			r.ended.Store(true)
			delete(rounds, e.Round)
		}
		r.task.Wake()
	}
}

// A round is the computer's part in one live round.
type round struct {
	player     *Player
	live       *live.Round
	due, ended atomic.Bool

	task    *wait.Task // runs play, which alone uses planned and moves
	planned bool
	moves   []Move // those still to make
}

// play makes the moves whose time has come, and returns when the next one's will.
func (r *round) play() (next time.Time, err error) {
	p, due := r.player, r.due.Load()
	// Where the first finder takes a word, people whose guesses were held up go first.
	if r.ended.Load() || r.live.Traits.Open && r.live.Behind() {
		return next, nil
	}
	if !r.planned {
		record, err := p.store.Round(p.tasks, r.live.Server, r.live.ID)
		if err != nil {
			return next, err
		}
		words, err := p.engine.Dictionary(record.Language)
		if err != nil {
			return next, err
		}
		r.moves, r.planned = Plan(record, words), true
	}
	record := r.live.Record()
	for ; len(r.moves) > 0; r.moves = r.moves[1:] {
		at := record.Start.Add(r.moves[0].After)
		// A word is sent a little after its time, so that it beats no earlier guess that is still on its way.
		if send := at.Add(live.ArrivalTime); p.clock.Now().Before(send) && !at.Before(record.StoppedAt) {
			next = send
			break
		}
		if err := r.submit(r.moves[0].Word, at); err != nil {
			return next, err
		}
	}
	if due {
		r.due.Store(false)
		r.live.CaughtUp()
	}
	return next, nil
}

// submit fails only if the word should be sent again.
func (r *round) submit(word string, at time.Time) error {
	ctx, cancel := context.WithTimeout(r.player.tasks, live.SaveWait)
	defer cancel()
	_, err := r.live.Submit(ctx, game.Guess{Guess: boggle.Guess{Player: game.Computer, At: at, Text: word}, KeepName: true})
	if errors.Is(err, game.RoundOver) || errors.Is(err, game.NotStarted) {
		return nil
	}
	return err
}
