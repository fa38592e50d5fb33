package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"bogglebot/internal/game"
)

// Restore runs a stored round that is still live. If its record is damaged, the
// round is closed with no scores, and the error is [game.Damaged].
func (e *Engine) Restore(ctx context.Context, record game.Round) (*Round, error) {
	r, err := e.replay(ctx, record)
	if errors.Is(err, game.Damaged) {
		e.log.Error("a damaged round was set aside; the others play on", "round", record.ID.String(), "err", err)
		record.Stage, record.Ending, record.Unranked, record.ScoredAt = game.Closed, game.Abandoned, game.EndedEarly, e.clock.Now()
		if _, err := e.store.ScoreRound(ctx, record, nil); err != nil {
			return nil, err
		}
	}
	if err != nil {
		return nil, err
	}
	r.restoredAt = e.clock.Now()
	r.Interrupt()
	r.SetBehind(true)
	r.closing.Store(!record.StoppedAt.IsZero())
	e.run(r, Restored)
	return r, nil
}

// keepLoaded is how long a finished round stays in memory once it is asked for,
// since a crowd asks for the same one at the same time.
const keepLoaded = time.Minute

// A loading is a finished round that is being read, or has been once done is closed.
type loading struct {
	done  chan struct{}
	round *Round
	err   error
}

// Load returns a finished round, only to be looked at.
func (e *Engine) Load(ctx context.Context, record game.Round) (*Round, error) {
	if !record.Over() {
		return nil, game.RoundNotOver
	}
	e.mu.Lock()
	l := e.loaded[record.ID]
	if l == nil {
		l = &loading{done: make(chan struct{})}
		e.loaded[record.ID] = l
		e.tasks.Go(func() { e.load(l, record) })
	}
	e.mu.Unlock()
	select {
	case <-l.done:
		return l.round, l.err
	case <-ctx.Done():
		return nil, fmt.Errorf("loading round %s: %w", record.ID, ctx.Err())
	}
}

func (e *Engine) load(l *loading, record game.Round) {
	defer close(l.done)
	id := record.ID
	drop := func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.loaded, id)
	}
	if l.round, l.err = e.replay(e.tasks, record); l.err != nil {
		drop()
	} else {
		e.clock.AfterFunc(e.clock.Now().Add(keepLoaded), drop)
	}
}

func (e *Engine) replay(ctx context.Context, record game.Round) (*Round, error) {
	words, err := e.WordList(ctx, record.Server, record.SettingsChannel(), record.Language)
	if err != nil {
		return nil, err
	}
	finds, names, err := e.store.Finds(ctx, record.Server, record.ID)
	if err != nil {
		return nil, fmt.Errorf("loading round %s: %w", record.ID, err)
	}
	play, err := game.Replay(record, words, finds, names)
	if err != nil {
		return nil, err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if kept := e.refused[record.ID]; kept != nil {
		play.Refused = kept
	}
	return newRound(e, play), nil
}

// Results returns the results of a stored round. It refuses a live one.
func (e *Engine) Results(ctx context.Context, record game.Round) (game.Results, error) {
	r, err := e.Load(ctx, record)
	if err != nil {
		return game.Results{}, err
	}
	return r.Results(ctx)
}
