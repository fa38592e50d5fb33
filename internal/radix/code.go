package radix

import (
	"slices"
	"unicode/utf8"
)

// Fanout is the most children a node can have. Symbols run from 1 to Fanout.
const Fanout = 26

const symbolBits = 5

// Symbols is a string of up to twelve symbols, the first in the highest five
// bits. Zero is the empty string.
type Symbols uint64

// First returns the first symbol, or 0 if there is none.
func (s Symbols) First() uint8 { return uint8(s >> (64 - symbolBits)) }

// Rest returns s without its first symbol.
func (s Symbols) Rest() Symbols { return s << symbolBits }

// appendTo adds the symbols of s to list, one a byte.
func (s Symbols) appendTo(list []uint8) []uint8 {
	for ; s != 0; s = s.Rest() {
		list = append(list, s.First())
	}
	return list
}

// prepend returns symbol followed by s.
func (s Symbols) prepend(symbol uint8) Symbols {
	return Symbols(symbol)<<(64-symbolBits) | s>>symbolBits
}

// A code spells the letters of any alphabet in symbols, keeping their order.
// Up to Fanout letters take one symbol each. In a larger alphabet a letter is
// its place written in base Fanout, and the first letters, as many as there is
// room for, are one digit shorter than the rest: with a to z and ñ, only z and
// ñ take two symbols.
type code struct {
	letters []rune // sorted
	width   int    // symbols in a long spelling
	short   int    // letters that take one symbol fewer
	ascii   [utf8.RuneSelf]Symbols
}

func newCode(letters []rune) code {
	c := code{letters: letters, width: 1}
	for room := Fanout; room < len(letters); c.width++ {
		room *= Fanout
		c.short = (room - len(letters)) / (Fanout - 1)
	}
	for place, r := range letters {
		if uint32(r) < utf8.RuneSelf {
			c.ascii[r] = c.spell(place)
		}
	}
	return c
}

// spell returns the symbols of the letter at the given place in the alphabet.
func (c *code) spell(place int) Symbols {
	digits := c.width - 1
	if place >= c.short {
		place += c.short * (Fanout - 1)
		digits++
	}
	var s Symbols
	for range digits {
		s = s.prepend(uint8(place%Fanout) + 1)
		place /= Fanout
	}
	return s
}

// decode returns the text that symbols spell.
func (c *code) decode(symbols []uint8) string {
	text := make([]byte, 0, 32)
	value, digits := 0, 0
	for _, symbol := range symbols {
		value = value*Fanout + int(symbol-1)
		digits++
		if digits == c.width {
			value -= c.short * (Fanout - 1)
		} else if digits < c.width-1 || value >= c.short {
			continue
		}
		text = utf8.AppendRune(text, c.letters[value])
		value, digits = 0, 0
	}
	return string(text)
}

// Spell returns the symbols of a letter, five at most, or 0 if no word has it.
func (t *Tree) Spell(r rune) Symbols {
	if uint32(r) < utf8.RuneSelf {
		return t.code.ascii[r]
	}
	return t.code.search(r)
}

func (c *code) search(r rune) Symbols {
	place, ok := slices.BinarySearch(c.letters, r)
	if !ok {
		return 0
	}
	return c.spell(place)
}

// Alphabet returns the letters in use, sorted. The caller may keep the slice.
func (t *Tree) Alphabet() []rune { return slices.Clone(t.code.letters) }
