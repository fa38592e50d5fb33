package boggle

import (
	"math/bits"

	"bogglebot/internal/radix"
)

const (
	maxSlots  = 64
	chunkBits = 7 // of a node's child bitmap, for each look-up in showing
)

// slots is a board as the fast path sees it. A slot is one step in the trie, and
// one bit in a set. Tile n is slot n. A tile that takes more steps, such as Qu,
// goes on through spare slots that nothing else leads to:
//
//	Qu I        0:q ──▶ 4:u ──▶ 1, 2, 3        firsts  0 1 2 3
//	A  #        1:i ──────────▶ 0, 2, 3        lasts     1 2 3 4
//	            2:a ──────────▶ 0, 1, 3        letters 0 1 2   4
//
// A block, or a letter that no word has, shows no symbol and is never entered.
type slots struct {
	// These two are indexed by slotKey.
	next   [maxSlots]uint64 // the slots that may follow
	before [maxSlots]uint32 // the symbols that sort before the slot's own

	// byChunk[i][bits] is the slots that show any of the symbols in bits, which
	// are chunk i of a child bitmap.
	byChunk [radix.Fanout/chunkBits + 1][1 << chunkBits]uint64

	firsts  uint64 // the first slot of each tile
	lasts   uint64 // the last slot of each tile
	letters uint64 // one slot of each letter

	grid     grid
	touching [maxSlots]uint64 // for each tile, its neighbours
}

// slotKey maps each of the 64 one-slot sets to a number of its own, by a de
// Bruijn sequence. The instruction behind bits.TrailingZeros64 would do, but on
// AMD processors it is slow unless the build targets GOAMD64=v3.
func slotKey(slot uint64) uint64 { return slot * 0x03f79d71b4ca8b09 >> 58 }

// showing returns the slots whose symbol leads on from node.
func (s *slots) showing(node radix.Fork) uint64 {
	const chunk = 1 << chunkBits
	children := uint64(node.Children())
	return s.byChunk[0][children%chunk] | s.byChunk[1][children>>chunkBits%chunk] |
		s.byChunk[2][children>>(2*chunkBits)%chunk] | s.byChunk[3][children>>(3*chunkBits)]
}

// endsMidTile reports whether a path has entered a tile and not yet left it.
func (s *slots) endsMidTile(used uint64) bool {
	return bits.OnesCount64(used&s.firsts) != bits.OnesCount64(used&s.lasts)
}

// load makes the tables for b, and reports whether there are slots enough.
func (s *slots) load(b Board, tree *radix.Tree) bool {
	if b.tiles() > maxSlots {
		return false
	}
	s.fit(b)
	s.firsts, s.lasts, s.letters = 1<<b.tiles()-1, 0, 0
	var bySymbol [len(s.byChunk) * chunkBits]uint64
	spare := s.firsts + 1 // the next free slot; 0 once they run out
	for tile := range b.tiles() {
		f, slot, started := b.face(tile), uint64(1)<<tile, false
		for _, letter := range f[:f.size()] {
			for symbols, more := tree.Spell(letter), true; more; more = symbols != 0 {
				if started {
					if spare == 0 {
						return false
					}
					s.next[slotKey(slot)] = spare
					slot, spare = spare, spare<<1
				}
				s.before[slotKey(slot)] = radix.Before(symbols.First())
				bySymbol[symbols.First()] |= slot
				symbols, started = symbols.Rest(), true
			}
			s.letters |= slot
		}
		s.next[slotKey(slot)] = s.touching[tile]
		s.lasts |= slot
	}
	bySymbol[0] = 0 // the letters that no word has
	for i := range s.byChunk {
		unions(&s.byChunk[i], bySymbol[i*chunkBits:][:chunkBits])
	}
	return true
}

// fit works out which tiles touch, unless b has the shape of the last board.
func (s *slots) fit(b Board) {
	if !s.grid.fit(b) {
		return
	}
	for tile := range b.tiles() {
		s.touching[tile] = 0
		for _, next := range s.grid.neighbours(uint8(tile)) {
			s.touching[tile] |= 1 << next
		}
	}
}

// unions sets table[n] to the union of those sets whose bits are in n.
func unions(table *[1 << chunkBits]uint64, sets []uint64) {
	for i, set := range sets {
		without, with := table[:1<<i], table[1<<i:][:1<<i]
		for n, others := range without {
			with[n] = others | set
		}
	}
}
