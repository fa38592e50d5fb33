package bot

import (
	"bogglebot/internal/daily"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// settings is /boggle-admin settings.
func (b *bot) settings(r *request) error {
	return b.configure(r, view.ServerSettings, func(s *store.Settings) error {
		setFlag(r, "rare-words", "false", &s.EverydayOnly)
		setFlag(r, "threads", "true", &s.Threads)
		if typed, given := r.Options["timezone"]; given {
			zone, known := daily.FindZone(typed)
			if !known {
				return view.UnknownZone(typed)
			}
			s.Timezone = zone
		}
		return applyRoundOptions(r, s)
	})
}

// scheduleDaily is /boggle-admin daily.
func (b *bot) scheduleDaily(r *request) error {
	return b.configure(r, view.DailySettings, func(s *store.Settings) error {
		_, moved := r.Options["channel"]
		off := r.Options["off"] == "true"
		switch {
		case off && moved:
			return view.OffAndOn
		case off || moved:
			s.DailyChannel, s.DailyTrouble = 0, ""
		}
		setID(r, "channel", &s.DailyChannel)
		setInt(r, "hour", &s.DailyHour)
		setInt(r, "size", &s.DailySize)
		setID(r, "role", &s.DailyRole)
		if s.DailyRole == r.Guild { // @everyone, the only way to pick no role
			s.DailyRole = 0
		}
		if s.DailyHour < 0 || s.DailyHour > 23 {
			return view.BadOption("hour")
		}
		return nil
	})
}

// configure applies a command's options, if it has any, and shows the settings.
func (b *bot) configure(r *request, show func(view.Settings, bool) discord.Message, change func(*store.Settings) error) error {
	changing := len(r.Options) > 0
	if changing {
		if err := b.daily.Configure(r.ctx, r.Guild, r.at, change); err != nil {
			return err
		}
	}
	s, err := b.DB.Settings(r.answerCtx, r.Guild)
	if err != nil {
		return err
	}
	appeals, err := b.DB.Appeals(r.answerCtx, r.Guild)
	if err != nil {
		return err
	}
	display := view.ImageDisplay
	if s.TextDisplay {
		display = view.TextDisplay
	}
	return r.reply(show(view.Settings{
		Mode: s.Mode, Size: s.Size, Seconds: timer(s), Difficulty: s.Difficulty, Display: display,
		RareWords: !s.EverydayOnly, Threads: s.Threads, Timezone: s.Timezone, UntimedTeams: s.Seconds == 0, Appeals: len(appeals),
		Daily: view.Schedule{
			Channel: s.DailyChannel, Role: s.DailyRole, Hour: s.DailyHour, Size: s.DailySize, Next: b.daily.Next(r.Guild, s, r.at),
			ChannelGone: s.DailyTrouble == store.ChannelGone, Forbidden: s.DailyTrouble == store.ChannelForbidden,
		},
	}, changing))
}

// suggestZones completes the timezone option, the only one that asks for it.
func (b *bot) suggestZones(r *request) error {
	return r.suggest(view.Suggestions(daily.SuggestZones(r.Options[r.Focused])))
}
