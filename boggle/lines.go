package boggle

import (
	"slices"

	"bogglebot/dict"
)

// HiddenLines returns, sorted, the hidden words that b spells in a straight run
// of a row, column or diagonal, read either way. A board that has any should
// not be shown.
func (b Board) HiddenLines(d *dict.Dictionary) []string {
	var words []string
	var run []byte
	for tile := range b.tiles() {
		for _, step := range directions {
			run = run[:0]
			for c := b.cell(tile); b.has(c) && b.face(b.tile(c)) != blockedFace; c = c.plus(step) {
				run = append(run, b.face(b.tile(c)).letters()...)
				if d.Lookup(string(run)).Hidden {
					words = append(words, string(run))
				}
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}
