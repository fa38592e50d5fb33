package boggle

import (
	"strings"
	"unicode/utf8"
)

// A writtenRow is a row in its two readings, which differ where it has "qu".
type writtenRow struct {
	literal []face // one tile a letter, so "qu" is Qu and then U
	joined  []face // "qu" is one tile
}

// readRow reads the text of row number row.
func readRow(text string, row int) (writtenRow, error) {
	pieces := strings.FieldsFunc(text, isGap)
	switch len(pieces) {
	case 0:
		return writtenRow{}, badInput("Row %d is empty. Take out the extra slash or comma, or fill the row in.", row+1)
	case 1:
		return readRun(pieces[0], row)
	}
	faces := make([]face, len(pieces))
	for col, piece := range pieces {
		var ok bool
		if faces[col], ok = pieceFace(piece); !ok {
			if _, err := readRun(piece, row); err != nil && !strings.Contains(piece, "]") {
				return writtenRow{}, err // it names the stray character
			}
			return writtenRow{}, badTile(row, col)
		}
	}
	return writtenRow{faces, faces}, nil
}

// pieceFace reads text that stands for one tile.
func pieceFace(piece string) (face, bool) {
	if strings.HasPrefix(piece, "[") && strings.HasSuffix(piece, "]") {
		return faceOf(piece[1 : len(piece)-1])
	}
	f, ok := faceOf(piece)
	if f == (face{'q'}) {
		f = quFace
	}
	return f, ok
}

// readRun reads tiles written with nothing between them.
func readRun(text string, row int) (writtenRow, error) {
	both := make([]face, 2*len(text))
	run := writtenRow{literal: both[:0:len(text)], joined: both[len(text):len(text)]}
	for afterQ := false; text != ""; {
		r, size := utf8.DecodeRuneInString(text)
		if r == '[' {
			if size = strings.IndexByte(text, ']') + 1; size == 0 {
				return writtenRow{}, badInput("Row %d has a [ with no ] after it. Write a two-letter tile like this: [th].", row+1)
			}
		}
		f, ok := pieceFace(text[:size])
		if !ok && r == '[' {
			return writtenRow{}, badTile(row, len(run.literal))
		}
		if !ok {
			return writtenRow{}, badInput("Row %d has %q, which is not a letter. Use letters, and # for a block.", row+1, r)
		}
		run.literal = append(run.literal, f)
		if !afterQ || r != 'u' && r != 'U' {
			run.joined = append(run.joined, f)
		}
		afterQ, text = r == 'q' || r == 'Q', text[size:]
	}
	return run, nil
}
