package view

import (
	"strings"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

// A Daily is the post that opens a server's day.
type Daily struct {
	Today game.Status
	// Previous is the last daily to have ended, if any has.
	Previous *game.Results
	// Streak is the run of days on which someone found a word.
	Streak int
	Role   discord.ID
}

// DailyPost is the daily's message, for posting.
func DailyPost(d Daily, c Channel) discord.Message {
	l := In(d.Today.Language)
	m := l.withBoard(l.dailyMessage(d, c), d.Today.Board, nil, c.pictured(d.Today.Round))
	m.PingRole = d.Role
	return m
}

// DailyEdit is the daily's message, for an edit that keeps its image and pings nobody.
func DailyEdit(d Daily, c Channel) discord.Message {
	l := In(d.Today.Language)
	return placeBoard(l.dailyMessage(d, c), d.Today.Board, c.pictured(d.Today.Round))
}

func (l Language) dailyMessage(d Daily, c Channel) discord.Message {
	today := d.Today
	m := discord.Message{
		Content: when(d.Role != 0, role(game.ID(d.Role))),
		Rows:    row(button(l.say("button.guess"), discord.Primary, OpenForm, today.ID), button(l.say("button.my-words"), discord.Secondary, MyWords, today.ID)),
	}
	progress := l.say("daily.together", "progress", l.everyday(today.Progress.Everyday))
	if n := len(today.Leaders); n > 0 {
		progress = l.say("daily.together-by", "progress", l.everyday(today.Progress.Everyday), "count", n)
	}
	news := lines(
		l.heading(today.Round),
		l.say("daily.how"),
		bar(today.Progress.Everyday)+" "+progress,
		when(d.Streak > 0, l.say("daily.streak", "count", d.Streak)),
	)
	if d.Previous != nil {
		m.Rows[0] = append(m.Rows[0], button(l.say("button.yesterday"), discord.Secondary, Yesterday, today.ID))
	}
	m = l.WithOpenBoard(c, m, today.ID)
	if d.Previous == nil || !c.Permissions.Has(discord.EmbedLinks) {
		m.Content = lines(m.Content, news)
		return m
	}
	previous := results{Language: l, Results: *d.Previous, in: c}
	// As in a round's results, the long list comes first.
	m.Content = lines(m.Content, l.say("daily.new", "title", bold(l.Title(today.Round))), when(len(previous.Players) > 0, l.say("daily.last-time", "headline", previous.headline())))
	recap := previous.recap(previous.footnote())
	room := embedsLimit - gridRoom - length(recap.Title+recap.Description+news)
	m.Embeds = append(l.answerEmbeds(d.Previous.Answers, l.legend(), room, l.say("button.yesterday")), recap, discord.Embed{Description: news, Color: accent})
	m.Embeds[0].Title = l.Title(d.Previous.Round) + separator + m.Embeds[0].Title // or they look like today's
	return m
}

// recap is a daily's summary.
func (r results) recap(footnote string) discord.Embed {
	foot := lines(when(len(r.Players) == 0, r.say("daily.nobody")), r.together(), r.miss())
	text := paragraphs(r.table(summaryRoom-length(foot)), foot)
	return discord.Embed{Title: r.say("daily.results", "title", r.Title(r.Round)), Description: lines(text, footnote), Color: accent}
}

// DailyResults shows a finished daily to one player.
func (l Language) DailyResults(daily game.Results) discord.Message {
	r := results{Language: l, Results: daily, in: Channel{Permissions: discord.AttachFiles}}
	m := private(lines(l.heading(r.Round), r.footnote()))
	recap := r.recap("")
	m.Embeds = append(l.answerEmbeds(r.Answers, l.legend(), embedsLimit-gridRoom-length(recap.Title+recap.Description), l.say("button.all-words")), recap)
	m.Rows = row(button(l.say("button.all-words"), discord.Secondary, AllWords, r.ID), button(l.say("button.my-words"), discord.Secondary, MyWords, r.ID))
	return l.withBoard(m, r.Board, r.Miss.Path, !r.TextDisplay)
}

// YesterdaysResults answers the Yesterday button of the given day's daily, and
// says so if what comes before that daily is not yesterday's.
func (l Language) YesterdaysResults(daily game.Results, pressed, today game.Day) discord.Message {
	m := l.DailyResults(daily)
	switch {
	case pressed < today:
		m.Content = lines(l.say("daily.earlier"), m.Content)
	case daily.LastDay < today-1:
		m.Content = lines(l.say("daily.skipped"), m.Content)
	}
	return m
}

// DailyShare tells the channel how a player is doing, and gives no word away.
func DailyShare(s game.Sheet, streak, hints int) discord.Message {
	l := In(s.Language)
	p := s.Player
	parts := []string{l.count("count.points", p.Points), l.say("daily.longest", "count", length(p.Words[0].Word))}
	if rare := p.Progress.Rare.Found; rare > 0 {
		parts = append(parts, l.say("daily.rare", "count", rare))
	}
	if hints > 0 {
		parts = append(parts, "💡 "+l.count("count.hints", hints))
	}
	if streak > 1 {
		parts = append(parts, "🔥 "+l.count("count.days", streak))
	}
	return discord.Message{
		Content: lines(
			bold(l.name(p.Name))+separator+l.Title(s.Round),
			strings.NewReplacer("▰", "🟩", "▱", "⬜").Replace(bar(p.Progress.Everyday)),
			l.percentOf(p.Progress.Everyday),
			strings.Join(parts, separator),
		),
		Rows: row(button(l.say("button.play-daily"), discord.Primary, OpenDaily, 0)),
	}
}

// DayChoices offers those of the days whose names hold what has been typed.
func (l Language) DayChoices(days []game.Day, typed string) []discord.Choice {
	choices := []discord.Choice{}
	for _, day := range days {
		c := discord.Choice{Name: l.date("date.day-and-year", day), Value: day.Date().Format(time.DateOnly)}
		if len(choices) < choicesLimit && strings.Contains(strings.ToLower(c.Name+" "+c.Value), strings.ToLower(strings.TrimSpace(typed))) {
			choices = append(choices, c)
		}
	}
	return choices
}
