package discord

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Discord allows 50 requests a second. Rate and burst together stay under
	// that in any window, and spacing requests evenly means that an urgent one
	// never waits for a whole window to turn.
	globalRate  = 45
	globalBurst = 4

	maxPerLane  = 32          // requests waiting for one route of one channel
	longestWait = time.Minute // a limit that lifts later than this fails its requests at once
)

// A rank is a request's place in the order of service.
type rank int

const (
	rankUrgent rank = iota
	rankRoutine
	rankReaction
	ranks
)

// maxWaiting bounds the requests waiting at each rank.
var maxWaiting = [ranks]int{rankUrgent: 4096, rankRoutine: 4096, rankReaction: 256}

// A laneKey names what Discord limits separately: one route of one channel.
type laneKey struct {
	route   string
	channel ID
}

// A lane sends one request at a time, so each response's headers are the whole
// truth about its limit. It exists only while it is in use or held.
type lane struct {
	key     laneKey
	waiting int
	busy    bool
	hold    hold
}

// A ticket is a request's place in the queue.
type ticket struct {
	lane *lane
	rank rank
	turn chan error // gets nil when the request may go, or the reason it may not
}

// A queue decides when each request that counts against the global limit may go:
// by rank, then in turn between channels. It has no goroutine, and its lock is
// never held while waiting.
type queue struct {
	mu      sync.Mutex
	waiting [ranks][]*ticket
	lanes   map[laneKey]*lane
	buckets map[string]string // each route's limit, by Discord's name for it
	pace    *rate.Limiter
	gap     hold // until pace allows another request
	global  hold
	bans    int // in a row
}

func newQueue() *queue {
	return &queue{
		lanes:   map[laneKey]*lane{},
		buckets: map[string]string{},
		pace:    rate.NewLimiter(globalRate, globalBurst),
	}
}

// join takes a ticket, which the caller must pass to await. A retry has waited
// once already, and goes to the front of its rank.
func (q *queue) join(key laneKey, r rank, retry bool) (*ticket, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lane(key)
	if err := q.refusal(l, r); err != nil {
		q.tidy(l)
		return nil, err
	}
	t := &ticket{lane: l, rank: r, turn: make(chan error, 1)}
	place := len(q.waiting[r])
	if retry {
		place = 0
	}
	q.waiting[r] = slices.Insert(q.waiting[r], place, t)
	l.waiting++
	q.serve()
	return t, nil
}

func (q *queue) refusal(l *lane, r rank) error {
	if err := q.global.refusal(); err != nil {
		return err
	}
	if l.waiting >= maxPerLane || len(q.waiting[r]) >= maxWaiting[r] {
		return ErrBusy
	}
	return l.hold.refusal()
}

// await blocks until the ticket's turn. If it returns nil, the caller has the
// lane and must release it.
func (q *queue) await(ctx context.Context, t *ticket) error {
	select {
	case err := <-t.turn:
		return err
	case <-ctx.Done():
	}
	q.mu.Lock()
	if i := slices.Index(q.waiting[t.rank], t); i >= 0 {
		q.waiting[t.rank] = slices.Delete(q.waiting[t.rank], i, i+1)
		q.call(t, context.Cause(ctx))
	}
	q.mu.Unlock()
	return <-t.turn
}

// release frees the lane that a ticket had.
func (q *queue) release(t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	t.lane.busy = false
	q.tidy(t.lane)
	q.serve()
}

// serve lets go every request that may go now.
func (q *queue) serve() {
	for !q.global.active() && !q.gap.active() {
		r, i := q.next()
		if i < 0 {
			return
		}
		if !q.pace.Allow() {
			wait := time.Duration((1 - q.pace.Tokens()) / globalRate * float64(time.Second))
			q.extend(&q.gap, max(wait, time.Millisecond), nil, nil)
			return
		}
		t := q.waiting[r][i]
		q.waiting[r] = slices.Delete(q.waiting[r], i, i+1)
		// The channel has had its turn: its other requests go to the back.
		others := q.remove(r, func(o *ticket) bool { return o.lane.key.channel == t.lane.key.channel })
		q.waiting[r] = append(q.waiting[r], others...)
		t.lane.busy = true
		q.call(t, nil)
	}
}

// next finds the first ticket whose lane is free. Its index is -1 if none is.
func (q *queue) next() (rank, int) {
	for r := range ranks {
		if i := slices.IndexFunc(q.waiting[r], func(t *ticket) bool { return !t.lane.busy && !t.lane.hold.active() }); i >= 0 {
			return r, i
		}
	}
	return 0, -1
}

// remove takes the tickets that match out of a rank, in order.
func (q *queue) remove(r rank, match func(*ticket) bool) (removed []*ticket) {
	q.waiting[r] = slices.DeleteFunc(q.waiting[r], func(t *ticket) bool {
		if match(t) {
			removed = append(removed, t)
			return true
		}
		return false
	})
	return removed
}

// call ends the wait of a ticket that has left its rank.
func (q *queue) call(t *ticket, err error) {
	t.lane.waiting--
	q.tidy(t.lane)
	t.turn <- err
}

func (q *queue) lane(key laneKey) *lane {
	l := q.lanes[key]
	if l == nil {
		l = &lane{key: key}
		q.lanes[key] = l
	}
	return l
}

// tidy forgets a lane that has nothing to remember.
func (q *queue) tidy(l *lane) {
	if l.waiting == 0 && !l.busy && !l.hold.active() && q.lanes[l.key] == l {
		delete(q.lanes, l.key)
	}
}

func (q *queue) len() (n int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, tickets := range q.waiting {
		n += len(tickets)
	}
	return n
}
