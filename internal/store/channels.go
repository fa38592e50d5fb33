package store

import (
	"context"

	"bogglebot/internal/game"
)

// SettingsIn returns the settings in force in a channel or a thread: the
// channel's own, over the server's.
//
// Channel 0 stands for the daily. It is one board for every channel, so it
// follows the server's settings, and is a family game if any channel is.
func (db *DB) SettingsIn(ctx context.Context, guild, channel game.ID) (game.Settings, error) {
	s, err := db.Settings(ctx, guild)
	if err != nil || guild == 0 {
		return s, err
	}
	if channel == 0 {
		own, err := db.options(ctx, `guild = $1 AND name = 'family' AND value = 'true'`, guild)
		return s.With(own), err
	}
	own, err := db.options(ctx, `guild = $1 AND channel = coalesce((SELECT parent FROM threads WHERE guild = $1 AND id = $2), $2)`, guild, channel)
	return s.With(own), err
}

// ChannelOptions returns the settings that a channel has of its own.
func (db *DB) ChannelOptions(ctx context.Context, guild, channel game.ID) (game.Options, error) {
	return db.options(ctx, `guild = $1 AND channel = $2`, guild, channel)
}

func (db *DB) options(ctx context.Context, where string, args ...any) (game.Options, error) {
	own := game.Options{}
	_, err := collect(ctx, db, func(row scanner) (name string, err error) {
		var value string
		err = row.Scan(&name, &value)
		own[name] = value
		return name, err
	}, `SELECT name, value FROM channel_settings WHERE `+where, args...)
	return own, err
}

// ChannelsWithOptions returns the channels of a server that have settings of their own.
func (db *DB) ChannelsWithOptions(ctx context.Context, guild game.ID) ([]game.ID, error) {
	return collect(ctx, db, column[game.ID], `SELECT DISTINCT channel FROM channel_settings WHERE guild = $1 ORDER BY channel`, guild)
}

// SetChannelOptions adds to a channel's own settings or, if afresh, replaces them.
func (db *DB) SetChannelOptions(ctx context.Context, guild, channel game.ID, own game.Options, afresh bool) error {
	return db.write(ctx, func(tx transaction) error {
		if err := addGuild(tx, guild); err != nil {
			return err
		}
		if afresh {
			if _, err := tx.Exec(`DELETE FROM channel_settings WHERE guild = $1 AND channel = $2`, guild, channel); err != nil {
				return err
			}
		}
		for name, value := range own {
			if _, err := tx.Exec(`INSERT INTO channel_settings VALUES ($1, $2, $3, $4)
				ON CONFLICT (guild, channel, name) DO UPDATE SET value = excluded.value`, guild, channel, name, value); err != nil {
				return err
			}
		}
		return nil
	})
}

// DropChannelOptions removes the settings of a channel that has been deleted.
func (db *DB) DropChannelOptions(ctx context.Context, channel game.ID) error {
	own, err := db.options(ctx, `channel = $1`, channel)
	if err != nil || len(own) == 0 {
		return err
	}
	return db.exec(ctx, `DELETE FROM channel_settings WHERE channel = $1`, channel)
}

// NoteThread records which channel a thread is in, for [DB.SettingsIn]. It
// writes only the first time, so it can be called for every request.
func (db *DB) NoteThread(ctx context.Context, guild, thread, parent game.ID) error {
	var known bool
	err := db.reader.QueryRow(ctx, `SELECT EXISTS (SELECT 1 FROM threads WHERE guild = $1 AND id = $2)`, guild, thread).Scan(&known)
	if err != nil || known {
		return err
	}
	return db.write(ctx, func(tx transaction) error {
		if err := addGuild(tx, guild); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO threads VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, guild, thread, parent)
		return err
	})
}
