package store

import (
	"context"
	"database/sql"
	"fmt"
	"sync"
)

// write runs fn in a transaction. The context bounds only the wait for a turn:
// a commit that could be cancelled would leave its caller unsure of the outcome.
func (db *DB) write(ctx context.Context, fn func(*sql.Tx) error) error {
	return db.turns.take(ctx, func() error {
		tx, err := db.writer.Begin()
		if err != nil {
			return err
		}
		defer tx.Rollback() //nolint:errcheck // does nothing after a commit
		if err := fn(tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// turns runs jobs on one goroutine, in the order they came. Left to the pool,
// waiting writers would be served at random, the connection would stand idle
// until each was scheduled, and each would grow a stack deep enough for SQLite.
type turns struct {
	jobs    chan func()
	stopped chan struct{}
	stop    func() // returns once the job in hand is done
}

func startTurns() *turns {
	t := &turns{jobs: make(chan func()), stopped: make(chan struct{})}
	var worker sync.WaitGroup
	worker.Go(func() {
		for {
			select {
			case job := <-t.jobs:
				job()
			case <-t.stopped:
				return
			}
		}
	})
	t.stop = sync.OnceFunc(func() {
		close(t.stopped)
		worker.Wait()
	})
	return t
}

// take waits for job to be run, unless ctx ends before it has begun. A panic in
// job is raised in the caller.
func (t *turns) take(ctx context.Context, job func() error) error {
	result := sync.OnceValue(job) // which repeats a panic for every caller
	done := make(chan struct{})
	run := func() {
		defer close(done)
		defer func() { _ = recover() }()
		_ = result()
	}
	if ctx.Err() == nil {
		select {
		case t.jobs <- run:
			<-done
			return result()
		case <-t.stopped:
			return sql.ErrConnDone
		case <-ctx.Done():
		}
	}
	return fmt.Errorf("waiting to write: %w", ctx.Err())
}
