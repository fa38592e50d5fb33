package game

import (
	"context"
	"errors"

	"bogglebot/boggle"
)

// ErrNotFound means that no such thing is stored.
var ErrNotFound = errors.New("not found")

// A Store keeps rounds. Each method takes effect whole or not at all.
type Store interface {
	HouseWords(ctx context.Context, server ID) (allowed, denied []Word, err error)
	// SettingsIn returns the settings in force in a channel or, for channel 0, in the daily.
	SettingsIn(ctx context.Context, server, channel ID) (Settings, error)
	AddRound(context.Context, Round) error
	// UpdateRound saves a live round's Start, StoppedAt and Given.
	UpdateRound(context.Context, Round) error
	AddFinds(context.Context, Batch) error
	// AddHint counts a hint that a player has taken in a daily.
	AddHint(ctx context.Context, round ID, player boggle.Player) error
	// Finds returns a round's accepted words in order, and their finders' names.
	Finds(ctx context.Context, server, round ID) ([]boggle.Find, map[boggle.Player]string, error)
	// AnyElsewhere reports whether the answers of any live, rolled board in another process pass a test.
	AnyElsewhere(ctx context.Context, test func([]boggle.Answer) bool) (bool, error)
	// ScoreRound saves how a round ended, and counts its players' scores once. It
	// returns the round as saved, since their other rounds can leave it unranked.
	ScoreRound(context.Context, Round, []Player) (Round, error)
	// PastRounds returns up to n of a player's latest rounds in a server.
	PastRounds(ctx context.Context, server ID, player boggle.Player, n int) ([]PastRound, error)
	// BestBefore returns a player's best score in r's server from before r ended, or 0.
	BestBefore(ctx context.Context, r Round, player boggle.Player) (int, error)
	// Records returns the records that fell in a round, by who broke them.
	Records(ctx context.Context, round ID) (map[boggle.Player]Records, error)
	// RatingChanges returns what a round did to the ratings of those whom it rated.
	RatingChanges(ctx context.Context, round ID) (map[boggle.Player]RatingChange, error)
}

// A Batch is the accepted words of one guess.
type Batch struct {
	Server, Round ID
	Seq           int // how many finds the round has already
	Finds         []boggle.Find
	Name          string // the finder's, if it has changed
	Bookmark      ID     // from the guess
}

// Alias returns the stand-in for a forgotten player whose first find in a round
// had the given place in its order. It links no two rounds.
func Alias(firstSeq int) boggle.Player { return boggle.Player(-1 - firstSeq) }
