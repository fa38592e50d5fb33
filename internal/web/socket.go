package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"bogglebot/internal/game"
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
	task     *wait.Task // runs catchUp, which alone uses sent and sentWords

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
