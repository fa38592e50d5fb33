package bot

import (
	"slices"
	"time"

	"bogglebot/internal/daily"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

// settings is /boggle-admin settings.
func (b *bot) settings(r *request) error {
	if _, given := r.Options["channel"]; given {
		return b.channelSettings(r)
	} else if r.Options["clear"] == "true" {
		return view.ClearNeedsChannel
	}
	return b.configure(r, r.language.ServerSettings, threadObstacles, func(s *game.Settings) error {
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

// channelSettings is /boggle-admin settings for one channel.
func (b *bot) channelSettings(r *request) (err error) {
	var s view.Settings
	if setID(r, "channel", &s.Channel); s.Channel == 0 {
		return view.BadOption("channel")
	}
	if _, given := r.Options["timezone"]; given {
		return view.ZoneIsTheServers
	}
	given, afresh := game.Options(r.Options).ForChannel(), r.Options["clear"] == "true"
	changing := afresh || len(given) > 0
	if changing {
		if err := applyRoundOptions(r, &game.Settings{}); err != nil { // only to check them
			return err
		}
		if err := b.db.SetChannelOptions(r.ctx, r.server, s.Channel, given, afresh); err != nil {
			return err
		}
		if err := b.applyFamily(r); err != nil {
			return err
		}
	}
	if s.Settings, err = b.db.SettingsIn(r.answerCtx, r.server, s.Channel); err != nil {
		return err
	}
	if s.Own, err = b.db.ChannelOptions(r.answerCtx, r.server, s.Channel); err != nil {
		return err
	}
	if there := permissionsIn(r, s.Channel); there != nil && given["threads"] == "true" {
		s.Obstacles.Threads = missing(*there, discord.CreatePublicThreads, discord.SendMessagesInThreads)
	}
	return r.reply(r.language.ChannelSettings(s, changing))
}

// applyFamily brings a change that may have turned family on to the games in play.
func (b *bot) applyFamily(r *request) error {
	if r.Options["family"] != "true" && r.Options["clear"] != "true" {
		return nil
	}
	return b.reloadWords(r.answerCtx, r.server)
}

// threadObstacles returns what will keep the threads option from working. Discord
// tells the bot its permissions only for the channel that the command was used in.
func threadObstacles(r *request, _ game.Settings) (o view.Obstacles) {
	if r.Options["threads"] == "true" {
		o.Threads = missing(r.AppPermissions, discord.CreatePublicThreads, discord.SendMessagesInThreads)
	}
	return o
}

// permissionsIn returns the bot's permissions in a channel, or nil if the request does not say.
func permissionsIn(r *request, channel game.ID) *discord.Permissions {
	if channel == r.channel {
		return &r.AppPermissions
	}
	return r.Channels[discord.ID(channel)].AppPermissions
}

func missing(held discord.Permissions, needed ...discord.Permissions) (lacking discord.Permissions) {
	for _, p := range needed {
		if !held.Has(p) {
			lacking |= p
		}
	}
	return lacking
}

// configure applies a command's options, if it has any, and shows the settings.
func (b *bot) configure(r *request, show func(view.Settings, bool) discord.Message,
	obstacles func(*request, game.Settings) view.Obstacles, change func(*game.Settings) error,
) (err error) {
	changing := len(r.Options) > 0
	if changing {
		today, err := b.dailies.Configure(r.ctx, r.server, r.at, change)
		if err != nil {
			return err
		}
		if err := b.applyFamily(r); err != nil {
			return err
		}
		if today != nil {
			b.channels.PostDaily(r.ctx, today)
		}
	}
	var s view.Settings
	if s.Settings, err = b.db.Settings(r.answerCtx, r.server); err != nil {
		return err
	}
	if s.Channels, err = b.db.ChannelsWithOptions(r.answerCtx, r.server); err != nil {
		return err
	}
	s.Obstacles = obstacles(r, s.Settings)
	if err := b.describeSchedule(r, &s); err != nil {
		return err
	}
	appeals, err := b.db.Appeals(r.answerCtx, r.server)
	if s.Appeals = len(appeals); err != nil {
		return err
	}
	return r.reply(show(s, changing))
}

// suggestZones completes the timezone option.
func (b *bot) suggestZones(r *request) error {
	r.answering()
	return b.discord.Suggest(r.answerCtx, r.Interaction, view.Suggestions(daily.SuggestZones(r.Options[r.Focused])))
}

// dropChannel removes a deleted channel's settings, which nobody could clear any more.
func (b *bot) dropChannel(channel game.ID) {
	if err := b.db.DropChannelOptions(b.requests, channel); err != nil {
		b.log.Warn("a deleted channel's settings were not removed", "channel", channel.String(), "err", err)
	}
}

// dropUnlisted is dropChannel for those that were deleted while the bot could not hear of it.
func (b *bot) dropUnlisted(list discord.ChannelsListed, listedAt time.Time) {
	channels, err := b.db.ChannelsWithOptions(b.requests, game.ID(list.Guild))
	if err != nil && b.requests.Err() == nil {
		b.log.Warn("a server's channel settings could not be read", "guild", list.Guild.String(), "err", err)
	}
	for _, channel := range channels {
		if channel.Time().Before(listedAt) && !slices.Contains(list.Channels, discord.ID(channel)) {
			b.dropChannel(channel)
		}
	}
}
