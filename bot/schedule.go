package bot

import (
	"bogglebot/internal/daily"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

// scheduleDaily is /boggle-admin daily.
func (b *bot) scheduleDaily(r *request) error {
	return b.configure(r, r.language.DailySettings, postObstacles, func(s *game.Settings) error {
		_, moved := r.Options["channel"]
		off := r.Options["off"] == "true"
		switch {
		case off && moved:
			return view.OffAndOn
		case r.Options["off"] == "false" && !moved && s.DailyChannel == 0:
			return view.OnNeedsChannel
		case off || moved:
			s.DailyChannel, s.DailyTrouble = 0, ""
		}
		setID(r, "channel", &s.DailyChannel)
		game.SetInt(&s.DailyHour, r.Options["hour"])
		game.SetInt(&s.DailySize, r.Options["size"])
		setID(r, "role", &s.DailyRole)
		if s.DailyRole == r.server { // @everyone, the only way to pick no role
			s.DailyRole = 0
		}
		if s.DailyHour < 0 || s.DailyHour > 23 {
			return view.BadOption("hour")
		}
		return nil
	})
}

// postObstacles returns what will keep the channel and role options from working.
func postObstacles(r *request, s game.Settings) (o view.Obstacles) {
	there := permissionsIn(r, s.DailyChannel)
	if there != nil {
		o.Post = missing(*there, discord.ViewChannel, discord.SendMessages)
		o.Looks = missing(*there, discord.EmbedLinks, discord.AttachFiles)
	}
	if there == nil || !there.Has(discord.MentionEveryone) {
		role, named := r.Roles[discord.ID(s.DailyRole)]
		o.NoPing = named && !role.Mentionable && there != nil
		o.PingInDoubt = named && !role.Mentionable && there == nil || !named && s.DailyRole != 0 && r.Options["channel"] != ""
	}
	return o
}

// describeSchedule fills in when the next daily starts, and the next post is made.
func (b *bot) describeSchedule(r *request, s *view.Settings) error {
	today, ends, err := b.dailies.Current(r.answerCtx, r.server, r.at)
	if err != nil {
		return err
	}
	s.NextDaily, s.NextPost = ends, ends
	if s.PostedIn, err = b.db.DailyPostedIn(r.answerCtx, r.server, today); err != nil {
		return err
	}
	if due, wanted := daily.PostTime(s.Settings, today); wanted && s.PostedIn == 0 {
		s.NextPost, s.PostDue = due, !due.After(r.at)
	}
	return nil
}
