// Package league keeps a server's record: which rounds count, the records they
// break, each player's card and the server's table.
package league

import (
	"cmp"
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// Unranked says why a round that has ended does not count for the table, outages
// aside. It returns nothing if its board was rolled, two or more played, and it
// ran a minute or more to its own end.
func Unranked(r store.Round, round *boggle.Round) view.Unranked {
	length := r.Duration()
	if finds := round.Finds(); r.Ending == store.Cleared {
		length = finds[len(finds)-1].At.Sub(r.Start)
	}
	switch {
	case r.Mode == boggle.Daily || len(round.Standings()) < 2:
		return view.NoContest
	case !r.Rolled:
		return view.ChosenBoard
	case r.Ending != store.TimeUp && r.Ending != store.Cleared:
		return view.EndedEarly
	case length < time.Minute:
		return view.UnderAMinute
	}
	return ""
}

// Settle saves the end of round r and counts its standings, once.
func Settle(ctx context.Context, db *store.DB, r store.Round, standings []boggle.Standing) error {
	scores := make([]store.Score, len(standings))
	var top store.Best
	for i, s := range standings {
		scores[i] = score(r, s)
		totals, err := db.Totals(ctx, r.Guild, s.Player)
		if err != nil {
			return err
		}
		scores[i].Records = broken(totals.Best, scores[i].Best, store.PersonalScore, store.PersonalWord)
		top.Points = max(top.Points, scores[i].Best.Points)
		top.Word = longer(top.Word, scores[i].Best.Word)
	}
	if r.Ranked {
		server, err := db.ServerBest(ctx, r.Guild)
		if err != nil {
			return err
		}
		for i, s := range scores {
			// A record goes only to those whom nobody outdid in this same round.
			outdone := broken(s.Best, top, store.ServerScore, store.ServerWord)
			scores[i].Records |= broken(server, s.Best, store.ServerScore, store.ServerWord) &^ outdone
		}
	}
	return db.ScoreRound(ctx, r, scores)
}

// score says what a standing counts for. A chosen board could be studied in
// advance, so it adds to no best; nor do hinted words, or a whole day's points.
func score(r store.Round, s boggle.Standing) store.Score {
	out := store.Score{
		Player:  s.Player,
		Points:  s.Points,
		Percent: s.Progress.Everyday.Percent(),
		Won:     r.Ranked && r.Mode != boggle.Team && s.Place == 1 && s.Points > 0,
	}
	if !r.Rolled {
		return out
	}
	for _, a := range slices.Concat(s.Words, s.Shared) {
		out.Words = append(out.Words, a.Word)
	}
	if r.Mode != boggle.Team {
		out.Best.Word = longestWord(s)
	}
	if r.Mode == boggle.Race || r.Mode == boggle.Classic {
		out.Best.Points = s.Points
	}
	return out
}

// broken returns the records that next takes from old. A first attempt breaks none.
func broken(old, next store.Best, forScore, forWord store.Records) (records store.Records) {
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

func longestWord(s boggle.Standing) (word string) {
	for _, a := range slices.Concat(s.Words, s.Shared) {
		word = longer(word, a.Word)
	}
	return word
}

// Records describes the records that a round's players broke, the server's first.
func Records(broke map[boggle.Player]store.Records, players []view.Player) []view.Record {
	var records []view.Record
	for _, p := range players {
		bits := broke[p.Player]
		if bits&(store.ServerScore|store.PersonalScore) != 0 {
			records = append(records, view.Record{Name: p.Name, Server: bits&store.ServerScore != 0, Points: p.Points})
		}
		if bits&(store.ServerWord|store.PersonalWord) != 0 {
			records = append(records, view.Record{Name: p.Name, Server: bits&store.ServerWord != 0, Word: longestWord(p.Standing)})
		}
	}
	order := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(records, func(a, b view.Record) int { return cmp.Compare(order[a.Server], order[b.Server]) })
	return records
}
