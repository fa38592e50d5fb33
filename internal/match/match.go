// Package match plays a run of rounds in one channel, with nobody tending it.
//
// A match keeps no state but its record and its stored rounds. Whenever it is
// woken it reads them and takes the one step that is due, so a restart at any
// moment carries on where it was:
//
//	scheduled ──▶ round 1 ──▶ break ──▶ … ──▶ last round ──▶ scored ──podium posted──▶ closed
//
// One that cannot start within [game.MatchLateness] goes straight to scored.
package match

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/wait"
)

// A Store keeps matches.
type Store interface {
	SettingsIn(ctx context.Context, server, channel game.ID) (game.Settings, error)
	// AddMatch fails with [game.MatchWaiting] if the channel has a live match.
	AddMatch(context.Context, game.Match) error
	Match(ctx context.Context, server, id game.ID) (game.Match, error)
	Matches(context.Context, game.Stage) ([]game.Match, error)
	MatchRounds(ctx context.Context, match game.ID) ([]game.Round, error)
	StopMatch(ctx context.Context, match game.ID) error
	AdvanceMatch(ctx context.Context, match game.ID, to game.Stage) error
}

// A Runner plays every live match. It is safe for concurrent use.
type Runner struct {
	// Scored is sent when a match has ended, and has a podium to post.
	Scored wait.Signal

	store  Store
	engine *live.Engine
	clock  wait.Clock
	log    *slog.Logger
	tasks  *wait.Group

	mu       sync.Mutex
	channels map[game.ID]*run
}

// A run is one live match.
type run struct {
	*Runner
	id, server, channel game.ID
	task                *wait.Task
	turn                wait.Mutex // held during a step or a stop
}

// New returns a runner that has no match yet.
func New(store Store, engine *live.Engine, clock wait.Clock, log *slog.Logger) *Runner {
	r := &Runner{
		Scored: wait.NewSignal(), store: store, engine: engine, clock: clock, log: log,
		tasks: wait.NewGroup(context.Background()), channels: map[game.ID]*run{},
	}
	events := engine.Subscribe(false)
	r.tasks.Go(func() {
		for e, ok := events.Next(r.tasks); ok; e, ok = events.Next(r.tasks) {
			if m := r.in(e.Round.Channel); m != nil && e.News&live.Ended != 0 {
				m.task.Wake()
			}
		}
	})
	return r
}

// Close leaves every match as it is stored.
func (r *Runner) Close() { r.tasks.Close() }

// Resume plays on the stored matches. The engine must have restored their rounds.
func (r *Runner) Resume(ctx context.Context) error {
	matches, err := r.store.Matches(ctx, game.Live)
	for _, m := range matches {
		r.follow(m)
	}
	return err
}

// Start saves a match, and plays it when its time comes.
func (r *Runner) Start(ctx context.Context, m game.Match) error {
	m.Stage = game.Live
	if err := r.store.AddMatch(ctx, m); err != nil {
		return err
	}
	r.log.Info("match set", "match", m.ID.String(), "guild", m.Server.String(), "channel", m.Channel.String(), "start", m.Start)
	r.follow(m)
	return nil
}

func (r *Runner) follow(m game.Match) {
	one := &run{Runner: r, id: m.ID, server: m.Server, channel: m.Channel, turn: wait.NewMutex()}
	one.task = r.tasks.Task(r.clock, r.log.With("match", m.ID.String()), "the match could not go on", one.step)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.channels[m.Channel] = one; !r.clock.Now().Before(m.Start) {
		r.engine.Reserve(m.Channel, m.ID)
	}
	one.task.Wake()
}

func (r *Runner) in(channel game.ID) *run {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.channels[channel]
}

// Stop ends or cancels a channel's match, and its round if one is in play. It
// reports whether any had begun. The error is [game.ErrNotFound] if there is no
// match, or if the channel is playing some other round, which a stop is meant for.
func (r *Runner) Stop(ctx context.Context, channel game.ID, player boggle.Player, moderator bool, at time.Time) (begun bool, err error) {
	m := r.in(channel)
	if m == nil {
		return false, game.ErrNotFound
	}
	m.turn.Lock()
	defer m.turn.Unlock()
	match, rounds, err := m.read(ctx)
	round := r.engine.In(channel)
	switch {
	case err != nil:
		return false, err
	case match.Stage != game.Live || round != nil && round.Record().Match != m.id:
		return false, game.ErrNotFound
	case !moderator && player != match.Starter && !m.deserted(ctx, rounds, round):
		return false, game.NotYourMatch
	}
	if err := r.store.StopMatch(ctx, m.id); err != nil {
		return false, err
	}
	defer m.task.Wake()
	if round != nil {
		err = stopRound(ctx, round, player, at)
	}
	return len(rounds) > 0, err
}

// deserted reports whether no person played the last finished round, nor is playing
// the current one, if there is one. Anyone may then stop the match.
func (m *run) deserted(ctx context.Context, rounds []game.Round, current *live.Round) bool {
	if current != nil && slices.ContainsFunc(current.Status().Leaders, func(l game.Leader) bool { return l.Player != game.Computer }) {
		return false
	}
	for _, r := range slices.Backward(rounds) {
		if r.Over() {
			results, err := m.engine.Results(ctx, r)
			return err == nil && !slices.ContainsFunc(results.Players, func(p game.Player) bool { return p.Player != game.Computer })
		}
	}
	return false
}

func (m *run) read(ctx context.Context) (game.Match, []game.Round, error) {
	match, err := m.store.Match(ctx, m.server, m.id)
	if err != nil {
		return match, nil, err
	}
	rounds, err := m.store.MatchRounds(ctx, m.id)
	return match, rounds, err
}

// step does what is due, and returns when there will be more. The end of a round wakes it too.
func (m *run) step() (next time.Time, err error) {
	m.turn.Lock()
	defer m.turn.Unlock()
	ctx, now := m.tasks, m.clock.Now()
	match, rounds, err := m.read(ctx)
	if errors.Is(err, game.ErrNotFound) || err == nil && match.Stage != game.Live { // erased, or over
		m.leave()
		return next, nil
	} else if err != nil {
		return next, err
	}
	due, last := match.Start, game.Round{Stage: game.Closed}
	if len(rounds) > 0 {
		last = rounds[len(rounds)-1]
		due = last.ScoredAt.Add(game.MatchBreak)
	}
	switch current := m.engine.In(m.channel); {
	case !last.Over() && match.Stopped && current != nil: // the bot died between the two stops
		return next, stopRound(ctx, current, 0, now)
	case !last.Over():
		return next, nil
	case last.Ending == game.Abandoned || last.Ending == game.Muted || match.Stopped && len(rounds) == 0:
		return next, m.end(ctx, game.Closed)
	case match.Stopped || len(rounds) == match.Rounds:
		return next, m.end(ctx, game.Scored)
	case len(rounds) == 0 && now.Sub(match.Start) > game.MatchLateness:
		m.log.Warn("a match missed its start, and is called off", "match", m.id.String(), "start", match.Start)
		return next, m.end(ctx, game.Scored)
	case now.Before(due):
		return due, nil
	}
	return next, m.startRound(ctx, match, len(rounds)+1)
}

// stopRound stops a round, unless it is ending already. by is 0 if no person asked.
func stopRound(ctx context.Context, r *live.Round, by boggle.Player, at time.Time) error {
	if err := r.Stop(ctx, by, true, at); !errors.Is(err, game.RoundEnding) {
		return err
	}
	return nil
}

// startRound starts the match's next round. If another is in its way, it lets
// that one run out first, and stops one that has no timer.
func (m *run) startRound(ctx context.Context, match game.Match, number int) error {
	m.engine.Reserve(m.channel, m.id)
	if other := m.engine.In(m.channel); other != nil && other.Record().Seconds == 0 {
		return stopRound(ctx, other, 0, m.clock.Now())
	} else if other != nil {
		return nil
	}
	rules, err := m.store.SettingsIn(ctx, m.server, m.channel)
	if err != nil {
		return err
	}
	r := match.Settings.Under(rules).Round(m.server, m.channel, match.Starter)
	r.Match, r.Number, r.Of = m.id, number, match.Rounds
	if err := m.engine.Deal(ctx, &r, match.Settings.Size); err != nil {
		return err
	}
	r.Start = m.clock.Now().Add(game.Countdown).Truncate(time.Millisecond)
	_, err = m.engine.Start(ctx, r)
	return err
}

func (m *run) end(ctx context.Context, stage game.Stage) error {
	if err := m.store.AdvanceMatch(ctx, m.id, stage); err != nil {
		return err
	}
	m.log.Info("match ended", "match", m.id.String())
	m.leave()
	m.Scored.Send()
	return nil
}

func (m *run) leave() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.channels[m.channel] == m {
		delete(m.channels, m.channel)
	}
	m.engine.Release(m.channel, m.id)
}
