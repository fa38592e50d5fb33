package view

import (
	"strings"
	"testing"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

func player(name string, place, points, rare int, word string) game.Player {
	p := game.Player{Name: name, Best: word, Longest: word, Standing: boggle.Standing{Player: boggle.Player(name[0]), Place: place, Points: points, Words: []boggle.Answer{{Word: word}}}}
	p.Progress.Rare.Found = rare
	return p
}

func TestHeadlineAndPraise(t *testing.T) {
	ann := player("ann", 1, 9, 0, "quite")
	sharer := player("bo", 2, 1, 0, "sat")
	sharer.Longest = "squat"
	for _, c := range []struct {
		players          []game.Player
		headline, praise string
	}{
		{nil, "No words found this time", ""},
		{[]game.Player{ann}, "🎲 ann scores 9", ""},
		{[]game.Player{ann, ann, ann}, "🏆 3 players tie with 9", ""},
		{[]game.Player{player("ann", 1, 0, 0, ""), player("bo", 1, 0, 0, "")}, "Great minds: every word was shared", ""},
		{[]game.Player{ann, player("bo", 2, 5, 3, "isolate")}, "🏆 ann wins with 9", "👏 **bo** had the longest word: ISOLATE."},
		{[]game.Player{ann, player("bo", 2, 5, 0, "squat"), player("cy", 3, 2, 2, "dol")}, "🏆 ann wins with 9", "👏 **cy** dug up 2 rare words."},
		{[]game.Player{ann, player("bo", 2, 8, 0, "squat")}, "🏆 ann wins with 9", "👏 So close, **bo**: just 1 point behind."},
		{[]game.Player{ann, player("bo", 2, 5, 0, "squat")}, "🏆 ann wins with 9", "👏 Well spotted, **bo**: SQUAT."},
		{[]game.Player{ann, sharer}, "🏆 ann wins with 9", "👏 Well spotted, **bo**: SAT."},
	} {
		r := results{Language: English, Results: game.Results{Round: game.Round{Mode: boggle.Classic}, Players: c.players}}
		if r.headline() != c.headline || r.praise() != c.praise {
			t.Errorf("got %q and %q, want %q and %q", r.headline(), r.praise(), c.headline, c.praise)
		}
	}
}

func TestNobodyIsPraisedForTheRecordJustAnnounced(t *testing.T) {
	r := results{Language: English, Results: game.Results{
		Players: []game.Player{player("ann", 1, 9, 0, "quite"), player("bo", 2, 5, 0, "isolate"), player("cy", 2, 5, 0, "isolate")},
		Records: []game.Record{{Names: []string{"bo", "cy"}, Server: true, Word: "isolate"}},
	}}
	if got, want := lines(append(r.records(), r.praise())...), "🌟 Server record! ISOLATE, by **bo** and **cy**, is the longest word yet."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARatingThatDidNotMoveIsExplainedUnderTheScores(t *testing.T) {
	rated := func(p game.Player, change int) game.Player {
		p.Rating = game.RatingChange{Rated: true, From: 1000, To: 1000 + change}
		return p
	}
	ann, bo, cy := player("ann", 1, 9, 0, "quite"), player("bo", 2, 5, 0, "squat"), player("cy", 3, 1, 0, "sat")
	board, err := boggle.ParseBoard("qite/sarn/dolg/bcmp")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		unranked game.Unranked
		players  []game.Player
		want     string
	}{
		{"", []game.Player{rated(ann, 25), rated(bo, -25)}, "(-25)\n\n"},
		{"", []game.Player{ann, bo}, "SQUAT\n-# No rating moved"},
		{"", []game.Player{rated(ann, 0), rated(bo, -25)}, "(-25)\n-# The winner's rating can rise"},
		{"", []game.Player{rated(ann, 25), rated(bo, -25), cy}, "SAT\n-# Ratings leave out"},
		{"", []game.Player{rated(ann, 25), rated(bo, -25), cy, cy}, "SAT\n\n"},
		{game.HeadToHead, []game.Player{ann, bo}, "SQUAT\n-# Unranked: in a server this busy"},
		{game.ChosenBoard, []game.Player{ann, bo}, "SQUAT\n\n"},
	} {
		round := game.Round{Mode: boggle.Race, Board: board, Stage: game.Scored, Unranked: c.unranked}
		embeds := ResultsPost(game.Results{Round: round, Players: c.players}, nil, Channel{Permissions: discord.EmbedLinks}).Embeds
		if got := embeds[len(embeds)-1].Description; !strings.Contains(got, c.want) {
			t.Errorf("%q lacks %q", got, c.want)
		}
	}
}
