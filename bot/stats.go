package bot

import (
	"bogglebot/internal/daily"
	"bogglebot/internal/league"
	"bogglebot/internal/view"
)

func (b *bot) stats(r *request) error {
	player := r.User
	if setID(r, "player", &player.ID); player.ID != r.User.ID {
		if r.Guild == 0 {
			return view.OwnStatsOnly
		}
		player.Name = r.Users[player.ID].Name
	}
	today, err := daily.Current(r.ctx, b.DB, r.Guild, r.at)
	if err != nil {
		return err
	}
	card, err := league.Card(r.ctx, b.DB, r.Guild, player, today)
	if err != nil {
		return err
	}
	return r.reply(view.Stats(card))
}

func (b *bot) top(r *request) error {
	period := view.Week
	setText(r, "period", &period)
	table, err := league.Top(r.ctx, b.DB, r.Guild, r.User.ID, period, r.at)
	if err != nil {
		return err
	}
	return r.reply(view.Top(table, r.User.Name))
}
