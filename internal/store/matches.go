package store

import (
	"context"
	"encoding/json"
	"time"

	"bogglebot/internal/game"
)

// AddMatch saves a new match, unless its channel has a live one.
func (db *DB) AddMatch(ctx context.Context, m game.Match) error {
	settings, err := json.Marshal(m.Settings)
	if err != nil {
		return err
	}
	return db.write(ctx, func(tx transaction) error {
		if err := addGuild(tx, m.Server); err != nil {
			return err
		}
		var own int
		if err := tx.QueryRow(`SELECT count(*) FROM matches WHERE stage = 'live' AND starter = $1`, m.Starter).Scan(&own); err != nil {
			return err
		} else if own >= game.MaxRoundsEach {
			return game.TooManyRounds
		}
		added, err := changed(tx.Exec(`INSERT INTO matches (id, guild, channel, starter, settings, rounds, starts_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`, m.ID, m.Server, m.Channel, m.Starter, string(settings), m.Rounds, m.Start.UnixMilli()))
		if err == nil && !added {
			return game.MatchWaiting
		}
		return err
	})
}

const selectMatches = `SELECT id, guild, channel, starter, settings, rounds, starts_at, stage, stopped FROM matches `

func scanMatch(row scanner) (m game.Match, err error) {
	var settings string
	var start int64
	if err := row.Scan(&m.ID, &m.Server, &m.Channel, &m.Starter, &settings, &m.Rounds, &start, &m.Stage, &m.Stopped); err != nil {
		return m, err
	}
	m.Start = time.UnixMilli(start)
	m.Stopped = m.Stopped || json.Unmarshal([]byte(settings), &m.Settings) != nil // a damaged one can only end
	return m, nil
}

// Match returns one of a server's matches.
func (db *DB) Match(ctx context.Context, guild, id game.ID) (game.Match, error) {
	m, err := scanMatch(db.reader.QueryRow(ctx, selectMatches+`WHERE id = $1 AND guild = $2`, id, guild))
	return m, notFound(err)
}

// Matches returns those that are live, or those that are scored and have had all
// their rounds' results posted.
func (db *DB) Matches(ctx context.Context, stage game.Stage) ([]game.Match, error) {
	return collect(ctx, db, scanMatch, selectMatches+`WHERE stage != 'closed' AND stage = $1 AND (stage = 'live'
		OR NOT EXISTS (SELECT 1 FROM rounds WHERE match_id = matches.id AND stage != 'closed')) AND `+inShards("guild", db.shards), stage)
}

// MatchRounds returns a match's rounds so far, in order.
func (db *DB) MatchRounds(ctx context.Context, match game.ID) ([]game.Round, error) {
	return collect(ctx, db, scanRound, selectRounds+`WHERE match_id = $1 ORDER BY number`, match)
}

// StopMatch records that a match is to have no more rounds.
func (db *DB) StopMatch(ctx context.Context, match game.ID) error {
	return db.exec(ctx, `UPDATE matches SET stopped = 1 WHERE id = $1`, match)
}

// AdvanceMatch moves a match on to a later stage.
func (db *DB) AdvanceMatch(ctx context.Context, match game.ID, to game.Stage) error {
	return db.exec(ctx, `UPDATE matches SET stage = $1 WHERE id = $2 AND stage != 'closed'`, to, match)
}
