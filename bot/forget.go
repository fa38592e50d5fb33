package bot

import (
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

// confirmationAge is how long the buttons under /boggle forget-me work.
const confirmationAge = 15 * time.Minute

func (b *bot) askToForget(r *request) error {
	return r.reply(r.language.ConfirmForget(game.ID(r.player)))
}

// forget is both buttons of the confirmation.
func (b *bot) forget(r *request) error {
	switch {
	case r.action.Subject != game.ID(r.player):
		return view.NotYourButton
	case r.action.Verb == view.Keep:
		return r.show(r.language.Kept())
	case r.at.Sub(r.Message.Time()) > confirmationAge:
		return view.ConfirmExpired
	}
	// The disk comes first, so that a failure there changes nothing. A round
	// that ends in between finds no such player, and saves no score for them.
	if err := b.db.Forget(r.ctx, r.player); err != nil {
		return err
	}
	b.dropPlayer(r.player)
	// A guess of theirs may have been saved in between, too.
	if err := b.db.Forget(r.answerCtx, r.player); err != nil {
		return err
	}
	return r.show(r.language.Forgotten(b.db.IsFile()))
}

// dropPlayer erases a player from memory.
func (b *bot) dropPlayer(player boggle.Player) {
	b.engine.Forget(player)
	if b.page != nil {
		b.page.Forget(player)
	}
}
