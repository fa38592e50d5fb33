package boggle

import (
	"time"
	"unicode/utf8"

	"bogglebot/dict"
)

// Misses are priced in the time it takes to earn them back.
const (
	missCost = 4 * time.Second
	// credit is how far into debt a player may go and still be judged.
	credit = 20 * missCost
	// maxSavings lets one form at the end of a round hold as many misses as a
	// whole round of typing could.
	maxSavings = 3 * time.Minute
	// maxDebt bounds the wait after a pasted list.
	maxDebt = credit + 7*missCost
)

// A player may score headStart words at once, and one more each paceInterval.
const (
	headStart    = 15
	paceInterval = time.Minute / 40
)

// An allowance is one player's debt in misses, or savings if it is negative.
type allowance struct {
	debt time.Duration
	asOf time.Time
}

// charge returns the allowance after a guess made at the given time. If the
// player cannot afford the guess, all its outcomes become TooManyMisses. It is
// all or nothing so that the order of a long form does not matter, and so that
// a sprayed list gains not even its lucky hits.
func (a allowance) charge(at time.Time, outcomes []Outcome, d *dict.Dictionary) allowance {
	if at.After(a.asOf) {
		a.debt = max(a.debt-at.Sub(a.asOf), -maxSavings)
	}
	a.asOf = at

	// A player who cannot pay for one miss learns nothing, or single words
	// could be tried for free.
	if a.debt <= credit-missCost {
		var cost, earned time.Duration
		for _, o := range outcomes {
			cost += price(o, d)
			if o.Verdict == Scored {
				earned += missCost
			}
		}
		if owed := a.debt + cost - earned; owed <= credit {
			a.debt = max(owed, -maxSavings)
			return a
		}
		a.debt = min(a.debt+cost, maxDebt)
	}
	refuseAll(outcomes, TooManyMisses, at.Add(a.debt-(credit-missCost)))
	return a
}

// price is what a word costs. It follows how well such a word would pay if it
// were sent without a look at the board: the commonest short words are on one
// board in five, longer ones on few, and "hahaha" on none.
func price(o Outcome, d *dict.Dictionary) time.Duration {
	const short = 4
	switch {
	case o.Verdict == NotAWord:
		return missCost
	case o.Verdict != NotOnBoard || !d.Lookup(o.Word).Accepted:
		return 0
	case utf8.RuneCountInString(o.Word) <= short:
		return 2 * missCost
	}
	return missCost / 2
}

// capPace turns the words that would put a player over the pace into TooFast.
func (r *Round) capPace(g Guess, outcomes []Outcome) {
	scored := 0
	for _, f := range r.finds {
		if f.Player == g.Player && !f.At.After(g.At) {
			scored++
		}
	}
	for i, o := range outcomes {
		if o.Verdict != Scored {
			continue
		}
		scored++
		if due := r.setup.Start.Add(time.Duration(scored-headStart) * paceInterval); due.After(g.At) {
			outcomes[i].Verdict, outcomes[i].Retry = TooFast, due
		}
	}
}
