package bot

import (
	"bogglebot/boggle"
	"bogglebot/internal/daily"
	"bogglebot/internal/host"
	"bogglebot/internal/league"
	"bogglebot/internal/view"
)

// playDaily is /boggle daily, and the button under a shared summary.
func (b *bot) playDaily(r *request) error {
	g, err := b.daily.Today(r.ctx, r.Guild, r.at)
	if err != nil {
		return err
	}
	if _, guessing := r.Options["words"]; guessing {
		return b.guessDaily(r, g)
	}
	return r.show(view.Words(g.Sheet(r.User)))
}

func (b *bot) guessDaily(r *request, g *host.Game) error {
	if r.at.Before(g.Record().Start) { // it was meant for the daily before
		return view.DailyOver
	}
	sheet, err := g.Submit(r.ctx, guessIn(r))
	if err != nil {
		return err
	}
	b.daily.Played(r.Guild)
	return r.show(view.Verdicts(sheet))
}

// shareDaily tells the channel how the player is doing.
func (b *bot) shareDaily(r *request) error {
	g, err := b.game(r)
	if err != nil {
		return err
	}
	sheet := g.Sheet(r.User)
	switch {
	case sheet.Mode != boggle.Daily:
		return view.Unknown
	case sheet.Over:
		return view.DailyOver
	case len(sheet.Player.Words) == 0:
		return view.NothingToShare
	}
	streak, err := league.Streak(r.ctx, b.DB, r.Guild, boggle.Player(r.User.ID), g.Record().Day)
	if err != nil {
		return err
	}
	return r.reply(view.DailyShare(sheet, streak))
}

// yesterday shows the results of the daily before the one that the button names.
func (b *bot) yesterday(r *request) error {
	round, err := b.storedRound(r)
	if err != nil {
		return err
	}
	results, err := daily.Before(r.ctx, b.Env, r.Guild, round.Day)
	if err != nil {
		return err
	}
	return r.reply(view.DailyResults(results))
}
