// Package league keeps a server's standings over many rounds: what each score
// counts for, the records that it breaks, ratings, each player's card, the server's
// tables and its seasons.
package league

import (
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// A Store keeps what rounds have added up to.
type Store interface {
	Settings(ctx context.Context, server game.ID) (game.Settings, error)
	Totals(ctx context.Context, server game.ID, player boggle.Player) (Totals, error)
	RecentPercents(ctx context.Context, server game.ID, player boggle.Player, n int) ([]int, error)
	DaysPlayed(ctx context.Context, server game.ID, player boggle.Player) ([]Span, error)
	RecentRatings(ctx context.Context, server game.ID, player boggle.Player, n int) ([]game.RatingChange, error)
	LongestWords(ctx context.Context, server game.ID, player boggle.Player, n int) ([]game.Word, error)

	// The tables come best first, without places.
	WinsTable(ctx context.Context, server game.ID, during Dates) ([]Row, error)
	RatingTable(ctx context.Context, server game.ID, during Dates) ([]Row, error)
	DailyTable(ctx context.Context, server game.ID, during Dates) ([]Row, error)
	StreakTable(ctx context.Context, server game.ID, today game.Day) ([]Row, error)

	// SeasonsSoFar returns the last season to have been closed, or else 0 and when
	// the server's first round began, if one has.
	SeasonsSoFar(ctx context.Context, server game.ID) (last Season, firstRound time.Time, err error)
	// CloseSeason saves a season's trophies, unless it is closed already.
	CloseSeason(ctx context.Context, server game.ID, season Season, trophies []Trophy) error
	Trophies(ctx context.Context, server game.ID, player boggle.Player) ([]Trophy, error)
}

// A Best is the highest score and the longest word of a player or a server.
// Words compete only within a language.
type Best struct {
	Points int
	Word   string
}

// A Score is what one player's result in a round counts for.
type Score struct {
	Player  boggle.Player
	Points  int
	Percent int  // of the everyday words
	Won     bool // a ranked round, or a daily that others played too
	Records game.Records
	// Best and Words are what the round adds to the player's bests and
	// vocabulary. They are empty where it does not count for them.
	Best  Best
	Words []game.Word
	// Rating and Run are the player's from now on. Change is zero if the round did not rate them.
	Rating Rating
	Change game.RatingChange
	Run    Run
}

// A Run is a player's latest streak of finished dailies.
type Run struct {
	Dailies int
	Last    game.Day
}

// IsDaily reports whether a round is the daily of some date.
func IsDaily(r game.Round) bool { return r.Traits().AllDay && r.Day != 0 }

// A Past is what a player had done in a server before a round ended.
type Past struct {
	Best
	LastRanked time.Time // when their last ranked round was scored, if that was lately
	Rating     Rating
	Run        Run
}

// RankedGap is the least time between the ends of two ranked rounds that one person wins.
const RankedGap = 55 * time.Second

// A Server is what a server's players had done between them before a round ended.
type Server struct {
	Best
	GroupPlayers int // how many were rated among three or more within the last [GroupWindow]
}

// A server is busy if it has busyPlayers [Server.GroupPlayers]. Two friends by themselves
// have nobody to cheat, but in a busy server a pair could be one person climbing past the rest.
const (
	GroupWindow = 30 * 24 * time.Hour
	busyPlayers = 5
)

// Settle says what the final standings of a round count for, given the past of its
// players and of its server. It returns the round unranked if two played it in a busy
// server, or if the winner was playing another ranked round at the same time.
func Settle(r game.Round, standings []game.Player, past map[boggle.Player]Past, server Server) (game.Round, []Score) {
	if r.Ranked() && len(standings) == 2 && server.GroupPlayers >= busyPlayers {
		r.Unranked = game.HeadToHead
	}
	for _, s := range standings {
		if last := past[s.Player].LastRanked; r.Ranked() && s.Place == 1 && (last.After(s.Joined) || r.ScoredAt.Sub(last) < RankedGap) {
			r.Unranked = game.Overlapping
		}
	}
	scores := make([]Score, len(standings))
	ratings := rate(r, standings, past)
	var top Best
	for i, s := range standings {
		scores[i] = score(r, s)
		scores[i].carry(r, past[s.Player], ratings)
		if IsDaily(r) {
			scores[i].Won = r.Server != 0 && len(standings) > 1 && s.Place == 1 && s.Points > 0
		}
		top = Best{max(top.Points, scores[i].Best.Points), longer(top.Word, scores[i].Best.Word)}
	}
	for i, s := range scores {
		scores[i].Records = broken(past[s.Player].Best, s.Best, game.PersonalScore, game.PersonalWord)
		if r.Ranked() { // a server record goes only to those whom nobody outdid in this same round
			outdone := broken(s.Best, top, game.ServerScore, game.ServerWord)
			scores[i].Records |= broken(server.Best, s.Best, game.ServerScore, game.ServerWord) &^ outdone
		}
	}
	return r, scores
}

// score says what a standing counts for. A chosen board could be studied in
// advance, so it adds to no best; nor do hinted words, or a whole day's points.
func score(r game.Round, s game.Player) Score {
	traits := r.Traits()
	out := Score{
		Player: s.Player, Points: s.Points, Percent: s.Progress.Everyday.Percent(),
		Won: r.Ranked() && !traits.Joint && s.Place == 1 && s.Points > 0,
	}
	if !r.Rolled {
		return out
	}
	for _, a := range slices.Concat(s.Words, s.Shared) {
		if a.Points > 0 && a.Word != game.Mask(a.Word) {
			out.Words = append(out.Words, game.WordIn(r.Language, a.Word))
		}
	}
	if traits.BestWord {
		out.Best.Word = s.Longest
	}
	if traits.BestScore {
		out.Best.Points = s.Points
	}
	return out
}

// carry brings a player's rating and run up to the end of a round.
func (s *Score) carry(r game.Round, past Past, ratings map[boggle.Player]Rating) {
	s.Rating, s.Run = past.Rating, past.Run
	if next, rated := ratings[s.Player]; rated {
		s.Rating, s.Change = next, game.RatingChange{Rated: true, From: past.Rating.skill().Shown(), To: next.Shown()}
	}
	if IsDaily(r) {
		if s.Run.Last < r.Day-1 {
			s.Run.Dailies = 0
		}
		s.Run = Run{s.Run.Dailies + 1, r.LastDay}
	}
}

// broken returns the records that next takes from old. A first attempt breaks none.
func broken(old, next Best, forScore, forWord game.Records) (records game.Records) {
	if old.Points > 0 && next.Points > old.Points {
		records |= forScore
	}
	if old.Word != "" && longer(old.Word, next.Word) != old.Word {
		records |= forWord
	}
	return records
}

// longer returns b only if it has more letters than a.
func longer(a, b string) string {
	if utf8.RuneCountInString(b) > utf8.RuneCountInString(a) {
		return b
	}
	return a
}
