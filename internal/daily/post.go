package daily

import (
	"context"
	"errors"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/host"
	"bogglebot/internal/league"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

const (
	// settling lets a guess that was made just before the hour arrive.
	settling = 2 * time.Second
	// editPause spaces the edits that show the server's joint progress.
	editPause = 30 * time.Second
	// Discord allows only a few edits of a message over an hour old.
	oldEditPause = 30 * time.Minute
)

// postState is what the schedule knows of the live daily's post.
type postState struct {
	daily    discord.ID
	revision int  // of the settings
	givenUp  bool // it cannot be posted or edited under that revision
	shown    progress
	nextEdit time.Time
}

// progress is the part of a post that changes.
type progress struct {
	found, players int
	end            int64
}

func progressOf(s view.Status) progress {
	return progress{s.Progress.Everyday.Found, len(s.Players), s.End.Unix()}
}

// run keeps the server's schedule until ctx ends.
func (s *server) run(ctx context.Context) {
	var post postState
	var failures host.Backoff
	for {
		var waiting []chan struct{}
		for len(s.changed) > 0 {
			waiting = append(waiting, <-s.changed)
		}
		next, err := s.step(ctx, &post)
		for _, done := range waiting {
			close(done)
		}
		if err == nil {
			failures = host.Backoff{}
		} else if ctx.Err() == nil {
			s.env.Log.Warn("the daily failed; will retry", "guild", s.guild.String(), "err", err)
			next = failures.Next(s.env.Now())
		}
		if !s.env.Wait(ctx, next, s.bell) {
			return
		}
	}
}

// step does what is due, and returns when there will be more.
func (s *server) step(ctx context.Context, post *postState) (next time.Time, err error) {
	if gone := discord.ID(s.deleted.Load()); gone != 0 {
		if err := s.report(ctx, gone, discord.ErrChannelGone); err != nil {
			return next, err
		}
		s.deleted.CompareAndSwap(uint64(gone), 0)
	}
	settings, revision, err := s.settings(ctx)
	if err != nil {
		return next, err
	}
	s.channel.Store(uint64(settings.DailyChannel))
	g, err := s.today(ctx, settings, s.env.Now().Add(-settling), settings.DailyChannel != 0)
	if g == nil {
		return next, err
	}
	if post.daily != g.ID {
		*post = postState{daily: g.ID}
	}
	if post.revision != revision {
		post.revision, post.givenUp = revision, false
	}

	status := g.Status()
	switch posted := g.Record().Message != 0; {
	case post.givenUp:
	case !posted && settings.DailyChannel != 0:
		err = s.post(ctx, g, settings, post)
	case !posted || post.shown == progressOf(status):
	case s.env.Now().Before(post.nextEdit):
		if post.nextEdit.Before(status.End) {
			return post.nextEdit, nil
		}
	default:
		err = s.edit(ctx, g, settings, post)
	}
	return status.End.Add(settling), err
}

func (s *server) post(ctx context.Context, g *host.Game, settings store.Settings, post *postState) error {
	d, err := s.describe(ctx, g, settings)
	if err != nil {
		return err
	}
	// Always searching first costs one request a day, and covers every way in
	// which an earlier attempt could have got through unrecorded.
	id, err := g.Send(ctx, host.Post{
		Channel: settings.DailyChannel, Nonce: host.Nonce("daily", g.ID),
		Since: []time.Time{g.ID.Time()}, Mark: view.DailyMark(g.ID),
		Build: func() discord.Message {
			d.Today = g.Status()
			post.shown = progressOf(d.Today)
			return view.DailyPost(d)
		},
	})
	switch {
	case host.Hopeless(err):
		s.env.Log.Warn("the daily cannot be posted", "guild", s.guild.String(), "err", err)
		post.givenUp = true
		return s.report(ctx, settings.DailyChannel, err)
	case err != nil:
		return err
	}
	if err := g.SetMessage(ctx, settings.DailyChannel, id); err != nil || settings.DailyTrouble == "" {
		return err
	}
	return s.report(ctx, settings.DailyChannel, nil)
}

func (s *server) edit(ctx context.Context, g *host.Game, settings store.Settings, post *postState) error {
	d, err := s.describe(ctx, g, settings)
	if err != nil {
		return err
	}
	r := g.Record()
	err = s.env.Discord.Edit(ctx, r.Channel, r.Message, func() discord.Message { return view.DailyEdit(d) })
	switch {
	case err == nil:
		post.shown, post.nextEdit = progressOf(d.Today), s.env.Now().Add(editPause)
	case errors.Is(err, discord.ErrTooOld):
		post.nextEdit = s.env.Now().Add(oldEditPause)
		s.bell.Ring() // to set the timer
	case host.Hopeless(err):
		post.givenUp = true
	default:
		return err
	}
	return nil
}

// report saves how posting in a channel went, for the moderators to see.
func (s *server) report(ctx context.Context, channel discord.ID, outcome error) error {
	return s.env.DB.ChangeSettings(ctx, s.guild, func(settings *store.Settings) error {
		switch {
		case settings.DailyChannel != channel: // they have moved it since
		case errors.Is(outcome, discord.ErrChannelGone):
			settings.DailyChannel, settings.DailyTrouble = 0, store.ChannelGone
		case outcome != nil:
			settings.DailyTrouble = store.ChannelForbidden
		default:
			settings.DailyTrouble = ""
		}
		return nil
	})
}

func (s *server) describe(ctx context.Context, g *host.Game, settings store.Settings) (d view.Daily, err error) {
	d = view.Daily{Today: g.Status(), Role: settings.DailyRole}
	day := g.Record().Day
	if d.Streak, err = league.Streak(ctx, s.env.DB, s.guild, store.Anyone, day); err != nil {
		return d, err
	}
	switch previous, err := Before(ctx, s.env, s.guild, day); {
	case err == nil:
		d.Previous = &previous
	case !errors.Is(err, view.NoYesterday):
		return d, err
	}
	return d, nil
}

// Before returns the results of a server's last daily before the given day.
func Before(ctx context.Context, env *host.Env, guild discord.ID, day store.Day) (view.Results, error) {
	r, err := env.DB.DailyBefore(ctx, guild, day)
	if errors.Is(err, store.ErrNotFound) {
		return view.Results{}, view.NoYesterday
	} else if err != nil {
		return view.Results{}, err
	}
	return env.ResultsOf(ctx, r)
}
