package dict

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"bogglebot/internal/textfile"
)

// maxListBytes is room for some five million words.
const maxListBytes = 64 << 20

// Load reads a word list of up to 64 MiB, in any common encoding, with one word
// a line. All its words are everyday, except those on the built-in hidden list.
// A list with no usable word is not an error: see [Report.Loaded].
//
// Load passes over blank lines, comments, numbers and any columns after the
// word. It skips entries that are not all letters, and in a list that is partly
// in lower case it skips those with capitals, as names. The report counts them.
//
// An accented letter is a letter in its own right, as ñ is in Spanish, unless
// the list is in English or has the letter in under one word in 500. Then the
// accent is dropped, so that café is played as cafe.
func Load(r io.Reader) (*Dictionary, Report, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxListBytes+1))
	if err != nil {
		return nil, Report{}, fmt.Errorf("reading the word list: %w", err)
	}
	if len(data) > maxListBytes {
		return nil, Report{}, fmt.Errorf("the word list is over the limit of %d MiB; shorten it", maxListBytes>>20)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, Report{}, fmt.Errorf("the word list is %w", err)
	}

	var report Report
	words := pickWords(text, &report)
	dropStrayAccents(words)
	d, err := build(words)
	if err != nil {
		return nil, Report{}, err
	}
	report.Loaded = d.words.Len()
	report.repeats = len(words) - report.Loaded
	report.Skipped = report.repeats + report.names.count + report.notLetters.count
	return d, report, nil
}

// pickWords returns the list's words in lower case, and notes the rest.
func pickWords(text string, report *Report) []string {
	var words []string
	skipNames := capitalsMarkNames(text)
	for e := range entries(text) {
		if e.moreColumns {
			report.moreColumns.add(e.line)
		}
		switch word := lower(e.text); {
		case !allLetters(word):
			report.notLetters.add(e.line)
		case skipNames && hasCapital(e.text):
			report.names.add(e.line)
		default:
			words = append(words, word)
		}
	}
	return words
}

// capitalsMarkNames reports whether at least a tenth of the list's words are in
// lower case. A few strays do not make a list in capitals a list of names.
func capitalsMarkNames(text string) bool {
	total, small := 0, 0
	for e := range entries(text) {
		if allLetters(lower(e.text)) {
			total++
			if !hasCapital(e.text) {
				small++
			}
		}
	}
	return small*10 >= total
}

func hasCapital(s string) bool { return strings.ContainsFunc(s, unicode.IsUpper) }

// dropStrayAccents folds the letters that are not part of the list's alphabet.
func dropStrayAccents(words []string) {
	const oneWordIn = 500
	uses := map[rune]int{}
	if !isEnglish(len(words), func(i int) string { return words[i] }) {
		for _, word := range words {
			if isASCII(word) {
				continue
			}
			for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(word)))) {
				uses[r]++
			}
		}
	}
	keep := func(r rune) bool { return uses[r]*oneWordIn >= len(words) }
	for i, word := range words {
		if folded := foldExcept(word, keep); allLetters(folded) {
			words[i] = folded
		}
	}
}
