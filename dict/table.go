package dict

import (
	"regexp"
	"slices"
	"strings"
)

// A table is the part of a list that stands under a row of headings. The zero
// table has no rows.
type table struct {
	headings  string // the whole line
	line      int    // the number of that line
	separator byte
	column    int // of the words, from 0
}

// wordHeadings name a column of words, the surest first.
var wordHeadings = []string{"word", "words", "term", "terms", "lemma"}

// findTable looks in the start of a list for a row of headings, which only a few narrower lines,
// such as a title, may come before.
func findTable(text string) table {
	const maxTitleLines = 10
	number, widest, titles := 0, 1, 0
	for line := range strings.Lines(text) {
		number++
		if titles > maxTitleLines || len(line) > maxCellBytes {
			break
		}
		if uncomment(line) != "" {
			titles++
		}
		if width := len(slices.Collect(cells(uncomment(line)))); width > widest {
			widest = width
			if separator, column, ok := findWordColumn(line); ok {
				return table{line, number, separator, column}
			}
		}
	}
	return table{}
}

func findWordColumn(headings string) (separator byte, column int, ok bool) {
	for _, name := range wordHeadings {
		for _, separator := range []byte(separators) {
			for column, rest, last := 0, headings, false; !last; column++ {
				var cell string
				if cell, rest, last = cutCell(rest, separator); lower(readCell(cell).text) == name {
					return separator, column, true
				}
			}
		}
	}
	return 0, 0, false
}

// entries yields the word of each row that has any letters.
func (t table) entries(rows *stream, yield func(entry) bool) {
	for number := t.line + 1; rows.ahead() != ""; {
		var e entry
		row, rest := rows.ahead(), rows.ahead()
		for column, last := 0, false; !last; column++ {
			var cell string
			if cell, rest, last = cutCell(rest, t.separator); column == t.column {
				e = readCell(uncomment(cell))
			}
		}
		row = row[:len(row)-len(rest)]
		if rows.skip(len(row)); !strings.HasSuffix(row, "\n") { // it is the last, or longer than can be seen
			rows.line()
			row += "\n"
		}
		if row != t.headings && hasLetter(uncomment(row)) && !yield(e.on(number)) {
			return
		}
		number += strings.Count(row, "\n")
	}
}

var quotedCell = regexp.MustCompile(`^ *"(?:[^"]|"")*" *`)

// cutCell takes the first cell off text, and reports whether it ends its row.
// A quoted cell may hold separators and line ends. Unlike in encoding/csv, a
// stray quote is just text: it neither stops the list nor swallows later rows.
func cutCell(text string, separator byte) (cell, rest string, last bool) {
	ends := string([]byte{separator, '\n'})
	end := len(quotedCell.FindString(text[:min(len(text), maxCellBytes)]))
	if end == 0 || end < len(text) && strings.IndexByte(ends, text[end]) < 0 {
		end = strings.IndexAny(text, ends)
	}
	if end < 0 || end == len(text) {
		return text, "", true
	}
	return text[:end], text[end+1:], text[end] == '\n'
}
