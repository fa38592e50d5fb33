package discord

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Discord allows 50 requests a second. Rate and burst together stay under that in any
	// second. Spacing requests evenly means that an urgent one never waits for the next
	// second to begin.
	globalRate  = 45
	globalBurst = 4

	maxPerRoute = 32          // requests waiting for one route of one channel
	longestWait = time.Minute // requests fail rather than wait longer for a rate limit
)

// A Priority says which requests go first when not all can go at once.
type Priority int

// The priorities. The zero value is Routine.
const (
	Routine    Priority = iota // round messages
	Urgent                     // results, and a round's first message
	Background                 // what nobody is waiting for, such as daily posts
	priorityReaction
	numPriorities
)

// sendOrder lists the priorities, first to last.
var sendOrder = [numPriorities]Priority{Urgent, Routine, Background, priorityReaction}

// maxWaiting bounds the requests waiting at each priority.
var maxWaiting = [numPriorities]int{Urgent: 4096, Routine: 4096, Background: 4096, priorityReaction: 256}

// A routeKey names what Discord rate-limits separately: one action in one channel.
type routeKey struct {
	action  string
	channel ID
}

// A route is the queue's state for one routeKey. It sends one request at a time, so
// the latest response's rate limit headers are always current. It exists only while it
// is in use or paused.
type route struct {
	key     routeKey
	waiting int
	busy    bool
	pause   pause
}

type waiter struct {
	route    *route
	priority Priority
	ready    chan error // gets nil when the request may go, or the reason it may not
}

// A queue decides when each request that counts against the global rate limit may be
// sent: by priority, then round-robin between channels. It has no goroutine, and its
// lock is never held while waiting.
type queue struct {
	mu           sync.Mutex
	waiting      [numPriorities][]*waiter
	routes       map[routeKey]*route
	buckets      map[string]string // Discord's rate limit bucket for each action
	limiter      *rate.Limiter
	limiterPause pause // until limiter allows another request
	globalPause  pause
	bans         int // consecutive 429s that named no time
}

// newQueue returns a queue that uses a share of the global limit. A burst cannot be
// less than one request, so a small share pays for it with a lower rate.
func newQueue(share float64) *queue {
	perSecond, burst := (globalRate+globalBurst)*share, max(int(globalBurst*share), 1)
	return &queue{
		routes:  map[routeKey]*route{},
		buckets: map[string]string{},
		limiter: rate.NewLimiter(rate.Limit(max(perSecond-float64(burst), perSecond/2)), burst),
	}
}

// enqueue adds a waiter, which the caller must pass to await. A retry has waited once
// already, so it goes ahead of the others of its priority.
func (q *queue) enqueue(key routeKey, p Priority, retry bool) (*waiter, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	r := q.route(key)
	if err := q.checkEnqueue(r, p); err != nil {
		q.deleteIfIdle(r)
		return nil, err
	}
	w := &waiter{route: r, priority: p, ready: make(chan error, 1)}
	place := len(q.waiting[p])
	if retry {
		place = 0
	}
	q.waiting[p] = slices.Insert(q.waiting[p], place, w)
	r.waiting++
	q.schedule()
	return w, nil
}

func (q *queue) checkEnqueue(r *route, p Priority) error {
	if err := q.globalPause.failFast(); err != nil {
		return err
	}
	if r.waiting >= maxPerRoute || len(q.waiting[p]) >= maxWaiting[p] {
		return ErrBusy
	}
	return r.pause.failFast()
}

// await blocks until the request may be sent. If it returns nil, the route is marked
// busy and the caller must call release.
func (q *queue) await(ctx context.Context, w *waiter) error {
	select {
	case err := <-w.ready:
		return err
	case <-ctx.Done():
	}
	q.mu.Lock()
	if i := slices.Index(q.waiting[w.priority], w); i >= 0 {
		q.waiting[w.priority] = slices.Delete(q.waiting[w.priority], i, i+1)
		q.wake(w, context.Cause(ctx))
	}
	q.mu.Unlock()
	return <-w.ready
}

// release frees the waiter's route for its next request.
func (q *queue) release(w *waiter) {
	q.mu.Lock()
	defer q.mu.Unlock()
	w.route.busy = false
	q.deleteIfIdle(w.route)
	q.schedule()
}

// schedule wakes every waiter whose request may be sent now.
func (q *queue) schedule() {
	for !q.globalPause.active() && !q.limiterPause.active() {
		p, i := q.next()
		if i < 0 {
			return
		}
		if !q.limiter.Allow() {
			wait := time.Duration((1 - q.limiter.Tokens()) / float64(q.limiter.Limit()) * float64(time.Second))
			q.extendPause(&q.limiterPause, max(wait, time.Millisecond), nil, nil)
			return
		}
		w := q.waiting[p][i]
		q.waiting[p] = slices.Delete(q.waiting[p], i, i+1)
		// Round-robin: the channel's other requests go to the back.
		others := q.remove(p, func(o *waiter) bool { return o.route.key.channel == w.route.key.channel })
		q.waiting[p] = append(q.waiting[p], others...)
		w.route.busy = true
		q.wake(w, nil)
	}
}

// next finds the first waiter whose route is free. The index is -1 if there is none.
func (q *queue) next() (Priority, int) {
	for _, p := range sendOrder {
		if i := slices.IndexFunc(q.waiting[p], func(w *waiter) bool { return !w.route.busy && !w.route.pause.active() }); i >= 0 {
			return p, i
		}
	}
	return 0, -1
}

// remove takes the matching waiters of one priority out of the queue, in order.
func (q *queue) remove(p Priority, match func(*waiter) bool) (removed []*waiter) {
	q.waiting[p] = slices.DeleteFunc(q.waiting[p], func(w *waiter) bool {
		if match(w) {
			removed = append(removed, w)
			return true
		}
		return false
	})
	return removed
}

// wake makes await return err, for a waiter already removed from the queue.
func (q *queue) wake(w *waiter, err error) {
	w.route.waiting--
	q.deleteIfIdle(w.route)
	w.ready <- err
}

func (q *queue) route(key routeKey) *route {
	r := q.routes[key]
	if r == nil {
		r = &route{key: key}
		q.routes[key] = r
	}
	return r
}

func (q *queue) deleteIfIdle(r *route) {
	if r.waiting == 0 && !r.busy && !r.pause.active() && q.routes[r.key] == r {
		delete(q.routes, r.key)
	}
}

// Queued returns how many requests are waiting for their turn.
func (c *Client) Queued() (n int) {
	c.queue.mu.Lock()
	defer c.queue.mu.Unlock()
	for _, waiters := range c.queue.waiting {
		n += len(waiters)
	}
	return n
}
