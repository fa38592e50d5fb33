package daily

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/host"
	"bogglebot/internal/store"
)

// A server is one server's daily and its schedule.
type server struct {
	env    *host.Env
	guild  discord.ID
	cancel context.CancelFunc
	bell   host.Bell
	// changed carries word of new settings. Each channel sent on it is closed
	// once they have been acted on.
	changed chan chan struct{}

	game    atomic.Pointer[host.Game] // the live daily, if any
	channel atomic.Uint64             // where the posts go
	deleted atomic.Uint64             // that channel, once it is deleted

	mu       sync.Mutex // held while the daily is loaded, scored or made
	loaded   bool
	lastDay  store.Day
	revision int // counts the calls that have changed the settings
}

func newServer(env *host.Env, guild discord.ID, cancel context.CancelFunc) *server {
	const waitingChanges = 16
	return &server{env: env, guild: guild, cancel: cancel, bell: host.NewBell(), changed: make(chan chan struct{}, waitingChanges)}
}

// load reads the server's latest daily, the first time it is called.
func (s *server) load(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loaded {
		return nil
	}
	r, err := s.env.DB.LatestDaily(ctx, s.guild)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if r.Stage == store.Live {
		g, err := s.env.Load(ctx, r)
		if err != nil {
			return err
		}
		s.game.Store(g)
	}
	s.loaded, s.lastDay = true, r.LastDay
	return nil
}

// today scores the live daily if its day has passed, and returns the current
// one. If there is none, it makes one or returns nil, as create says.
func (s *server) today(ctx context.Context, settings store.Settings, now time.Time, create bool) (*host.Game, error) {
	if err := s.load(ctx); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	day, g := Day(settings, now), s.game.Load()
	if g != nil && day > s.lastDay {
		if err := g.Finish(ctx, store.TimeUp, false); err != nil {
			return nil, err
		}
		g = nil
		s.game.Store(nil)
	}
	if g == nil && !create {
		return nil, nil
	}
	if g == nil {
		day = max(day, s.lastDay+1)
		var err error
		if g, err = s.deal(ctx, settings, day, now); err != nil {
			return nil, err
		}
		s.lastDay = day
		s.game.Store(g)
		s.bell.Ring()
	}
	g.ShowEnd(endOf(s.lastDay, settings))
	return g, nil
}

// configure changes the server's settings. If the new schedule is already on a
// later day, the live daily is stretched to the end of that day, so that no
// change cuts a game short or brings a second post.
func (s *server) configure(ctx context.Context, now time.Time, change func(*store.Settings) error) error {
	settings, err := s.env.DB.Settings(ctx, s.guild)
	if err != nil {
		return err
	}
	if _, err := s.today(ctx, settings, now, false); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := change(&settings); err != nil {
		return err
	}
	if day, g := Day(settings, now), s.game.Load(); g != nil && day > s.lastDay {
		if err := s.env.DB.StretchDaily(ctx, g.ID, day); err != nil {
			return err
		}
		s.lastDay = day
	}
	s.revision++
	return s.env.DB.ChangeSettings(ctx, s.guild, change)
}

// settings returns the server's settings, and which revision they are.
func (s *server) settings(ctx context.Context) (_ store.Settings, revision int, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	settings, err := s.env.DB.Settings(ctx, s.guild)
	return settings, s.revision, err
}

// end returns when the daily that is open at the given time will end.
func (s *server) end(settings store.Settings, now time.Time) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return endOf(max(s.lastDay, Day(settings, now)), settings)
}

func (s *server) deal(ctx context.Context, settings store.Settings, day store.Day, now time.Time) (*host.Game, error) {
	const snowflakeLowBits = 1 << 22
	r := store.Round{
		// Many servers share an hour, and so a millisecond.
		ID:    discord.IDAt(now) + discord.ID(rand.N(snowflakeLowBits)),
		Guild: s.guild, Mode: boggle.Daily, Day: day, LastDay: day, Difficulty: boggle.Normal,
		EverydayOnly: settings.EverydayOnly, TextDisplay: settings.TextDisplay,
		Permissions: discord.AttachFiles | discord.EmbedLinks, // until Discord says otherwise
		Start:       day.At(settings.DailyHour, settings.Location()),
	}
	if r.Start.After(now) { // the schedule has been turned back
		r.Start = now
	}
	if err := s.env.Deal(ctx, &r, settings.DailySize); err != nil {
		return nil, err
	}
	return s.env.Create(ctx, r)
}
