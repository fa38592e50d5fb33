package discord

import (
	"sync"
	"time"
)

// A Clock tells Discord's time, whatever the host's clock says. It starts from
// the host's time, runs on the host's monotonic clock, and is corrected by the
// ids of new things and by the Date of each response. It is safe for concurrent
// use.
type Clock struct {
	origin time.Time // a monotonic reading

	mu       sync.Mutex
	atOrigin time.Time // what Discord's clock said then
	advanced time.Time // when, on the host, it was last put forward
	alarms   map[*time.Timer]time.Time
}

func newClock() *Clock {
	now := time.Now()
	return &Clock{origin: now, atOrigin: now.Round(0), alarms: map[*time.Timer]time.Time{}}
}

// Now returns the time. It steps back only when Discord's clock is proved to be
// behind.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.reading(time.Now())
}

// AfterFunc runs f in its own goroutine once Now reaches at, by running or by a
// jump. Calling stop before then prevents it.
func (c *Clock) AfterFunc(at time.Time, f func()) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var timer *time.Timer
	timer = time.AfterFunc(c.until(at), func() {
		c.mu.Lock()
		due := c.ring(timer)
		c.mu.Unlock()
		if due {
			f()
		}
	})
	c.alarms[timer] = at
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		timer.Stop()
		delete(c.alarms, timer)
	}
}

// ring reports whether an alarm whose timer fired is still set and due. If the
// clock was put back meanwhile, it waits out the rest.
func (c *Clock) ring(timer *time.Timer) bool {
	at, set := c.alarms[timer]
	if left := c.until(at); set && left > 0 {
		timer.Reset(left)
		return false
	}
	delete(c.alarms, timer)
	return set
}

func (c *Clock) reading(host time.Time) time.Time { return c.atOrigin.Add(host.Sub(c.origin)) }

func (c *Clock) until(at time.Time) time.Duration { return at.Sub(c.reading(time.Now())) }

// passed records that Discord's clock has reached t.
func (c *Clock) passed(t time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	behind := c.until(t)
	if behind <= 0 {
		return
	}
	c.atOrigin = c.atOrigin.Add(behind)
	c.advanced = time.Now()
	for timer, at := range c.alarms {
		timer.Reset(c.until(at))
	}
}

// dated records the Date of a response to a request made at sent, on the host.
// A Date is in whole seconds, so at sent Discord's clock was short of the next.
func (c *Clock) dated(date, sent time.Time) {
	c.passed(date)
	c.mu.Lock()
	defer c.mu.Unlock()
	ahead := c.reading(sent).Sub(date.Add(time.Second))
	if ahead <= 0 || !sent.After(c.advanced) { // no proof, or older than the news of a jump
		return
	}
	if ahead > time.Second {
		// Far out: err on the slow side, which the next id corrects.
		ahead = -c.until(date)
	}
	c.atOrigin = c.atOrigin.Add(-ahead)
}
