package web

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/view"
	"bogglebot/internal/wait"
)

// A room makes a frame at most every framePause, and slows down as it fills, so
// that it sends no more than about updatesPerSecond.
const (
	framePause       = 100 * time.Millisecond
	updatesPerSecond = 1000
	updatesAtOnce    = 50
)

// A roomKey names a channel or, where channel is 0, a server's daily, and the language that it is read in.
type roomKey struct {
	server, channel game.ID
	language        view.Language
}

// A room follows one channel's rounds, or one server's dailies, for the pages that show them.
type room struct {
	server  *Server
	key     roomKey
	task    *wait.Task // runs refresh, which alone uses pausedUntil
	frame   atomic.Pointer[frame]
	reloads atomic.Int64     // how often the server's words have changed
	sockets map[*socket]bool // guarded by the server's mu

	pausedUntil time.Time
}

// A frame is a room's round at one moment, encoded once for all its pages. It never changes.
type frame struct {
	round   *live.Round // nil if the channel has had none
	reloads int64       // the room's, from before the round was read
	// The parts of an update. Each is nil where there is nothing to show.
	setup, news, hint, results []byte
	players                    map[boggle.Player]standing
}

// A standing is what a frame knows of one player.
type standing struct{ rank, words int }

// roomFor returns a room, and makes it if need be. Hold s.mu.
func (s *Server) roomFor(key roomKey) *room {
	if s.rooms[key] == nil {
		r := &room{server: s, key: key, sockets: map[*socket]bool{}}
		r.task = s.tasks.Task(s.Clock, s.Log, "a board page's round could not be read", r.refresh)
		s.rooms[key] = r
	}
	return s.rooms[key]
}

// follow wakes the room that each of the engine's events is about.
func (s *Server) follow() {
	for e, ok := s.events.Next(s.tasks); ok; e, ok = s.events.Next(s.tasks) {
		channel := e.Round.Channel
		if e.Round.Traits.AllDay {
			channel = 0
		}
		s.Refresh(e.Round.Server, channel)
	}
}

// Refresh has the pages of a channel or, for 0, of a server's daily brought up to date.
func (s *Server) Refresh(server, channel game.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range view.Languages {
		if r := s.rooms[roomKey{server, channel, l}]; r != nil {
			r.task.Wake()
		}
	}
}

// ReloadWords takes what a server now forbids off its pages. Call it after the engine's.
func (s *Server) ReloadWords(server game.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, r := range s.rooms {
		if key.server == server {
			r.reloads.Add(1)
			r.task.Wake()
		}
	}
}

// refresh makes a new frame and hands it round. It returns when the next is due, news or no news.
func (r *room) refresh() (next time.Time, err error) {
	s, now := r.server, r.server.Clock.Now()
	if now.Before(r.pausedUntil) {
		return r.pausedUntil, nil
	}
	s.mu.Lock()
	sockets := slices.Collect(maps.Keys(r.sockets))
	s.mu.Unlock()
	if len(sockets) == 0 {
		return next, nil
	}
	reloads := r.reloads.Load()
	round, err := r.current(s.tasks, now)
	if err != nil {
		return next, err
	}
	f := &frame{round: round, reloads: reloads, setup: encode(roundPart{})}
	if round != nil {
		if next, err = r.fill(f, now); err != nil {
			return next, err
		}
	}
	// A new board reaches everyone at once. Mere news is spread over the pause, so
	// that no verdict waits behind a whole crowd's updates.
	old := r.frame.Swap(f)
	wakeAll(sockets[:min(len(sockets), updatesAtOnce)])
	for i := updatesAtOnce; i < len(sockets); i += updatesAtOnce {
		if some := sockets[i:min(len(sockets), i+updatesAtOnce)]; old == nil || !bytes.Equal(old.setup, f.setup) {
			wakeAll(some)
		} else {
			s.Clock.AfterFunc(now.Add(time.Duration(i)*time.Second/updatesPerSecond), func() { wakeAll(some) })
		}
	}
	r.pausedUntil = now.Add(max(framePause, time.Duration(len(sockets))*time.Second/updatesPerSecond))
	return next, nil
}

func wakeAll(sockets []*socket) {
	for _, c := range sockets {
		c.task.Wake()
	}
}

// current returns the room's live round or else its last, if it has had one.
func (r *room) current(ctx context.Context, now time.Time) (*live.Round, error) {
	s := r.server
	if r.key.channel == 0 {
		return s.Dailies.Today(ctx, r.key.server, now.Add(-live.ArrivalTime))
	}
	if round := s.Engine.In(r.key.channel); round != nil {
		return round, nil
	}
	record, err := s.DB.LastFinished(ctx, r.key.server, r.key.channel)
	if err != nil {
		return nil, ignore(err, game.ErrNotFound)
	}
	round, err := s.Engine.Load(ctx, record)
	return round, ignore(err, game.Damaged)
}

func ignore(err, harmless error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

// fill encodes a frame's round. During the countdown it returns the time when the board is due.
func (r *room) fill(f *frame, now time.Time) (next time.Time, err error) {
	status, l := f.round.Status(), r.key.language
	if now.Before(status.Start) && !status.Over() {
		f.setup = encode(roundOf(l, status, false))
		return status.Start, nil
	}
	f.setup, f.news = encode(roundOf(l, status, true)), encode(newsOf(l, status))
	f.players = make(map[boggle.Player]standing, len(status.Leaders))
	for i, leader := range status.Leaders {
		f.players[leader.Player] = standing{rank: i + 1, words: leader.Words}
	}
	if status.Hint != nil {
		f.hint = encode(hintOf(l, *status.Hint))
	}
	if !status.Over() {
		return next, nil
	}
	results, err := f.round.Results(r.server.tasks)
	if err != nil {
		return next, err
	}
	words, err := r.server.Engine.WordList(r.server.tasks, r.key.server, r.key.channel, results.Language)
	if err != nil {
		return next, err
	}
	part := resultsOf(l, results, words)
	if results.Match != 0 {
		totals, err := r.server.Matches.Totals(r.server.tasks, r.key.server, results.Match, results.Number)
		if err != nil {
			return next, ignore(err, game.ErrNotFound)
		}
		part.Match = l.PlainTotals(totals)
		if totals.Continues() {
			part.BreakEnd = results.ScoredAt.Add(game.MatchBreak).UnixMilli()
		}
	}
	f.results = encode(part)
	for _, p := range results.Players {
		f.players[p.Player] = standing{rank: p.Place, words: p.Found()}
	}
	return next, err
}
