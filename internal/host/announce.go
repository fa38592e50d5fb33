package host

import (
	"context"
	"errors"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/view"
)

// announce posts a scored game's results and closes it, however long that
// takes. mayBePosted says that an earlier process may have got as far as posting.
func (g *Game) announce(ctx context.Context, mayBePosted bool) {
	r := g.Record()
	var results view.Results
	build := func() discord.Message {
		results.Round = g.View() // its permissions may have shrunk
		return view.ResultsPost(results)
	}
	postErr := g.env.persist(ctx, g.log, "posting the results", func() (err error) {
		if results, err = g.Results(ctx); err != nil {
			return err
		}
		var since time.Time
		if mayBePosted {
			since = earliest(r.ScoredAt, g.lastActive()) // a backup may have lost the first scoring
		}
		mayBePosted = true
		_, err = g.Send(ctx, Post{
			Channel: r.Channel, Nonce: Nonce("results", g.ID), Priority: discord.Urgent, Build: build,
			Since: since, Mark: view.ResultsMark(g.ID),
		})
		return err
	})
	if postErr != nil && !Hopeless(postErr) {
		return // shutting down; the next start carries on
	}
	if postErr != nil {
		g.log.Warn("the results could not be posted", "err", postErr)
	}
	err := g.env.persist(ctx, g.log, "closing the round", func() error { return g.env.DB.CloseRound(context.WithoutCancel(ctx), g.ID) })
	if err != nil || r.Message == 0 || errors.Is(postErr, discord.ErrChannelGone) {
		return
	}

	// The round message loses its buttons. If the bot may no longer post, an
	// edit may still be allowed, and then it carries the results.
	last := func() discord.Message { return view.RoundEdit(g.Status()) }
	if postErr != nil {
		g.giveUp(discord.AttachFiles)
		last = build
	}
	if err := g.env.Discord.Edit(ctx, r.Channel, r.Message, last); err != nil {
		g.log.Debug("the round message keeps its buttons", "err", err)
	}
}
