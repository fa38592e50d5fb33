package live

import (
	"context"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
)

// doubleTap is how soon after one press of a hint button another is taken for a
// slip. Nobody has read the first hint by then.
const doubleTap = time.Second

// Hint is [game.Play.Hint]. tapped is when a button asked for it, or zero for a
// command. A double tap, even by two teammates, fails with [game.HintJustGiven].
func (r *Round) Hint(ctx context.Context, tapped time.Time) (hint game.Hint, err error) {
	const team = 0
	err = r.change(func() (err error) {
		if r.isDoubleTap(team, tapped) {
			return game.HintJustGiven
		}
		if hint, err = r.play.Hint(r.saver(ctx)); err == nil && !tapped.IsZero() {
			r.hintTaps[team] = tapped
		}
		return err
	})
	return hint, err
}

// OwnHint is [game.Play.OwnHint]. The hint is then on the player's sheet, where
// a double tap leaves it.
func (r *Round) OwnHint(ctx context.Context, player boggle.Player, tapped time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if end := r.play.End(); r.play.Over() || !end.IsZero() && !tapped.Before(end) {
		return r.play.TooLate()
	}
	if r.isDoubleTap(player, tapped) {
		return nil
	}
	err := r.play.OwnHint(player, func() error { return r.engine.store.AddHint(ctx, r.ID, player) })
	if err == nil {
		r.hintTaps[player] = tapped
	}
	return err
}

// isDoubleTap allows for two taps that arrive out of order.
func (r *Round) isDoubleTap(player boggle.Player, tapped time.Time) bool {
	last, ok := r.hintTaps[player]
	return ok && tapped.Sub(last).Abs() < doubleTap
}
