package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/league"
)

// ScoreRound ends the live round r, with its Stage, Ending, ScoredAt and Unranked
// as given, and counts its standings, ratings included. A second call counts nothing.
func (db *DB) ScoreRound(ctx context.Context, r game.Round, standings []game.Player) (saved game.Round, err error) {
	err = db.write(ctx, func(tx *sql.Tx) error {
		past, err := readPast(tx, r, standings)
		if err != nil {
			return err
		}
		server, err := readServer(tx, r)
		if err != nil {
			return err
		}
		var scores []league.Score
		saved, scores = league.Settle(r, standings, past, server)
		wasLive, err := changed(tx.Exec(`UPDATE rounds SET stage = ?, ending = ?, scored_at = ?, ranked = ?, unranked = ? WHERE id = ? AND stage = 'live'`,
			r.Stage, r.Ending, r.ScoredAt.UnixMilli(), saved.Ranked(), saved.Unranked, r.ID))
		if !wasLive {
			return err
		}
		statements := prepared{tx: tx}
		for _, s := range scores {
			if _, known := past[s.Player]; !known {
				continue // a forgotten player leaves no score
			}
			if err := addScore(&statements, saved, s); err != nil {
				return err
			}
		}
		if len(standings) == 0 || len(past) < len(standings) {
			return aliasUnscored(tx, r.ID)
		}
		return nil
	})
	return saved, err
}

// prepared runs statements in a transaction, and parses each only once.
type prepared struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt // closed with tx
}

// exec returns how many rows the statement touched.
func (p *prepared) exec(query string, args ...any) (int64, error) {
	if p.statements == nil {
		p.statements = map[string]*sql.Stmt{}
	}
	if p.statements[query] == nil {
		statement, err := p.tx.Prepare(query)
		if err != nil {
			return 0, err
		}
		p.statements[query] = statement
	}
	result, err := p.statements[query].Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// readPast returns what each of a round's players had done before it. It leaves
// out those of whom nothing is stored.
func readPast(tx *sql.Tx, r game.Round, standings []game.Player) (map[boggle.Player]league.Past, error) {
	players := make([]boggle.Player, len(standings))
	for i, s := range standings {
		players[i] = s.Player
	}
	list, err := json.Marshal(players)
	if err != nil {
		return nil, err
	}
	rows, err := tx.Query(`
		SELECT id, best_round, coalesce(word, ''), mu, sigma, rated_rounds, losses_left, group_rating, group_at, streak, streak_to, coalesce((
			SELECT max(scored_at) FROM scores WHERE player = p.id AND guild = ?1 AND scored_at > ?3 AND ranked = 1), 0)
		FROM players p LEFT JOIN longest_words w ON w.guild = ?1 AND w.player = id AND language = ?4
		WHERE p.guild = ?1 AND id IN (SELECT value FROM json_each(?2))`,
		r.Server, string(list), r.Start.Add(-league.RankedGap).UnixMilli(), r.Language)
	past := make(map[boggle.Player]league.Past, len(players))
	_, err = scanAll(rows, err, func(row scanner) (player boggle.Player, err error) {
		var p league.Past
		var last, groupAt int64
		err = row.Scan(&player, &p.Points, &p.Word, &p.Rating.Mu, &p.Rating.Sigma, &p.Rating.Rounds, &p.Rating.LossesLeft, &p.Rating.GroupRating,
			&groupAt, &p.Run.Dailies, &p.Run.Last, &last)
		p.LastRanked, p.Rating.GroupAt = timeAt(last), timeAt(groupAt)
		past[player] = p
		return player, err
	})
	return past, err
}

// readServer returns the past of a round's server, if the round is ranked.
func readServer(tx *sql.Tx, r game.Round) (server league.Server, err error) {
	if r.Ranked() {
		err = tx.QueryRow(`
			SELECT coalesce(max(best_round), 0), count(CASE WHEN group_at > ?3 THEN 1 END),
			       coalesce((SELECT word FROM longest_words WHERE guild = ?1 AND language = ?2 ORDER BY length(word) DESC LIMIT 1), '')
			FROM players WHERE guild = ?1`, r.Server, r.Language, r.ScoredAt.Add(-league.GroupWindow).UnixMilli()).
			Scan(&server.Points, &server.GroupPlayers, &server.Word)
	}
	return server, err
}

func addScore(p *prepared, r game.Round, s league.Score) error {
	isRound := !r.Traits().AllDay
	from, to := ratingColumns(s.Change)
	if _, err := p.exec(`
		INSERT INTO scores (round, player, guild, scored_at, ranked, won, points, percent, records, rating_from, rating_to)
		VALUES (?,?,?,?,?,?,?,?,?,?,?)`, r.ID, s.Player, r.Server, r.ScoredAt.UnixMilli(),
		r.Ranked(), s.Won, s.Points, sql.Null[int]{V: s.Percent, Valid: isRound}, s.Records, from, to); err != nil {
		return err
	}
	if s.Best.Word != "" {
		if _, err := p.exec(`INSERT INTO longest_words VALUES (?,?,?,?)
			ON CONFLICT DO UPDATE SET word = excluded.word WHERE length(excluded.word) > length(word)`, r.Server, s.Player, r.Language, s.Best.Word); err != nil {
			return err
		}
	}
	newWords, err := addVocabulary(p, r.Server, s)
	if err != nil {
		return err
	}
	if _, err := p.exec(`
		UPDATE players SET
			rounds        = rounds + ?1,
			ranked_rounds = ranked_rounds + ?2,
			ranked_points = ranked_points + ?2 * ?3,
			wins          = wins + ?2 * ?4,
			best_round    = CASE WHEN ?5 > best_round THEN ?5 ELSE best_round END,
			words         = words + ?6
		WHERE guild = ?7 AND id = ?8`,
		isRound, r.Ranked(), s.Points, s.Won, s.Best.Points, newWords, r.Server, s.Player); err != nil {
		return err
	}
	return addToLadders(p, r, s)
}

// addVocabulary returns how many of a score's words were new to its player.
func addVocabulary(p *prepared, guild game.ID, s league.Score) (int64, error) {
	if len(s.Words) == 0 {
		return 0, nil
	}
	words, err := json.Marshal(s.Words)
	if err != nil {
		return 0, err
	}
	return p.exec(`INSERT INTO vocabulary (guild, player, word) SELECT ?, ?, value FROM json_each(?) WHERE true ON CONFLICT DO NOTHING`,
		guild, s.Player, string(words))
}

// addToLadders saves what a score does to its player's rating, or to their daily totals and streak.
func addToLadders(p *prepared, r game.Round, s league.Score) (err error) {
	switch {
	case s.Change.Rated:
		_, err = p.exec(`UPDATE players SET rating = ?, mu = ?, sigma = ?, rated_rounds = ?, losses_left = ?, group_rating = ?, group_at = ? WHERE guild = ? AND id = ?`,
			s.Change.To, s.Rating.Mu, s.Rating.Sigma, s.Rating.Rounds, s.Rating.LossesLeft, s.Rating.GroupRating, max(s.Rating.GroupAt.UnixMilli(), 0), r.Server, s.Player)
	case league.IsDaily(r):
		_, err = p.exec(`
			UPDATE players SET dailies = dailies + 1, daily_wins = daily_wins + ?, daily_points = daily_points + ?, streak = ?, streak_to = ?
			WHERE guild = ? AND id = ?`, s.Won, s.Points, s.Run.Dailies, s.Run.Last, r.Server, s.Player)
	}
	return err
}

func ratingColumns(c game.RatingChange) (from, to sql.Null[int]) {
	return sql.Null[int]{V: c.From, Valid: c.Rated}, sql.Null[int]{V: c.To, Valid: c.Rated}
}

// RatingChanges returns what a round did to the ratings of those whom it rated.
func (db *DB) RatingChanges(ctx context.Context, round game.ID) (map[boggle.Player]game.RatingChange, error) {
	changes := map[boggle.Player]game.RatingChange{}
	_, err := collect(ctx, db, func(row scanner) (player boggle.Player, err error) {
		c := game.RatingChange{Rated: true}
		err = row.Scan(&player, &c.From, &c.To)
		changes[player] = c
		return player, err
	}, `SELECT player, rating_from, rating_to FROM scores WHERE round = ? AND rating_to IS NOT NULL`, round)
	return changes, err
}

// Records returns the records that fell in a round, by who broke them.
func (db *DB) Records(ctx context.Context, round game.ID) (map[boggle.Player]game.Records, error) {
	records := map[boggle.Player]game.Records{}
	_, err := collect(ctx, db, func(row scanner) (s league.Score, err error) {
		err = row.Scan(&s.Player, &s.Records)
		records[s.Player] = s.Records
		return s, err
	}, `SELECT player, records FROM scores WHERE round = ? AND records != 0`, round)
	return records, err
}
