package dict

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// An entry is what a word list offers as one word.
type entry struct {
	text        string
	line        int  // from 1
	moreColumns bool // whether text after it on the line was passed over
}

// entries yields the first column of each line that has one. When a list is all
// on one line, or is a JSON array, it yields every piece of it.
func entries(text string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		number, inTable, inline := 0, false, isInline(text)
		for line := range strings.Lines(text) {
			number++
			cells := splitCells(uncomment(line), inline)
			more := !inline && len(cells) > 1
			if more {
				heading := !inTable && slices.ContainsFunc(cells, columnHeading.MatchString)
				inTable = true
				if heading {
					continue
				}
				cells = cells[:1]
			}
			for _, cell := range cells {
				if !yield(entry{text: cell, line: number, moreColumns: more}) {
					return
				}
			}
		}
	}
}

// columnHeading marks a table's first row as headings rather than words.
var columnHeading = regexp.MustCompile(`(?i)^(words?|terms?|lemma)$`)

// isInline reports whether words are told apart by something other than line
// ends.
func isInline(text string) bool {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		return true
	}
	lines := 0
	for line := range strings.Lines(text) {
		if uncomment(line) != "" {
			if lines++; lines > 1 {
				return false
			}
		}
	}
	return true
}

func uncomment(line string) string {
	for _, mark := range []string{"#", "//"} {
		line, _, _ = strings.Cut(line, mark)
	}
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "; ") || strings.HasPrefix(line, ";;") || strings.HasPrefix(line, "%") {
		return ""
	}
	return line
}

// splitCells splits a line at tabs, commas, semicolons and bars, and if asked
// at spaces too. It leaves out cells that hold nothing but numbers and marks.
func splitCells(line string, atSpaces bool) []string {
	if allLetters(line) {
		return []string{line}
	}
	var cells []string
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool {
		return strings.ContainsRune("\t,;|", r) || atSpaces && unicode.IsSpace(r)
	}) {
		if cell = bareCell(cell); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// bareCell takes off what lists put around a word: quotes, bullets, a rank or
// a count, and the flags after the slash in a Hunspell dictionary.
func bareCell(cell string) string {
	var parts []string
	for part := range strings.FieldsSeq(cell) {
		if strings.ContainsFunc(part, unicode.IsLetter) {
			parts = append(parts, part)
		}
	}
	word := strings.Trim(strings.Join(parts, " "), `[]"“”`)
	if stem, flags, _ := strings.Cut(word, "/"); hasCapital(flags) || !allLetters(flags) {
		word = stem
	}
	// One apostrophe is part of the entry, as in 'tis; a pair is quotes.
	if len(word) > 2 && word[0] == '\'' && word[len(word)-1] == '\'' {
		return word[1 : len(word)-1]
	}
	return word
}
