package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// sleep waits for d, and fails if ctx ends first.
func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

// backoff returns the pause after the nth failure in a row: first, doubled for
// each failure since up to most, and stretched by up to a quarter so that those
// who failed together do not return together.
func backoff(n int, first, most time.Duration) time.Duration {
	d := min(first<<min(n-1, 20), most)
	return d + rand.N(d/4)
}
