package dict

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
)

// An entry is what a word list offers as one word.
type entry struct {
	text        string // empty for a table's row that has no word
	line        int    // from 1
	moreColumns bool   // whether text after it on the line was passed over
	flagged     bool   // whether Hunspell's flags followed it
}

// entries yields the word of each line that has one: its first column or, under
// a table's headings, the column of words. When a list is all on one line, or is
// a JSON array, it yields every piece of it.
func entries(list *stream) iter.Seq[entry] {
	if isInline(list.ahead()) {
		return inlineEntries(list)
	}
	defined, words := hasDefinitions(list.ahead()), findTable(list.ahead())
	return func(yield func(entry) bool) {
		for number := 1; list.ahead() != ""; number++ {
			line := uncomment(list.line())
			if number == words.line {
				words.entries(list, yield)
				return
			}
			if defined {
				line = cutDefinition(line)
			}
			if e, ok := firstCell(line); ok && !yield(e.on(number)) {
				return
			}
		}
	}
}

// inlineEntries reads a cell at a time, since a line may be the whole list.
func inlineEntries(list *stream) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for number := 1; list.ahead() != ""; number++ {
			if isComment(strings.TrimLeft(list.ahead(), " \t")) {
				list.line()
				continue
			}
			for end := ' '; end != '\n' && end != 0; {
				var cell string
				cell, end = list.cut(isGap)
				bare := cutComment(cell)
				if bare != cell && end != '\n' {
					list.line()
					end = '\n'
				}
				if e := readCell(bare); e.text != "" && !yield(e.on(number)) {
					return
				}
			}
		}
	}
}

func (e entry) on(line int) entry {
	e.line = line
	return e
}

// isInline reports whether words are told apart by something other than line
// ends, going by the start of a list.
func isInline(text string) bool {
	isArray := strings.HasSuffix(strings.TrimSpace(text), "]")
	if len(text) >= aheadBytes { // the end is not in sight
		isArray = strings.Count(text, "[") > strings.Count(text, "]")
	}
	if isArray && strings.HasPrefix(strings.TrimSpace(text), "[") {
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
	if line = strings.TrimSpace(cutComment(line)); isComment(line) {
		return ""
	}
	return line
}

// cutComment takes off a comment of the kinds that may follow a word.
func cutComment(text string) string {
	text, _, _ = strings.Cut(text, "#")
	text, _, _ = strings.Cut(text, "//")
	return text
}

// isComment reports whether a line is a comment of the kinds that take a whole
// one, or the fence around a list that was pasted from Markdown.
func isComment(line string) bool {
	return strings.HasPrefix(line, "; ") || strings.HasPrefix(line, ";;") || strings.HasPrefix(line, "%") || strings.HasPrefix(line, "```")
}

// definition matches a word and the start of its definition: "ROAD a way [n]",
// as Zyzzyva writes it, "road: a way", "road - a way" or "road (n)".
var definition = regexp.MustCompile(`^(?:(\p{Lu}+) .*?\p{Ll}|(\pL+)(?:: | +[-–—=] | +[(\[<]))`)

// cutDefinition returns line without the definition that follows its word.
func cutDefinition(line string) string {
	if match := definition.FindStringSubmatch(line[:min(len(line), maxCellBytes)]); match != nil {
		return match[1] + match[2]
	}
	return line
}

// hasDefinitions reports whether most of the first lines that are more than a
// word are a word and its definition. One such line may be only a title.
func hasDefinitions(text string) bool {
	const sample = 200
	lines, longer, defined := 0, 0, 0
	for line := range strings.Lines(text) {
		if line = uncomment(line); line == "" {
			continue
		}
		if !allLetters(line) {
			longer++
		}
		if cutDefinition(line) != line {
			defined++
		}
		if lines++; lines == sample {
			break
		}
	}
	return defined > 1 && 2*defined > longer
}

const separators = "\t,;|"

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }
func isGap(r rune) bool       { return isSeparator(r) || unicode.IsSpace(r) }

// firstCell returns the first column of a line that has letters in it.
func firstCell(line string) (first entry, ok bool) {
	if allLetters(line) {
		return entry{text: line}, true
	}
	for e := range cells(line) {
		if ok {
			first.moreColumns = true
			break
		}
		first, ok = e, true
	}
	return first, ok
}

// cells splits a line, and leaves out the cells that hold nothing but numbers
// and marks.
func cells(line string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for cell := range strings.FieldsFuncSeq(line, isSeparator) {
			if e := readCell(cell); e.text != "" && !yield(e) {
				return
			}
		}
	}
}

// maxCellBytes is more than the longest word takes, with whatever is around it.
const maxCellBytes = 8 * maxWordLetters

// readCell takes off what lists put around a word: quotes, bullets, a rank or
// a count, and the flags after the slash in a Hunspell dictionary.
func readCell(cell string) entry {
	if len(cell) > maxCellBytes || allLetters(cell) {
		return entry{text: cell}
	}
	var parts []string
	for part := range strings.FieldsSeq(cell) {
		if hasLetter(part) {
			parts = append(parts, part)
		}
	}
	word := strings.Trim(strings.Join(parts, " "), `[]"“”`)
	stem, flags, flagged := strings.Cut(word, "/")
	if flagged = flagged && (hasCapital(flags) || !allLetters(flags)); flagged {
		word = stem
	}
	// One apostrophe is part of the entry, as in 'tis; a pair is quotes.
	if len(word) > 2 && word[0] == '\'' && word[len(word)-1] == '\'' {
		word = word[1 : len(word)-1]
	}
	return entry{text: word, flagged: flagged}
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
