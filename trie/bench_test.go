package trie_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bogglebot/trie"
)

// enable returns the ENABLE2K word list, in a fixed random order.
func enable(t testing.TB) []string {
	t.Helper()
	dir := os.Getenv("BOGGLE_TESTDATA")
	if dir == "" {
		t.Skip("BOGGLE_TESTDATA does not name a folder with enable2k.txt")
	}
	data, err := os.ReadFile(filepath.Join(dir, "enable2k.txt"))
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(string(data))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

func TestRealList(t *testing.T) {
	words := enable(t)
	tr := build(t, words...)
	slices.Sort(words)
	if !slices.Equal(slices.Collect(tr.Words("")), words) {
		t.Error("the words differ from the list's")
	}
	// A node's rank is a third of its size, so this also holds the nodes to 12.
	if size := len(marshal(t, tr)); size > 16*len(words) {
		t.Errorf("%d words take %d bytes, over 16 each", len(words), size)
	}
}

// BenchmarkNew builds the list, and ten times the list, with a letter added to
// the front of each copy. Each is built shuffled and sorted.
func BenchmarkNew(b *testing.B) {
	words := enable(b)
	var tenfold []string
	for _, word := range words {
		for _, letter := range "abcdefghij" {
			tenfold = append(tenfold, string(letter)+word)
		}
	}
	// As if read from a sorted file, with the words in order in memory too.
	sorted := func(list []string) []string {
		return strings.Fields(strings.Join(slices.Sorted(slices.Values(list)), "\n"))
	}
	for _, list := range [][]string{words, tenfold, sorted(words), sorted(tenfold)} {
		b.Run(fmt.Sprintf("words=%d/sorted=%t", len(list), slices.IsSorted(list)), func(b *testing.B) {
			b.ReportAllocs()
			var tr *trie.Trie
			for b.Loop() {
				tr = build(b, list...)
			}
			b.ReportMetric(float64(len(marshal(b, tr)))/float64(tr.Len()), "B/word")
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	data := marshal(b, build(b, enable(b)...))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := trie.Load(data); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkContains(b *testing.B) {
	words := enable(b)
	tr := build(b, words...)
	for i := 0; b.Loop(); i++ {
		if !tr.Contains(words[i%len(words)]) {
			b.Fatal("a word is missing")
		}
	}
}
