package boggle_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"bogglebot/boggle"
	"bogglebot/dict"
)

const richBoard = "pers/latg/sine/ters"

// supplies sorts what could be guessed on a board.
type supplies struct{ everyday, rare, nonWords []string }

func suppliesOf(r *boggle.Round) (s supplies) {
	for _, a := range slices.Backward(r.Setup().Answers) {
		if a.Everyday {
			s.everyday = append(s.everyday, a.Word)
		} else {
			s.rare = append(s.rare, a.Word)
		}
		backwards := []byte(a.Word)
		slices.Reverse(backwards)
		if entry := dict.English().Lookup(string(backwards)); !entry.Accepted && !entry.Hidden {
			s.nonWords = append(s.nonWords, string(backwards))
		}
	}
	return s
}

// send submits words in batches, spread evenly over a span of the round, and
// returns how many got each verdict.
func send(r *boggle.Round, p boggle.Player, words []string, batch int, from, span time.Duration, typed bool) map[boggle.Verdict]int {
	verdicts := map[boggle.Verdict]int{}
	for i := 0; i < len(words); i += batch {
		at := roundStart.Add(from + span*time.Duration(i)/time.Duration(len(words)))
		outcomes, _ := r.Submit(boggle.Guess{Player: p, At: at, Typed: typed, Text: strings.Join(words[i:min(i+batch, len(words))], " ")}, nil)
		for _, o := range outcomes {
			verdicts[o.Verdict]++
		}
	}
	return verdicts
}

func TestSprayingLosesToTenRealFinds(t *testing.T) {
	for _, way := range []struct {
		name  string
		batch int
		span  time.Duration
		typed bool
		most  int
	}{
		{"one paste", 200, 0, false, 0},
		{"forms of fifty", 50, 3 * time.Minute, false, 0},
		{"forms of twenty", 20, 3 * time.Minute, false, 3},
		{"five to a message", 5, 3 * time.Minute, true, 3},
		{"one to a message", 1, 3 * time.Minute, true, 5},
		{"a burst of messages", 1, 20 * time.Second, true, 2},
	} {
		r := startRound(t, boggle.Race, richBoard, boggle.ClassicRules, boggle.WordList{})
		s := suppliesOf(r)
		spray := slices.Clone(s.nonWords[:200])
		for i, hit := range s.rare[:10] {
			spray[20*i+9] = hit
		}
		if got := send(r, 1, spray, way.batch, 0, way.span, way.typed)[boggle.Scored]; got > way.most {
			t.Errorf("%s: the spray scored %d of its 10 hits, want at most %d", way.name, got, way.most)
		}
		if got := send(r, 2, s.everyday[:10], 1, 0, time.Minute, way.typed); got[boggle.Scored] != 10 {
			t.Errorf("%s: the honest player got %v", way.name, got)
		}
	}
}

func TestAPastedDictionaryScoresNothing(t *testing.T) {
	r := startRound(t, boggle.Race, richBoard, boggle.ClassicRules, boggle.WordList{})
	var list []string
	for word := range dict.English().Trie().Words("") {
		if len(word) <= 4 {
			list = append(list, word)
		}
	}
	if got := send(r, 1, list, 800, 0, 3*time.Minute, false); got[boggle.TooManyMisses] != len(list) {
		t.Errorf("got %v", got)
	}
}

// The best list to send blind is the words most often on boards, commonest first.
func TestABlindListLosesToTenRealFinds(t *testing.T) {
	const boards = 60
	var rounds []boggle.Setup
	seen := map[string]int{}
	for seed := range uint64(boards) {
		board, err := boggle.Design(rand.New(rand.NewPCG(seed, 1)), dict.English(), boggle.Spec{Size: 4, Difficulty: boggle.Normal})
		if err != nil {
			t.Fatal(err)
		}
		setup := startRound(t, boggle.Race, board.String(), boggle.ClassicRules, boggle.WordList{}).Setup()
		if seed%2 == 0 {
			rounds = append(rounds, setup)
			continue
		}
		for _, a := range setup.Answers {
			seen[a.Word]++
		}
	}
	list := slices.SortedFunc(maps.Keys(seen), func(a, b string) int { return cmp.Or(seen[b]-seen[a], cmp.Compare(a, b)) })
	for _, way := range []struct{ words, batch, most int }{{140, 35, 0}, {140, 1, 7}, {45, 1, 7}, {45, 2, 7}, {45, 10, 7}} {
		finds := 0
		for _, setup := range rounds {
			r, _ := boggle.NewRound(setup)
			finds += send(r, 1, list[:way.words], way.batch, 0, 3*time.Minute, way.batch <= 2)[boggle.Scored]
		}
		if mean := finds / len(rounds); mean > way.most {
			t.Errorf("%d words, %d at a time, made %d finds a round; want at most %d", way.words, way.batch, mean, way.most)
		}
	}
}

func TestHonestPlayersAreNeverHeldUp(t *testing.T) {
	chatter := strings.Fields("lol hmm wow gg hahaha oops close what argh nooo yes thanks")
	misread := strings.Fields("test stars street trees sister tests") // real words that have no path
	s := suppliesOf(startRound(t, boggle.Race, richBoard, boggle.ClassicRules, boggle.WordList{}))
	for name, minute := range map[string]struct{ finds, nonWords, misread, chatter int }{"fast": {35, 20, 6, 12}, "slow": {4, 6, 3, 8}} {
		var words []string
		for i := range 3 * 60 { // each kind is spread evenly over the three minutes
			for _, kind := range []struct {
				from    []string
				aMinute int
			}{{s.nonWords, minute.nonWords}, {misread, minute.misread}, {chatter, minute.chatter}, {s.everyday, minute.finds}} {
				if n := i * kind.aMinute / 60; (i+1)*kind.aMinute/60 > n {
					words = append(words, kind.from[n%len(kind.from)])
				}
			}
		}
		for _, batch := range []int{1, len(words)} { // typed singly, or in one form
			r := startRound(t, boggle.Race, richBoard, boggle.ClassicRules, boggle.WordList{})
			from, span := time.Duration(0), 3*time.Minute
			if batch > 1 {
				from, span = 170*time.Second, 0
			}
			if got := send(r, 1, words, batch, from, span, batch == 1); got[boggle.Scored] < 3*minute.finds || got[boggle.TooManyMisses]+got[boggle.TooFast] > 0 {
				t.Errorf("%s, %d at a time: %v", name, batch, got)
			}
		}
	}
}

func TestThePaceIsCapped(t *testing.T) {
	r := startRound(t, boggle.Race, richBoard, boggle.ClassicRules, boggle.WordList{})
	words := suppliesOf(r).everyday
	if got := send(r, 1, words, len(words), 0, 0, false)[boggle.Scored]; got != 15 {
		t.Errorf("%d words scored at the start, want 15", got)
	}
	if got := send(r, 1, words, len(words), 2*time.Minute, 0, false)[boggle.Scored]; got != 80 {
		t.Errorf("%d more scored after two minutes, want 80", got)
	}
}

func TestAHeldPlayerMayGuessAgainWhenTold(t *testing.T) {
	r := startRound(t, boggle.Race, richBoard, boggle.ClassicRules, boggle.WordList{})
	s := suppliesOf(r)
	held, _ := r.Submit(boggle.Guess{Player: 1, At: roundStart, Text: strings.Join(s.nonWords[:100], " ")}, nil)
	wait := held[0].Retry.Sub(roundStart)
	if wait != 32*time.Second {
		t.Errorf("told to wait %v", wait)
	}
	if got := send(r, 1, s.everyday[:1], 1, wait-time.Second, 0, false); got[boggle.TooManyMisses] != 1 {
		t.Errorf("a second early: %v", got)
	}
	if got := send(r, 1, s.everyday[:1], 1, wait, 0, false); got[boggle.Scored] != 1 {
		t.Errorf("on time: %v", got)
	}
}
