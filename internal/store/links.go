package store

import (
	"context"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// A Link lets one player use the board page for one channel or, if Channel is 0,
// for a server's daily.
type Link struct {
	Player          boggle.Player
	Name            string
	Server, Channel game.ID
	CanPost         bool // in the channel, and so may start rounds and ask for hints
	Expires         time.Time
}

// maxLinksEach is how many links a player keeps. A newer one ends the oldest.
const maxLinksEach = 20

// AddLink saves a link under the hash of its secret.
func (db *DB) AddLink(ctx context.Context, hash []byte, l Link, now time.Time) error {
	return db.write(ctx, func(tx transaction) error {
		if err := addGuild(tx, l.Server); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM links WHERE player = $1 AND (expires_at <= $2 OR hash NOT IN (
			SELECT hash FROM links WHERE player = $1 ORDER BY expires_at DESC LIMIT $3))`, l.Player, now.UnixMilli(), maxLinksEach-1); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO links VALUES ($1, $2, $3, $4, $5, $6, $7)`, hash, l.Player, l.Name, l.Server, l.Channel, l.CanPost, l.Expires.UnixMilli())
		return err
	})
}

// Link returns the link with the given hash, unless it has expired or is another process's.
func (db *DB) Link(ctx context.Context, hash []byte, now time.Time) (l Link, err error) {
	var expires int64
	err = db.reader.QueryRow(ctx, `
		SELECT player, name, guild, channel, can_post, expires_at FROM links WHERE hash = $1 AND expires_at > $2 AND `+inShards("guild", db.shards),
		hash, now.UnixMilli()).Scan(&l.Player, &l.Name, &l.Server, &l.Channel, &l.CanPost, &expires)
	l.Expires = time.UnixMilli(expires)
	return l, notFound(err)
}

// DropOldLinks erases the links that have expired, or whose server has removed the bot.
func (db *DB) DropOldLinks(ctx context.Context, now time.Time) error {
	return db.exec(ctx, `DELETE FROM links WHERE (expires_at <= $1 OR guild IN (SELECT id FROM guilds WHERE removed_at IS NOT NULL)) AND `+
		inShards("guild", db.shards), now.UnixMilli())
}
