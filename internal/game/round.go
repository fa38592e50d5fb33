// Package game holds what every part of the bot knows about a round, whichever
// front end it is played through: its record, the table of modes, the refusals,
// and what each person may see of it. It has no I/O, clock or goroutine.
package game

import (
	"math/rand/v2"
	"strconv"
	"time"

	"bogglebot/boggle"
	"bogglebot/dict"
)

// An ID names a round, a server, a channel or a role. Zero means none. The ids
// of rounds sort by age: the high bits count the milliseconds since 2015.
type ID uint64

const idEpoch, idTimeShift = 1420070400000, 22

// NewID returns an id for a round that is made at the given time.
func NewID(now time.Time) ID {
	return ID(now.UnixMilli()-idEpoch)<<idTimeShift + rand.N[ID](1<<idTimeShift)
}

// Time returns when a round's id was made.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>idTimeShift) + idEpoch) }

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// A Stage is how far a round has come. It only moves forward.
type Stage string

// The stages.
const (
	Live   Stage = "live"
	Scored Stage = "scored" // its scores are counted, and its results are yet to be posted
	Closed Stage = "closed" // nothing is left to do
)

// An Ending is why a round ended.
type Ending string

// The endings.
const (
	TimeUp    Ending = "time"
	Cleared   Ending = "cleared"
	Stopped   Ending = "stopped"
	Silence   Ending = "silence"   // nobody found a word for a week
	Muted     Ending = "muted"     // the bot may no longer post in the channel
	Abandoned Ending = "abandoned" // the channel or the server is gone, or its record is damaged
)

// A Round is the record of one round or daily.
type Round struct {
	ID, Server, Channel ID // Server is 0 in a direct message
	Starter             boggle.Player
	Opponent            Level
	Strength            Strength // the opponent's, fixed at the start

	Language                string // as in [Settings]
	Mode                    boggle.Mode
	Board                   boggle.Board
	Everyday, Rare, Planted []string // the first two are the answers
	Difficulty              boggle.Difficulty
	Rolled                  bool // nobody chose the board or a word in it
	EverydayOnly            bool
	TextDisplay             bool
	Start                   time.Time
	Seconds                 int // 0 is untimed
	// A daily is for Day, and is open until the end of LastDay. When that is
	// depends on the server's settings, so DayEnds is not stored.
	Day, LastDay Day
	DayEnds      time.Time
	// Practice marks one player's own copy of a finished daily, which is never stored as a round.
	Practice bool

	// Dictionary is set while the round is in memory, and gives its words their spellings.
	Dictionary *dict.Dictionary

	// In a match, it is round Number of Of.
	Match      ID
	Number, Of int

	// Given are the words that hints have given away, which score nothing.
	Given     []string
	StoppedAt time.Time // zero unless someone has stopped it

	Stage    Stage
	Ending   Ending
	ScoredAt time.Time
	Unranked Unranked // empty for a ranked round
}

// Duration returns the round's timer, or 0 if it has none.
func (r Round) Duration() time.Duration { return time.Duration(r.Seconds) * time.Second }

// End returns when guessing ends, or the zero time for an untimed round.
func (r Round) End() time.Time {
	if r.Seconds > 0 {
		return r.Start.Add(r.Duration())
	}
	return r.DayEnds
}

// Over reports whether the round has been scored.
func (r Round) Over() bool { return r.Stage != Live }

// Ranked reports whether the round has ended, and counts for the leaderboard.
func (r Round) Ranked() bool { return r.Over() && r.Unranked == "" }

// Rules returns the rules of the board's size.
func (r Round) Rules() boggle.Rules {
	rules, _ := boggle.RulesFor(r.Board.Rows())
	return rules
}

// Traits returns the round's row in the table of modes.
func (r Round) Traits() Traits { return Modes[r.Mode] }

// TooLate returns the refusal for playing the round once it has ended.
func (r Round) TooLate() Refusal {
	if r.Traits().AllDay {
		return DailyOver
	}
	return RoundOver
}

// SettingsChannel returns the channel whose settings bind the round, which is 0
// for a daily wherever it is posted.
func (r Round) SettingsChannel() ID {
	if r.Traits().AllDay {
		return 0
	}
	return r.Channel
}
