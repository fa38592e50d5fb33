package channel

import (
	"context"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/league"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// announceSeason posts last month's champions, once. It comes just before a daily's
// post, so that the board stays last. If Discord refuses it, the next daily tries again.
func (d *dailyPost) announceSeason(ctx context.Context, channel discord.ID) error {
	db, server, now := d.host.DB, d.round.Server, d.host.clock.Now()
	var season league.Season
	var trophies []league.Trophy
	err := d.inTurn(ctx, func() (err error) {
		if season, err = league.CloseSeasons(ctx, db, server, d.round.Record().Day, now); err == nil {
			trophies, err = db.Unannounced(ctx, server, season)
		}
		return err
	})
	if err != nil || len(trophies) == 0 {
		return err
	}
	post := singlePost{
		channel: channel, nonce: nonce(nonce("s", game.ID(season)), server), button: view.SeasonTable, priority: d.priority(),
		build: func() discord.Message { return view.In(d.round.Record().Language).Champions(season, trophies) },
	}
	if earlier, err := db.BeginAnnouncement(ctx, server, season, now); err != nil {
		return err
	} else if !earlier.IsZero() {
		post.since = []time.Time{earlier}
	}
	switch _, err := d.host.newSender(game.Round{ID: game.ID(season), Server: server}, store.Post{}).send(ctx, post); {
	case discord.IsPermanent(err):
		return nil // the daily's own post reports it
	case err != nil:
		return err
	}
	return db.SetAnnounced(ctx, server, season)
}
