package store

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestWritersAreServedInOrderOrNotAtAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, t.TempDir())
		var served []int
		errs := make([]error, 6)
		// Each job takes a second, and may wait three and a half.
		for i := range errs {
			go func() {
				ctx, cancel := context.WithTimeout(t.Context(), 3500*time.Millisecond)
				defer cancel()
				errs[i] = db.write(ctx, func(transaction) error {
					time.Sleep(time.Second)
					served = append(served, i)
					return nil
				})
			}()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		if want := []int{0, 1, 2, 3}; !slices.Equal(served, want) {
			t.Errorf("served %v, want %v", served, want)
		}
		for i, err := range errs {
			if errors.Is(err, context.DeadlineExceeded) == slices.Contains(served, i) {
				t.Errorf("writer %d got %v", i, err)
			}
		}
	})
}

func TestAPanicInAWriteCostsOnlyItsCaller(t *testing.T) {
	db := open(t, t.TempDir())
	defer func() {
		if p := recover(); p != "oops" {
			t.Errorf("the caller recovered %v", p)
		}
		if err := db.write(t.Context(), func(transaction) error { return nil }); err != nil {
			t.Errorf("the next write got %v", err)
		}
	}()
	_ = db.write(t.Context(), func(transaction) error { panic("oops") })
}
