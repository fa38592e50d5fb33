package radix

import "math/bits"

// A Position is a prefix of some word: a place at a node or on the edge that
// leads to it. The zero Position is the root, the empty prefix.
type Position struct {
	node  uint32
	after uint32  // the first node whose words sort after this one's; 0 if none
	rest  Symbols // what is left of the edge
}

// Step follows symbols from p, and reports whether any word goes that way.
// The tree must not be empty.
func (t *Tree) Step(p Position, symbols Symbols) (Position, bool) {
	for ; symbols != 0; symbols = symbols.Rest() {
		if p.rest != 0 {
			if p.rest.First() != symbols.First() {
				return Position{}, false
			}
			p.rest = p.rest.Rest()
			continue
		}
		n, bit := t.nodes.at(p.node), uint32(1)<<symbols.First()
		if n.children()&bit == 0 {
			return Position{}, false
		}
		p.node = t.first(n) + uint32(bits.OnesCount32(n.children()&Before(symbols.First())))
		p.rest = t.label(t.nodes.at(p.node))
		if n.children() >= bit<<1 {
			p.after = p.node + 1
		}
	}
	return p, true
}

// WordAt returns the number of the word that ends at p, if one does.
func (t *Tree) WordAt(p Position) (int, bool) {
	if t.words == 0 || p.rest != 0 || !t.nodes.at(p.node).isWord() {
		return 0, false
	}
	return t.Rank(p.node), true
}

// Span returns the numbers, from first up to but not including end, of the
// words that p is a prefix of.
func (t *Tree) Span(p Position) (first, end int) {
	if p.node != 0 {
		first = t.Rank(p.node)
	}
	if p.after == 0 {
		return first, t.words
	}
	return first, t.Rank(p.after)
}
