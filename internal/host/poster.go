package host

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

const (
	// editPause is the least time between two requests for one round message.
	editPause = 2 * time.Second
	// The message moves to the foot of the channel once buriedBy others have
	// come after it, and at most every movePause.
	buriedBy  = 8
	movePause = 15 * time.Second
	// moveGrace is how long a post that is under way may outlast its round.
	moveGrace = time.Second
)

// A poster keeps a round's message up to date. It has at most one request
// waiting, which is built only when its turn comes, so when Discord is slow
// the message changes less often but is never out of date on arrival.
type poster struct {
	game  *Game
	env   *Env
	abort func(store.Ending)
	bell  Bell
	// refused says, once, whether the first copy was.
	refused chan bool

	// These belong to the poster's goroutine.
	unsure  bool       // an earlier process or attempt may have posted the first copy
	oldCopy discord.ID // one that is yet to be deleted

	mu       sync.Mutex
	message  discord.ID // the last one posted
	stale    bool
	lost     bool    // it must be posted afresh
	gone     bool    // and there is no old copy to delete
	latest   lastIDs // the channel's last messages
	removed  lastIDs // and the last deleted, which can be before their post returns
	lastCall time.Time
}

// lastIDs holds the last few of a series, oldest first.
type lastIDs [buriedBy]discord.ID

func (l *lastIDs) add(id discord.ID) { *l = lastIDs(append(l[1:], id)) }

func newPoster(g *Game, abort func(store.Ending), restored bool) *poster {
	message := g.Record().Message
	return &poster{
		game: g, env: g.env, abort: abort, bell: NewBell(), refused: make(chan bool, 1), unsure: restored,
		message: message, lost: message == 0, gone: message == 0, stale: restored,
	}
}

// change alters the poster's state, and wakes it.
func (p *poster) change(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
	p.bell.Ring()
}

func (p *poster) refresh() { p.change(func() { p.stale = true }) }

func (p *poster) callForms(due time.Time) { p.change(func() { p.stale, p.lastCall = true, due }) }

func (p *poster) deleted(id discord.ID) {
	p.change(func() {
		p.removed.add(id)
		if id == p.message {
			p.lost, p.gone = true, true
		}
	})
}

// pushed notes a new message in the channel.
func (p *poster) pushed(id discord.ID) { p.change(func() { p.latest.add(id) }) }

// makeDo settles for the copy that is in the channel until there is more news,
// and reports whether there is one.
func (p *poster) makeDo() (standing bool) {
	p.change(func() {
		if standing = !p.gone; standing {
			p.lost, p.stale, p.latest = false, false, lastIDs{}
		}
	})
	return standing
}

func (p *poster) run(ctx context.Context) {
	var first sync.Once
	report := func(refused bool) { first.Do(func() { p.refused <- refused }) }
	defer report(false)

	r := p.game.Record()
	var failures, repairs Backoff
	var nextMove time.Time
	for next := r.Start; p.env.Wait(ctx, next, nil); {
		p.mu.Lock()
		old, lost, stale, buried := p.message, p.lost, p.stale, p.latest[0] > p.message
		p.mu.Unlock()

		// A round that nobody is playing does not follow the conversation down.
		buried = buried && p.env.Now().Sub(p.game.lastActive()) < idleLimit

		var err error
		switch now := p.env.Now(); {
		case lost || buried && !now.Before(nextMove):
			if err = p.post(ctx, r.Channel, old); err == nil || Hopeless(err) {
				report(err != nil)
			}
			switch {
			case errors.Is(err, discord.ErrChannelGone):
				p.abort(store.Abandoned)
				return
			case errors.Is(err, discord.ErrRejected) && p.makeDo():
				// A filter objects to a name or a word, which is no reason to end the round.
			case Hopeless(err):
				p.game.log.Warn("the round message cannot be posted", "err", err)
				p.abort(store.Muted)
				return
			}
			nextMove = p.env.Now().Add(movePause)
		case stale:
			err = p.edit(ctx, r.Channel, old)
		case buried:
			p.env.Wait(ctx, nextMove, p.bell)
			continue
		default:
			p.env.Wait(ctx, time.Time{}, p.bell)
			continue
		}

		switch now := p.env.Now(); {
		case err != nil:
			p.game.log.Debug("the round message will be tried again", "err", err)
			next = failures.Next(now)
		case lost && old != 0: // do not fight another bot that deletes it
			next = repairs.Next(now)
		default:
			failures, next = Backoff{}, now.Add(editPause)
		}
	}
}

// status returns what the message should say, and notes that it is about to.
func (p *poster) status() view.Status {
	p.mu.Lock()
	p.stale = false
	lastCall := p.lastCall
	p.mu.Unlock()
	s := p.game.Status()
	s.LastCall = lastCall
	return s
}

// post puts a new copy of the message at the foot of the channel, and deletes
// the old one, if any.
func (p *poster) post(ctx context.Context, channel, old discord.ID) error {
	// Giving up halfway would leave a copy that nothing updates or removes.
	ctx, begin, done := lingering(ctx, moveGrace)
	defer done()
	post := Post{Channel: channel, Nonce: Nonce("board", max(old, p.game.ID)), Build: func() discord.Message {
		begin()
		m := view.RoundPost(p.status())
		m.Silent = old != 0
		return m
	}}
	if old == 0 {
		post.Priority = discord.Urgent
		if p.unsure {
			post.Since, post.Mark = []time.Time{p.game.Record().Start}, view.RoundMark(p.game.ID)
		}
		p.unsure = true
	}
	var id discord.ID
	var err error
	onOwnStack(func() { id, err = p.game.Send(ctx, post) })
	if err != nil {
		p.refresh()
		return err
	}
	var oldGone bool
	p.change(func() {
		deleted := slices.Contains(p.removed[:], id)
		oldGone, p.message, p.lost, p.gone = p.gone, id, deleted, deleted
	})

	// The id is saved even if the round has just ended or the bot is stopping.
	saveCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), saveWait)
	defer cancel()
	if err := p.game.SetMessage(saveCtx, channel, id); err != nil {
		p.game.log.Warn("the round message's id was not saved", "err", err)
	}
	if !oldGone {
		p.oldCopy = old
		p.deleteOldCopy(ctx, channel)
	}
	return nil
}

// deleteOldCopy is called once more when run has returned, since a busy queue
// can keep a deletion waiting past the end of the round.
func (p *poster) deleteOldCopy(ctx context.Context, channel discord.ID) {
	if p.oldCopy == 0 {
		return
	}
	err := p.env.Discord.Delete(ctx, channel, p.oldCopy)
	if err != nil {
		p.game.log.Debug("an old copy of the round message was not deleted", "err", err)
	}
	if err == nil || Hopeless(err) {
		p.oldCopy = 0
	}
}

func (p *poster) edit(ctx context.Context, channel, id discord.ID) error {
	err := p.env.Discord.Edit(ctx, channel, id, func() discord.Message { return view.RoundEdit(p.status()) })
	switch {
	case errors.Is(err, discord.ErrChannelGone):
		p.abort(store.Abandoned)
	case errors.Is(err, discord.ErrMessageGone):
		p.deleted(id)
	case errors.Is(err, discord.ErrRejected): // a new message would say the same
	case Hopeless(err) || errors.Is(err, discord.ErrTooOld):
		p.change(func() { p.lost = true }) // a new message mends all of these, or shows that nothing will
	case err != nil:
		p.refresh()
	}
	return err
}
