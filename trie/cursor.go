package trie

import "bogglebot/internal/radix"

// A Cursor stands at a prefix, which may end inside a compressed edge. It is a
// small value that no method changes, so a search backtracks by keeping the
// cursor it had. The zero Cursor stands at a prefix of no word.
type Cursor struct {
	tree *radix.Tree
	at   radix.Position
}

// Cursor returns a cursor at the empty prefix.
func (t *Trie) Cursor() Cursor { return Cursor{tree: t.tree()} }

// Next returns the cursor one letter further on. If no word goes on with that
// letter, it returns the zero Cursor and false.
func (c Cursor) Next(letter rune) (Cursor, bool) {
	if c.tree == nil {
		return Cursor{}, false
	}
	symbols := c.tree.Spell(letter)
	at, ok := c.tree.Step(c.at, symbols)
	if !ok || symbols == 0 {
		return Cursor{}, false
	}
	return Cursor{c.tree, at}, true
}

// Index returns the place in sorted order of the word that ends at the cursor,
// and whether one does.
func (c Cursor) Index() (int, bool) {
	if c.tree == nil {
		return 0, false
	}
	return c.tree.WordAt(c.at)
}

// Count returns how many words start with the cursor's prefix.
func (c Cursor) Count() int {
	first, end := c.span()
	return end - first
}

func (c Cursor) span() (first, end int) {
	if c.tree == nil {
		return 0, 0
	}
	return c.tree.Span(c.at)
}
