package league

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// A ladder is a simulated server, whose rounds go through [Settle], all within one [GroupWindow].
type ladder struct {
	rng    *rand.Rand
	skills []float64 // the truth, by player
	past   map[boggle.Player]Past
	table  map[boggle.Player]Row // by wins
	server Server
}

const regulars = 50

func newLadder(seed uint64, players int) *ladder {
	l := &ladder{rng: rand.New(rand.NewPCG(seed, 0)), past: map[boggle.Player]Past{}, table: map[boggle.Player]Row{}}
	for range players {
		l.skills = append(l.skills, firstMu+firstSigma*l.rng.NormFloat64())
	}
	return l
}

func (l *ladder) copy() *ladder {
	return &ladder{l.rng, slices.Clone(l.skills), maps.Clone(l.past), maps.Clone(l.table), l.server}
}

// join adds a player of a given true skill.
func (l *ladder) join(skill float64) boggle.Player {
	l.skills = append(l.skills, skill)
	return boggle.Player(len(l.skills) - 1)
}

// of returns the rating shown for a player.
func (l *ladder) of(p boggle.Player) int { return l.past[p].Rating.skill().Shown() }

// finish returns the standings of players who all took part, given best first.
func finish(players ...boggle.Player) (standings []game.Player) {
	for i, p := range players {
		standings = append(standings, game.Player{Standing: boggle.Standing{Player: p, Place: i + 1, Points: 50 - i, Words: make([]boggle.Answer, 5)}})
	}
	return standings
}

// contest returns how a round turns out if all its players do their best.
func (l *ladder) contest(players ...boggle.Player) []game.Player {
	form := map[boggle.Player]float64{}
	for _, p := range players {
		form[p] = l.skills[p] + beta*l.rng.NormFloat64()
	}
	return finish(slices.SortedFunc(slices.Values(players), func(a, b boggle.Player) int { return cmp.Compare(form[b], form[a]) })...)
}

// draw returns a contest of 2 to 8, which includes the given players.
func (l *ladder) draw(players ...boggle.Player) []game.Player {
	n := 2 + l.rng.IntN(min(len(l.skills), 8)-1)
	for _, p := range l.rng.Perm(len(l.skills)) {
		if len(players) < n && !slices.Contains(players, boggle.Player(p)) {
			players = append(players, boggle.Player(p))
		}
	}
	return l.contest(players...)
}

func (l *ladder) settle(mode boggle.Mode, standings []game.Player) (rated []boggle.Player) {
	return l.settleAfter(3*time.Minute, mode, standings)
}

// settleAfter ends a round of three minutes when it has run for so long.
func (l *ladder) settleAfter(length time.Duration, mode boggle.Mode, standings []game.Player) (rated []boggle.Player) {
	r := game.Round{Server: 1, Mode: mode, Seconds: 180, Stage: game.Scored, Ending: game.TimeUp, ScoredAt: time.Time{}.Add(length)}
	if slices.ContainsFunc(standings, func(p game.Player) bool { return p.Conceded }) {
		r.Ending = game.Stopped
	}
	r, scores := Settle(r, standings, l.past, l.server)
	for _, s := range scores {
		if l.past[s.Player].Rating.GroupAt.IsZero() && !s.Rating.GroupAt.IsZero() {
			l.server.GroupPlayers++
		}
		if l.past[s.Player] = (Past{Rating: s.Rating}); s.Change.Rated {
			rated = append(rated, s.Player)
		}
		if row := l.table[s.Player]; r.Ranked() {
			if row.Points += s.Points; s.Won {
				row.Value++
			}
			l.table[s.Player] = row
		}
	}
	return rated
}

// play plays so many honest rounds, each of which includes the given players.
func (l *ladder) play(rounds int, players ...boggle.Player) *ladder {
	for range rounds {
		l.settle(boggle.Race, l.draw(players...))
	}
	return l
}
