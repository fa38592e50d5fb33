package boggle

import (
	"slices"

	"bogglebot/dict"
	"bogglebot/internal/straight"
)

// HiddenLines returns, sorted, the hidden words that b spells in a straight run
// of a row, column or diagonal, read either way. A board that has any should
// not be shown.
func (b Board) HiddenLines(d *dict.Dictionary) []string {
	var words []string
	letters := func(row, col int) string {
		if f := b.face(b.tile(Cell{row, col})); f != blockedFace {
			return f.letters()
		}
		return ""
	}
	for run := range straight.Runs(b.Rows(), b.Cols(), letters) {
		if d.Lookup(string(run)).Hidden {
			words = append(words, string(run))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
