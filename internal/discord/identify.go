package discord

import (
	"context"
	"net/http"
	"time"
)

const (
	identifyGap     = 5 * time.Second // Discord's least between two
	identifyReserve = 5               // never spent, since spending the last resets the token
)

// An allowance is what is left of the day's session starts. Discord keeps the
// count, so it holds across crashes.
type allowance struct {
	Total       int   `json:"total"`
	Remaining   int   `json:"remaining"`
	ResetMillis int64 `json:"reset_after"`
}

// delay returns how long to wait before starting a session, and whether one may
// be started then without asking again. The first half of the allowance is free,
// and the second is spread over the time until it is renewed. The wait comes
// before the start, so a process that keeps crashing cannot skip it.
func (a allowance) delay() (d time.Duration, enough bool) {
	reset := time.Duration(a.ResetMillis) * time.Millisecond
	spare := a.Remaining - identifyReserve
	switch {
	case a.Total == 0: // a compatible server that keeps no count
		return 0, true
	case spare <= 0:
		return max(reset, identifyGap), false
	case a.Remaining > a.Total/2:
		return 0, true
	}
	return reset / time.Duration(spare), true
}

// awaitIdentify learns the gateway's address, and blocks until a session may be
// started there.
func (g *gateway) awaitIdentify(ctx context.Context) error {
	if err := sleep(ctx, time.Until(g.identified.Add(identifyGap))); err != nil {
		return err
	}
	for {
		var in struct {
			URL   string    `json:"url"`
			Limit allowance `json:"session_start_limit"`
		}
		if err := g.client.do(ctx, &request{action: "find gateway", method: http.MethodGet, path: "/gateway/bot", result: &in}); err != nil {
			return err
		}
		g.address = in.URL
		delay, enough := in.Limit.delay()
		if delay > 0 {
			g.client.log.Warn("most of today's gateway logins are spent, so this one waits; look for a crash loop or a second copy of the bot",
				"left", in.Limit.Remaining, "wait", delay.Round(time.Second))
		}
		if err := sleep(ctx, delay); err != nil || enough {
			return err
		}
	}
}
