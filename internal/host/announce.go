package host

import (
	"context"
	"errors"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// announce posts a scored game's results and closes it, however long that
// takes. mayBePosted says that an earlier process may have got as far as posting.
func (g *Game) announce(ctx context.Context, mayBePosted bool) {
	r := g.Record()
	var results view.Results
	post := Post{
		Channel: r.Channel, Nonce: Nonce("results", g.ID), Priority: discord.Urgent, Mark: view.ResultsMark(g.ID),
		Build: func() discord.Message {
			results.Round = g.View() // its permissions may have shrunk
			return view.ResultsPost(results)
		},
	}
	postErr := g.env.persist(ctx, g.log, "posting the results", func() (err error) {
		if results, err = g.storedResults(ctx); err != nil {
			return err
		}
		if r.Ending == store.Muted {
			return discord.ErrForbidden // as the round message has just found
		}
		if mayBePosted {
			// A backup may have lost the first scoring, so the last find is the safer start.
			post.Since = []time.Time{earliest(r.ScoredAt, g.lastActive()), r.ScoredAt}
		}
		mayBePosted = true
		_, err = g.Send(ctx, post)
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
		g.permit(0) // files and embeds go with the right to send
		last = post.Build
	}
	if err := g.env.Discord.Edit(ctx, r.Channel, r.Message, last); err != nil {
		g.log.Debug("the round message keeps its buttons", "err", err)
	}
}

// storedResults reads the results afresh, since a player may have asked to be
// forgotten while they were waiting to be posted.
func (g *Game) storedResults(ctx context.Context) (view.Results, error) {
	r, err := g.env.DB.Round(ctx, g.Guild, g.ID)
	if errors.Is(err, store.ErrNotFound) {
		return view.Results{}, discord.ErrChannelGone // erased, with its server or its one player
	} else if err != nil {
		return view.Results{}, err
	}
	return g.env.ResultsOf(ctx, r)
}

// ResultsOf returns the results of a stored round. It refuses a live one.
func (e *Env) ResultsOf(ctx context.Context, r store.Round) (view.Results, error) {
	g, err := e.Load(ctx, r)
	if err != nil {
		return view.Results{}, err
	}
	return g.Results(ctx)
}
