// Package channel plays the engine's rounds in Discord's channels. It keeps each
// round's message fresh, passes on what is typed, reads back what the gateway
// missed, and posts the results and the daily.
//
// The way of a typed guess:
//
//	Host.Observe    finds the round of the message's channel
//	round.hear      puts the message in line, behind the guesses that came before it
//	round.take      has its turn, and holds it back if earlier messages are missing
//	round.judge     submits it to the engine, which saves it, and then reacts to it
//	Host.follow     hears from the engine that the round has changed
//	roundMessage    edits the round's message
package channel

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"bogglebot/internal/daily"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/match"
	"bogglebot/internal/store"
	"bogglebot/internal/wait"
)

// Config is what a [Host] works with.
type Config struct {
	Engine  *live.Engine
	Dailies *daily.Scheduler
	Matches *match.Runner
	DB      *store.DB
	Discord *discord.Client
	Log     *slog.Logger
	// MessageContent says that the bot may read what is typed in servers.
	MessageContent bool
	// Page says that there is a board page to offer.
	Page bool
}

// A Host looks after every round's messages. It is safe for concurrent use.
type Host struct {
	Config
	clock wait.Clock
	tasks *wait.Group

	podiumTask *wait.Task // runs findPodiums
	podiums    sync.Map   // the ids of the matches whose podiums are being posted

	mu       sync.Mutex
	expected map[game.ID]*round     // set up before the engine announces them
	rounds   map[discord.ID]*round  // by channel
	dailies  map[game.ID]*dailyPost // by server
	gateway  gateway
}

// Open returns a host that has picked up every round that was live, or had yet
// to post its results, when the last process ended.
func Open(ctx context.Context, cfg Config) (*Host, error) {
	h := &Host{
		Config: cfg, clock: cfg.Discord.Clock(), tasks: wait.NewGroup(context.WithoutCancel(ctx)),
		expected: map[game.ID]*round{}, rounds: map[discord.ID]*round{}, dailies: map[game.ID]*dailyPost{},
	}
	events := h.Engine.Subscribe(true)
	h.tasks.Go(func() {
		for event, ok := events.Next(h.tasks); ok; event, ok = events.Next(h.tasks) {
			h.follow(event)
		}
	})
	h.podiumTask = h.tasks.Task(h.clock, h.Log, "the finished matches could not be read", h.findPodiums)
	h.tasks.Go(func() {
		for h.podiumTask.Wake(); wait.For(h.tasks, h.Matches.Scored); {
			h.podiumTask.Wake()
		}
	})
	records, err := h.DB.OpenRounds(ctx)
	for _, r := range records {
		err = errors.Join(err, h.restore(ctx, r))
	}
	if err != nil {
		h.Close()
		return nil, err
	}
	if len(records) > 0 {
		h.Log.Info("rounds resumed", "count", len(records))
	}
	return h, nil
}

func (h *Host) restore(ctx context.Context, record game.Round) error {
	post, err := h.DB.Post(ctx, record.ID)
	if err != nil {
		return err
	}
	if record.Over() {
		h.tasks.Go(func() { h.newSender(record, post).postResults(true) })
		return nil
	}
	r := h.newRound(record, post, true)
	h.expect(record.ID, r)
	if _, err = h.Engine.Restore(ctx, record); errors.Is(err, game.Damaged) {
		h.expect(record.ID, nil)
		r.tasks.Close()
		return nil
	}
	return err
}

// Close leaves every message as it is, and returns when all work has stopped.
func (h *Host) Close() {
	h.tasks.Close()
	for _, r := range h.rounds {
		r.tasks.Close()
	}
	for _, d := range h.dailies {
		d.tasks.Close()
	}
}

// CanRead reports whether the bot sees what is typed in a server or, for 0, in
// direct messages, which need no intent.
func (h *Host) CanRead(server game.ID) bool { return h.MessageContent || server == 0 }

// Start starts a round in a channel where the bot has the given permissions.
// firstPost receives one value: whether Discord refused the board.
func (h *Host) Start(ctx context.Context, record game.Round, permissions discord.Permissions) (firstPost <-chan bool, err error) {
	if permissions.Has(store.UsedPermissions) { // as an administrator has, without their bits
		permissions = store.UsedPermissions
	}
	r := h.newRound(record, store.Post{Channel: discord.ID(record.Channel), Permissions: permissions & store.UsedPermissions}, false)
	h.expect(record.ID, r)
	if _, err = h.Engine.Start(ctx, record); err != nil {
		h.expect(record.ID, nil)
		r.tasks.Close()
	}
	return r.message.firstPost, err
}

func (h *Host) expect(id game.ID, r *round) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.expected[id] = r; r == nil {
		delete(h.expected, id)
	}
}

// follow passes the engine's news to the round or the daily post that it is about.
func (h *Host) follow(e live.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if e.Round.Traits.AllDay {
		h.followDaily(e)
		return
	}
	channel := discord.ID(e.Round.Channel)
	if e.News&(live.Started|live.Restored) != 0 {
		r := h.expected[e.Round.ID]
		if delete(h.expected, e.Round.ID); r == nil { // it was not started by a command, so no permissions are known
			r = h.newRound(e.Round.Record(), store.Post{Channel: channel, Permissions: store.UsedPermissions}, false)
		}
		h.rounds[channel] = r
		r.begin(e.Round)
	}
	r := h.rounds[channel]
	if e.News&live.Changed != 0 {
		r.message.refresh()
	}
	if e.News&live.Due != 0 {
		r.due.Store(true)
		r.keeper.Wake()
	}
	if e.News&live.Ended != 0 {
		if h.tasks.Go(r.finish) {
			delete(h.rounds, channel)
		}
	}
}

// Observe passes a gateway event to the rounds that it concerns. It never blocks.
func (h *Host) Observe(event discord.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch e := event.(type) {
	case discord.Posted:
		if r := h.rounds[e.Channel]; r != nil {
			r.hear(e)
		} else if d := h.dailies[game.ID(e.Guild)]; d != nil {
			d.hear(e)
		}
	case discord.MessageDeleted:
		if r := h.rounds[e.Channel]; r != nil {
			r.message.deleted(e.Message)
		}
	case discord.ChannelDeleted:
		if r := h.rounds[e.Channel]; r != nil {
			r.Abort(game.Abandoned)
		}
		for _, d := range h.dailies {
			d.channelDeleted(e.Channel)
		}
	case discord.GuildRemoved:
		for _, r := range h.rounds {
			if r.Server == game.ID(e.Guild) {
				r.Abort(game.Abandoned)
			}
		}
	case discord.Disconnected:
		h.disconnected(e.Shard)
	case discord.Ready:
		h.ready(e.Shard)
	case discord.Resumed:
		h.backOnline(e.Shard)
	}
}

// roundCount returns how many rounds would share the bot's whole request limit, if
// every process had as many as this one.
func (h *Host) roundCount() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return int(float64(len(h.rounds)) / h.Discord.Share())
}

// Join takes a place in a channel's line of guesses, and never blocks. Who gets a
// word depends on the order of arrival, which is lost once each guess has its
// own goroutine. The place is nil if the channel has no round.
func (h *Host) Join(channel discord.ID) *Place {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rounds[channel]; r != nil {
		return r.line.join()
	}
	return nil
}
