package boggle

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"bogglebot/dict"
)

func listOf(t rapid.TB, words ...string) *dict.Dictionary {
	t.Helper()
	d, err := dict.New(words)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// solved returns b's answers, once it has seen that each path spells its word
// and that a Solver gives the same totals.
func solved(t rapid.TB, b Board, d *dict.Dictionary, r Rules) []Answer {
	t.Helper()
	answers, err := Solve(b, d, r)
	if err != nil {
		t.Fatalf("%s: %v", b, err)
	}
	for _, a := range answers {
		checkPath(t, b, a.Word, a.Path)
	}
	checkScore(t, NewSolver(d, r), b, pointsOf(answers), len(answers))
	return answers
}

func pointsOf(answers []Answer) (points int) {
	for _, a := range answers {
		points += a.Points
	}
	return points
}

func spellings(answers []Answer) (words []string) {
	for _, a := range answers {
		words = append(words, a.Word)
	}
	return words
}

func checkScore(t rapid.TB, s *Solver, b Board, wantScore, wantWords int) {
	t.Helper()
	if score, words, err := s.Score(b); err != nil || score != wantScore || words != wantWords {
		t.Fatalf("Score(%s) = %d, %d, %v; want %d, %d", b, score, words, err, wantScore, wantWords)
	}
}

func touches(a, b Cell) bool { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) == 1 }

func checkPath(t rapid.TB, b Board, word string, path []Cell) {
	t.Helper()
	spelt := ""
	for i, c := range path {
		if slices.Contains(path[:i], c) || i > 0 && !touches(path[i-1], c) {
			t.Fatalf("%s: the path %v of %q breaks at step %d", b, path, word, i)
		}
		spelt += b.Face(c)
	}
	if !strings.EqualFold(spelt, word) {
		t.Fatalf("%s: the path %v of %q spells %q", b, path, word, spelt)
	}
}

// traceable is the slow model: it tries every tile for every step of one word,
// and shares no code with the solvers.
func traceable(b Board, rest string, path []Cell) bool {
	if rest == "" {
		return true
	}
	for row := range b.Rows() {
		for col := range b.Cols() {
			c := Cell{row, col}
			if len(path) > 0 && !touches(path[len(path)-1], c) || slices.Contains(path, c) {
				continue
			}
			if after, ok := strings.CutPrefix(rest, strings.ToLower(b.Face(c))); ok && traceable(b, after, append(path, c)) {
				return true
			}
		}
	}
	return false
}

func TestSolveScoresWords(t *testing.T) {
	for name, c := range map[string]struct {
		board string
		rules Rules
		want  map[string]int // 0: not an answer
	}{
		"both spellings":         {"colo/xxru", ClassicRules, map[string]int{"color": 2, "colour": 3}},
		"a shared stem":          {"gree/xxtn", ClassicRules, map[string]int{"greet": 2, "green": 2}},
		"ten letters":            {"impr/isse/onxx", ClassicRules, map[string]int{"impression": 11}},
		"ten letters, super":     {"impr/isse/onxx", SuperRules, map[string]int{"impression": 20}},
		"Qu is two letters":      {sampleBoard, BigRules, map[string]int{"quit": 1, "quite": 2}},
		"Qu is used whole":       {sampleBoard, ClassicRules, map[string]int{"qat": 0, "squat": 2}},
		"a bare Q":               {"[q]at/", ClassicRules, map[string]int{"qat": 1}},
		"no word ends mid-tile":  {"ba[th]/", ClassicRules, map[string]int{"bat": 0, "bath": 1}},
		"three letters, classic": {sampleBoard, ClassicRules, map[string]int{"sat": 1}},
		"three letters, big":     {sampleBoard, BigRules, map[string]int{"sat": 0}},
		"tiles must touch":       {sampleBoard, ClassicRules, map[string]int{"star": 0}},
		"tiles are used once":    {sampleBoard, ClassicRules, map[string]int{"tat": 0}},
		"no word crosses blocks": {"te#a/", ClassicRules, map[string]int{"tea": 0}},
	} {
		t.Run(name, func(t *testing.T) {
			answers := solved(t, parsed(t, c.board), dict.English(), c.rules)
			for word, want := range c.want {
				i := slices.Index(spellings(answers), word)
				if (i >= 0) != (want > 0) || i >= 0 && answers[i].Points != want {
					t.Errorf("want %d points for %s in %v", want, word, answers)
				}
			}
		})
	}
}

func TestSolveListsLongestFirst(t *testing.T) {
	d := listOf(t, "año", "sat", "oat", "oats", "taos", "añota", "ño")
	got := spellings(solved(t, parsed(t, "aña/sot/taa"), d, ClassicRules))
	if want := []string{"añota", "oats", "taos", "año", "oat", "sat"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSolveGivesTiers(t *testing.T) {
	d, kinds := dict.English(), make(map[dict.Entry]bool)
	for _, a := range solved(t, parsed(t, "shit/earn"), d, ClassicRules) {
		entry := dict.Entry{Accepted: true, Everyday: a.Everyday, Hidden: a.Hidden}
		if kinds[entry] = true; entry != d.Lookup(a.Word) {
			t.Errorf("%s is %+v, want %+v", a.Word, entry, d.Lookup(a.Word))
		}
	}
	if len(kinds) != 3 {
		t.Errorf("got %v, want everyday, rare and hidden words", kinds)
	}
}

// drawPuzzle draws a board, and words that are mostly on it or nearly so.
// Padding the alphabet moves the board's letters across the point where the
// trie takes two or three steps for each.
func drawPuzzle(t *rapid.T, maxSide int) (Board, []string) {
	faces := rapid.SampledFrom([][]string{
		{"a", "b", "c"},
		{"a", "e", "r", "s", "t", "n", "y", "z", "#"},
		{"q", "u", "qu", "t", "h", "th", "ht", "#"},
		{"a", "z", "ñ", "ж", "ñж", "猫"},
	}).Draw(t, "faces")
	b := drawBoard(t, maxSide, faces)
	words := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) string {
		c, word := b.cell(rapid.IntRange(0, b.tiles()-1).Draw(t, "start")), ""
		for _, step := range rapid.SliceOfN(rapid.SampledFrom(directions[:]), 2, 10).Draw(t, "steps") {
			if b.has(c.plus(step)) {
				c = c.plus(step)
				word += b.face(b.tile(c)).letters()
			}
		}
		letters := []rune("a" + word + "t")
		return string(letters[min(1, rapid.IntRange(0, 5).Draw(t, "head")):max(2, len(letters)-rapid.IntRange(0, 2).Draw(t, "tail"))])
	}), 1, 40).Draw(t, "words")
	padding := rapid.SampledFrom([]int{0, 0, 26, 700}).Draw(t, "padding")
	for i := range padding {
		letter := rune(0x4E00 + i)
		if i < 26 {
			letter = 'a' + rune(i)
		}
		words = append(words, string(letter)+"xx")
	}
	return b, words
}

func TestSolveAgreesWithTracingEachWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, words := drawPuzzle(t, 5)
		d, r := listOf(t, words...), Rules(rapid.IntRange(0, 2).Draw(t, "rules"))
		var want []string
		for word := range d.Trie().Words("") {
			path, traced := b.Trace(word)
			if traced != traceable(b, word, nil) {
				t.Fatalf("%s: Trace(%q) = %t", b, word, traced)
			}
			if traced {
				checkPath(t, b, word, path)
			}
			if traced && r.Points(word) > 0 {
				want = append(want, word)
			}
		}
		if got := slices.Sorted(slices.Values(spellings(solved(t, b, d, r)))); !slices.Equal(got, want) {
			t.Fatalf("%s: got %q, want %q", b, got, want)
		}
	})
}

func TestSearchesAreBounded(t *testing.T) {
	// The first board is too large for the fast path, and the second too tangled.
	words := []string{"aaa", strings.Repeat("a", 30) + "b"}
	d := listOf(t, words...)
	if _, err := Solve(parsed(t, strings.Repeat("a", 256)), d, ClassicRules); !errors.Is(err, ErrTooComplex) {
		t.Errorf("Solve: %v, want ErrTooComplex", err)
	}
	s := NewSolver(d, ClassicRules)
	if _, _, err := s.Score(parsed(t, strings.Repeat("a", 36))); !errors.Is(err, ErrTooComplex) {
		t.Errorf("Score: %v, want ErrTooComplex", err)
	}
	checkScore(t, s, parsed(t, "aaaa"), 1, 1) // a refusal leaves nothing behind

	// The word needs its B twice as a bridge, and there are endless ways to reach it.
	b := parsed(t, strings.Repeat("aaaaaaaaaaaaaaaa/", 13)+"###b############/###c############/###############b")
	if path, ok := b.Trace(strings.Repeat("a", 100) + "bcb"); ok {
		t.Errorf("Trace found %v", path)
	}
}

func TestTrace(t *testing.T) {
	b := parsed(t, sampleBoard)
	if path, ok := b.Trace("SQUAT"); !ok || !slices.Equal(path, []Cell{{1, 0}, {0, 0}, {1, 1}, {0, 2}}) {
		t.Errorf("Trace(SQUAT) = %v, %t", path, ok)
	}
	for _, word := range []string{"", "star", "qit", "q", "uit", "#", "\x00", "\xff", strings.Repeat("a", 1<<16)} {
		if path, ok := b.Trace(word); ok {
			t.Errorf("Trace(%.10q) = %v", word, path)
		}
	}
}

func TestOneDictionaryServesManyGoroutines(t *testing.T) {
	b, d := parsed(t, "pers/latg/sine/ters"), dict.English()
	want := solved(t, b, d, ClassicRules)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			answers, err := Solve(b, d, ClassicRules)
			score, _, scoreErr := NewSolver(d, ClassicRules).Score(b)
			if err != nil || scoreErr != nil || len(answers) != len(want) || score != pointsOf(want) {
				t.Errorf("%d answers and %d points (%v, %v), want %d and %d", len(answers), score, err, scoreErr, len(want), pointsOf(want))
			}
		})
	}
	wg.Wait()
}
