package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
	"bogglebot/internal/wait"
)

// workTime bounds the work on one message.
const workTime = 2 * time.Second

// A socket is one open page.
type socket struct {
	server   *Server
	conn     *websocket.Conn
	language view.Language
	writing  wait.Mutex // held while a message is being written

	// These are set once it has shown its link.
	link     store.Link
	room     *room
	messages *rate.Limiter
	task     *wait.Task // runs catchUp, which has sent and sentWords to itself

	sent         frame
	sentWords    int
	sheetChanged atomic.Bool // since its words were last sent
	revoked      atomic.Bool
}

// run reads the page's messages until it goes, or the server does.
func (c *socket) run() {
	s := c.server
	defer c.conn.Close()
	defer context.AfterFunc(s.tasks, func() { c.conn.Close() })()
	defer s.open.Add(-1)
	if s.open.Add(1) > maxSockets {
		c.refuse(busy)
		return
	}
	c.conn.SetReadLimit(maxMessage)
	erasures := s.erasures.Load()
	if !c.greet() {
		return
	}
	c.task = s.tasks.Task(s.Clock, s.Log, "a board page could not be updated", c.catchUp)
	s.enter(c)
	defer s.leave(c)
	if s.erasures.Load() != erasures { // its link may have gone since it was checked, so the page must try again
		c.refuse(busy)
		return
	}
	for m, ok := c.read(longestQuiet); ok; m, ok = c.read(longestQuiet) {
		arrived := s.Clock.Now().Truncate(time.Millisecond)
		// One that comes too soon waits, and so does the page's next behind it.
		if c.messages.Wait(s.tasks) != nil {
			return
		}
		if !arrived.Before(c.link.Expires) || c.revoked.Load() {
			c.refuse(badLink)
			return
		}
		c.send(c.answer(m, arrived))
	}
}

func (c *socket) read(within time.Duration) (m message, ok bool) {
	ok = c.conn.SetReadDeadline(time.Now().Add(within)) == nil && c.conn.ReadJSON(&m) == nil
	return m, ok
}

// greet reads the page's link, and reports whether it is a good one.
func (c *socket) greet() bool {
	hello, ok := c.read(helloWait)
	if !ok {
		return false
	}
	ctx, cancel := context.WithTimeout(c.server.tasks, workTime)
	defer cancel()
	var err error
	switch c.link, err = c.server.DB.Link(ctx, hash(hello.Secret), c.server.Clock.Now()); {
	case errors.Is(err, game.ErrNotFound):
		c.refuse(badLink)
	case err != nil:
		c.server.Log.Warn("a board page's link could not be checked", "err", err)
		c.refuse(busy)
	default:
		c.send(update{You: &youPart{Name: c.link.Name, CanStart: c.link.CanPost && c.link.Channel != 0, Daily: c.link.Channel == 0}})
	}
	return err == nil
}

// answer acts on a message that arrived at the given time.
func (c *socket) answer(m message, at time.Time) update {
	ctx, cancel := context.WithTimeout(c.server.tasks, workTime)
	defer cancel()
	var round *live.Round
	if f := c.room.frame.Load(); f != nil {
		round = f.round
	}
	var err error
	switch {
	case m.Type == "guess":
		return update{Verdict: c.guess(ctx, round, m, at)}
	case m.Type != "start" && m.Type != "computer" && m.Type != "hint": // a ping
	case m.Type == "hint" && round != nil && round.Traits.AllDay:
		err = round.OwnHint(ctx, c.link.Player, at)
		c.sheetChanged.Store(true)
		c.task.Wake()
	case !c.link.CanPost || c.link.Channel == 0:
		err = view.PostersOnly
	case m.Type == "start":
		err = c.start(ctx, round, "", at)
	case m.Type == "computer":
		err = c.start(ctx, round, game.Matched, at)
	case round != nil && !at.Before(round.Record().Start):
		_, err = round.Hint(ctx, at)
	}
	return update{Notice: c.explain(err)}
}

func (c *socket) guess(ctx context.Context, round *live.Round, m message, at time.Time) *verdictPart {
	v := &verdictPart{ID: m.ID, Kind: refused}
	switch {
	case round == nil && c.room.frame.Load() == nil: // the room has yet to read its round
		v.Kind = failed
		return v
	case round == nil || round.ID.String() != m.Round:
		v.Text = c.explain(game.RoundOver)
		return v
	}
	outcomes, err := round.Submit(ctx, game.Guess{Guess: boggle.Guess{Player: c.link.Player, At: at, Text: m.Word}, Name: c.link.Name, KeepName: true, Heard: at})
	if err != nil || len(outcomes) == 0 {
		if err != nil && !view.IsRefusal(err) {
			v.Kind = failed
		}
		v.Text = c.explain(err)
		return v
	}
	o := outcomes[0]
	v.Word, v.Kind, v.Points = round.Record().Spelt(o.Word), kindOf(o.Verdict), o.Points
	if game.Has(outcomes, boggle.Scored) {
		c.sheetChanged.Store(true)
		defer c.task.Wake()
	}
	switch o.Verdict {
	case boggle.Scored:
	case boggle.Taken: // its reason names the finder
		v.Text = c.language.Reason(round.Sheet(c.link.Player), o, at)
	default: // a whole sheet would keep a crowded daily locked for longer than the guess did
		v.Text = c.language.Reason(game.Sheet{Round: round.Record()}, o, at)
	}
	return v
}

// start begins the channel's next round, like its last if it has had one, and with any opponent given.
// After a match it begins another, as the podium's button does, unless one is already set for later.
func (c *socket) start(ctx context.Context, last *live.Round, opponent game.Level, at time.Time) error {
	engine := c.server.Engine
	if err := engine.CanStart(c.link.Channel, c.link.Player); err != nil {
		return err
	}
	if last != nil && last.Record().Match != 0 {
		if err := c.rematch(ctx, last.Record().Match, opponent, at); !errors.Is(err, game.MatchWaiting) && !errors.Is(err, game.ErrNotFound) {
			return err
		}
	}
	settings, err := c.server.DB.SettingsIn(ctx, c.link.Server, c.link.Channel)
	if err != nil {
		return err
	}
	if last != nil {
		settings = settings.Again(last.Record())
	}
	settings.Opponent = cmp.Or(opponent, settings.Opponent)
	r := settings.Round(c.link.Server, c.link.Channel, c.link.Player)
	if err := engine.Deal(ctx, &r, settings.Size); err != nil {
		return err
	}
	r.Start = at.Add(game.Countdown)
	_, err = engine.Start(ctx, r)
	return err
}

func (c *socket) rematch(ctx context.Context, id game.ID, opponent game.Level, at time.Time) error {
	last, err := c.server.DB.Match(ctx, c.link.Server, id)
	if err != nil {
		return err
	}
	last.Settings.Opponent = cmp.Or(opponent, last.Settings.Opponent)
	return c.server.Matches.Start(ctx, game.Match{
		ID: game.NewID(at), Server: c.link.Server, Channel: c.link.Channel, Starter: c.link.Player,
		Settings: last.Settings, Rounds: last.Rounds, Start: at,
	})
}

// explain returns what the player should read about an error, if there is one.
func (c *socket) explain(err error) string {
	if err == nil {
		return ""
	}
	if !view.IsRefusal(err) {
		c.server.Log.Error("a board page's request failed", "err", err)
	}
	return c.language.PlainRefusal(err)
}

// catchUp sends the parts of the room's latest frame that the page has yet to see.
func (c *socket) catchUp() (next time.Time, err error) {
	f := c.room.frame.Load()
	if f == nil {
		return next, nil
	}
	var u update
	newSetup, own := !bytes.Equal(f.setup, c.sent.setup), f.players[c.link.Player]
	if newSetup {
		u.Round, c.sent = f.setup, frame{}
	}
	if !bytes.Equal(f.hint, c.sent.hint) {
		u.Hint = f.hint
	}
	if f.news != nil && (!bytes.Equal(f.news, c.sent.news) || own.rank != c.sent.players[c.link.Player].rank) {
		u.News, u.Rank = f.news, &own.rank
	}
	// Their words change when they score, here or in the channel, and a team's list of what is left when anyone does.
	if f.news != nil && (c.sheetChanged.Swap(false) || newSetup || f.reloads != c.sent.reloads || own.words > c.sentWords || u.News != nil && f.round.Traits.Joint) {
		sheet := f.round.Sheet(c.link.Player)
		u.Mine, c.sentWords = mineOf(sheet), sheet.Player.Found()
		if sheet.Hint != nil {
			u.Hint = encode(hintOf(c.language, *sheet.Hint))
		} else if f.round.Traits.AllDay {
			u.Hint = encode(hintPart{})
		}
	}
	if u.Round != nil || u.Hint != nil || u.News != nil || u.Mine != nil {
		c.send(u)
	}
	if f.results != nil && !bytes.Equal(f.results, c.sent.results) {
		// They are long, so every page is sent the same copy.
		c.write(fmt.Appendf(nil, `{"now":%d,"results":`, c.server.Clock.Now().UnixMilli()), f.results, []byte("}"))
	}
	c.sent = *f
	return next, nil
}

func (c *socket) send(u update) {
	u.Now = c.server.Clock.Now().UnixMilli()
	c.write(encode(u))
}

// write sends the pieces as one message. A page that will not take it is dropped, and can come back.
func (c *socket) write(pieces ...[]byte) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.conn.SetWriteDeadline(time.Now().Add(writeWait)) // it only notes the time
	w, err := c.conn.NextWriter(websocket.TextMessage)
	for i := 0; i < len(pieces) && err == nil; i++ {
		_, err = w.Write(pieces[i])
	}
	if err != nil || w.Close() != nil {
		c.conn.Close()
	}
}

func (c *socket) refuse(why refusal) {
	c.send(update{Refused: why})
	c.conn.Close()
}
