// Package radix is the memory layout behind package trie, whose documentation
// draws it. It stands apart so that the solver can read nodes directly without
// the layout becoming a public promise.
package radix

import (
	"encoding/binary"
	"math/bits"
)

// A Node is one branch point and the edge that leads to it.
//
//	63           49 48                  27 26                 1   0
//	┌──────────────┬──────────────────────┬────────────────────┬──────┐
//	│ label, 3 × 5 │ first child, 22 bits │ a bit for each     │ word │
//	│              │                      │ child's symbol     │      │
//	└──────────────┴──────────────────────┴────────────────────┴──────┘
//
// The label is the edge without its first symbol, which the parent's bitmap
// already gives. A tree of more than 2²² nodes lends the label's last five bits
// to the first child's number, so those two fields are read through the [Tree].
type Node uint64

const (
	nodeSize = 8
	rankSize = 4

	childBits  = 1<<(Fanout+1) - 2
	firstShift = Fanout + 1

	longLabel  = 3 // symbols in a label, where node numbers leave room
	shortLabel = 2
)

// isWord reports whether a word ends at n, after its label.
func (n Node) isWord() bool { return n&1 != 0 }

// children has bit s set if an edge that starts with symbol s leaves n.
func (n Node) children() uint32 { return uint32(n) & childBits }

// A nodeArray holds little-endian nodes, breadth first. The root is node 0.
type nodeArray string

// at returns node number i. The compiler makes one load of the eight.
func (ns nodeArray) at(i uint32) Node {
	at := int(i) * nodeSize
	b := ns[at : at+nodeSize]
	return Node(b[0]) | Node(b[1])<<8 | Node(b[2])<<16 | Node(b[3])<<24 |
		Node(b[4])<<32 | Node(b[5])<<40 | Node(b[6])<<48 | Node(b[7])<<56
}

// A Tree is an immutable radix tree. The zero Tree is empty.
type Tree struct {
	nodes     nodeArray
	ranks     string // for each node, how many words sort before all of its own
	words     int
	labelSize int
	labelMask Node
	firstMask uint32
	code      code
}

// setLabelSize divides a node's upper bits between label and first child.
func (t *Tree) setLabelSize(symbols int) {
	t.labelSize = symbols
	t.labelMask = ^(^Node(0) >> (symbols * symbolBits))
	t.firstMask = uint32(^t.labelMask >> firstShift)
}

// Len returns the number of words.
func (t *Tree) Len() int { return t.words }

// Nodes returns the number of nodes.
func (t *Tree) Nodes() int { return len(t.nodes) / nodeSize }

// Rank returns the number, in sorted order, of the first word at or below node i.
func (t *Tree) Rank(i uint32) int {
	at := int(i) * rankSize
	return int(binary.LittleEndian.Uint32([]byte(t.ranks[at : at+rankSize])))
}

// label returns the symbols that must follow the one that led to n.
func (t *Tree) label(n Node) Symbols { return Symbols(n & t.labelMask) }

// first returns the number of n's first child. The others follow it.
func (t *Tree) first(n Node) uint32 { return uint32(n>>firstShift) & t.firstMask }

// Word returns word number i, which must be less than Len.
func (t *Tree) Word(i int) string {
	symbols := make([]uint8, 0, 32)
	for at := uint32(0); ; {
		n := t.nodes.at(at)
		symbols = t.label(n).appendTo(symbols)
		if n.isWord() && t.Rank(at) == i {
			return t.code.decode(symbols)
		}
		// The word lies under the last child whose rank is not past it.
		children := n.children()
		for at = t.first(n); children&(children-1) != 0 && t.Rank(at+1) <= i; at++ {
			children &= children - 1
		}
		symbols = append(symbols, uint8(bits.TrailingZeros32(children)))
	}
}
