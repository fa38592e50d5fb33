package host

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// Limits on live rounds, in all and started by one person.
const (
	maxRounds     = 10_000
	maxRoundsEach = 25
)

// appealWindow is how long a round's refusals outlive it, so that a word can
// be appealed from the results.
const appealWindow = 10 * time.Minute

// A Host runs the live rounds, one to a channel. It is safe for concurrent use.
type Host struct {
	env    *Env
	ctx    context.Context
	cancel context.CancelFunc
	tasks  sync.WaitGroup
	link   link

	mu     sync.Mutex
	tables map[discord.ID]*table // by channel; nil while its round is being saved
	recent map[discord.ID]*refusals
}

// Open returns a host that has picked up every round that was live, or owed
// its results, when the last process ended.
func Open(ctx context.Context, env *Env) (*Host, error) {
	h := &Host{env: env, tables: map[discord.ID]*table{}, recent: map[discord.ID]*refusals{}}
	h.ctx, h.cancel = context.WithCancel(context.WithoutCancel(ctx))
	rounds, err := env.DB.OpenRounds(ctx)
	if err != nil {
		return nil, err
	}
	for _, r := range rounds {
		switch g, err := env.Load(ctx, r); {
		case err != nil:
			h.Close()
			return nil, err
		case r.Stage == store.Scored:
			h.tasks.Go(func() { g.announce(h.ctx, true) })
		default:
			h.seat(g, true)
		}
	}
	if len(rounds) > 0 {
		env.Log.Info("rounds resumed", "count", len(rounds))
	}
	return h, nil
}

// Close leaves every round as it is stored, and returns when all have let go.
func (h *Host) Close() {
	h.cancel()
	h.tasks.Wait()
}

// CanStart says why a person could not start a round in a channel, if there is
// a reason. The channel may be 0, for a thread that is yet to be made.
func (h *Host) CanStart(channel, starter discord.ID) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.canStart(channel, starter)
}

func (h *Host) canStart(channel, starter discord.ID) error {
	if t, busy := h.tables[channel]; busy {
		if t != nil && t.closing.Load() {
			return view.RoundEnding
		}
		return view.RoundRunning
	}
	if len(h.tables) >= maxRounds {
		return view.TooBusy
	}
	own := 0
	for _, t := range h.tables {
		if t != nil && t.starter.Load() == uint64(starter) {
			own++
		}
	}
	if own >= maxRoundsEach {
		return view.TooManyRounds
	}
	return nil
}

// Start saves a dealt round, and runs it in its channel. The channel that it
// returns gets one value, once the board is up or never will be: whether Discord
// refused it.
func (h *Host) Start(ctx context.Context, r store.Round) (refused <-chan bool, err error) {
	h.mu.Lock()
	err = h.canStart(r.Channel, r.Starter)
	if err == nil {
		h.tables[r.Channel] = nil
	}
	h.mu.Unlock()
	if err != nil {
		return nil, err
	}
	g, err := h.env.Create(ctx, r)
	if err != nil {
		h.vacate(r.Channel)
		return nil, err
	}
	g.log.Info("round started", "mode", r.Mode, "size", r.Board.Rows(), "guild", r.Guild.String(), "channel", r.Channel.String())
	return h.seat(g, false).poster.refused, nil
}

// seat runs a live game to its end.
func (h *Host) seat(g *Game, restored bool) *table {
	t := newTable(g, &h.link, restored)
	h.mu.Lock()
	h.tables[t.channel] = t
	h.mu.Unlock()
	h.tasks.Go(func() {
		t.run(h.ctx)
		h.keepRefusals(g)
		h.vacate(t.channel)
		t.inbox.close() // which answers the requests that came as the round ended
		if r := g.Record(); r.Stage == store.Scored {
			// A channel that refuses posts is not worth another refusal for its history.
			g.announce(h.ctx, restored && r.Ending != store.Muted)
			t.poster.deleteOldCopy(h.ctx, t.channel)
		}
	})
	return t
}

func (h *Host) vacate(channel discord.ID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.tables, channel)
}

func (h *Host) keepRefusals(g *Game) {
	id := g.ID // not the game, which can now be freed
	h.mu.Lock()
	defer h.mu.Unlock()
	h.recent[id] = g.refusals
	h.env.Discord.Clock().AfterFunc(h.env.Now().Add(appealWindow), func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.recent, id)
	})
}

// Recall loads a finished round, with its refusals if they are still known.
func (h *Host) Recall(ctx context.Context, r store.Round) (*Game, error) {
	g, err := h.env.Load(ctx, r)
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if kept := h.recent[r.ID]; kept != nil {
		g.refusals = kept
	}
	return g, nil
}

// table returns a channel's table, or nil.
func (h *Host) table(channel discord.ID) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[channel]
}

func (h *Host) allTables() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(h.tables)), func(t *table) bool { return t == nil })
}

// Game returns a channel's live game, or nil.
func (h *Host) Game(channel discord.ID) *Game {
	if t := h.table(channel); t != nil {
		return t.game
	}
	return nil
}

// Games returns every live game.
func (h *Host) Games() []*Game {
	var games []*Game
	for _, t := range h.allTables() {
		games = append(games, t.game)
	}
	return games
}

// Forget erases a player from the rounds in memory.
func (h *Host) Forget(user discord.ID) {
	for _, t := range h.allTables() {
		if t.starter.CompareAndSwap(uint64(user), 0) && t.game.Guild == 0 {
			t.abort(store.Abandoned) // a solo round goes whole
		} else if t.game.Forget(user) {
			t.poster.refresh()
		}
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, kept := range h.recent {
		kept.forget(boggle.Player(user))
	}
}
