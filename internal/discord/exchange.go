package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const maxResponseBytes = 16 << 20

// roundTripFunc makes a function an [http.RoundTripper].
type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }

// exchange makes one request through discordgo. The status and headers are taken
// on their way in, since discordgo returns them only for some failures and its
// errors quote the URL, which may hold a token.
func (c *Client) exchange(ctx context.Context, r *request, b body) *response {
	ctx, cancel := context.WithTimeout(ctx, r.patience().timeout)
	defer cancel()

	res := new(response)
	tap := &http.Client{Transport: roundTripFunc(func(req *http.Request) (*http.Response, error) {
		resp, err := c.transport.RoundTrip(req)
		if err != nil {
			res.err = err
			return nil, err
		}
		res.status, res.header = resp.StatusCode, resp.Header
		resp.Header = http.Header{} // leaves no redirect to follow and no limit to misread
		resp.Body = http.MaxBytesReader(nil, resp.Body, maxResponseBytes)
		return resp, nil
	})}
	// A bucket of its own makes discordgo neither wait nor remember.
	bucket := discordgo.NewRatelimiter().LockBucket("")

	c.counts.requests.Add(1)
	sent := time.Now()
	var err error
	res.body, err = c.rest.RequestWithLockedBucket(r.method, c.base+r.path, b.contentType, b.data, bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(tap))

	switch {
	case res.err != nil:
		op, ok := errors.AsType[*net.OpError](res.err)
		res.unsent = ok && op.Op == "dial"
	case res.status >= 300:
		_ = json.Unmarshal(res.body, &res.problem) // a proxy's error page leaves it empty
	case err != nil:
		res.status, res.err = 0, err
	}
	if res.status == http.StatusTooManyRequests {
		c.counts.rateLimited.Add(1)
	}
	// A failure may come from a proxy, with a clock of its own.
	if date, err := http.ParseTime(res.header.Get("Date")); err == nil && res.ok() {
		c.clock.dated(date, sent)
	}
	return res
}
