package store

import (
	"context"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// AddHint counts a hint that a player has taken in a daily.
func (db *DB) AddHint(ctx context.Context, round game.ID, player boggle.Player) error {
	return db.exec(ctx, `INSERT INTO hints VALUES ($1, $2,1) ON CONFLICT (round, player) DO UPDATE SET taken = hints.taken + 1`, round, player)
}

// HintsTaken returns how many hints a player has taken in a daily.
func (db *DB) HintsTaken(ctx context.Context, round game.ID, player boggle.Player) (taken int, err error) {
	err = db.reader.QueryRow(ctx, `SELECT coalesce(max(taken), 0) FROM hints WHERE round = $1 AND player = $2`, round, player).Scan(&taken)
	return taken, err
}

// PastDays returns the dates of a server's latest finished dailies, newest first.
func (db *DB) PastDays(ctx context.Context, guild game.ID, most int) ([]game.Day, error) {
	return collect(ctx, db, column[game.Day],
		`SELECT day FROM rounds WHERE guild = $1 AND day IS NOT NULL AND stage != 'live' ORDER BY day DESC LIMIT $2`, guild, most)
}

// PracticeFinds returns the words that a player has found in practice on a daily's board, oldest first.
func (db *DB) PracticeFinds(ctx context.Context, round game.ID, player boggle.Player) ([]boggle.Find, error) {
	return collect(ctx, db, func(row scanner) (f boggle.Find, err error) {
		var at int64
		err = row.Scan(&f.Word, &at)
		f.Player, f.At = player, time.UnixMilli(at)
		return f, err
	}, `SELECT word, at FROM practice WHERE round = $1 AND player = $2 ORDER BY at, word`, round, player)
}

// AddPracticeFinds saves a batch that was found in practice, whole or not at all.
func (db *DB) AddPracticeFinds(ctx context.Context, b game.Batch) error {
	return db.write(ctx, func(tx transaction) error {
		for _, f := range b.Finds {
			if _, err := tx.Exec(`INSERT INTO practice VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, b.Round, f.Player, f.Word, f.At.UnixMilli()); err != nil {
				return err
			}
		}
		return nil
	})
}
