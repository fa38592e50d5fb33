package league

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// trading has the second account win one round, and the farmer the next so many.
func trading(wins, round int, farmer, second boggle.Player) []game.Player {
	if round%(wins+1) == 0 {
		return finish(second, farmer)
	}
	return finish(farmer, second)
}

// farms are the ways to arrange round i. The second account always finds as many words as
// anyone, so it has not merely dropped in. A higher id is an account that is new, or forgotten.
var farms = map[string]func(i int, farmer, second boggle.Player) []game.Player{
	"always loses": func(_ int, f, s boggle.Player) []game.Player { return finish(f, s) },
	"trades 1:1":   func(i int, f, s boggle.Player) []game.Player { return trading(1, i, f, s) },
	"trades 3:1":   func(i int, f, s boggle.Player) []game.Player { return trading(3, i, f, s) },
	"is renewed":   func(i int, f, s boggle.Player) []game.Player { return finish(f, s+boggle.Player(i)) },
	"trades 3:1 and is renewed": func(i int, f, s boggle.Player) []game.Player {
		return trading(3, i, f, s+boggle.Player(i/4))
	},
	"concedes": func(_ int, f, s boggle.Player) []game.Player {
		standings := finish(f, s)
		standings[1].Conceded = true
		return standings
	},
}

// eachFarm calls check after 100 and 1,000 rounds of every farm, for every kind of
// farmer and second account. To be established is to have played 20 honest rounds.
func eachFarm(server *ladder, check func(name string, farmer boggle.Player, before, after *ladder)) {
	for _, skill := range []float64{firstMu - firstSigma, firstMu, firstMu + firstSigma} {
		for _, past := range []struct{ farmer, second int }{{0, 0}, {0, 20}, {20, 0}, {20, 20}} {
			before := server.copy()
			farmer := before.join(skill)
			before.play(past.farmer, farmer)
			second := boggle.Player(len(before.skills))
			if past.second > 0 {
				before.play(past.second, before.join(skill))
			}
			for how, farm := range farms {
				after := before.copy()
				for i := range 1000 {
					if after.settle(boggle.Race, farm(i, farmer, second)); i+1 == 100 || i+1 == 1000 {
						check(fmt.Sprintf("skill %.0f, honest rounds %+v, %d with an account that %s", skill, past, i+1, how), farmer, before, after)
					}
				}
			}
		}
	}
}

func TestFarmingGainsNothingInABusyServer(t *testing.T) {
	for seed := range uint64(5) {
		eachFarm(newLadder(seed, regulars).play(200), func(name string, farmer boggle.Player, before, after *ladder) {
			if after.past[farmer] != before.past[farmer] || !maps.Equal(after.table, before.table) {
				t.Fatalf("%s: from %d and %+v to %d and %+v", name, before.of(farmer), before.table[farmer], after.of(farmer), after.table[farmer])
			}
		})
	}
}

func TestFarmedRatingsAreLimitedInASmallServer(t *testing.T) {
	most := 0
	for seed := range uint64(5) {
		eachFarm(newLadder(seed, 2).play(50), func(name string, farmer boggle.Player, before, after *ladder) {
			was, limit := before.past[farmer].Rating, 1138
			if !was.GroupAt.IsZero() {
				limit, most = was.GroupRating, max(most, after.of(farmer)-before.of(farmer))
			}
			if after.of(farmer) > limit || was.Rounds > 0 && after.past[farmer].Rating.Sigma != was.Sigma {
				t.Fatalf("%s: from %+v to %+v, shown as %d", name, was, after.past[farmer].Rating, after.of(farmer))
			}
		})
	}
	t.Logf("an established farmer wins back at most %d", most)
}

func TestTwoFriendsLearnWhoIsBetter(t *testing.T) {
	const pairs, rounds = 500, 50
	for _, guests := range []int{0, 1} {
		var byRating, byWins int
		var ratings [2][]int
		for seed := range uint64(pairs) {
			l := newLadder(seed, 0)
			better, worse := l.join(firstMu+2), l.join(firstMu-2) // three wins in four
			if guests > 0 {
				l.settle(boggle.Race, l.contest(better, worse, l.join(firstMu)))
			}
			for range rounds {
				l.settle(boggle.Race, l.contest(better, worse))
			}
			if wins := l.table[better].Value + l.table[worse].Value; wins < rounds {
				t.Fatalf("%d of %d wins counted", wins, rounds)
			}
			if l.of(better) > l.of(worse) {
				byRating++
			}
			if l.table[better].Value > l.table[worse].Value {
				byWins++
			}
			ratings[0], ratings[1] = append(ratings[0], l.of(better)), append(ratings[1], l.of(worse))
		}
		t.Logf("with %d guests, the better leads %d of %d pairs by rating and %d by wins; the median ratings are %d and %d",
			guests, byRating, pairs, byWins, slices.Sorted(slices.Values(ratings[0]))[pairs/2], slices.Sorted(slices.Values(ratings[1]))[pairs/2])
		if min(byRating, byWins) < pairs*95/100 {
			t.Error("want 95% or more")
		}
	}
}

func TestTwoNewcomersGetThePublishedUpdate(t *testing.T) {
	l := newLadder(0, 0)
	l.settle(boggle.Race, finish(1, 2))
	want := update([]entry{{Rating{}.skill(), 1}, {Rating{}.skill(), 2}}, tau)
	if got := []Skill{l.past[1].Rating.Skill, l.past[2].Rating.Skill}; !slices.Equal(got, want) || l.of(1) != firstWin {
		t.Errorf("got %v, want %v, the first shown as %d", got, want, firstWin)
	}
}

// The second account joins 100 of a farmer's real rounds, and comes last in each.
func TestASecondAccountInRealRounds(t *testing.T) {
	const servers, second = 20, 1000
	for _, stops := range []bool{false, true} { // near the end, unless the farmer is winning
		for _, skill := range []float64{firstMu - firstSigma, firstMu, firstMu + firstSigma} {
			var rating, wins, honestWins int
			for seed := range uint64(servers) {
				honest := newLadder(seed, regulars).play(200)
				farmer := honest.join(skill)
				farmed := honest.copy()
				for range 100 {
					standings := honest.draw(farmer)
					honest.settle(boggle.Race, standings)
					last := finish(second)[0]
					last.Place, last.Points, last.Conceded = len(standings)+1, 1, stops && standings[0].Player != farmer
					farmed.settle(boggle.Race, append(standings, last))
				}
				rating += farmed.of(farmer) - honest.of(farmer)
				wins, honestWins = wins+farmed.table[farmer].Value, honestWins+honest.table[farmer].Value
			}
			t.Logf("skill %.0f, stops %t: rating %+d, and %d wins for %d", skill, stops, rating/servers, wins/servers, honestWins/servers)
			if rating/servers > 25 {
				t.Error("want a gain of less than one even win")
			}
		}
	}
}
