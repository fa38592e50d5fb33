package view

import (
	"fmt"
	"slices"
	"strings"

	"bogglebot/internal/discord"
)

// A Card is a player's record in one server.
type Card struct {
	Name                       string
	Rounds, RankedRounds, Wins int
	BestRound, Words, Streak   int
	LongestWord                string
	// Recent is the percentage of everyday words found in each of the last
	// rounds, oldest first.
	Recent []int
}

// Stats answers /boggle stats.
func Stats(c Card) discord.Message {
	if c.Rounds == 0 && c.Words == 0 && c.Streak == 0 {
		return private(bold(name(c.Name)) + " hasn't finished a round here yet. `/boggle play` starts one.")
	}
	fact := func(label, value string) string { return label + ": " + bold(value) }
	return embedded("📊 "+name(c.Name), lines(
		fact("Rounds", fmt.Sprint(c.Rounds)),
		when(c.RankedRounds == 0, "Wins: no ranked round yet"),
		when(c.RankedRounds > 0, fact("Wins", fmt.Sprint(c.Wins))+" in "+count(c.RankedRounds, "ranked round")),
		when(c.BestRound > 0, fact("Best round", count(c.BestRound, "point"))),
		when(c.LongestWord != "", fact("Longest word", shout(c.LongestWord))),
		when(c.Words > 0, fact("Different words found", fmt.Sprint(c.Words))),
		fact("Daily streak", count(c.Streak, "day")),
		chart(c.Recent),
	), "The best round and the longest word leave out team rounds and chosen boards.")
}

// chart is full at 40%, or at the player's best, since few find half of a board.
func chart(percents []int) string {
	switch len(percents) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("Everyday words found in the last round: **%d%%**", percents[0])
	}
	levels := []rune("▁▂▃▄▅▆▇█")
	best := slices.Max(percents)
	var bars []rune
	for _, p := range percents {
		bars = append(bars, levels[p*(len(levels)-1)/max(best, 40)])
	}
	return fmt.Sprintf("\nEveryday words found in the last %d rounds\n`%s` latest %d%%, most %d%%",
		len(percents), string(bars), percents[len(percents)-1], best)
}

// A Period is the span of a server's table.
type Period string

// The periods.
const (
	Week    Period = "week"
	Month   Period = "month"
	AllTime Period = "all"
)

// A Table is a server's ranking.
type Table struct {
	Period Period
	Rows   []TableRow
}

// A TableRow is one player's place.
type TableRow struct {
	Place        int
	Name         string
	Wins, Points int
	// Own marks the player who asked.
	Own bool
}

// Top answers /boggle top: the leaders, and always the asker's own place.
func Top(t Table, asker string) discord.Message {
	title := map[Period]string{Week: "This week", Month: "This month", AllTime: "All time"}[t.Period]
	var rows []string
	placed := false
	for i, r := range t.Rows {
		if i >= tableRows && !r.Own {
			continue
		}
		placed = placed || r.Own
		rows = append(rows, when(i > tableRows, "⋯\n")+place(r.Place, r.Points)+" "+strings.Join([]string{
			bold(name(r.Name)), count(r.Wins, "win"), count(r.Points, "point"),
		}, separator)+when(r.Own, " ◀"))
	}
	switch {
	case len(t.Rows) == 0:
		rows = append(rows, "No ranked rounds yet. `/boggle play` starts one.")
	case !placed:
		rows = append(rows, "⋯\n"+bold(name(asker))+" has no ranked round yet.")
	}
	return embedded("🏆 "+title, lines(rows...), "By wins, then points. A round counts with a rolled board, two or more players, and a minute or more played to the end.")
}

func embedded(title, description, footer string) discord.Message {
	return discord.Message{Embeds: []discord.Embed{{Title: title, Description: description, Footer: footer, Color: accent}}}
}
