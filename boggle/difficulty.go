package boggle

import (
	"fmt"
	"math"
	"strings"
)

// A Difficulty says how many everyday words a designed board has.
type Difficulty string

// Easy, Normal and Hard are bands of everyday words, listed in docs/solver.md.
// On such a board every letter tile is needed by some everyday word, and there
// is an everyday word of seven letters or more (six for Hard).
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
	Dice   Difficulty = "dice" // a roll as it falls, however poor
)

// ParseDifficulty returns the difficulty with the given name, in any case.
func ParseDifficulty(name string) (Difficulty, error) {
	switch d := Difficulty(strings.ToLower(name)); d {
	case Easy, Normal, Hard, Dice:
		return d, nil
	}
	return "", fmt.Errorf("unknown difficulty %.20q: use easy, normal, hard or dice", name)
}

// A band is what a difficulty asks of a board's everyday words.
type band struct {
	fewest, most int
	longest      int // one must have at least this many letters
}

// The larger sizes' bands cover about the same share of plain rolls as 4×4's.
var bands = [...]map[Difficulty]band{
	ClassicRules: {Easy: {74, math.MaxInt, 7}, Normal: {39, 63, 7}, Hard: {15, 30, 6}},
	BigRules:     {Easy: {120, math.MaxInt, 7}, Normal: {65, 100, 7}, Hard: {30, 50, 6}},
	SuperRules:   {Easy: {170, math.MaxInt, 7}, Normal: {100, 145, 7}, Hard: {50, 80, 6}},
}

// distance returns how many words lie between a count and the band.
func (b band) distance(words int) int { return max(b.fewest-words, words-b.most, 0) }
