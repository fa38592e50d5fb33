package bot

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"bogglebot/internal/daily"
	"bogglebot/internal/discord"
	"bogglebot/internal/host"
)

const (
	// retention is how long a server's data outlives the bot's removal from it.
	retention  = 30 * 24 * time.Hour
	purgePause = time.Hour
)

// presence follows which servers the bot is in, and erases those it has left.
type presence struct {
	env   *host.Env
	daily *daily.Scheduler
	bell  host.Bell

	mu     sync.Mutex
	guilds map[discord.ID]bool // nil until the gateway has said
}

func newPresence(env *host.Env, d *daily.Scheduler) *presence {
	return &presence{env: env, daily: d, bell: host.NewBell()}
}

func (p *presence) observe(event discord.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch e := event.(type) {
	case discord.Ready:
		p.guilds = map[discord.ID]bool{}
		for _, guild := range e.Guilds {
			p.guilds[guild] = true
		}
	case discord.GuildJoined:
		if p.guilds == nil || p.guilds[e.Guild] {
			return
		}
		p.guilds[e.Guild] = true
	case discord.GuildRemoved:
		delete(p.guilds, e.Guild)
	default:
		return
	}
	p.bell.Ring()
}

func (p *presence) run(ctx context.Context) {
	var failures host.Backoff
	for next := (time.Time{}); p.env.Wait(ctx, next, p.bell); {
		next = p.env.Now().Add(purgePause)
		if err := p.reconcile(ctx); err == nil {
			failures = host.Backoff{}
		} else if ctx.Err() == nil {
			p.env.Log.Warn("the list of servers was not saved; will retry", "err", err)
			next = failures.Next(p.env.Now())
		}
	}
}

func (p *presence) reconcile(ctx context.Context) error {
	p.mu.Lock()
	guilds, known := slices.Collect(maps.Keys(p.guilds)), p.guilds != nil
	p.mu.Unlock()
	if !known {
		return nil
	}
	now := p.env.Now()
	if err := p.env.DB.SetPresent(ctx, guilds, now); err != nil {
		return err
	}
	if !p.env.Discord.Connected() { // the bot may have been invited back since
		return nil
	}
	erased, err := p.env.DB.Purge(ctx, now.Add(-retention))
	if err != nil {
		return err
	}
	for _, guild := range erased {
		p.daily.Drop(guild)
		p.env.Log.Info("erased a server that removed the bot 30 days ago", "guild", guild.String())
	}
	return p.daily.Resume(ctx)
}
