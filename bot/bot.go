// Package bot runs bogglebot: a Discord bot that lets a whole channel play Boggle.
//
// [Run] is all there is to it. Inside, each command or button is a small
// handler: an event comes in, a call goes down, and a view comes back.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"bogglebot/dict"
	"bogglebot/internal/daily"
	"bogglebot/internal/discord"
	"bogglebot/internal/host"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// Config says how to run a bot. Only Token is required.
type Config struct {
	// Token is the bot's token, from Discord's developer portal.
	Token string
	// GuildID, if set, registers the commands in that server only, and clears
	// the global ones.
	GuildID string
	// APIURL replaces https://discord.com/api, for a proxy or a compatible server.
	APIURL string
	// DataDir holds the database. The default is "data".
	DataDir string
	// HTTPAddr, if set, is where /healthz and /metrics are served.
	HTTPAddr string
	// Words replaces the built-in English dictionary.
	Words *dict.Dictionary
	// Log replaces [slog.Default].
	Log *slog.Logger
	// Dial, if set, makes every connection to Discord.
	Dial func(ctx context.Context, network, addr string) (net.Conn, error)
}

// A bot is one running instance.
type bot struct {
	*host.Env
	host     *host.Host
	daily    *daily.Scheduler
	presence *presence
	metrics  *metrics

	// ctx ends when the bot is asked to stop. Requests outlive it briefly.
	ctx      context.Context
	requests sync.WaitGroup
	limits   *limits
	// replaying says that events are those missed while the gateway was down.
	replaying bool
	// cores keeps the search for boards from starving everything else.
	cores *semaphore.Weighted
}

// Run connects to Discord and plays until ctx ends, when it returns nil within
// a few seconds, or until something happens that only the operator can mend.
// Rounds that are live when it returns go on at the next Run with the same
// DataDir. Bots with different data folders may run in one process.
func Run(ctx context.Context, cfg Config) error {
	err := run(ctx, cfg)
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return nil
	}
	return err
}

func run(ctx context.Context, cfg Config) (err error) {
	env := &host.Env{Words: cfg.Words, Log: cmp.Or(cfg.Log, slog.Default())}
	if env.Words == nil {
		env.Words = dict.English()
	}
	var guild discord.ID
	if cfg.GuildID != "" {
		if guild, err = discord.ParseID(cfg.GuildID); err != nil {
			return fmt.Errorf("the server id to register commands in: %w", err)
		}
	}
	if env.Discord, err = discord.New(discord.Config{Token: cfg.Token, APIURL: cfg.APIURL, Log: env.Log, Dial: cfg.Dial}); err != nil {
		return err
	}
	defer env.Discord.Close()
	if env.DB, err = store.Open(ctx, cmp.Or(cfg.DataDir, "data")); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, env.DB.Close()) }()
	var monitor net.Listener
	if cfg.HTTPAddr != "" {
		if monitor, err = net.Listen("tcp", cfg.HTTPAddr); err != nil {
			return fmt.Errorf("cannot serve /healthz and /metrics: %w; choose another address for BOGGLE_HTTP", err)
		}
		defer monitor.Close()
	}
	if err := introduce(ctx, env, guild); err != nil {
		return err
	}
	return serve(ctx, env, monitor)
}

// introduce learns what the application may do, and registers its commands.
func introduce(ctx context.Context, env *host.Env, guild discord.ID) error {
	app, err := env.Discord.Application(ctx)
	if err != nil {
		return err
	}
	env.MessageContent = app.MessageContent
	env.Log.Info("invite the bot to a server with this link", "url", app.InviteURL())
	if !app.MessageContent {
		env.Log.Warn("Message Content Intent is off, so words typed in a channel will not count; " +
			"switch it on under Bot in the developer portal, then restart")
	}
	if app.InteractionsURL != "" {
		env.Log.Warn("commands will not reach this bot until the Interactions Endpoint URL is cleared in the developer portal")
	}
	if err := moveCommands(ctx, env, app.ID, guild); err != nil {
		return err
	}
	return env.Discord.Register(ctx, app.ID, guild, view.Commands())
}

// moveCommands clears the commands from a server that Config.GuildID no longer
// names, where they would otherwise show twice.
func moveCommands(ctx context.Context, env *host.Env, app, guild discord.ID) error {
	last, err := env.DB.CommandGuild(ctx)
	if err != nil || last == guild {
		return err
	}
	if last != 0 {
		// A server that refuses has removed the bot, and its commands with it.
		if err := env.Discord.Register(ctx, app, last, nil); err != nil && !host.Hopeless(err) {
			return err
		}
	}
	return env.DB.SetCommandGuild(ctx, guild)
}

// serve returns once the gateway has closed and all that it started has ended.
func serve(ctx context.Context, env *host.Env, monitor net.Listener) (err error) {
	group, ctx := errgroup.WithContext(ctx)
	b := &bot{Env: env, ctx: ctx, limits: newLimits(), cores: semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1)))}
	if b.host, err = host.Open(ctx, env); err != nil {
		return err
	}
	defer b.host.Close()
	if b.daily, err = daily.Open(ctx, env); err != nil {
		return err
	}
	defer b.daily.Close()
	b.presence, b.metrics = newPresence(env, b.daily), newMetrics(b)

	defer b.requests.Wait()
	group.Go(func() error { return env.Discord.Listen(ctx, env.MessageContent, b.observe) })
	group.Go(func() error { b.presence.run(ctx); return nil })
	if monitor != nil {
		group.Go(func() error { return b.serveMonitor(ctx, monitor) })
	}
	return group.Wait()
}

// observe takes each event from the gateway, in order. It never blocks.
func (b *bot) observe(event discord.Event) {
	switch e := event.(type) {
	case *discord.Interaction:
		b.accept(e)
		return
	case discord.Disconnected:
		b.replaying = true
	case discord.Resumed:
		b.replaying = false
	case discord.Ready:
		b.replaying = false
		defer b.Log.Info("ready", "servers", len(e.Guilds), "message_content", b.MessageContent)
	}
	b.host.Observe(event)
	b.daily.Observe(event)
	b.presence.observe(event)
}
