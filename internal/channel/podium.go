package channel

import (
	"context"
	"errors"
	"time"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// findPodiums starts to post the podium of each match that has ended and whose
// last results are up.
func (h *Host) findPodiums() (next time.Time, err error) {
	matches, err := h.DB.Matches(h.tasks, game.Scored)
	for _, m := range matches {
		if _, posting := h.podiums.LoadOrStore(m.ID, true); !posting {
			h.tasks.Go(func() {
				defer h.podiums.Delete(m.ID)
				h.postPodium(h.tasks, m)
			})
		}
	}
	return next, err
}

// postPodium posts a match's podium once, however long that takes, and closes the match.
func (h *Host) postPodium(ctx context.Context, m game.Match) {
	s := h.newSender(game.Round{ID: m.ID, Server: m.Server}, store.Post{Channel: discord.ID(m.Channel)})
	err := s.retry(ctx, "posting the podium", func() error {
		rounds, err := h.DB.MatchRounds(ctx, m.ID)
		if err != nil {
			return err
		}
		totals, err := h.Matches.Totals(ctx, m.Server, m.ID, m.Rounds)
		if err != nil || totals.Stage != game.Scored {
			return ignoreNotFound(err)
		}
		// Always searching first costs one request a match, and covers every earlier attempt.
		since := []time.Time{m.Start.Add(game.MatchLateness)}
		if len(rounds) > 0 {
			last := rounds[len(rounds)-1]
			since = []time.Time{last.Start, last.ScoredAt}
		}
		_, err = s.send(ctx, singlePost{
			channel: discord.ID(m.Channel), nonce: nonce("podium", m.ID), priority: discord.Urgent,
			since: since, button: view.Rematch,
			build: func() discord.Message { return view.Podium(totals) },
		})
		return err
	})
	if discord.IsPermanent(err) {
		s.log.Warn("the podium could not be posted", "err", err)
	} else if err != nil {
		return // shutting down; the next start carries on
	}
	_ = s.retry(ctx, "closing the match", func() error { return h.DB.AdvanceMatch(context.WithoutCancel(ctx), m.ID, game.Closed) })
}

func ignoreNotFound(err error) error {
	if errors.Is(err, game.ErrNotFound) {
		return nil
	}
	return err
}
