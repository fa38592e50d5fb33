package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

type results struct {
	Language // the reader's, which need not be the round's
	game.Results
	in     Channel
	totals *game.Totals // of its match, if it is in one
}

// unrankedReasons leaves out [game.NoContest], which goes without saying, and [game.WithComputer].
var unrankedReasons = map[game.Unranked]string{
	game.ChosenBoard:  "unranked.chosen",
	game.EndedEarly:   "unranked.early",
	game.UnderAMinute: "unranked.short",
	game.TooFewWords:  "unranked.few-words",
	game.Overlapping:  "unranked.overlapping",
	game.HeadToHead:   "unranked.head-to-head",
	game.Interrupted:  "unranked.interrupted",
}

// summaryRoom is the most that the scores take from the answers.
const summaryRoom = 1500

// ResultsPost is the message that ends a round. A channel scrolls to the foot of
// a new message, so the long list of answers comes first, and the winner and the
// best miss last, where they are seen.
func ResultsPost(round game.Results, totals *game.Totals, c Channel) discord.Message {
	l := In(round.Language)
	r := results{l, round, c, totals}
	m := discord.Message{Content: lines(l.heading(r.Round), r.footnote()), Rows: row(
		button(l.say("button.play-again"), discord.Primary, PlayAgain, r.ID),
		button(l.say("button.all-words"), discord.Secondary, AllWords, r.ID),
		button(l.say("button.my-words"), discord.Secondary, MyWords, r.ID),
	)}
	if r.Match != 0 { // its podium offers another
		m.Rows[0] = m.Rows[0][1:]
	}
	m.Rows[0] = append(m.Rows[0], l.scoresButton(r.Players, RoundScores, r.ID)...)
	if c.Permissions.Has(discord.EmbedLinks) {
		// Readers who have switched link previews off see no embeds.
		m.Content = lines(m.Content, r.headline(), l.runningTotals(totals))
		// On a phone the footnote is screens above the scores, so a surprise in it is repeated under them.
		summary := r.summary(summaryRoom, small(r.surprise()))
		m.Embeds = append(r.embeds(embedsLimit-gridRoom-length(summary)), discord.Embed{Description: summary, Color: accent})
	} else {
		room := contentLimit - gridRoom - length(m.Content) - 2
		summary := r.summary(room*2/3, "")
		m.Content = lines(m.Content, r.plainAnswers(room-length(summary)), summary)
	}
	if offer := l.OpponentOffer(round); offer != "" {
		m.Rows = append(m.Rows, row(button(offer, discord.Secondary, PlayComputer, r.ID))...)
	}
	m = l.withBoard(l.WithOpenBoard(c, m, r.ID), r.Board, r.Miss.Path, r.in.pictured(r.Round))
	if c.Permissions.Has(discord.AttachFiles) {
		m.Files = append(m.Files, l.answersFile(r.Board, r.Players, r.Answers))
	}
	return m
}

// rowsInSight is the longest table that leaves a headline above it on a phone's screen.
const rowsInSight = 3

// summary is the outcome, in at most room code points, with a note under its table.
// The table gives way first, and then the remarks.
func (r results) summary(room int, note string) string {
	head := "### " + r.headline()
	foot := lines(r.together(), r.againstBest(), r.planted(), r.miss(), r.runningTotals(r.totals))
	room -= length(head+note+foot) + 6
	remarks := lines(append(r.records(), r.praise())...)
	const leastTable = 250
	if length(remarks) > room-leastTable {
		remarks = ""
	}
	scores := paragraphs(lines(r.table(room-length(remarks)), note), remarks)
	if len(r.Players) > rowsInSight {
		return lines(scores, head, foot)
	}
	return lines(head, paragraphs(scores, foot))
}

func (r results) headline() string {
	var winners []string
	for _, p := range r.Players {
		if p.Place == 1 {
			winners = append(winners, r.name(p.Name))
		}
	}
	switch {
	case len(r.Players) == 0:
		return r.say("results.nothing")
	case len(r.Players) == 1 && r.Traits().Joint && r.Ending == game.Cleared:
		return r.say("results.cleared-alone", "name", winners[0], "points", r.Players[0].Points)
	case len(r.Players) == 1:
		return r.say("results.alone", "name", winners[0], "points", r.Players[0].Points)
	case r.Traits().Joint && r.Ending == game.Cleared:
		return r.say("results.cleared", "points", totalPoints(r.Players))
	case r.Traits().Joint:
		return r.say("results.team", "points", totalPoints(r.Players))
	}
	top := r.Players[0].Points
	switch {
	case top == 0:
		return r.say("results.all-shared")
	case len(winners) == 1:
		return r.say("results.win", "name", winners[0], "points", top)
	case len(winners) == 2:
		return r.say("results.tie", "names", r.and(winners), "points", top)
	}
	return r.say("results.tie-many", "count", len(winners), "points", top)
}

// tableRows is the most players that a message lists; answers.txt has them all.
const tableRows = 10

func (r results) table(room int) string {
	rows := each(r.Players[:min(len(r.Players), tableRows)], func(p game.Player) string {
		parts := []string{fmt.Sprintf("%s %d", bold(r.name(p.Name)), p.Points), r.count("count.words", p.Found())}
		if r.Traits().Blind && len(r.Players) > 1 {
			parts[1] = r.say("results.unique", "words", parts[1], "count", p.Unique)
		}
		if p.Best != "" {
			parts = append(parts, r.say("results.best-word", "word", shoutIn(r.Round, p.Best)))
		}
		if p.Rating.Rated {
			parts = append(parts, r.ratingChange(p.Rating))
		}
		return when(!r.Traits().Joint && len(r.Players) > 1, place(p.Place, p.Points)+" ") + strings.Join(parts, separator)
	})
	for ; ; rows = rows[:len(rows)-1] {
		more := len(r.Players) - len(rows)
		text := lines(strings.Join(rows, "\n"), when(more > 0, r.say("text.more-players", "count", more)))
		if length(text) <= room || len(rows) == 0 {
			return text
		}
	}
}

func (r results) together() string {
	if len(r.Players) == 0 {
		return ""
	}
	if solo, ok := r.Solo(); ok && len(r.Players) > 1 && !r.Traits().Joint {
		return r.say("results.you-found", "progress", r.percentOf(solo.Progress.Everyday))
	}
	progress := r.percentOf(r.Progress.Everyday)
	if rare := r.Progress.Rare; rare.Found > 0 {
		progress = r.say("results.and-rare", "progress", progress, "found", rare.Found, "count", rare.Total)
	}
	if len(r.Players) == 1 {
		return r.say("results.found", "progress", progress)
	}
	return r.say("results.together", "progress", progress)
}

func (r results) planted() string {
	return when(len(r.Planted) > 0, r.say("results.planted", "words", r.and(each(r.Planted, func(word string) string { return bold(shoutIn(r.Round, word)) }))))
}

func (r results) miss() string {
	if r.Miss.Word == "" {
		return ""
	}
	text := r.say("results.miss", "word", bold(shoutIn(r.Round, r.Miss.Word))) + when(r.Miss.Definition != "", ", "+escape(clip(r.Miss.Definition, 160)))
	return lines(text, when(!r.in.pictured(r.Round), small(r.say("results.trace", "steps", r.steps(r.Miss.Path)))))
}

func (r results) ranking() string {
	if r.Unranked == game.WithComputer {
		return r.say("results.computer", "level", r.Opponent)
	}
	if r.Unranked == game.NoContest {
		return ""
	}
	if r.Unranked != "" {
		return r.say(unrankedReasons[r.Unranked], "least", game.LeastPoints)
	}
	return joinFilled([]string{r.say("results.ranked"), r.unmovedRatings()}, " ")
}

// unmovedRatings says why a ranked round left someone's rating as it was.
func (r results) unmovedRatings() string {
	rated := slices.DeleteFunc(slices.Clone(r.Players), func(p game.Player) bool { return !p.Rating.Rated })
	switch {
	case !r.Ranked() || r.Traits().Joint:
		return ""
	case len(rated) == 0:
		return r.say("results.none-rated")
	case len(rated) == 2 && rated[0].Place < rated[1].Place && rated[0].Rating.To == rated[0].Rating.From:
		return r.say("results.rating-limit")
	case len(rated) < len(r.Players) && r.Ending != game.Stopped: // a stop has its own rules
		return r.say("results.some-rated")
	}
	return ""
}

// surprise is the part of the ranking that players could not have foreseen.
// In a crowd someone is nearly always unrated, which is no surprise.
func (r results) surprise() string {
	if r.Unranked == game.HeadToHead || r.Unranked == game.Overlapping {
		return r.ranking()
	}
	return when(len(r.Players) <= 3, r.unmovedRatings())
}

func (r results) footnote() string {
	code := lines(small(r.say("results.code")), small("`"+r.Code+"`"))
	return lines(small(r.ranking()), when(r.Code != "", code))
}

// shownRecords keeps the remarks short when many players are new.
const shownRecords = 2

func (r results) records() []string {
	return each(r.Records[:min(len(r.Records), shownRecords)], func(rec game.Record) string {
		who := bold(r.name(rec.Names[0]))
		if len(rec.Names) == 2 {
			who = r.and([]string{who, bold(r.name(rec.Names[1]))})
		} else if len(rec.Names) > 2 {
			who = r.say("results.and-others", "name", who, "count", len(rec.Names)-1)
		}
		switch {
		case rec.Server && rec.Word != "":
			return r.say("results.server-word", "word", shoutIn(r.Round, rec.Word), "names", who)
		case rec.Server:
			return r.say("results.server-points", "points", rec.Points, "names", who)
		case rec.Word != "":
			return r.say("results.own-word", "word", shoutIn(r.Round, rec.Word), "names", who)
		}
		return r.say("results.own-points", "points", rec.Points, "names", who)
	})
}

// praise finds something true and kind to say of a player who neither won nor broke a record.
func (r results) praise() string {
	others := slices.DeleteFunc(slices.Clone(r.Players), func(p game.Player) bool {
		return p.Place == 1 || p.Player == game.Computer || slices.ContainsFunc(r.Records[:min(len(r.Records), shownRecords)], func(rec game.Record) bool { return slices.Contains(rec.Names, p.Name) })
	})
	if len(others) == 0 {
		return ""
	}
	byLongest := func(a, b game.Player) int { return length(a.Longest) - length(b.Longest) }
	wordy := slices.MaxFunc(others, byLongest)
	scholar := slices.MaxFunc(others, func(a, b game.Player) int { return a.Progress.Rare.Found - b.Progress.Rare.Found })
	switch {
	case !slices.ContainsFunc(r.Players, func(p game.Player) bool { return p.Player != wordy.Player && byLongest(p, wordy) >= 0 }):
		return r.say("results.praise-longest", "name", bold(r.name(wordy.Name)), "word", shoutIn(r.Round, wordy.Longest))
	case scholar.Progress.Rare.Found > 1:
		return r.say("results.praise-rare", "name", bold(r.name(scholar.Name)), "count", scholar.Progress.Rare.Found)
	}
	runnerUp := others[0]
	if gap := r.Players[0].Points - runnerUp.Points; !r.Traits().Joint && gap <= runnerUp.Points/3 {
		return r.say("results.praise-close", "name", bold(r.name(runnerUp.Name)), "count", gap)
	}
	spotted := cmp.Or(wordy.Best, wordy.Longest) // one that scored, rather than one that was cancelled
	return when(spotted != "", r.say("results.praise-word", "name", bold(r.name(wordy.Name)), "word", shoutIn(r.Round, spotted)))
}

// embeds gives the answers their room first, and a classic round's lists what is left.
func (r results) embeds(room int) []discord.Embed {
	if !r.Traits().Blind || r.Traits().Doubles || len(r.Players) < 2 {
		return r.answerEmbeds(r.Answers, r.legend(), room, r.say("button.all-words"))
	}
	const leastLists, mostLists = 600, 1500
	answers := r.answerEmbeds(r.Answers, r.legend(), room-leastLists, r.say("button.all-words"))
	for _, e := range answers {
		room -= length(e.Title + e.Description + e.Footer)
	}
	return append(answers, r.lists(min(room, mostLists)))
}

// lists shows whose words were unique and whose were cancelled.
func (r results) lists(room int) discord.Embed {
	const leastShare = 140
	title := r.say("results.lists")
	room -= length(title)
	players := r.Players[:min(len(r.Players), room/leastShare)]
	word := func(a boggle.Answer) string { return r.Spelt(a.Word) }
	return discord.Embed{Title: title, Color: accent, Description: lines(each(players, func(p game.Player) string {
		label := bold(r.name(p.Name)) + ":"
		share := room/len(players) - length(label+"  ~~~~\n")
		unique := r.joinWithin(each(p.Words, word), " ", share*2/3)
		shared := r.joinWithin(each(p.Shared, word), " ", share-length(unique))
		return label + when(unique != "", " "+unique) + when(shared != "", " ~~"+shared+"~~")
	})...)}
}

// plainAnswers is the answer list for a channel where embeds are not allowed.
func (r results) plainAnswers(room int) string {
	more := small(r.say("answers.rest", "place", r.say("button.all-words")))
	listed := game.Listable(r.Answers)
	text, rest := listAnswers(listed, room-100-length(more))
	return lines(r.answersTitle(len(listed), len(rest))+": "+r.legend(), text, when(len(rest) > 0, more))
}

func totalPoints(players []game.Player) (total int) {
	for _, p := range players {
		total += p.Points
	}
	return total
}
