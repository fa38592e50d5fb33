package league

import (
	"cmp"
	"slices"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// A Rating is a player's skill in one server. The zero value is a newcomer's.
type Rating struct {
	Skill
	Rounds int // that were rated
	// LossesLeft is how many more last places will be rated. Only finishing above
	// someone restores it, so an account that always loses feeds nobody's rating.
	LossesLeft int
	// GroupRating is the figure shown when they were last rated among three or more, and
	// GroupAt is when; both are zero if never. No head-to-head round takes them above that
	// figure, or else above firstWin, as nothing tells a friend from a second account.
	GroupRating int
	GroupAt     time.Time
}

const (
	lossesInARow = 3    // see [Rating.LossesLeft]
	firstWin     = 1138 // the figure shown for a newcomer who has beaten another
	// leastWords is how many words show that a player took part, whatever the winner found.
	leastWords = 3
)

func (r Rating) skill() Skill {
	if r.Rounds == 0 {
		return Skill{firstMu, firstSigma}
	}
	return r.Skill
}

// A contender is a player whom a round may rate.
type contender struct {
	player boggle.Player
	place  int
	rating Rating
}

// rate returns the new ratings of those whom a round rates.
func rate(r game.Round, standings []game.Player, past map[boggle.Player]Past) map[boggle.Player]Rating {
	if !r.Ranked() || r.Traits().Joint || len(standings) == 0 || standings[0].Points == 0 {
		return nil
	}
	var field, conceded []contender
	for _, s := range standings {
		switch c := (contender{s.Player, s.Place, past[s.Player].Rating}); {
		case s.Conceded:
			c.place = len(standings) + 1
			conceded = append(conceded, c)
		case !droppedIn(r, s, standings[0]):
			field = append(field, c)
		}
	}
	field = append(field, conceded...)
	ratings := map[boggle.Player]Rating{}
	// An early stop settles nothing between the others. A late one must, or a second
	// account could stop every round that the first was about to lose.
	if r.Ending != game.Stopped || r.ScoredAt.Sub(r.Start) > r.Duration()/2 {
		ratings = rateField(field, countable(field), r.ScoredAt)
	}
	if len(conceded) > 0 && len(field) > 1 {
		loser := conceded[0].player
		ratings[loser] = rateField(field, field, r.ScoredAt)[loser]
	}
	return ratings
}

// droppedIn reports whether a player was there for too little of a round to be judged
// by it. Where guesses are secret, many send all theirs at the end, so none is late.
func droppedIn(r game.Round, p, winner game.Player) bool {
	late := r.Traits().Open && p.Joined.Sub(r.Start) > r.Duration()/2
	return late || p.Found() < leastWords && 2*p.Found() < winner.Found()
}

// countable leaves out those in last place who have no [Rating.LossesLeft]. Among
// newcomers everyone counts, or no server's ratings could begin.
func countable(field []contender) []contender {
	if !slices.ContainsFunc(field, func(c contender) bool { return c.rating.Rounds > 0 }) {
		return field
	}
	last := field[len(field)-1].place
	return slices.DeleteFunc(slices.Clone(field), func(c contender) bool { return c.place == last && c.rating.LossesLeft == 0 })
}

// rateField rates the counted part of a field, if that is two or more.
func rateField(field, counted []contender, at time.Time) map[boggle.Player]Rating {
	ratings := make(map[boggle.Player]Rating, len(counted))
	if len(counted) < 2 {
		return ratings
	}
	entries := make([]entry, len(counted))
	for i, c := range counted {
		entries[i] = entry{c.rating.skill(), c.place}
	}
	for i, skill := range update(entries, tau) {
		next := counted[i].rating
		if len(counted) > 2 {
			next.Skill, next.GroupRating, next.GroupAt = skill, max(skill.Shown(), 1), at
		} else {
			if next.Rounds > 0 {
				skill = updateMeans(entries)[i]
			}
			next.Skill = skill.atMost(cmp.Or(next.GroupRating, firstWin))
		}
		next.Rounds++
		if counted[i].place == field[len(field)-1].place {
			next.LossesLeft = max(next.LossesLeft-1, 0)
		} else {
			next.LossesLeft = lossesInARow
		}
		ratings[counted[i].player] = next
	}
	return ratings
}
