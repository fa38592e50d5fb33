package trie_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bogglebot/trie"
)

func build(t rapid.TB, words ...string) *trie.Trie {
	t.Helper()
	tr, err := trie.New(words)
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

func marshal(t rapid.TB, tr *trie.Trie) string {
	t.Helper()
	data, err := tr.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// checkAgainstSlice asks tr, and its reloaded copy, every question about the
// probes, and compares the answers with those of a sorted slice of the words.
func checkAgainstSlice(t rapid.TB, tr *trie.Trie, words, probes []string) {
	t.Helper()
	sorted := slices.Compact(slices.Sorted(slices.Values(words)))
	alphabet := slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(words, "")))))
	loaded, err := trie.Load(marshal(t, tr))
	if err != nil {
		t.Fatal(err)
	}
	for _, tr := range []*trie.Trie{tr, loaded} {
		if tr.Len() != len(sorted) || !slices.Equal(tr.Alphabet(), alphabet) {
			t.Fatalf("%d words over %q, want %d over %q", tr.Len(), tr.Alphabet(), len(sorted), alphabet)
		}
		for i, word := range sorted {
			if got, ok := tr.Index(word); tr.Word(i) != word || !ok || got != i {
				t.Fatalf("Word(%d) = %q and Index(%q) = %d, %t", i, tr.Word(i), word, got, ok)
			}
		}
		for _, probe := range probes {
			checkPrefix(t, tr, sorted, probe)
		}
	}
}

func checkPrefix(t rapid.TB, tr *trie.Trie, sorted []string, prefix string) {
	t.Helper()
	want := slices.DeleteFunc(slices.Clone(sorted), func(w string) bool { return !strings.HasPrefix(w, prefix) })
	if got := slices.Collect(tr.Words(prefix)); !slices.Equal(got, want) {
		t.Fatalf("Words(%q) = %q, want %q", prefix, got, want)
	}
	if tr.Count(prefix) != len(want) || tr.HasPrefix(prefix) != (len(want) > 0) {
		t.Fatalf("Count(%q) = %d and HasPrefix = %t with %q", prefix, tr.Count(prefix), tr.HasPrefix(prefix), want)
	}
	c := tr.Cursor()
	for _, letter := range prefix {
		var ok bool
		if c, ok = c.Next(letter); ok != (c.Count() > 0) {
			t.Fatalf("in %q, Next(%q) = %t with %d words ahead", prefix, letter, ok, c.Count())
		}
	}
	_, ends := c.Index()
	if isWord := slices.Contains(sorted, prefix); tr.Contains(prefix) != isWord || ends != isWord || c.Count() != len(want) {
		t.Fatalf("at %q, Contains = %t and the cursor has %t, %d; want %t, %d", prefix, tr.Contains(prefix), ends, c.Count(), isWord, len(want))
	}
}

func prefixesOf(words []string) []string {
	prefixes := slices.Clone(words)
	for _, word := range words {
		for i := range word {
			prefixes = append(prefixes, word[:i])
		}
	}
	return prefixes
}

func TestSmallSets(t *testing.T) {
	for name, words := range map[string][]string{
		"empty":            nil,
		"the empty word":   {""},
		"one word":         {"tea"},
		"repeats":          {"ten", "tea", "ten"},
		"nested":           {"tend", "te", "ten", "t", ""},
		"a long edge":      {"antidisestablishmentarianism", "antidisestablishment"},
		"beyond a to z":    {"año", "ano", "ёж", "猫", "🎲", "\x00", "\uFFFD"},
		"27 letters":       {"abcdefghijklmnopqrstuvwxyz", "zñ", "ñz", "yz", "z", "ñ"},
		"case is distinct": {"Tea", "tea"},
	} {
		t.Run(name, func(t *testing.T) {
			checkAgainstSlice(t, build(t, words...), words, append(prefixesOf(words), "", "x", "teas", "tx", "é"))
		})
	}
	t.Run("zero value", func(t *testing.T) { checkAgainstSlice(t, new(trie.Trie), nil, []string{"", "a", "ñ"}) })
}

func TestAgreesWithSortedSlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letter := rapid.SampledFrom([]*rapid.Generator[rune]{
			rapid.RuneFrom([]rune("ab")),
			rapid.RuneFrom([]rune("abcdefghijklmnopqrstuvwxyzñü")),
			rapid.Rune(),
		}).Draw(t, "alphabet")
		list := rapid.SliceOfN(rapid.StringOfN(letter, 0, 12, -1), 0, 40)
		words := list.Draw(t, "words")
		given := slices.Clone(words)
		checkAgainstSlice(t, build(t, given...), words, append(prefixesOf(words), list.Draw(t, "probes")...))
		if !slices.Equal(given, words) {
			t.Fatal("New changed its argument")
		}
	})
}

// The sizes lie on both sides of each point where a letter takes one more step.
func TestLargeAlphabets(t *testing.T) {
	for _, size := range []int{25, 26, 27, 51, 52, 675, 676, 677, 17576, 17577} {
		var words []string
		for i := range size {
			letter, other := string(rune(0x4E00+i)), string(rune(0x4E00+i*7%size))
			words = append(words, letter, letter+other+letter)
		}
		checkAgainstSlice(t, build(t, words...), words, slices.Concat(words[:4], words[len(words)-4:]))
	}
}

func TestInvalidUTF8(t *testing.T) {
	if _, err := trie.New([]string{"tea", "a\xf1o"}); err == nil || !strings.Contains(err.Error(), `"a\xf1o"`) {
		t.Errorf("New: %v, want an error that names the word", err)
	}
	if tr := build(t, "\uFFFD", "ñ"); tr.Contains("\xff") || tr.HasPrefix("ñ"[:1]) {
		t.Error("a stray byte was taken for a letter")
	}
}

func TestWordsStopsEarly(t *testing.T) {
	var got []string
	for word := range build(t, "a", "b", "c").Words("") {
		if got = append(got, word); len(got) == 2 {
			break
		}
	}
	if !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %q", got)
	}
}

func TestWordOutOfRangePanics(t *testing.T) {
	for _, i := range []int{-1, 1} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("Word(%d) did not panic", i)
				}
			}()
			build(t, "tea").Word(i)
		}()
	}
}

// The file is what a released version wrote, so it is never made afresh.
func TestFormat1StillLoads(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.trie")
	if err != nil {
		t.Fatal(err)
	}
	tr, err := trie.Load(string(data))
	if err != nil {
		t.Fatal(err)
	}
	words := []string{"abcdefghijklmnopqrstuvwxyz", "año", "tea", "ten", "tend", "zñ", "ёж"}
	checkAgainstSlice(t, tr, words, prefixesOf(words))
}

func TestLoadRefusesDamage(t *testing.T) {
	data := marshal(t, build(t, "tea", "ten", "tend", "año"))
	damaged := []string{data + "\x00"}
	for i := range len(data) {
		damaged = append(damaged, data[:i])
		for bit := range 8 {
			flipped := []byte(data)
			flipped[i] ^= 1 << bit
			damaged = append(damaged, string(flipped))
		}
	}
	for _, d := range damaged {
		if _, err := trie.Load(d); err == nil {
			t.Fatalf("Load(%q) succeeded", d)
		}
	}
}

func FuzzNew(f *testing.F) {
	f.Add("tea ten tend", "te")
	f.Add("año ёж  猫", "añ")
	f.Fuzz(func(t *testing.T, list, probe string) {
		words := strings.Split(strings.ToValidUTF8(list, "?"), " ")
		checkAgainstSlice(t, build(t, words...), words, []string{strings.ToValidUTF8(probe, "?")})
	})
}
