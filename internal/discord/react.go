package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"
)

const (
	reactionLife  = 5 * time.Second // a later one no longer reads as an answer
	reactionPause = 5 * time.Minute // for a channel that refuses one
)

// React puts an emoji on a message, if there is room to. It never blocks.
// Reactions go after everything else and in order within a channel; one that
// cannot be made within five seconds is dropped.
func (c *Client) React(channel, message ID, emoji string) {
	r := &request{
		action: "react", method: http.MethodPut, path: messagePath(channel, message) + "/reactions/" + url.PathEscape(emoji) + "/@me",
		channel: channel, rank: rankReaction,
	}
	if !c.enter() {
		return
	}
	// Taking the ticket here keeps the order, and starts no goroutine to be refused.
	var err error
	if r.ticket, err = c.queue.join(r.lane(), r.rank, false); err != nil {
		c.counts.dropped.Add(1)
		c.work.Done()
		return
	}
	go func() {
		defer c.work.Done()
		ctx, cancel := context.WithTimeout(c.life, reactionLife)
		defer cancel()
		if err := c.retry(ctx, r); err != nil {
			c.counts.dropped.Add(1)
			c.log.Debug("dropped a reaction", "channel", channel, "err", err)
		}
	}()
}

// refusesReactions reports whether an error would meet any reaction in the
// channel, and not only that on one message.
func refusesReactions(err error) bool {
	return errors.Is(err, ErrForbidden) || errors.Is(err, ErrChannelGone) || errors.Is(err, ErrArchived)
}
