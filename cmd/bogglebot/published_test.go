package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// outsideData returns the folder of other solvers' boards, word lists and results.
func outsideData(t *testing.T) string {
	dir := os.Getenv("BOGGLE_TESTDATA")
	if dir == "" {
		t.Skip("BOGGLE_TESTDATA does not name a folder of outside test data")
	}
	return dir
}

// wantScores solves the first column of a table, and expects the table back.
func wantScores(t *testing.T, wordList, table string) {
	t.Helper()
	var boards strings.Builder
	for row := range strings.Lines(table) {
		board, _, _ := strings.Cut(row, "\t")
		boards.WriteString(board + "\n")
	}
	stdout, stderr, code := call(t, nil, boards.String(), "solve", "--batch", "--dict", wordList)
	got, want := strings.Split(stdout, "\n"), strings.Split(table, "\n")
	if code != 0 || len(got) != len(want) || table == "" {
		t.Fatalf("exit code %d, and %d lines for %d: %s", code, len(got), len(want), stderr)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("got %q, want %q", got[i], want[i])
		}
	}
}

func TestPublishedScores(t *testing.T) {
	t.Parallel()
	dir := outsideData(t)
	tables := map[string]string{} // by word list
	rows := strings.Split(strings.TrimRight(readFile(t, filepath.Join(dir, "expected.tsv")), "\n"), "\n")
	for _, row := range rows[1:] {
		// The columns are word list, board, score, words, source and board file.
		columns := strings.Split(row, "\t")
		wordList := filepath.Join(dir, columns[0])
		tables[wordList] += strings.Join(columns[1:4], "\t") + "\n"
		if columns[5] == "" {
			continue
		}
		fromFile, stderr, code := call(t, nil, "", "solve", "--json", "--file", filepath.Join(dir, columns[5]))
		if typed, _, _ := call(t, nil, "", "solve", "--json", columns[1]); code != 0 || fromFile != typed {
			t.Errorf("%s is not read as %s: %s", columns[5], columns[1], stderr)
		}
	}
	for wordList, table := range tables {
		wantScores(t, wordList, table)
	}
}

func TestBenchmarkBoardScores(t *testing.T) {
	t.Parallel()
	dir := outsideData(t)
	var table string
	for _, name := range []string{"dice4x4.tsv", "dice5x5.tsv", "dense4x4.tsv"} {
		table += readFile(t, filepath.Join(dir, "boards", name))
	}
	wantScores(t, filepath.Join(dir, "enable2k.txt"), table)
}
