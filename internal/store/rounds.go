package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
)

// A Stage is how far a round has come. It only moves forward.
type Stage string

// The stages.
const (
	Live   Stage = "live"
	Scored Stage = "scored" // its scores are counted, and its results are owed
	Closed Stage = "closed" // nothing is left to do
)

// An Ending is why a round ended.
type Ending string

// The endings.
const (
	TimeUp    Ending = "time"
	Cleared   Ending = "cleared"
	Stopped   Ending = "stopped"
	Silence   Ending = "silence"
	Muted     Ending = "muted"     // the bot may no longer post in the channel
	Abandoned Ending = "abandoned" // the channel or the server is gone
)

// A Round is a row of the rounds table.
type Round struct {
	ID, Guild, Channel, Starter discord.ID

	Mode                    boggle.Mode
	Board                   boggle.Board
	Everyday, Rare, Planted []string
	Difficulty              boggle.Difficulty
	Rolled                  bool
	EverydayOnly            bool
	TextDisplay             bool
	Permissions             discord.Permissions
	Start                   time.Time
	Seconds                 int
	// A daily is for Day, and is open until the end of LastDay.
	Day, LastDay Day

	Message, ReadTo discord.ID

	Stage    Stage
	Ending   Ending
	ScoredAt time.Time
	Ranked   bool
}

// Duration returns the round's timer, or 0 if it has none.
func (r Round) Duration() time.Duration { return time.Duration(r.Seconds) * time.Second }

// AddRound saves a new, live round.
func (db *DB) AddRound(ctx context.Context, r Round) error {
	return db.write(ctx, func(tx *sql.Tx) error {
		if err := addGuild(tx, r.Guild); err != nil {
			return err
		}
		_, err := tx.Exec(`
			INSERT INTO rounds (id, guild, channel, starter, mode, board, everyday, rare, planted, difficulty,
				rolled, everyday_only, text_display, permissions, starts_at, seconds, day, last_day)
			VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?, nullif(?, 0), ?)`,
			r.ID, r.Guild, r.Channel, r.Starter, r.Mode, r.Board.String(),
			strings.Join(r.Everyday, " "), strings.Join(r.Rare, " "), strings.Join(r.Planted, " "), r.Difficulty,
			r.Rolled, r.EverydayOnly, r.TextDisplay, int64(r.Permissions), r.Start.UnixMilli(), r.Seconds, r.Day, r.LastDay)
		return err
	})
}

// SaveMessage records where r's message is, and the permissions it was posted with.
func (db *DB) SaveMessage(ctx context.Context, r Round) error {
	return db.exec(ctx, `UPDATE rounds SET channel = ?, message = ?, permissions = ? WHERE id = ?`,
		r.Channel, r.Message, int64(r.Permissions), r.ID)
}

// StretchDaily keeps a daily open until the end of a later day.
func (db *DB) StretchDaily(ctx context.Context, round discord.ID, lastDay Day) error {
	return db.exec(ctx, `UPDATE rounds SET last_day = ? WHERE id = ?`, lastDay, round)
}

// CloseRound records that a scored round's results are no longer owed.
func (db *DB) CloseRound(ctx context.Context, round discord.ID) error {
	return db.exec(ctx, `UPDATE rounds SET stage = 'closed' WHERE id = ? AND stage = 'scored'`, round)
}

const selectRounds = `
	SELECT id, guild, channel, starter, mode, board, everyday, rare, planted, difficulty,
		rolled, everyday_only, text_display, permissions, starts_at, seconds, coalesce(day, 0), last_day,
		message, read_to, stage, ending, scored_at, ranked
	FROM rounds `

// Round returns one of a server's rounds.
func (db *DB) Round(ctx context.Context, guild, id discord.ID) (Round, error) {
	return db.findRound(ctx, `WHERE id = ? AND guild = ?`, id, guild)
}

// LastFinished returns the latest round to have ended in a channel, dailies aside.
func (db *DB) LastFinished(ctx context.Context, guild, channel discord.ID) (Round, error) {
	return db.findRound(ctx, `WHERE guild = ? AND channel = ? AND stage != 'live' AND day IS NULL ORDER BY id DESC`, guild, channel)
}

// LatestDaily returns a server's newest daily, live or not.
func (db *DB) LatestDaily(ctx context.Context, guild discord.ID) (Round, error) {
	return db.DailyBefore(ctx, guild, math.MaxInt32)
}

// DailyBefore returns a server's latest daily from before the given day.
func (db *DB) DailyBefore(ctx context.Context, guild discord.ID, day Day) (Round, error) {
	return db.findRound(ctx, `WHERE guild = ? AND day < ? ORDER BY day DESC`, guild, day)
}

// OpenRounds returns the rounds that are live or owe their results, oldest
// first, dailies aside.
func (db *DB) OpenRounds(ctx context.Context) ([]Round, error) {
	return collect(ctx, db, scanRound, selectRounds+`INDEXED BY rounds_open WHERE stage != 'closed' AND day IS NULL ORDER BY id`)
}

func (db *DB) findRound(ctx context.Context, where string, args ...any) (Round, error) {
	r, err := scanRound(db.reader.QueryRowContext(ctx, selectRounds+where+` LIMIT 1`, args...))
	if errors.Is(err, sql.ErrNoRows) {
		return r, ErrNotFound
	}
	return r, err
}

func scanRound(row scanner) (r Round, err error) {
	var board, everyday, rare, planted string
	var permissions, start, scored int64
	err = row.Scan(&r.ID, &r.Guild, &r.Channel, &r.Starter, &r.Mode, &board, &everyday, &rare, &planted, &r.Difficulty,
		&r.Rolled, &r.EverydayOnly, &r.TextDisplay, &permissions, &start, &r.Seconds, &r.Day, &r.LastDay,
		&r.Message, &r.ReadTo, &r.Stage, &r.Ending, &scored, &r.Ranked)
	if err != nil {
		return r, err
	}
	r.Everyday, r.Rare, r.Planted = strings.Fields(everyday), strings.Fields(rare), strings.Fields(planted)
	r.Permissions = discord.Permissions(permissions)
	r.Start = time.UnixMilli(start)
	if r.Stage != Live {
		r.ScoredAt = time.UnixMilli(scored)
	}
	if r.Board, err = boggle.ParseBoard(board); err != nil {
		return r, fmt.Errorf("round %s: %w", r.ID, err)
	}
	return r, nil
}
