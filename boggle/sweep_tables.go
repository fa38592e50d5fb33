package boggle

import "bogglebot/internal/radix"

type slot struct {
	next     uint64
	wordTest radix.Node
	symbol   uint32
	_        [12]byte
}

type slotTables struct {
	slots    [maxSlots]slot
	bySymbol [32]uint64
	byByte   [4][256]uint64
	letters  uint64
	grid     grid
	touching [maxSlots]uint64
}

func slotOf(bit uint64) uint64 { return bit * 0x03f79d71b4ca8b09 >> 58 }

func (t *slotTables) load(b Board, tree *radix.Tree) bool {
	if b.tiles() > maxSlots {
		return false
	}
	if t.grid.fit(b) {
		for tile := range b.tiles() {
			t.touching[tile] = 0
			for _, next := range t.grid.neighbours(uint8(tile)) {
				t.touching[tile] |= 1 << next
			}
		}
	}
	clear(t.bySymbol[:])
	t.letters = 0
	spare := b.tiles()
	for tile := range b.tiles() {
		f, bit := b.face(tile), uint64(1)<<tile
		t.slots[slotOf(bit)] = slot{}
		var last *slot
		for _, letter := range f[:f.size()] {
			symbols := tree.Spell(letter)
			if symbols == 0 {
				if last != nil {
					last.next = 0
					last = nil
				}
				break
			}
			for ; symbols != 0; symbols = symbols.Rest() {
				if last != nil {
					if spare == maxSlots {
						return false
					}
					bit = 1 << spare
					spare++
					last.next = bit
				}
				last = &t.slots[slotOf(bit)]
				*last = slot{symbol: 1 << symbols.First()}
				t.bySymbol[symbols.First()] |= bit
			}
			t.letters |= bit
		}
		if last != nil {
			last.next, last.wordTest = t.touching[tile], 31<<59|1
		}
	}
	for i := range t.byByte {
		table := &t.byByte[i]
		for bit := range min(8, radix.Fanout+1-8*i) {
			slots, half := t.bySymbol[8*i+bit], 1<<bit
			to := table[half:][:half]
			for j, v := range table[:half] {
				to[j] = v | slots
			}
		}
	}
	return true
}
