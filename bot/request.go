package bot

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"bogglebot/boggle"
	"bogglebot/internal/channel"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
	"bogglebot/internal/wait"
)

const (
	// answerWindow is how long Discord waits for a first answer. Work that is not
	// done after deferAfter gets more time by a deferral.
	answerWindow = 3 * time.Second
	deferAfter   = 1500 * time.Millisecond
	// leastDeferAfter lets quick work finish first, even if its request came late.
	leastDeferAfter = 200 * time.Millisecond

	workTime = 10 * time.Second
	// quickWorkTime is for work that cannot be deferred, and for any once the bot is
	// stopping. It leaves time to apologise within answerWindow.
	quickWorkTime = 2 * time.Second
	// answerTime bounds the work and its answer together.
	answerTime = 30 * time.Second
)

// A request is one interaction on its way to an answer.
type request struct {
	*discord.Interaction
	server, channel game.ID
	player          boggle.Player
	// at is when the player acted, and heard when the bot learnt of it, on Discord's clock.
	at, heard time.Time
	// action is what a component or a form asks for.
	action view.Action
	// language is that of a private answer.
	language view.Language
	// place is a guess's place among the others in its channel.
	place *channel.Place

	ctx       context.Context // for the work
	answerCtx context.Context
	client    *discord.Client
	answered  bool
	// stopDeferral prevents the deferral, or waits for one that has begun.
	stopDeferral func()
}

// accept starts on an interaction, and never blocks.
func (b *bot) accept(i *discord.Interaction) {
	answer, slowDown := b.limits.admit(i)
	if !answer {
		b.metrics.ignored.Inc()
		return
	}
	r := &request{
		Interaction: i, server: game.ID(i.Guild), channel: game.ID(i.Channel), player: boggle.Player(i.User.ID),
		at: i.ID.Time(), heard: b.discord.Clock().Now(), client: b.discord, language: view.In(i.Locale),
	}
	if action, ok := view.ParseAction(i.CustomID); ok {
		r.action = action
	}
	if i.Replayed && r.heard.Sub(r.at) > answerWindow && !carriesGuess(r) {
		// Its player was told long ago that it failed. Only a guess is still wanted.
		return
	}
	end := b.allowTime(r)

	h, name := route(r)
	switch {
	case slowDown:
		h, name = refuse(view.SlowDown), "flood"
	case h == nil:
		h, name = refuse(view.Unknown), "unknown"
	case carriesGuess(r):
		r.place = b.channels.Join(r.Channel)
	}
	b.limits.inHand.Add(1)
	b.requests.Go(func() {
		wait.GrowStack()
		defer b.limits.inHand.Add(-1)
		defer end()
		defer prometheus.NewTimer(b.metrics.requests.WithLabelValues(name)).ObserveDuration()
		r.place.Wait()
		defer r.place.Leave()
		b.conclude(r, name, b.call(h, r))
	})
	if b.limits.inHand.Load() > busyRequests {
		runtime.Gosched()
	}
}

// allowTime sets a request's deadlines, and has it deferred if it is slow. Call end
// when it is done.
func (b *bot) allowTime(r *request) (end func()) {
	work := quickWorkTime
	r.stopDeferral = func() {}
	deferrable := r.Kind != discord.Completing && r.action.Verb != view.OpenForm
	if deferrable {
		work = workTime
	}
	var endWork, endAnswer context.CancelFunc
	r.answerCtx, endAnswer = context.WithTimeout(context.WithoutCancel(b.requests), answerTime)
	r.ctx, endWork = context.WithTimeout(r.answerCtx, work)
	if deferrable {
		r.stopDeferral = b.deferLater(r)
	}
	stop := context.AfterFunc(b.requests, func() {
		time.AfterFunc(quickWorkTime, endWork)
		time.AfterFunc(answerWindow, endAnswer)
	})
	return func() {
		stop()
		endWork()
		endAnswer()
		r.stopDeferral()
	}
}

// deferLater defers a request before Discord gives up on it, unless stop is called first.
func (b *bot) deferLater(r *request) (stop func()) {
	age := max(r.heard.Sub(r.at), 0)
	done := make(chan struct{})
	timer := time.AfterFunc(max(deferAfter-age, leastDeferAfter), func() {
		defer close(done)
		if err := b.discord.Defer(r.answerCtx, r.Interaction); err != nil {
			b.log.Warn("a slow request could not be deferred", "err", err)
		}
	})
	return sync.OnceFunc(func() {
		if !timer.Stop() {
			<-done
		}
	})
}

func refuse(why view.Refusal) handler { return func(*bot, *request) error { return why } }

// call runs a handler, and turns a panic into an error.
func (b *bot) call(h handler, r *request) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if _, known := view.ForLocale(r.Locale); !known {
		r.language = b.publicLanguage(r)
	}
	if err := checkChoices(r); err != nil {
		return err
	}
	if r.Parent != 0 {
		if err := b.db.NoteThread(r.ctx, r.server, r.channel, game.ID(r.Parent)); err != nil {
			return err
		}
	}
	return h(b, r)
}

// conclude sorts an error into what the player reads and what the operator does.
func (b *bot) conclude(r *request, name string, err error) {
	if err != nil && !r.answered {
		if !view.IsRefusal(err) {
			b.metrics.failures.Inc()
			b.log.Error("a request failed", "request", name, "err", err)
		}
		err = r.reply(r.language.Refusal(err))
	}
	if err != nil {
		b.metrics.failures.Inc()
		b.log.Warn("an answer was not delivered", "request", name, "err", err)
	}
}

// publicLanguage is that of the channel's live round, or else the channel's own.
func (b *bot) publicLanguage(r *request) view.Language {
	if current := b.engine.In(r.channel); current != nil {
		return view.In(current.Language)
	}
	settings, err := b.db.SettingsIn(r.ctx, r.server, r.channel)
	if err != nil { // an answer in English is better than none
		b.log.Warn("a channel's language could not be read", "err", err)
	}
	return view.In(settings.Language)
}

// fallBackOn answers in a round's language, unless the bot speaks the player's own.
func (r *request) fallBackOn(code string) {
	if _, known := view.ForLocale(r.Locale); !known {
		r.language = view.In(code)
	}
}

// sendPermission returns what it takes to post where the request was made.
func (r *request) sendPermission() discord.Permissions {
	if r.InThread {
		return discord.SendMessagesInThreads
	}
	return discord.SendMessages
}

// answering comes before any answer. It lets the next guess go ahead, so that none
// waits for Discord.
func (r *request) answering() {
	r.answered = true
	r.place.Leave()
	r.stopDeferral()
}

// reply answers with a new message.
func (r *request) reply(m discord.Message) error {
	r.answering()
	return r.client.Reply(r.answerCtx, r.Interaction, m)
}

// show answers with a private message. If the request came from one, the answer
// takes its place, so that they do not pile up.
func (r *request) show(m discord.Message) error {
	if !r.FromPrivate {
		return r.reply(m)
	}
	return r.update(m)
}

// update answers by changing the message that the request came from.
func (r *request) update(m discord.Message) error {
	r.answering()
	return r.client.Update(r.answerCtx, r.Interaction, m)
}

// mayPost reports whether the person asking could write in the channel themselves.
func (r *request) mayPost() bool { return r.server == 0 || r.UserPermissions.Has(r.sendPermission()) }
