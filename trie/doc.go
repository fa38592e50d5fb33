// Package trie is a read-only set of words, kept as a radix-compressed trie in
// flat arrays. It holds no pointers for the collector to follow, any number of
// goroutines can share it, and its binary form is used where it lies, so an
// embedded list costs nothing to build.
//
// Words are UTF-8 strings over any alphabet, compared exactly. A word's number
// is its place in sorted order, so a plain slice can hold data about each word.
//
// # Layout
//
// TEA, TEN and TEND make this tree, where * ends a word:
//
//	(0) ──te── (1) ─┬─a── (2)*
//	                └─n── (3)* ──d── (4)*
//
// Each node is eight bytes, and has a four-byte rank in a second array:
//
//	node   label   children   first child   word   rank
//	0              {t}        1                    0
//	1      e       {a, n}     2                    0
//	2              {}                       *      0      tea
//	3              {d}        4             *      1      ten
//	4              {}                       *      2      tend
//
// These hold throughout:
//
//   - Children is a bitmap of the first letters of the edges that leave a node.
//     Siblings lie side by side in order, so a child's number is the first
//     child's plus the count of bits below its own.
//   - The label is the rest of the edge that leads to a node. It holds three
//     letters (two, in a trie of over four million nodes); a longer edge is a
//     chain of nodes. Apart from such chains and the root, every node branches
//     or ends a word.
//   - The rank counts the words that sort before all of a node's own. It is the
//     number of the word that ends there, and the difference between two ranks
//     is the count of words under a prefix.
//   - The bitmap has 26 places. A larger alphabet spells some of its letters with
//     two or more steps, in a way that keeps their order; callers never see it.
//
// BenchmarkNew reports the bytes a word, and docs/solver.md has the figures.
package trie
