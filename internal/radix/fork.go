package radix

import "math/bits"

// This file shows the tree as if it were not compressed, for a search that
// cannot afford a branch to tell a node from the middle of an edge.

// A Place is a prefix of some word: a node's number in the low bits, and above
// them how many bits of its label the prefix has passed. The root is 0.
type Place uint32

const (
	placeBits = 64 - shortLabel*symbolBits - firstShift // what the largest node number takes
	oneSymbol = symbolBits << placeBits
)

// Node returns the number of the node at or after p.
func (p Place) Node() uint32 { return uint32(p) % (1 << placeBits) }

// A Fork is the ways on from a place. It is laid out like a [Node] that has no
// label, and has a Place for its first child. Inside an edge, it has one child:
// the place one symbol further along.
type Fork uint64

// Words returns 1 if a word ends at f, and otherwise 0.
func (f Fork) Words() uint { return uint(f & 1) }

// Children has bit s set if symbol s leads on from f. Bit 0 means nothing.
func (f Fork) Children() uint32 { return uint32(f) & (childBits | 1) }

// Child returns the place that a symbol among f's children leads to, given
// [Before] of that symbol.
func (f Fork) Child(before uint32) Place {
	return Place(f>>firstShift) + Place(bits.OnesCount32(uint32(f)&before))
}

// Before returns the bits of a child bitmap that are below a symbol's own.
func Before(symbol uint8) uint32 { return (1<<(symbol%32) - 1) & childBits }

// Root returns the fork at the empty prefix. The tree must not be empty.
func (t *Tree) Root() Fork { return Fork(t.nodes.at(0)) }

// Fetch sets each of forks to the fork at the same index of places. No load
// waits for another, so their cache misses overlap.
func (t *Tree) Fetch(forks []Fork, places []Place) {
	nodes, labelMask, forks := t.nodes, t.labelMask, forks[:len(places)]
	for i, p := range places {
		n := nodes.at(p.Node())
		label := n & labelMask
		rest := Symbols(label << (p >> placeBits))
		// Working out both first lets the compiler choose without a branch.
		fork, inEdge := Fork(n^label), Fork(p+oneSymbol)<<firstShift|1<<rest.First()
		if rest != 0 {
			fork = inEdge
		}
		forks[i] = fork
	}
}
