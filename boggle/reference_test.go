// These tests use one goroutine, so the race detector would only slow them tenfold.

//go:build !race

package boggle

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bogglebot/dict"
)

// referenceFile returns a file of the outside test data: word lists, boards,
// and the scores that other solvers give them.
func referenceFile(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("BOGGLE_TESTDATA")
	if dir == "" {
		t.Skip("BOGGLE_TESTDATA does not name a folder of outside test data")
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func referenceList(t testing.TB, name string) *dict.Dictionary {
	t.Helper()
	d, _, err := dict.Load(strings.NewReader(referenceFile(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func referenceRows(t testing.TB, name string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(referenceFile(t, name)) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows
}

// A scoredBoard is a board with its totals under the classic rules.
type scoredBoard struct {
	board        Board
	score, words int
}

func scoredBoardOf(t testing.TB, fields []string) scoredBoard {
	t.Helper()
	score, scoreErr := strconv.Atoi(fields[1])
	words, wordsErr := strconv.Atoi(fields[2])
	if scoreErr != nil || wordsErr != nil {
		t.Fatalf("malformed row %q", fields)
	}
	return scoredBoard{parsed(t, fields[0]), score, words}
}

func TestReferenceScores(t *testing.T) {
	lists := make(map[string]*dict.Dictionary)
	for _, row := range referenceRows(t, "expected.tsv")[1:] {
		list, want, file := row[0], scoredBoardOf(t, row[1:]), row[5]
		if lists[list] == nil {
			lists[list] = referenceList(t, list)
		}
		if file != "" && parsed(t, referenceFile(t, file)) != want.board {
			t.Errorf("%s is not read as %s", file, want.board)
		}
		answers, err := Solve(want.board, lists[list], ClassicRules)
		if err != nil || pointsOf(answers) != want.score || len(answers) != want.words {
			t.Errorf("%s: %d points in %d words, %v; want %v", list, pointsOf(answers), len(answers), err, want)
		}
		checkScore(t, NewSolver(lists[list], ClassicRules), want.board, want.score, want.words)
	}
}

var referenceBoardSets = []string{"dice4x4", "dice5x5", "dense4x4"}

func referenceBoards(t testing.TB, set string) (boards []scoredBoard) {
	t.Helper()
	for _, row := range referenceRows(t, "boards/"+set+".tsv") {
		boards = append(boards, scoredBoardOf(t, row))
	}
	return boards
}

func TestReferenceBoardSets(t *testing.T) {
	s := NewSolver(referenceList(t, "enable2k.txt"), ClassicRules)
	for _, set := range referenceBoardSets {
		for _, want := range referenceBoards(t, set) {
			checkScore(t, s, want.board, want.score, want.words)
		}
	}
}

func BenchmarkScoreReference(b *testing.B) {
	s := NewSolver(referenceList(b, "enable2k.txt"), ClassicRules)
	for _, set := range referenceBoardSets {
		var boards []Board
		for _, scored := range referenceBoards(b, set) {
			boards = append(boards, scored.board)
		}
		b.Run(set, func(b *testing.B) { benchmarkScore(b, s, boards) })
	}
}
