package view

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
)

// checkFits holds a message to the limits that Discord documents.
func checkFits(t rapid.TB, what string, m discord.Message) {
	t.Helper()
	within := func(part string, n, limit int) {
		if n > limit {
			t.Errorf("%s: %s is %d, over %d:\n%s", what, part, n, limit, m.Content)
		}
	}
	within("content", length(m.Content), 2000)
	total := 0
	for _, e := range m.Embeds {
		within("a title", length(e.Title), 256)
		within("a description", length(e.Description), 4096)
		total += length(e.Title + e.Description + e.Footer)
	}
	within("the embeds", total, 6000)
	within("rows", len(m.Rows), 5)
	for _, row := range m.Rows {
		within("a row", len(row), 5)
		for _, b := range row {
			within("an id", length(b.ID), 100)
			within("a label", length(b.Label), 80)
		}
	}
	if m.Select != nil {
		within("choices", len(m.Select.Choices), 25)
	}
}

// crowd returns a finished 6×6 round. Each answer has up to three finders.
func crowd(mode boggle.Mode, players, answers, longest int, playerName string) Results {
	board, _ := boggle.ParseBoard("[th]a#eio/qrstln/[an]bcdef/ghijkm/opuvwx/yz[er][he][in]e")
	r := Results{
		Round: Round{ID: 1 << 62, Mode: mode, Board: board, Rules: boggle.SuperRules, EverydayOnly: true, End: time.Unix(2e9, 0),
			TextDisplay: true, Permissions: discord.EmbedLinks | discord.AttachFiles},
		Unranked: ChosenBoard, Code: "B1-" + strings.Repeat("X", 120),
		Progress: boggle.Progress{Everyday: boggle.Tally{Found: 999, Total: 1999}, Rare: boggle.Tally{Found: 999, Total: 1999}},
	}
	for i := range players {
		r.Players = append(r.Players, Player{Name: playerName, Standing: boggle.Standing{Place: i + 1, Points: 1000 - i, Progress: r.Progress}})
	}
	for i := range answers {
		word := strings.Repeat("w", max(4, longest-i/3))
		a := Answer{Answer: boggle.Answer{Word: word, Points: 11, Everyday: i%2 == 0}}
		for j := range min(i%4, players) {
			p := &r.Players[(i+j)%players]
			if a.Finders = append(a.Finders, p.Name); i%4 > 1 && mode == boggle.Classic {
				p.Shared = append(p.Shared, a.Answer)
			} else {
				p.Words = append(p.Words, a.Answer)
			}
		}
		r.Answers = append(r.Answers, a)
	}
	word := r.Answers[0].Word
	r.Planted = []string{word, word, word}
	r.Miss = Miss{Word: word, Definition: strings.Repeat("meaning ", 30)}
	for i := range min(longest, 36) {
		r.Miss.Path = append(r.Miss.Path, boggle.Cell{Row: i % 2})
	}
	r.Records = []Record{{Name: playerName, Server: true, Word: word}, {Name: playerName, Word: word}, {Name: playerName, Points: 999}}
	return r
}

func checkEveryScreen(t rapid.TB, r Results, outcomes []boggle.Outcome) {
	status := Status{Round: r.Round, Progress: r.Progress, Players: r.Players}
	sheet := Sheet{Round: r.Round, Outcomes: outcomes, Refusals: outcomes[:min(len(outcomes), 15)], CanAppeal: true, Together: r.Progress.Everyday}
	for n := 4; n < 20; n++ {
		sheet.Left = append(sheet.Left, LengthCount{n, 100})
	}
	if len(r.Players) > 0 {
		sheet.Player = r.Players[0]
		find := Find{Name: r.Players[0].Name, Word: r.Answers[0].Word, Points: 72}
		status.Latest = []Find{find, find, find}
	}
	var found []boggle.Answer
	for _, a := range r.Answers {
		found = append(found, a.Answer)
	}
	for what, m := range map[string]discord.Message{
		"results": ResultsPost(r), "round": RoundPost(status), "verdicts": Verdicts(sheet), "my words": Words(sheet),
		"page": AnswerPage(r.Round, r.Answers, 1), "solution": Solution(r.Board, r.Rules, found, true),
		"daily": DailyPost(Daily{Today: status, Previous: &r, Streak: 999, Role: 1 << 62}), "yesterday": DailyResults(r),
	} {
		checkFits(t, what, m)
	}
}

func TestTwoHundredPlayersWithLongNamesFit(t *testing.T) {
	for _, mode := range []boggle.Mode{boggle.Race, boggle.Classic, boggle.Team} {
		r := crowd(mode, 200, 3000, 16, strings.Repeat("*", 32))
		checkEveryScreen(t, r, nil)
		m := ResultsPost(r)
		if text := fmt.Sprint(m.Embeds); !strings.Contains(text, "more players") || !strings.Contains(text, "The rest are in All words") {
			t.Errorf("%s: the message does not say what it left out:\n%s", mode, m.Content)
		}
		if lines := strings.Count(string(m.Files[0].Data), "\n"); lines < 200+3000 {
			t.Errorf("%s: answers.txt has %d lines", mode, lines)
		}
	}
}

func TestEveryScreenFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := crowd(
			rapid.SampledFrom([]boggle.Mode{boggle.Race, boggle.Classic, boggle.Team, boggle.Daily}).Draw(t, "mode"),
			rapid.IntRange(0, 40).Draw(t, "players"), rapid.IntRange(1, 1500).Draw(t, "answers"), rapid.IntRange(4, 40).Draw(t, "longest"),
			strings.Repeat(rapid.SampledFrom([]string{"a", "_", "🎲"}).Draw(t, "letter"), rapid.SampledFrom([]int{0, 3, 32, 80}).Draw(t, "name")),
		)
		r.Permissions = rapid.SampledFrom([]discord.Permissions{0, discord.EmbedLinks}).Draw(t, "permissions")
		var outcomes []boggle.Outcome
		word := strings.Repeat("x", rapid.SampledFrom([]int{0, 3, 8, 500}).Draw(t, "guess"))
		for i := range rapid.IntRange(0, 900).Draw(t, "outcomes") {
			outcomes = append(outcomes, boggle.Outcome{Word: word, Verdict: verdictLabels[i%len(verdictLabels)].verdict, Retry: r.End})
		}
		checkEveryScreen(t, r, outcomes)
	})
}

func TestTheOtherScreensFit(t *testing.T) {
	long := strings.Repeat("ß", MaxWordLength)
	var words []string
	var queue []AppealRow
	var table Table
	for i := range 2000 {
		words, queue = append(words, long), append(queue, AppealRow{Word: long, Players: i})
		table.Rows = append(table.Rows, TableRow{Place: i + 1, Name: strings.Repeat("_", 32), Own: i == 1999})
	}
	for what, m := range map[string]discord.Message{
		"words": HouseWords(words, words, 2000), "appeals": Appeals(queue, Ruling{Word: long}), "top": Top(table, "ann"), "help": Help(true),
		"unreadable": BoardUnreadable(fmt.Errorf("%s", strings.Repeat("*", 9000))).Message(), "zone": UnknownZone(strings.Repeat("*", 6000)).Message(),
	} {
		checkFits(t, what, m)
	}
	if top := Top(table, "ann").Embeds[0].Description; !strings.Contains(top, `2000\. `) || strings.Contains(top, `11\. `) {
		t.Errorf("the table should show ten leaders and the asker:\n%s", top)
	}
}

func TestPagesHoldEveryAnswerOnce(t *testing.T) {
	r := crowd(boggle.Race, 3, 1000, 12, "ann")
	listed := 0
	for page, more := 0, true; more; page++ {
		m := AnswerPage(r.Round, r.Answers, page)
		for word := range strings.FieldsSeq(m.Embeds[0].Description) {
			if strings.Contains(word, "wwww") {
				listed++
			}
		}
		more = m.Rows[0][len(m.Rows[0])-1].Label == "Next"
	}
	if listed != len(r.Answers) {
		t.Errorf("the pages list %d of %d answers", listed, len(r.Answers))
	}
}
