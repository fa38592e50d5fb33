package view

import (
	"fmt"
	"strings"

	"bogglebot/internal/discord"
)

// A Daily is the post that opens a server's day.
type Daily struct {
	Today Status
	// Previous is the last daily to have ended, if any has.
	Previous *Results
	// Streak is the run of days on which someone found a word.
	Streak int
	Role   discord.ID
}

// DailyMark is the id of a button on a daily's post, by which it can be found
// in a channel.
func DailyMark(daily discord.ID) string { return Action{Verb: OpenForm, Subject: daily}.String() }

// DailyPost is the daily's message, for posting.
func DailyPost(d Daily) discord.Message {
	m := withBoard(dailyMessage(d), d.Today.Board, nil, d.Today.pictured())
	m.PingRole = d.Role
	return m
}

// DailyEdit is the daily's message, for an edit that keeps its image and pings nobody.
func DailyEdit(d Daily) discord.Message { return keepBoard(dailyMessage(d), d.Today.Round) }

func dailyMessage(d Daily) discord.Message {
	today := d.Today
	m := discord.Message{
		Content: lines(
			when(d.Role != 0, "<@&"+d.Role.String()+">"),
			today.heading(),
			"Guess in secret, any time today. Everyone can score every word.",
			bar(today.Progress.Everyday)+" "+everyday(today.Progress.Everyday)+" together"+
				when(len(today.Players) > 0, ", by "+count(len(today.Players), "player")),
			when(d.Streak > 0, "🔥 Server streak: "+count(d.Streak, "day")),
		),
		Rows: row(button("Guess", discord.Primary, OpenForm, today.ID), button("My words", discord.Secondary, MyWords, today.ID)),
	}
	if d.Previous == nil {
		return m
	}
	m.Rows[0] = append(m.Rows[0], button("Yesterday", discord.Secondary, Yesterday, today.ID))
	if today.Permissions.Has(discord.EmbedLinks) {
		const room = 1500
		recap := discord.Embed{Title: d.Previous.title() + ": results", Color: accent}
		recap.Description = lines(d.Previous.recap(room-gridRoom), grid(d.Previous.Board))
		m.Embeds = append([]discord.Embed{recap}, answerEmbeds(d.Previous.Answers, legend, embedsLimit-room-100, "Yesterday")...)
	}
	return m
}

// recap is a daily's summary, in at most room code points.
func (r Results) recap(room int) string {
	foot := lines(when(len(r.Players) == 0, "Nobody played."), r.together(), r.miss(), small(r.footnote()))
	return lines(r.table(room-length(foot)-1), foot)
}

// DailyResults shows a finished daily to one player.
func DailyResults(r Results) discord.Message {
	m := private(lines(r.heading(), r.recap(contentLimit-gridRoom-100)))
	m.Embeds = answerEmbeds(r.Answers, legend, embedsLimit, "All words")
	m.Rows = row(button("All words", discord.Secondary, AllWords, r.ID), button("My words", discord.Secondary, MyWords, r.ID))
	return withBoard(m, r.Board, r.Miss.Path, !r.TextDisplay)
}

// DailyShare tells the channel how a player is doing, and gives no word away.
func DailyShare(s Sheet, streak int) discord.Message {
	p := s.Player
	parts := []string{count(p.Points, "point"), fmt.Sprintf("longest %d letters", length(p.Words[0].Word))}
	if rare := p.Progress.Rare.Found; rare > 0 {
		parts = append(parts, fmt.Sprintf("%d rare", rare))
	}
	if streak > 1 {
		parts = append(parts, "🔥 "+count(streak, "day"))
	}
	return discord.Message{
		Content: lines(
			bold(name(p.Name))+separator+s.title(),
			strings.NewReplacer("▰", "🟩", "▱", "⬜").Replace(bar(p.Progress.Everyday)),
			percentOf(p.Progress.Everyday),
			strings.Join(parts, separator),
		),
		Rows: row(button("Play the daily", discord.Primary, OpenDaily, 0)),
	}
}
