package game

import (
	"time"

	"bogglebot/boggle"
)

// The fewest rounds in a match, the usual number, and the most.
const (
	MinRounds     = 2
	DefaultRounds = 3
	MaxRounds     = 10
)

// MatchBreak passes between a round's end and the countdown of the next.
const MatchBreak = 20 * time.Second

// MatchLateness is how late a match may start. After that its players have gone.
// It is well over the longest round that a match may have to wait for.
const MatchLateness = 30 * time.Minute

// A Match is the record of a run of rounds in one channel. How far it has come
// is told by its stored rounds.
type Match struct {
	ID, Server, Channel ID
	Starter             boggle.Player
	Settings            Settings // as they were asked for
	Rounds              int
	Start               time.Time // of its first countdown

	// Stage is Live from when it is scheduled, and Scored while its podium is yet to be posted.
	// One that is Scored with no rounds missed its start, and has only that to tell.
	Stage   Stage
	Stopped bool
}

// Totals are a match's standings after some of its rounds.
type Totals struct {
	Match
	Played  int
	Players []Player // best first, with no words
}

// Continues reports whether more rounds are to come.
func (t Totals) Continues() bool { return t.Played < t.Rounds && !t.Stopped }
