package boggle_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bogglebot/boggle"
	"bogglebot/dict"
)

var roundStart = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)

// startRound begins a three-minute round.
func startRound(t interface{ Fatal(...any) }, mode boggle.Mode, board string, rules boggle.Rules, words boggle.WordList) *boggle.Round {
	b, err := boggle.ParseBoard(board)
	if err != nil {
		t.Fatal(err)
	}
	if words.Dictionary == nil {
		words.Dictionary = dict.English()
	}
	answers, err := words.Answers(b, rules)
	if err != nil {
		t.Fatal(err)
	}
	r, err := boggle.NewRound(boggle.Setup{
		Mode: mode, Board: b, Rules: rules, Answers: answers, Dictionary: words.Dictionary,
		EverydayOnly: words.EverydayOnly, Start: roundStart, End: roundStart.Add(3 * time.Minute),
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// TestTranscripts plays the files in testdata/rounds. A line is a command, and
// the indented line after it is what must come of it:
//
//	round MODE RULES BOARD [only=WORDS] [allow=WORDS] [deny=WORDS] [plant=WORDS] [everyday]
//	1:05 ann: a private guess
//	1:05 ann types: a message in the channel
//	scores
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/rounds/*.txt")
	if len(files) == 0 {
		t.Fatal("no transcripts")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var play transcript
		lines := append(strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n"), "")
		for i, line := range lines {
			if line == "" || line[0] == '#' || line[0] == ' ' {
				continue
			}
			want := ""
			if strings.HasPrefix(lines[i+1], " ") {
				want = strings.TrimSpace(lines[i+1])
			}
			if got := play.run(t, line); got != want {
				t.Errorf("%s:%d: %s\n got: %s\nwant: %s", file, i+1, line, got, want)
			}
		}
	}
}

type transcript struct {
	round *boggle.Round
	names []string
}

func (p *transcript) run(t *testing.T, line string) string {
	var out []string
	switch fields := strings.Fields(line); fields[0] {
	case "round":
		p.begin(t, fields[1:])
	case "scores":
		for _, s := range p.round.Standings() {
			text := fmt.Sprintf("%d. %s %d", s.Place, p.names[s.Player], s.Points)
			for _, a := range s.Shared {
				text += " -" + a.Word
			}
			out = append(out, text)
		}
		if p.round.Cleared() {
			out = append(out, "cleared")
		}
	default:
		clock, rest, _ := strings.Cut(line, " ")
		who, text, _ := strings.Cut(rest, ": ")
		who, typed := strings.CutSuffix(who, " types")
		after, err := time.ParseDuration(strings.Replace(clock, ":", "m", 1) + "s")
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(p.names, who) {
			p.names = append(p.names, who)
		}
		player := boggle.Player(slices.Index(p.names, who))
		outcomes, _ := p.round.Submit(boggle.Guess{Player: player, At: roundStart.Add(after), Text: text, Typed: typed}, nil)
		for _, o := range outcomes {
			verdict := string(o.Verdict)
			if o.Verdict == boggle.Scored {
				verdict = fmt.Sprint("+", o.Points)
			}
			out = append(out, strings.TrimSpace(o.Word+" "+verdict))
		}
	}
	return strings.Join(out, ", ")
}

func (p *transcript) begin(t *testing.T, args []string) {
	rules, err := boggle.ParseRules(args[1])
	if err != nil {
		t.Fatal(err)
	}
	var words boggle.WordList
	for _, option := range args[3:] {
		name, value, _ := strings.Cut(option, "=")
		switch list := strings.Split(value, ","); name {
		case "only":
			if words.Dictionary, err = dict.New(list); err != nil {
				t.Fatal(err)
			}
		case "allow":
			words.Allowed = list
		case "deny":
			words.Denied = list
		case "plant":
			words.Planted = list
		case "everyday":
			words.EverydayOnly = true
		}
	}
	p.round = startRound(t, boggle.Mode(args[0]), args[2], rules, words)
}

const sampleBoard = "qite/sarn/dolg/bcmp"

func TestAFailedSaveChangesNothing(t *testing.T) {
	r := startRound(t, boggle.Race, sampleBoard, boggle.ClassicRules, boggle.WordList{})
	guess, full := boggle.Guess{Player: 1, At: roundStart, Text: "quite sat"}, errors.New("disk full")
	outcomes, err := r.Submit(guess, func([]boggle.Find) error { return full })
	if !errors.Is(err, full) || outcomes != nil || len(r.Finds()) != 0 || r.Progress().Everyday.Found != 0 {
		t.Fatalf("got %v and %v, with finds %v", outcomes, err, r.Finds())
	}
	var saved []boggle.Find
	if _, err := r.Submit(guess, func(finds []boggle.Find) error { saved = finds; return nil }); err != nil {
		t.Fatal(err)
	}
	if len(saved) != 2 || !slices.Equal(saved, r.Finds()) {
		t.Errorf("saved %v, but the round has %v", saved, r.Finds())
	}
}

func TestReplayRestoresARound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mode := rapid.SampledFrom([]boggle.Mode{boggle.Race, boggle.Classic, boggle.Team, boggle.Daily}).Draw(t, "mode")
		rules := rapid.SampledFrom([]boggle.Rules{boggle.ClassicRules, boggle.BigRules}).Draw(t, "rules")
		r := startRound(t, mode, sampleBoard, rules, boggle.WordList{})
		before, answers := r.Progress(), r.Setup().Answers
		for i := range rapid.IntRange(0, 80).Draw(t, "guesses") {
			_, _ = r.Submit(boggle.Guess{
				Player: boggle.Player(rapid.IntRange(1, 4).Draw(t, "player")), At: roundStart.Add(time.Duration(i) * time.Second),
				Text: rapid.SampledFrom(answers).Draw(t, "answer").Word,
			}, nil)
		}
		again, err := boggle.NewRound(r.Setup(), r.Finds()...)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(r.Standings(), again.Standings()); diff != "" {
			t.Error(diff)
		}
		// The totals are the same during and after play, and found plus missed makes them.
		missed, after := 0, r.Progress()
		for _, a := range answers {
			if len(r.Finders(a.Word)) == 0 {
				missed++
			}
		}
		if after.Everyday.Total != before.Everyday.Total || after.Rare.Total != before.Rare.Total ||
			after.Everyday.Found+after.Rare.Found+missed != len(answers) {
			t.Errorf("%+v became %+v, with %d of %d missed", before, after, missed, len(answers))
		}
	})
}

func TestNewRoundRefusesImpossibleFinds(t *testing.T) {
	setup := startRound(t, boggle.Race, sampleBoard, boggle.ClassicRules, boggle.WordList{}).Setup()
	for name, finds := range map[string][]boggle.Find{
		"not an answer": {{Player: 1, Word: "star"}},
		"taken":         {{Player: 1, Word: "sat"}, {Player: 2, Word: "sat"}},
	} {
		if _, err := boggle.NewRound(setup, finds...); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
	setup.Mode = "blitz"
	if _, err := boggle.NewRound(setup); err == nil || !strings.Contains(err.Error(), "blitz") {
		t.Errorf("unknown mode: %v", err)
	}
}

func TestPercentRoundsDown(t *testing.T) {
	for tally, want := range map[boggle.Tally]int{{24, 126}: 19, {199, 200}: 99, {5, 5}: 100, {0, 0}: 0} {
		if got := tally.Percent(); got != want {
			t.Errorf("%v is %d%%, want %d%%", tally, got, want)
		}
	}
}

func FuzzSubmit(f *testing.F) {
	for _, seed := range []string{"quite", "**Sat**, tar!", "<@123> @everyone", "a\x00b \xff", "QUÏTE\nsat sat", strings.Repeat("x ", 900)} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	setup := startRound(f, boggle.Race, sampleBoard, boggle.ClassicRules, boggle.WordList{}).Setup()
	f.Fuzz(func(t *testing.T, text string, typed bool) {
		r, err := boggle.NewRound(setup)
		if err != nil {
			t.Fatal(err)
		}
		outcomes, _ := r.Submit(boggle.Guess{Player: 1, At: roundStart, Text: text, Typed: typed}, nil)
		scored := 0
		for _, o := range outcomes {
			if strings.ContainsAny(o.Word, "*_`<@ \n") || dict.English().Lookup(o.Word).Hidden {
				t.Errorf("%q is not fit to print", o.Word)
			}
			if o.Verdict == boggle.Scored {
				scored++
				if _, traced := setup.Board.Trace(o.Word); !traced || !dict.English().Lookup(o.Word).Accepted {
					t.Errorf("%q scored", o.Word)
				}
			}
		}
		if scored != len(r.Finds()) {
			t.Errorf("%d scored, but %d were recorded", scored, len(r.Finds()))
		}
	})
}

func TestReassignChangesNoScoreAndNoAllowance(t *testing.T) {
	r := startRound(t, boggle.Classic, sampleBoard, boggle.ClassicRules, boggle.WordList{})
	for player, text := range []string{"sat quite", "sat tar", "see set tee tea toe tie one eon hen hot the"} {
		_, _ = r.Submit(boggle.Guess{Player: boggle.Player(player), At: roundStart, Text: text}, nil)
	}
	want := r.Standings()
	want[0].Player = -1
	if r.Reassign(0, 1) || r.Reassign(7, -1) || !r.Reassign(0, -1) {
		t.Error("only a player with finds can be reassigned, and only to a number with none")
	}
	if diff := cmp.Diff(want, r.Standings()); diff != "" {
		t.Error(diff)
	}
	if outcomes, _ := r.Submit(boggle.Guess{Player: 2, At: roundStart, Text: "oat"}, nil); outcomes[0].Verdict != boggle.TooManyMisses {
		t.Errorf("the player who was held up got %v", outcomes)
	}
}
