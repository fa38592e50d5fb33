package store

import (
	"context"
	"slices"
	"sync"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// AddFinds saves a batch, whole or not at all. A commit costs more than its rows,
// so the first caller to get a turn saves the batches of all who are waiting.
func (db *DB) AddFinds(ctx context.Context, b game.Batch) error {
	own := &waitingBatch{Batch: b, outcome: make(chan outcome, 1)}
	db.finds.add(own)
	err := db.inTurn(ctx, func() error {
		if len(own.outcome) == 0 {
			db.saveTogether(db.finds.takeAll())
		}
		return nil
	})
	if err != nil && db.finds.withdraw(own) {
		return err
	}
	if o := <-own.outcome; !o.tryAlone {
		return o.err
	}
	return db.write(ctx, func(tx transaction) error { return addFinds(tx, b) })
}

func (db *DB) saveTogether(batches []*waitingBatch) {
	var err error
	defer func() {
		// After a panic each caller tries alone, so that only the one who caused it panics.
		panicked := recover() != nil
		for _, b := range batches {
			b.outcome <- outcome{err: err, tryAlone: panicked || err != nil && len(batches) > 1}
		}
	}()
	err = db.engine.transact(func(tx transaction) error {
		for _, b := range batches {
			if err := addFinds(tx, b.Batch); err != nil {
				return err
			}
		}
		return nil
	})
}

func addFinds(tx transaction, b game.Batch) error {
	for i, f := range b.Finds {
		if _, err := tx.Exec(`INSERT INTO guesses VALUES ($1, $2, $3, $4, $5)`, b.Round, b.Seq+i, f.Player, f.Word, f.At.UnixMilli()); err != nil {
			return err
		}
	}
	if b.Name != "" {
		if _, err := tx.Exec(`INSERT INTO players (guild, id, name) VALUES ($1, $2, $3) ON CONFLICT (guild, id) DO UPDATE SET name = excluded.name`,
			b.Server, b.Finds[0].Player, b.Name); err != nil {
			return err
		}
	}
	if b.Bookmark == 0 {
		return nil
	}
	_, err := tx.Exec(`UPDATE rounds SET read_to = $1 WHERE id = $2 AND read_to < $1`, b.Bookmark, b.Round)
	return err
}

type waitingBatch struct {
	game.Batch
	outcome chan outcome // receives one value
}

type outcome struct {
	err      error
	tryAlone bool // it was not saved, and the fault may be another batch's
}

// waitingFinds are the batches that nobody has begun to save.
type waitingFinds struct {
	mu      sync.Mutex
	batches []*waitingBatch
}

func (w *waitingFinds) add(b *waitingBatch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.batches = append(w.batches, b)
}

// withdraw reports whether the batch was still waiting.
func (w *waitingFinds) withdraw(b *waitingBatch) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.Index(w.batches, b)
	if i >= 0 {
		w.batches = slices.Delete(w.batches, i, i+1)
	}
	return i >= 0
}

func (w *waitingFinds) takeAll() (batches []*waitingBatch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	batches, w.batches = w.batches, nil
	return batches
}

// Finds returns a round's accepted words in order, and their finders' names.
// A forgotten player has none.
func (db *DB) Finds(ctx context.Context, guild, round game.ID) ([]boggle.Find, map[boggle.Player]string, error) {
	names := map[boggle.Player]string{}
	finds, err := collect(ctx, db, func(row scanner) (f boggle.Find, err error) {
		var at int64
		var name string
		err = row.Scan(&f.Player, &f.Word, &at, &name)
		f.At, names[f.Player] = time.UnixMilli(at), name
		return f, err
	}, `SELECT g.player, g.word, g.at, coalesce(p.name, '')
		FROM guesses g LEFT JOIN players p ON p.guild = $1 AND p.id = g.player
		WHERE g.round = $2 ORDER BY g.seq`, guild, round)
	return finds, names, err
}
