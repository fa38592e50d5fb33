package game

import (
	"slices"
	"time"

	"bogglebot/boggle"
)

// Unranked is why a round does not count for the server's table.
type Unranked string

// The reasons. They are stored.
const (
	NoContest    Unranked = "no contest" // a daily, or fewer than two players
	WithComputer Unranked = "with the computer"
	ChosenBoard  Unranked = "chosen board"
	EndedEarly   Unranked = "ended early"
	UnderAMinute Unranked = "under a minute"
	TooFewWords  Unranked = "too few words"
	Overlapping  Unranked = "overlapping"  // the winner was in another ranked round
	HeadToHead   Unranked = "head to head" // two players, in a server where groups play
	Interrupted  Unranked = "interrupted"  // some guesses may not have been heard
)

// LeastPoints is what the words of a ranked round must be worth between them.
const LeastPoints = 8

// An End is how a round came to end.
type End struct {
	Ending      Ending
	At          time.Time
	StoppedBy   boggle.Player
	Interrupted bool
}

// Score returns the round's record as it will be once it has ended, and the
// final standings of the people in it. The play itself does not change.
func (p *Play) Score(end End) (Round, []Player) {
	r, players := p.Round, p.players()
	r.Stage, r.Ending, r.ScoredAt, r.Unranked = Scored, end.Ending, end.At, p.unranked(end, players)
	if r.Traits().AllDay || end.Ending == Abandoned {
		r.Stage = Closed // it has no results of its own to post
	}
	for i := range players {
		players[i].Conceded = end.Ending == Stopped && players[i].Player == end.StoppedBy
	}
	return r, people(players)
}

func (p *Play) unranked(end End, players []Player) Unranked {
	length, worth := p.Duration(), 0
	if end.Ending == Cleared {
		length = p.LastActive().Sub(p.Start)
	}
	for _, t := range p.tallies {
		worth += t.points
	}
	switch {
	case p.Opponent != "":
		return WithComputer
	case p.Traits().AllDay || len(players) < 2:
		return NoContest
	case !p.Rolled:
		return ChosenBoard
	case end.Ending != TimeUp && end.Ending != Cleared && !p.conceded(end, players):
		return EndedEarly
	case length < time.Minute:
		return UnderAMinute
	case worth < LeastPoints:
		return TooFewWords
	case end.Interrupted:
		return Interrupted
	}
	return ""
}

// conceded reports whether the round was stopped by someone who was losing it,
// which must not cost the leader their win.
func (p *Play) conceded(end End, players []Player) bool {
	if end.Ending != Stopped || p.Traits().Joint || end.StoppedBy == 0 {
		return false
	}
	if i := slices.IndexFunc(players, func(other Player) bool { return other.Player == end.StoppedBy }); i >= 0 {
		return players[i].Place > 1
	}
	return end.StoppedBy == p.Starter
}
