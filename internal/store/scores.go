package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
)

// Records is the set of records that a score broke. The bits are stored.
type Records int

// The records.
const (
	PersonalScore Records = 1 << iota
	PersonalWord
	ServerScore
	ServerWord
)

// A Score is one player's final result in a round.
type Score struct {
	Player  boggle.Player
	Points  int
	Percent int // of the everyday words
	Won     bool
	Records Records
	// Best and Words are what the round adds to the player's bests and
	// vocabulary. They are empty where it does not count for them.
	Best  Best
	Words []string
}

// A Best is the highest score and the longest word of a player or a server.
type Best struct {
	Points int
	Word   string
}

// ScoreRound ends the live round r, with its Stage, Ending, ScoredAt and Ranked
// as given, and counts its scores. A second call counts nothing.
func (db *DB) ScoreRound(ctx context.Context, r Round, scores []Score) error {
	return db.write(ctx, func(tx *sql.Tx) error {
		wasLive, err := changed(tx.Exec(`UPDATE rounds SET stage = ?, ending = ?, scored_at = ?, ranked = ? WHERE id = ? AND stage = 'live'`,
			r.Stage, r.Ending, r.ScoredAt.UnixMilli(), r.Ranked, r.ID))
		if !wasLive {
			return err
		}
		for _, s := range scores {
			if err := addScore(tx, r, s); err != nil {
				return err
			}
		}
		return nil
	})
}

func addScore(tx *sql.Tx, r Round, s Score) error {
	isRound := r.Mode != boggle.Daily
	known, err := changed(tx.Exec(`
		UPDATE players SET
			rounds        = rounds + ?1,
			ranked_rounds = ranked_rounds + ?2,
			ranked_points = ranked_points + ?2 * ?3,
			wins          = wins + ?4,
			best_round    = max(best_round, ?5),
			longest_word  = iif(length(?6) > length(longest_word), ?6, longest_word)
		WHERE guild = ?7 AND id = ?8`,
		isRound, r.Ranked, s.Points, s.Won, s.Best.Points, s.Best.Word, r.Guild, s.Player))
	if !known {
		return err // a forgotten player leaves no score
	}
	if _, err := tx.Exec(`INSERT INTO scores VALUES (?,?,?,?,?,?,?,?,?)`, r.ID, s.Player, r.Guild, r.ScoredAt.UnixMilli(),
		r.Ranked, s.Won, s.Points, sql.Null[int]{V: s.Percent, Valid: isRound}, s.Records); err != nil {
		return err
	}
	if len(s.Words) == 0 {
		return nil
	}
	words, err := json.Marshal(s.Words)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(`INSERT OR IGNORE INTO vocabulary SELECT ?, ?, value FROM json_each(?)`, r.Guild, s.Player, string(words)); err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE players SET words = words + changes() WHERE guild = ? AND id = ?`, r.Guild, s.Player)
	return err
}

// Records returns the records that fell in a round, by who broke them.
func (db *DB) Records(ctx context.Context, round discord.ID) (map[boggle.Player]Records, error) {
	records := map[boggle.Player]Records{}
	_, err := collect(ctx, db, func(row scanner) (s Score, err error) {
		err = row.Scan(&s.Player, &s.Records)
		records[s.Player] = s.Records
		return s, err
	}, `SELECT player, records FROM scores WHERE round = ? AND records != 0`, round)
	return records, err
}

// ServerBest returns the best that any of a server's players has done.
func (db *DB) ServerBest(ctx context.Context, guild discord.ID) (b Best, err error) {
	err = db.reader.QueryRowContext(ctx, `
		SELECT coalesce(max(best_round), 0),
		       coalesce((SELECT longest_word FROM players WHERE guild = ?1 ORDER BY length(longest_word) DESC LIMIT 1), '')
		FROM players WHERE guild = ?1`, guild).Scan(&b.Points, &b.Word)
	return b, err
}
