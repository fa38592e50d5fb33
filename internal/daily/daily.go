// Package daily gives each server its own board for the day, and posts it once.
//
// A daily is a stored round with a date. It is made when first asked for, or at
// the server's hour if the server has a daily post, and scored when the next
// day begins. Dates only move forward, whatever happens to the server's time
// zone or hour, and the post's id is kept with the round: together these allow
// one post a day, and none for the days that the bot was away.
package daily

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/host"
	"bogglebot/internal/store"
)

// A Scheduler looks after every server's daily. It is safe for concurrent use.
type Scheduler struct {
	env    *host.Env
	ctx    context.Context
	cancel context.CancelFunc
	tasks  sync.WaitGroup

	mu      sync.Mutex
	servers map[discord.ID]*server
}

// Open returns a scheduler that has picked up the stored dailies.
func Open(ctx context.Context, env *host.Env) (*Scheduler, error) {
	s := &Scheduler{env: env, servers: map[discord.ID]*server{}}
	s.ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	if err := s.Resume(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Resume takes on each server that has a daily post or a live daily, and that
// is not being looked after already.
func (s *Scheduler) Resume(ctx context.Context) error {
	guilds, err := s.env.DB.DailyGuilds(ctx)
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		if err := s.server(guild).load(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Close stops the schedule, and returns when it has stopped.
func (s *Scheduler) Close() {
	s.cancel()
	s.tasks.Wait()
}

func (s *Scheduler) server(guild discord.ID) *server {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.servers[guild] == nil {
		ctx, cancel := context.WithCancel(s.ctx)
		srv := newServer(s.env, guild, cancel)
		s.servers[guild] = srv
		s.tasks.Go(func() { srv.run(ctx) })
	}
	return s.servers[guild]
}

func (s *Scheduler) allServers() []*server {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.servers))
}

// Today returns a server's daily at the given time, and makes it if need be.
func (s *Scheduler) Today(ctx context.Context, guild discord.ID, now time.Time) (*host.Game, error) {
	settings, err := s.env.DB.Settings(ctx, guild)
	if err != nil {
		return nil, err
	}
	return s.server(guild).today(ctx, settings, now, true)
}

// Played says that a server's joint progress may have changed.
func (s *Scheduler) Played(guild discord.ID) { s.server(guild).bell.Ring() }

// Configure saves a change to a server's settings. It then waits, for as long as
// ctx allows, until any post that they call for has been tried.
func (s *Scheduler) Configure(ctx context.Context, guild discord.ID, now time.Time, change func(*store.Settings) error) error {
	srv := s.server(guild)
	if err := srv.configure(ctx, now, change); err != nil {
		return err
	}
	done := make(chan struct{})
	select {
	case srv.changed <- done:
	default: // the schedule is busy, with earlier changes still to see
		close(done)
	}
	srv.bell.Ring()
	select {
	case <-done:
	case <-ctx.Done():
	}
	return nil
}

// Observe acts on a gateway event. It never blocks.
func (s *Scheduler) Observe(event discord.Event) {
	switch e := event.(type) {
	case discord.GuildRemoved:
		s.Drop(e.Guild)
	case discord.ChannelDeleted:
		for _, srv := range s.allServers() {
			if srv.channel.Load() == uint64(e.Channel) {
				srv.deleted.Store(uint64(e.Channel))
				srv.bell.Ring()
			}
		}
	}
}

// Drop stops looking after a server that the bot is no longer in.
func (s *Scheduler) Drop(guild discord.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if srv := s.servers[guild]; srv != nil {
		srv.cancel()
		delete(s.servers, guild)
	}
}

// Games returns every live daily.
func (s *Scheduler) Games() []*host.Game {
	var games []*host.Game
	for _, srv := range s.allServers() {
		if g := srv.game.Load(); g != nil {
			games = append(games, g)
		}
	}
	return games
}

// Day returns the date of the daily that the settings call for at the given time.
func Day(settings store.Settings, now time.Time) store.Day {
	zone := settings.Location()
	day := store.DayOf(now.In(zone))
	if now.Before(day.At(settings.DailyHour, zone)) {
		day--
	}
	return day
}

// Current returns the date of a server's daily at the given time, without making
// it. A change of schedule can leave one open that [Day] does not call for.
func Current(ctx context.Context, db *store.DB, guild discord.ID, now time.Time) (store.Day, error) {
	settings, err := db.Settings(ctx, guild)
	if err != nil {
		return 0, err
	}
	day := Day(settings, now)
	switch latest, err := db.LatestDaily(ctx, guild); {
	case err == nil && latest.LastDay >= day:
		return latest.Day, nil
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return 0, err
	}
	return day, nil
}

// Next returns when a server's next daily begins.
func (s *Scheduler) Next(guild discord.ID, settings store.Settings, now time.Time) time.Time {
	return s.server(guild).end(settings, now)
}

func endOf(day store.Day, settings store.Settings) time.Time {
	return (day + 1).At(settings.DailyHour, settings.Location())
}
