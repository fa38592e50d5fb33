package radix

import (
	"encoding/binary"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Build returns the tree of words, which may be unsorted and may repeat.
func Build(words []string) (*Tree, error) {
	words = slices.Clone(words)
	slices.Sort(words)
	words = slices.Compact(words)
	letters, err := alphabetOf(words)
	if err != nil {
		return nil, err
	}
	t := &Tree{words: len(words), code: newCode(letters)}
	keys := t.spellAll(words)
	if !t.layOut(keys, longLabel) && !t.layOut(keys, shortLabel) {
		return nil, fmt.Errorf("the list is too long: it needs more than %d nodes", t.firstMask)
	}
	return t, nil
}

func alphabetOf(words []string) ([]rune, error) {
	var letters []rune
	var seen [(unicode.MaxRune + 1) / 8]uint8
	for _, word := range words {
		if !utf8.ValidString(word) {
			return nil, fmt.Errorf("the word %.40q is not UTF-8", word)
		}
		for _, r := range word {
			if bit := uint8(1) << (r % 8); seen[r/8]&bit == 0 {
				seen[r/8] |= bit
				letters = append(letters, r)
			}
		}
	}
	slices.Sort(letters)
	return letters, nil
}

// spellAll returns each word as symbols, which sort as the words do.
func (t *Tree) spellAll(words []string) [][]uint8 {
	size := 0
	for _, word := range words {
		size += utf8.RuneCountInString(word) * t.code.width
	}
	all := make([]uint8, 0, size)
	keys := make([][]uint8, len(words))
	for i, word := range words {
		start := len(all)
		for _, r := range word {
			all = t.Spell(r).appendTo(all)
		}
		keys[i] = all[start:]
	}
	return keys
}

// A group is a node yet to be written: keys[first:end], alike up to depth.
type group struct{ first, end, depth uint32 }

// layOut writes the nodes a level at a time, which puts siblings side by side.
// It reports false if their numbers outgrow the bits that the label leaves.
func (t *Tree) layOut(keys [][]uint8, labelSize int) bool {
	t.setLabelSize(labelSize)
	var nodes, ranks []byte
	var level, below []group
	level = append(level, group{end: uint32(len(keys))})
	for count := uint32(1); len(level) > 0; level, below = below, level[:0] {
		for _, g := range level {
			ranks = binary.LittleEndian.AppendUint32(ranks, g.first)
			n := Node(count) << firstShift
			if g.depth > 0 { // the root has no edge
				n |= Node(g.takeLabel(keys, labelSize))
			}
			if g.first < g.end && len(keys[g.first]) == int(g.depth) {
				n |= 1
				g.first++
			}
			for g.first < g.end {
				symbol, child := g.takeChild(keys)
				n |= 1 << symbol
				below = append(below, child)
				count++
			}
			if count > t.firstMask {
				return false
			}
			nodes = binary.LittleEndian.AppendUint64(nodes, uint64(n))
		}
	}
	t.nodes, t.ranks = nodeArray(nodes), string(ranks)
	return true
}

// takeLabel moves g past the symbols, up to limit, that all its keys share.
func (g *group) takeLabel(keys [][]uint8, limit int) Symbols {
	first, last := keys[g.first][g.depth:], keys[g.end-1][g.depth:]
	size := 0
	for size < min(limit, len(first)) && first[size] == last[size] {
		size++
	}
	g.depth += uint32(size)
	var label Symbols
	for _, symbol := range slices.Backward(first[:size]) {
		label = label.prepend(symbol)
	}
	return label
}

// takeChild splits off the leading keys of g that go on with the same symbol.
func (g *group) takeChild(keys [][]uint8) (symbol uint8, child group) {
	symbol, child = keys[g.first][g.depth], group{first: g.first, depth: g.depth + 1}
	for g.first < g.end && keys[g.first][g.depth] == symbol {
		g.first++
	}
	child.end = g.first
	return symbol, child
}
