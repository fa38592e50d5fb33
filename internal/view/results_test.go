package view

import (
	"testing"

	"bogglebot/boggle"
)

func player(name string, place, points, rare int, word string) Player {
	p := Player{Name: name, Standing: boggle.Standing{Place: place, Points: points, Words: []boggle.Answer{{Word: word}}}}
	p.Progress.Rare.Found = rare
	return p
}

func TestHeadlineAndPraise(t *testing.T) {
	ann := player("ann", 1, 9, 0, "quite")
	sharer := player("bo", 2, 1, 0, "sat")
	sharer.Shared = []boggle.Answer{{Word: "squat"}}
	for _, c := range []struct {
		players          []Player
		headline, praise string
	}{
		{nil, "No words found this time", ""},
		{[]Player{ann}, "🎲 ann scores 9", ""},
		{[]Player{ann, ann, ann}, "🏆 3 players tie with 9", ""},
		{[]Player{player("ann", 1, 0, 0, ""), player("bo", 1, 0, 0, "")}, "Great minds: every word was shared", ""},
		{[]Player{ann, player("bo", 2, 5, 3, "isolate")}, "🏆 ann wins with 9", "👏 **bo** had the longest word: ISOLATE."},
		{[]Player{ann, player("bo", 2, 5, 0, "squat"), player("cy", 3, 2, 2, "dol")}, "🏆 ann wins with 9", "👏 **cy** dug up 2 rare words."},
		{[]Player{ann, player("bo", 2, 8, 0, "squat")}, "🏆 ann wins with 9", "👏 So close, **bo**: just 1 point behind."},
		{[]Player{ann, player("bo", 2, 5, 0, "squat")}, "🏆 ann wins with 9", "👏 Well spotted, **bo**: SQUAT."},
		{[]Player{ann, sharer}, "🏆 ann wins with 9", "👏 Well spotted, **bo**: SAT."},
	} {
		r := Results{Round: Round{Mode: boggle.Classic}, Players: c.players}
		if r.headline() != c.headline || r.praise() != c.praise {
			t.Errorf("got %q and %q, want %q and %q", r.headline(), r.praise(), c.headline, c.praise)
		}
	}
}
