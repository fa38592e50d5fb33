package boggle

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"bogglebot/internal/radix"
)

const (
	maxSlots      = 64
	batchSize     = 128
	stackSize     = 2048
	maxSweepSteps = 1 << 19
)

type fork struct {
	node  radix.Node
	moves uint64
	used  uint64
	at    uint32
}

type arrival struct {
	node [8]byte
	used uint64
	at   uint32
	slot uint32
}

type hit struct {
	used uint64
	node uint32
}

type sweeper struct {
	slotTables
	tree     *radix.Tree
	steps    int
	hits     []hit
	stack    [stackSize]fork
	arrivals [batchSize]arrival
}

func (s *sweeper) sweep(b Board) ([]hit, bool) {
	s.steps, s.hits = 0, s.hits[:0]
	if s.tree.Len() == 0 {
		return nil, true
	}
	if !s.load(b, s.tree) {
		return nil, false
	}
	top, root := 0, s.tree.Node(0)
	for tile := range b.tiles() {
		if bit := uint64(1) << tile; s.slots[slotOf(bit)].symbol&root.Children() != 0 {
			s.stack[top] = fork{node: root, moves: bit}
			top++
		}
	}
	for top > 0 {
		n := min(top, batchSize)
		if s.steps += n; s.steps > maxSweepSteps || top+n > stackSize {
			return nil, false
		}
		s.hits = slices.Grow(s.hits, batchSize)
		top = s.advance(top-n, top)
		top = s.arrive(n, top)
	}
	return s.hits, true
}

func (s *sweeper) advance(from, to int) (top int) {
	top = from
	tree := s.tree
	for i := range s.stack[from:to] {
		f := s.stack[(from+i)&(stackSize-1)]
		move := f.moves & -f.moves
		f.moves ^= move
		s.stack[top&(stackSize-1)] = f
		top += one(f.moves != 0)

		slot := slotOf(move)
		at := tree.First(f.node) + uint32(bits.OnesCount32(f.node.Children()&(s.slots[slot].symbol-1)))
		label := tree.Label(f.node)
		inEdge := uint32(-one(label != 0))
		at ^= (at ^ f.at) & inEdge
		node := tree.Node(at)
		if label != 0 {
			node = f.node ^ radix.Node(label^label.Rest())
		}
		a := &s.arrivals[i&(batchSize-1)]
		binary.LittleEndian.PutUint64(a.node[:], uint64(node))
		a.used, a.at, a.slot = f.used|move, at, uint32(slot)
	}
	return top
}

func (s *sweeper) arrive(n, top int) int {
	found := 0
	hits := (*[batchSize]hit)(s.hits[len(s.hits):][:batchSize])
	for i := range s.arrivals[:n] {
		a := &s.arrivals[i]
		node := radix.Node(binary.LittleEndian.Uint64(a.node[:]))
		slot := &s.slots[a.slot%maxSlots]
		moves := s.byByte[0][a.node[0]] | s.byByte[1][a.node[1]] | s.byByte[2][a.node[2]] | s.byByte[3][a.node[3]&7]
		next := radix.Symbols(node).First()
		if along := s.bySymbol[next]; next != 0 {
			moves = along
		}
		moves &= slot.next &^ a.used
		s.stack[top&(stackSize-1)] = fork{node, moves, a.used, a.at}
		top += one(moves != 0)
		hits[found&(batchSize-1)] = hit{a.used, a.at}
		found += one(node&slot.wordTest == 1)
	}
	s.hits = s.hits[:len(s.hits)+found]
	return top
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
