package league

import (
	"math"
	"slices"
	"testing"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// The figures are OpenSkill's, for newcomers and no drift: the first three rows from
// the tests of openskill.js, and the last from running its version 5.0.1.
func TestRatingsMatchThePublishedValues(t *testing.T) {
	for _, c := range []struct {
		places []int
		want   []Skill
	}{
		{[]int{1, 2}, []Skill{{27.635231, 8.065506}, {22.364769, 8.065506}}},
		{[]int{1, 2, 3}, []Skill{{27.868877, 8.204837}, {25.717219, 8.057830}, {21.413904, 8.057830}}},
		{[]int{1, 2, 3, 4}, []Skill{{27.795085, 8.263161}, {26.552825, 8.179214}, {24.689435, 8.083731}, {20.962655, 8.083731}}},
		{[]int{1, 1, 3}, []Skill{{25.717219, 8.204837}, {25.717219, 8.204837}, {23.565562, 8.204837}}},
	} {
		var field []entry
		for _, place := range c.places {
			field = append(field, entry{Rating{}.skill(), place})
		}
		got := update(field, 0)
		if !slices.EqualFunc(got, c.want, func(a, b Skill) bool { return math.Abs(a.Mu-b.Mu)+math.Abs(a.Sigma-b.Sigma) < 2e-6 }) {
			t.Errorf("places %v give %v, want %v", c.places, got, c.want)
		}
	}
}

func TestRatingsFindTheTrueOrder(t *testing.T) {
	least := 1.0
	for seed := range uint64(20) {
		l := newLadder(seed, regulars).play(200)
		var shown []int
		for p := range boggle.Player(regulars) {
			shown = append(shown, l.of(p))
		}
		byRating, bySkill, squares := slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(l.skills)), 0.0
		for p := range regulars {
			squares += math.Pow(float64(slices.Index(byRating, shown[p])-slices.Index(bySkill, l.skills[p])), 2)
		}
		least = min(least, 1-6*squares/(regulars*(regulars*regulars-1)))
	}
	if t.Logf("Spearman's correlation is at least %.3f", least); least <= 0.9 {
		t.Error("want above 0.9")
	}
}

func TestStoppingALosingRoundDoesNotPay(t *testing.T) {
	busy, small := newLadder(2, regulars).play(200), newLadder(2, busyPlayers-1).play(200)
	for i := range 2000 {
		l := []*ladder{busy, small}[i%2]
		standings := l.draw()
		played, stopped := l.copy(), l.copy()
		played.settle(boggle.Race, standings)
		loser := &standings[1+l.rng.IntN(len(standings)-1)]
		loser.Conceded, loser.Words = true, loser.Words[:1] // too soon to have found much
		stopped.settleAfter(time.Duration(60+l.rng.IntN(120))*time.Second, boggle.Race, standings)
		p := loser.Player
		if stopped.past[p].Rating.Mu > played.past[p].Rating.Mu+1e-9 || stopped.of(p) > min(l.of(p), played.of(p)) {
			t.Fatalf("from %v, stopping gives %v and playing on %v", l.past[p].Rating, stopped.past[p].Rating, played.past[p].Rating)
		}
	}
}

func TestWhoIsRated(t *testing.T) {
	late := func(p *game.Player) { p.Joined = p.Joined.Add(2 * time.Minute) }
	for _, c := range []struct {
		name  string
		mode  boggle.Mode
		third func(*game.Player)
		want  []boggle.Player
	}{
		{"all who took part", boggle.Race, func(*game.Player) {}, []boggle.Player{1, 2, 3}},
		{"not for one word", boggle.Race, func(p *game.Player) { p.Words = p.Words[:1] }, []boggle.Player{1, 2}},
		{"for cancelled words", boggle.Classic, func(p *game.Player) { p.Words, p.Shared = nil, p.Words }, []boggle.Player{1, 2, 3}},
		{"not a latecomer to a race", boggle.Race, late, []boggle.Player{1, 2}},
		{"a list sent at the end", boggle.Classic, late, []boggle.Player{1, 2, 3}},
		{"all, after a late stop", boggle.Race, func(p *game.Player) { p.Conceded = true }, []boggle.Player{1, 2, 3}},
		{"nobody in a team", boggle.Team, func(*game.Player) {}, nil},
	} {
		standings := finish(1, 2, 3)
		c.third(&standings[2])
		if got := newLadder(0, 0).settle(c.mode, standings); !slices.Equal(got, c.want) {
			t.Errorf("%s: rated %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAnEarlyStopRatesOnlyWhoeverStopped(t *testing.T) {
	standings := finish(1, 2, 3)
	standings[1].Conceded = true
	if got := newLadder(0, 0).settleAfter(90*time.Second, boggle.Race, standings); !slices.Equal(got, []boggle.Player{2}) {
		t.Errorf("rated %v, want player 2 alone", got)
	}
}
