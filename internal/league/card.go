package league

import (
	"context"
	"slices"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// chartRounds is how many rounds a card's chart shows.
const chartRounds = 15

// Card returns a player's record in a server whose current daily is today's.
func Card(ctx context.Context, db *store.DB, guild discord.ID, user discord.User, today store.Day) (view.Card, error) {
	player := boggle.Player(user.ID)
	totals, err := db.Totals(ctx, guild, player)
	if err != nil {
		return view.Card{}, err
	}
	recent, err := db.RecentPercents(ctx, guild, player, chartRounds)
	if err != nil {
		return view.Card{}, err
	}
	slices.Reverse(recent)
	streak, err := Streak(ctx, db, guild, player, today)
	return view.Card{
		Name:   user.Name,
		Rounds: totals.Rounds, RankedRounds: totals.RankedRounds, Wins: totals.Wins,
		BestRound: totals.Best.Points, LongestWord: totals.Best.Word, Words: totals.Words,
		Streak: streak, Recent: recent,
	}, err
}

// Streak counts the dailies in a row on which the player, or [store.Anyone],
// found a word. Today does not break a streak until it is over.
func Streak(ctx context.Context, db *store.DB, guild discord.ID, player boggle.Player, today store.Day) (int, error) {
	days, err := db.DaysPlayed(ctx, guild, player)
	if err != nil || len(days) == 0 || days[0].Last < today-1 {
		return 0, err
	}
	streak := 1
	for streak < len(days) && days[streak].Last == days[streak-1].First-1 {
		streak++
	}
	return streak, nil
}
