package channel

import (
	"context"
	"sync/atomic"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
	"bogglebot/internal/wait"
)

// warningLead is how long before its end a round at least twice as long is warned.
const warningLead = 30 * time.Second

// A round is a live round in its channel.
type round struct {
	*live.Round
	host     *Host
	sender   *sender
	message  *roundMessage
	channel  discord.ID
	start    time.Time
	restored bool

	tasks    *wait.Group // ends with the round
	keeper   *wait.Task  // runs keepUp, which alone uses warned and giveUpAt
	warned   bool
	giveUpAt time.Time
	due      atomic.Bool // the engine is waiting for the last catching up
	dropped  atomic.Bool // a typed message found no room

	line  line
	typed typedState // belongs to whoever has the turn in line
}

func (h *Host) newRound(record game.Round, post store.Post, restored bool) *round {
	r := &round{host: h, sender: h.newSender(record, post), channel: post.Channel, start: record.Start, restored: restored, tasks: wait.NewGroup(h.tasks)}
	r.message = &roundMessage{
		sender: r.sender, picture: view.RoundPicture(record.Board), wake: wait.NewSignal(), firstPost: make(chan bool, 1),
		mayBePosted: restored, id: post.Message, repost: post.Message == 0, gone: post.Message == 0, stale: restored,
	}
	r.typed = newTypedState(record, post, h.CanRead(record.Server))
	r.keeper = r.tasks.Task(h.clock, r.sender.log, "catching up failed", r.keepUp)
	r.warned = record.Duration() < 2*warningLead || post.Message != 0 && record.End().Sub(h.clock.Now()) < warningLead
	r.message.onFirstPost = r.keeper.Wake
	return r
}

// begin starts on a round that the engine has announced. Hold the host's mu.
func (r *round) begin(announced *live.Round) {
	if r.Round, r.message.round = announced, announced; !r.restored {
		r.typed.session = r.host.gateway.shardOf(r.Server).session
	}
	r.keeper.Wake()
	r.tasks.Go(func() {
		if !r.restored && r.sender.where().Permissions != store.UsedPermissions {
			r.sender.save(r.tasks, func(*store.Post) {})
		}
		r.message.run(r.tasks)
	})
}

// keepUp does the work that cannot be done in a guess's turn, and returns when there will be more.
func (r *round) keepUp() (next time.Time, err error) {
	r.catchUp()
	record, now := r.Record(), r.host.clock.Now()
	if r.sender.where().Message == 0 && record.StoppedAt.IsZero() {
		return next, nil // its timer will start when its board is up
	}
	if r.due.Load() {
		if next = r.finalRead(); !next.IsZero() {
			return next, nil
		}
	}
	if warnAt := record.End().Add(-warningLead); !r.warned && now.Before(warnAt) {
		return warnAt, nil
	} else if !r.warned && !r.Closing() {
		r.notify(nonce("warning", r.ID), func() discord.Message { return view.Warning(record, r.host.clock.Now()) })
	}
	r.warned = true
	return next, nil
}

// finish posts the results of a round that the engine has scored.
func (r *round) finish() {
	r.tasks.Close()
	if record := r.Record(); record.Stage == game.Scored {
		// A channel that refuses posts is not worth another refusal for its history.
		r.sender.postResults(r.restored && record.Ending != game.Muted)
		r.message.deleteOldCopy(r.host.tasks)
	}
}

func (r *round) notify(nonce string, build func() discord.Message) {
	r.tasks.Go(func() { r.host.notify(r.tasks, r.channel, nonce, build) })
}

// notify posts a short notice. One that fails is not worth a retry.
func (h *Host) notify(ctx context.Context, channel discord.ID, nonce string, build func() discord.Message) {
	if _, err := h.Discord.Send(ctx, channel, nonce, discord.Routine, build); err != nil {
		h.Log.Debug("a notice was not posted", "channel", channel.String(), "err", err)
	}
}
