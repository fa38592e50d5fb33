package store

import (
	"context"
	"errors"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

const settingsColumns = `mode, size, seconds, difficulty, text_display, everyday_only, threads, timezone,
	daily_channel, daily_hour, daily_size, daily_role, daily_trouble, daily_from, family, language`

// fields lists s in the order of settingsColumns, for reading and for writing.
func fields(s *game.Settings) []any {
	return []any{&s.Mode, &s.Size, &s.Seconds, &s.Difficulty, &s.TextDisplay, &s.EverydayOnly, &s.Threads, &s.Timezone,
		&s.DailyChannel, &s.DailyHour, &s.DailySize, &s.DailyRole, &s.DailyTrouble, &s.DailyFrom, &s.Family, &s.Language}
}

// A server with no row yet reads row 0, which nobody can change and so holds
// the defaults.
const selectSettings = `SELECT ` + settingsColumns + ` FROM guilds WHERE id IN ($1, 0) ORDER BY id DESC LIMIT 1`

// Settings returns a server's settings, or the defaults if it has none.
func (db *DB) Settings(ctx context.Context, guild game.ID) (s game.Settings, err error) {
	err = db.reader.QueryRow(ctx, selectSettings, guild).Scan(fields(&s)...)
	return s, err
}

// ChangeSettings lets change edit a server's settings, and saves the result. If
// change fails, nothing is saved.
func (db *DB) ChangeSettings(ctx context.Context, guild game.ID, change func(*game.Settings) error) error {
	if guild == 0 {
		return errors.New("direct messages have no settings")
	}
	return db.write(ctx, func(tx transaction) error {
		var s game.Settings
		if err := addGuild(tx, guild); err != nil {
			return err
		}
		if err := tx.QueryRow(selectSettings, guild).Scan(fields(&s)...); err != nil {
			return err
		}
		if err := change(&s); err != nil {
			return err
		}
		args := append([]any{guild}, fields(&s)...)
		_, err := tx.Exec(`UPDATE guilds SET (`+settingsColumns+`) = (`+placeholders(2, len(args))+`) WHERE id = $1`, args...)
		return err
	})
}

// DailyServers returns the servers that have a daily post or a live daily.
func (db *DB) DailyServers(ctx context.Context) ([]game.ID, error) {
	return collect(ctx, db, column[game.ID], `
		SELECT id FROM guilds WHERE removed_at IS NULL AND (daily_channel != 0 OR id IN (
			SELECT guild FROM rounds INDEXED BY rounds_open WHERE stage != 'closed' AND day IS NOT NULL)) AND `+inShards("id", db.shards))
}

// DailyPostedIn returns the channel that a day's daily was posted in, or 0.
func (db *DB) DailyPostedIn(ctx context.Context, guild game.ID, day game.Day) (channel game.ID, err error) {
	err = db.reader.QueryRow(ctx,
		`SELECT coalesce(max(channel), 0) FROM rounds WHERE guild = $1 AND day = $2 AND message != 0`, guild, day).Scan(&channel)
	return channel, err
}

func addGuild(tx transaction, guild game.ID) error {
	_, err := tx.Exec(`INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING`, guild)
	return err
}

// CommandGuild returns the server that the commands were last registered in, or
// 0 if they were registered everywhere.
func (db *DB) CommandGuild(ctx context.Context) (guild discord.ID, err error) {
	err = db.reader.QueryRow(ctx, `SELECT guild FROM registration`).Scan(&guild)
	return guild, err
}

// SetCommandGuild records where the commands are registered.
func (db *DB) SetCommandGuild(ctx context.Context, guild discord.ID) error {
	return db.exec(ctx, `UPDATE registration SET guild = $1`, guild)
}
