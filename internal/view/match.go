package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

// MatchSet answers /boggle match. If the match is in a thread of its own, it points there.
func MatchSet(starter string, m game.Match, now time.Time, thread game.ID) discord.Message {
	l := In(m.Settings.Language)
	who, round := bold(l.name(starter)), m.Settings.Round(m.Server, m.Channel, m.Starter)
	first := l.say("match.started", "name", who, "rounds", m.Rounds)
	if m.Start.After(now) {
		first = l.say("match.set", "name", who, "rounds", m.Rounds, "date", timestamp(m.Start, 'F'), "relative", relative(m.Start))
	}
	return discord.Message{Content: lines(first, bold(l.Title(round))+separator+l.goalInCompany(round),
		when(thread != 0, l.say("match.thread", "thread", channel(thread))), small(l.say("match.join")))}
}

// MatchStopped answers /boggle stop in a match. s is its round, if one is in play.
func (l Language) MatchStopped(by string, begun bool, s game.Status) discord.Message {
	if !begun {
		return discord.Message{Content: l.say("match.cancelled", "name", bold(l.name(by)))}
	}
	return discord.Message{Content: lines(l.say("match.stopped", "name", bold(l.name(by))), l.waitingFor(s))}
}

// runningTotals ends the results of a round that more will follow.
func (l Language) runningTotals(t *game.Totals) string {
	if t == nil || !t.Continues() {
		return ""
	}
	totals := l.joinWithin(each(t.Players, func(p game.Player) string { return fmt.Sprintf("%s %d", bold(l.name(p.Name)), p.Points) }), separator, 160)
	return lines(when(totals != "", l.say("match.totals", "played", t.Played, "rounds", t.Rounds, "totals", totals)),
		l.say("match.break", "round", t.Played+1, "time", l.timeLeft(game.MatchBreak)))
}

// Podium ends a match, or says why it never began. The winner comes last, where a phone shows it.
func Podium(t game.Totals) discord.Message {
	l := In(t.Settings.Language)
	if t.Played == 0 {
		return discord.Message{
			Content: l.say("match.missed", "date", timestamp(t.Start, 'F'), "minutes", int(game.MatchLateness.Minutes())),
			Rows:    row(button(l.say("button.start-now"), discord.Primary, Rematch, t.ID)),
		}
	}
	return discord.Message{
		Content: lines(l.podium(t)...),
		Rows:    row(append([]discord.Button{button(l.say("button.play-again"), discord.Primary, Rematch, t.ID)}, l.scoresButton(t.Players, MatchScores, t.ID)...)...),
	}
}

func (l Language) podium(t game.Totals) []string {
	title := l.say("match.over", "count", t.Played)
	if len(t.Players) == 0 {
		return []string{title, l.say("match.nobody")}
	}
	headline := results{Language: l, Results: game.Results{Round: game.Round{Mode: t.Settings.Mode}, Players: t.Players}}.headline()
	if len(t.Players) > 1 && t.Players[1].Place > 1 && !game.Modes[t.Settings.Mode].Joint {
		headline = l.say("match.win", "name", l.name(t.Players[0].Name), "points", t.Players[0].Points)
	}
	more := when(len(t.Players) > tableRows, l.say("text.more-players", "count", len(t.Players)-tableRows))
	return slices.Concat([]string{title}, each(t.Players[:min(len(t.Players), tableRows)], l.scoreLine), []string{more, "### " + headline})
}

// PlainTotals is how a match stands after a round, for the board page.
func (l Language) PlainTotals(t game.Totals) string {
	if t.Continues() {
		return plain(l.runningTotals(&t))
	}
	return strings.ReplaceAll(plain(lines(l.podium(t)...)), "### ", "")
}

func (l Language) scoreLine(p game.Player) string {
	return place(p.Place, p.Points) + " " + bold(l.name(p.Name)) + separator + l.count("count.points", p.Points)
}

// scoresButton offers the pages of a table that a message cannot list whole.
func (l Language) scoresButton(players []game.Player, verb Verb, subject game.ID) []discord.Button {
	if len(players) <= tableRows {
		return nil
	}
	return []discord.Button{button(l.say("button.all-scores"), discord.Secondary, verb, subject)}
}

// Scores is one page of the standings of a round or a match, for the button with
// the given action. If that names no page, it is the one that the asker is on.
func (l Language) Scores(players []game.Player, asker boggle.Player, a Action) discord.Message {
	const pageRows = 15
	own, pages := slices.IndexFunc(players, func(p game.Player) bool { return p.Player == asker }), max((len(players)+pageRows-1)/pageRows, 1)
	page, err := strconv.Atoi(a.Arg)
	if err != nil {
		page = own / pageRows
	}
	page = min(max(page, 0), pages-1)
	rows := each(players[page*pageRows:min((page+1)*pageRows, len(players))], func(p game.Player) string {
		return l.scoreLine(p) + when(p.Player == asker, " ◀")
	})
	standing := l.say("text.no-words")
	if own >= 0 {
		standing = l.placeOf(players[own].Place, len(players))
	}
	m := private(lines(lines(rows...), small(l.say("text.page", "page", page+1, "pages", pages)), standing))
	m.Rows = l.pageButtons(a.Verb, a.Subject, page, pages)
	return m
}

func (l Language) placeOf(place, players int) string {
	return l.say("match.place", "place", place, "players", players)
}
