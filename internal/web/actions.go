package web

import (
	"cmp"
	"context"
	"errors"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/view"
)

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
