package store

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"bogglebot/boggle"
	"bogglebot/internal/wait"
)

// This file has what the processes on one PostgreSQL database learn from each other.

const (
	// lockWait is well under PostgreSQL's second for finding a deadlock, so it is never a guess that is rolled back.
	lockWait  = 100 * time.Millisecond
	lockPause = 400 * time.Millisecond
	// lockNotAvailable is the SQLSTATE of a wait that passed lock_timeout.
	lockNotAvailable = "55P03"
)

// writeAcrossShards is [DB.write] for rows that another process may have locked. That one may
// be frozen, so rather than hold up this one's guesses it gives up its turn and tries again.
func (db *DB) writeAcrossShards(ctx context.Context, fn func(transaction) error) error {
	if db.IsFile() {
		return db.write(ctx, fn)
	}
	for {
		err := db.write(ctx, func(tx transaction) error {
			if _, err := tx.Exec(`SELECT set_config('lock_timeout', $1, true)`, lockWait.String()); err != nil {
				return err
			}
			return fn(tx)
		})
		if e, ok := errors.AsType[*pgconn.PgError](err); !ok || e.Code != lockNotAvailable {
			return err
		}
		if wait.Sleep(ctx, lockPause) != nil {
			return err
		}
	}
}

// tellOthers leaves word of an erased player for every other process.
func (p *postgres) tellOthers(tx transaction, player boggle.Player) error {
	var self int
	if p.owner != nil {
		self = p.owner.id
	}
	_, err := tx.Exec(`INSERT INTO forgotten SELECT id, $1 FROM owners WHERE id != $2 ON CONFLICT DO NOTHING`, player, self)
	return err
}

// FollowErasures calls drop for each player whom another process has erased, and
// then erases whatever this one saved of them meanwhile. It returns when ctx ends.
func (db *DB) FollowErasures(ctx context.Context, drop func(boggle.Player)) {
	p, shared := db.engine.(*postgres)
	for shared && ctx.Err() == nil {
		_ = p.takeErasures(ctx, db, drop) // what fails stays in the table, for the next time
		_ = wait.Sleep(ctx, checkPause)   // the loop's condition sees ctx end
	}
}

func (p *postgres) takeErasures(ctx context.Context, db *DB, drop func(boggle.Player)) error {
	players, err := collect(ctx, db, column[boggle.Player], `SELECT player FROM forgotten WHERE owner = $1`, p.owner.id)
	if err != nil {
		return err
	}
	for _, player := range players {
		drop(player)
		if err := db.writeAcrossShards(ctx, func(tx transaction) error {
			if _, err := tx.Exec(`DELETE FROM forgotten WHERE owner = $1 AND player = $2`, p.owner.id, player); err != nil {
				return err
			}
			return erasePlayer(tx, player)
		}); err != nil {
			return err
		}
	}
	return nil
}

// ClaimIdentify takes one of Discord's keys for starting a gateway session, for the
// given time. If another process has it, ClaimIdentify returns how long to wait.
func (db *DB) ClaimIdentify(ctx context.Context, key int, now time.Time, gap time.Duration) (delay time.Duration, err error) {
	if db.IsFile() {
		return 0, nil
	}
	err = db.writeAcrossShards(ctx, func(tx transaction) error {
		// A time that is far off was written by a clock that was wrong.
		taken, err := changed(tx.Exec(`INSERT INTO identifies VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET free_at = $2
			WHERE identifies.free_at <= $3 OR identifies.free_at > $4`, key, now.Add(gap).UnixMilli(), now.UnixMilli(), now.Add(time.Hour).UnixMilli()))
		if taken || err != nil {
			return err
		}
		var free int64
		err = tx.QueryRow(`SELECT free_at FROM identifies WHERE key = $1`, key).Scan(&free)
		delay = time.UnixMilli(free).Sub(now)
		return err
	})
	return delay, err
}

// AnyElsewhere reports whether the answers of any live, rolled board in another process pass a test.
func (db *DB) AnyElsewhere(ctx context.Context, test func([]boggle.Answer) bool) (found bool, err error) {
	if db.shards.IsAll() {
		return false, nil
	}
	var answers []boggle.Answer
	_, err = collect(ctx, db, func(row scanner) (board string, err error) {
		var words string
		err = row.Scan(&board, &words)
		rules, _ := boggle.RulesFor(strings.Count(board, "/") + 1) // a rolled board has a box's size
		answers = answers[:0]
		for word := range strings.FieldsSeq(words) {
			answers = append(answers, boggle.Answer{Word: word, Points: rules.Points(word)})
		}
		found = found || test(answers)
		return board, err
	}, `SELECT board, everyday || ' ' || rare FROM rounds WHERE stage != 'closed' AND stage = 'live' AND rolled = 1 AND NOT `+inShards("guild", db.shards))
	return found, err
}
