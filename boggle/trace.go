package boggle

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// maxTraceSteps bounds [Board.Trace] to a few milliseconds.
const maxTraceSteps = 1 << 17

// Trace returns a path that spells word, in any case, and whether there is one.
// It consults no dictionary and no minimum length.
//
// The search is bounded, and reports false if it gives up. That takes a long
// word on a board crowded with the same few letters.
func (b Board) Trace(word string) ([]Cell, bool) {
	if word == "" || utf8.RuneCountInString(word) > len(face{})*b.tiles() {
		return nil, false
	}
	t := tracer{board: b, word: []rune(strings.ToLower(word)), steps: maxTraceSteps}
	if !t.hasLetters() {
		return nil, false
	}
	t.grid.fit(b)
	t.markViable()
	for tile := range b.tiles() {
		if t.extend(uint8(tile), 0) {
			return b.cells(t.path), true
		}
	}
	return nil, false
}

type tracer struct {
	board  Board
	grid   grid
	word   []rune
	viable [][maxTiles]bool // viable[i][tile]: word[i:] could start on tile, if tiles could be reused
	used   [maxTiles]bool
	path   []uint8
	steps  int // left to take
}

// hasLetters reports whether the board has enough of each letter in the word.
func (t *tracer) hasLetters() bool {
	missing := slices.Clone(t.word)
	for tile := range t.board.tiles() {
		f := t.board.face(tile)
		for _, letter := range f[:f.size()] {
			if i := slices.Index(missing, letter); i >= 0 {
				missing = slices.Delete(missing, i, i+1)
			}
		}
	}
	return len(missing) == 0
}

// markViable works back from the word's end. With its marks the search turns
// back only where a path would cross itself.
func (t *tracer) markViable() {
	t.viable = make([][maxTiles]bool, len(t.word))
	for i := range slices.Backward(t.word) {
		for tile := range t.board.tiles() {
			f := t.board.face(tile)
			end := i + f.size()
			if end == i || end > len(t.word) || !slices.Equal(t.word[i:end], f[:f.size()]) {
				continue
			}
			t.viable[i][tile] = end == len(t.word) ||
				slices.ContainsFunc(t.grid.neighbours(uint8(tile)), func(next uint8) bool { return t.viable[end][next] })
		}
	}
}

// extend reports whether word[i:] can be traced from tile, and if so leaves the
// whole word's tiles in path.
func (t *tracer) extend(tile uint8, i int) bool {
	if t.used[tile] || !t.viable[i][tile] || t.steps == 0 {
		return false
	}
	t.steps--
	t.used[tile], t.path = true, append(t.path, tile)
	if i += t.board.face(int(tile)).size(); i == len(t.word) {
		return true
	}
	for _, next := range t.grid.neighbours(tile) {
		if t.extend(next, i) {
			return true
		}
	}
	t.used[tile], t.path = false, t.path[:len(t.path)-1]
	return false
}
