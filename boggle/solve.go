package boggle

import (
	"slices"

	"bogglebot/dict"
)

// An Answer is a word that can be traced on a board.
type Answer struct {
	Word     string
	Points   int
	Everyday bool   // as opposed to rare
	Hidden   bool   // offensive: a game should neither score nor print it
	Path     []Cell // one way to trace it
}

// Solve returns every word of d on b that is long enough for r, hidden ones
// included: longest first, then in alphabetical order. It is safe for concurrent
// use. The only error is [ErrTooComplex].
//
// To total many boards, use a [Solver].
func Solve(b Board, d *dict.Dictionary, r Rules) ([]Answer, error) {
	var answers []Answer
	words := d.Trie()
	seen := newMarks(words.Len())
	err := new(walker).walk(b, words, func(index, letters int, path []uint8) {
		if letters < r.MinLength() || !seen.add(index) {
			return
		}
		entry := d.At(index)
		answers = append(answers, Answer{words.Word(index), r.points(letters), entry.Everyday, entry.Hidden, b.cells(path)})
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(answers, compareAnswers)
	return answers, nil
}
