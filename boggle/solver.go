package boggle

import (
	"math/bits"

	"bogglebot/dict"
	"bogglebot/internal/radix"
	"bogglebot/trie"
)

// A Solver totals boards, many times faster than [Solve] and without allocating.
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
	seen  bitset // a bit for each node or word; all clear between boards
}

// NewSolver returns a solver for the words of d under r.
func NewSolver(d *dict.Dictionary, r Rules) *Solver {
	s := &Solver{words: d.Trie(), rules: r}
	s.fast.tree = (*radix.Tree)(s.words)
	s.seen = newBitset(s.fast.tree.Nodes())
	for letters := r.MinLength(); letters < len(s.worth); letters++ {
		s.worth[letters] = 1<<32 | uint64(r.points(letters))
	}
	return s
}

// Score returns the total points and the number of the answers that [Solve]
// gives for b. The only error is [ErrTooComplex].
func (s *Solver) Score(b Board) (score, words int, err error) {
	hits, ok := s.fast.sweep(b)
	if !ok {
		return s.scorePlainly(b)
	}
	var total uint64
	seen, letters := s.seen, s.fast.letters
	for _, h := range hits {
		total += s.worth[bits.OnesCount64(h.used&letters)] & -uint64(one(seen.add(h.node)))
	}
	for _, h := range hits {
		seen.clearNear(h.node)
	}
	return int(uint32(total)), int(total >> 32), nil
}

// scorePlainly is Score for the boards that the fast path declines.
func (s *Solver) scorePlainly(b Board) (score, words int, err error) {
	defer clear(s.seen)
	err = s.plain.walk(b, s.words, func(index, letters int, _ []uint8) {
		if letters >= s.rules.MinLength() && s.seen.add(uint32(index)) {
			score += s.rules.points(letters)
			words++
		}
	})
	if err != nil {
		return 0, 0, err
	}
	return score, words, nil
}
