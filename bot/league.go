package bot

import (
	"cmp"
	"slices"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/league"
	"bogglebot/internal/view"
)

func (b *bot) stats(r *request) error {
	player := r.User
	if id, err := discord.ParseID(r.Options["player"]); err == nil && id != player.ID {
		if r.server == 0 {
			return view.OwnStatsOnly
		}
		player = discord.User{ID: id, Name: r.Users[id].Name}
	}
	var daily game.Player
	if g, err := b.dailies.Live(r.ctx, r.server, r.at); err != nil {
		return err
	} else if g != nil {
		daily = g.Sheet(boggle.Player(player.ID)).Player
	}
	today, _, err := b.dailies.Current(r.ctx, r.server, r.at)
	if err != nil {
		return err
	}
	if _, err := league.CloseSeasons(r.ctx, b.db, r.server, today, r.at); err != nil {
		return err
	}
	card, err := league.CardOf(r.ctx, b.db, r.server, boggle.Player(player.ID), today)
	if err != nil {
		return err
	}
	best := game.WordIn(card.BestLanguage, card.Best.Word)
	lists, err := b.wordListsOf(r, append(slices.Clip(card.Longest), best))
	if err != nil {
		return err
	}
	unfit := func(word game.Word) bool {
		language, played := word.Split()
		return lists[language].Forbids(played) || lists[language].Dictionary.Crude(played)
	}
	if card.Longest = slices.DeleteFunc(card.Longest, unfit); unfit(best) {
		card.Best.Word = game.Mask(card.Best.Word)
	}
	return r.reply(b.publicLanguage(r).Stats(player.Name, card, daily, r.language))
}

func (b *bot) top(r *request) error {
	q := league.Query{By: league.ByWins, Period: league.Week}
	if game.SetText(&q.By, r.Options["by"]); q.By == league.ByRating {
		q.Period = league.AllTime
	}
	game.SetText(&q.Period, r.Options["period"])
	t, err := b.table(r, q)
	if err != nil {
		return err
	}
	return r.reply(b.publicLanguage(r).Top(t, 0, r.User))
}

func (b *bot) turnTable(r *request) error {
	q, page, ok := view.ParseTablePage(r.action)
	if !ok {
		return view.Unknown
	}
	return b.showTable(r, q, page)
}

func (b *bot) seasonTable(r *request) error {
	return b.showTable(r, league.Query{By: league.ByWins, Period: league.Month, Day: game.Day(r.action.Subject)}, 0)
}

// showTable answers a button in private, so that one reader's paging moves nobody else's.
func (b *bot) showTable(r *request, q league.Query, page int) error {
	t, err := b.table(r, q)
	if err != nil {
		return err
	}
	m := r.language.Top(t, page, r.User)
	m.Private = true
	return r.show(m)
}

// table reads one of the server's tables. A query with no day is as seen from today.
func (b *bot) table(r *request, q league.Query) (t view.Table, err error) {
	if _, err := b.dailies.Live(r.ctx, r.server, r.at); err != nil { // it scores a daily that is overdue
		return t, err
	}
	settings, err := b.db.Settings(r.ctx, r.server)
	if err != nil {
		return t, err
	}
	today := game.DayOf(r.at.In(settings.Location()))
	if q.Day = cmp.Or(q.Day, today); q.By == league.ByStreak {
		if q.Day, _, err = b.dailies.Current(r.ctx, r.server, r.at); err != nil {
			return t, err
		}
	}
	rows, err := league.Top(r.ctx, b.db, r.server, q)
	return view.Table{Query: q, Rows: rows, Today: today}, err
}
