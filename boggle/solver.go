package boggle

import (
	"bogglebot/dict"
	"bogglebot/internal/radix"
	"bogglebot/trie"
)

// A Solver totals boards, many times faster than [Solve]. It reuses its memory,
// so after the first few boards it allocates nothing.
//
// It is not safe for concurrent use: give each goroutine its own, over the same
// dictionary. Make one with [NewSolver].
type Solver struct {
	words *trie.Trie
	rules Rules
	fast  sweeper
	plain walker

	// worth is what a word of each length adds to a total: its points in the
	// low half, and 1 in the high half if it counts.
	worth [maxSlots + 1]uint64
	seen  marks // by node on the fast path, by word on the plain one
}

// NewSolver returns a solver for the words of d under r.
func NewSolver(d *dict.Dictionary, r Rules) *Solver {
	s := &Solver{words: d.Trie(), rules: r}
	s.fast.tree = (*radix.Tree)(s.words)
	s.seen = newMarks(s.fast.tree.Nodes())
	for letters := r.MinLength(); letters < len(s.worth); letters++ {
		s.worth[letters] = 1<<32 | uint64(r.points(letters))
	}
	return s
}

// Score returns the total points and the number of the answers that [Solve]
// gives for b. The only error is [ErrTooComplex].
func (s *Solver) Score(b Board) (score, words int, err error) {
	s.seen.empty()
	hits, ok := s.fast.sweep(b)
	if !ok {
		return s.scorePlainly(b)
	}
	var total uint64
	seen := s.seen
	for _, h := range hits {
		worth := s.worth[s.fast.length(h)]
		total += worth * uint64(oneIf(seen.add(int(h.place.Node()))))
	}
	return int(uint32(total)), int(total >> 32), nil
}

// scorePlainly is Score for the boards that the fast path declines.
func (s *Solver) scorePlainly(b Board) (score, words int, err error) {
	err = s.plain.walk(b, s.words, func(index, letters int, _ []uint8) {
		if letters >= s.rules.MinLength() && s.seen.add(index) {
			score += s.rules.points(letters)
			words++
		}
	})
	if err != nil {
		return 0, 0, err
	}
	return score, words, nil
}
