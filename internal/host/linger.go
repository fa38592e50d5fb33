package host

import (
	"context"
	"sync/atomic"
	"time"
)

// lingering returns a context that ends with parent or, if begin has been
// called by then, up to grace later. Calling done ends it at once.
func lingering(parent context.Context, grace time.Duration) (ctx context.Context, begin, done func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	var begun atomic.Bool
	stop := context.AfterFunc(parent, func() {
		defer cancel()
		if begun.Load() {
			select {
			case <-time.After(grace):
			case <-ctx.Done():
			}
		}
	})
	return ctx, func() { begun.Store(true) }, func() { stop(); cancel() }
}
