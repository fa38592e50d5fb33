package bot

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

func (b *bot) allow(r *request) error {
	word, err := b.ruleOn(r, true)
	if err != nil {
		return err
	}
	return r.reply(view.WordAllowed(word))
}

func (b *bot) deny(r *request) error {
	word, err := b.ruleOn(r, false)
	if err != nil {
		return err
	}
	return r.reply(view.WordDenied(b.printable(word)))
}

// ruleOn allows or denies the command's word, and returns it.
func (b *bot) ruleOn(r *request, allow bool) (string, error) {
	word, err := b.word(r.Options["word"])
	if err != nil {
		return "", err
	}
	if least := boggle.ClassicRules.MinLength(); utf8.RuneCountInString(word) < least {
		return "", view.WordTooShort(least)
	}
	return word, explainLimit(b.DB.SetHouseWord(r.ctx, r.Guild, word, allow))
}

func (b *bot) reset(r *request) error {
	word, err := b.word(r.Options["word"])
	if err != nil {
		return err
	}
	if err := b.DB.ResetHouseWord(r.ctx, r.Guild, word); errors.Is(err, store.ErrNotFound) {
		return view.NoHouseRule
	} else if err != nil {
		return err
	}
	return r.reply(view.WordReset(b.printable(word)))
}

// printable returns word, or nothing if it is hidden.
func (b *bot) printable(word string) string {
	if b.Words.Lookup(word).Hidden {
		return ""
	}
	return word
}

// houseWords is /boggle-admin words.
func (b *bot) houseWords(r *request) error {
	allowed, denied, err := b.DB.HouseWords(r.ctx, r.Guild)
	if err != nil {
		return err
	}
	for i, word := range denied {
		denied[i] = b.printable(word)
	}
	return r.reply(view.HouseWords(allowed, denied, store.MaxHouseWords))
}

// appealAge is how long after a round its refused words can be appealed.
const appealAge = 24 * time.Hour

// appeal is the select under a player's refused words.
func (b *bot) appeal(r *request) error {
	g, err := b.game(r)
	if err != nil {
		return err
	}
	if round := g.Record(); round.Stage != store.Live && r.at.Sub(round.ScoredAt) > appealAge {
		return view.AppealExpired
	}
	word, err := b.word(strings.Join(r.Values, " "))
	if err != nil || b.printable(word) == "" || !g.Appealable(word) {
		return view.AppealUntrue
	}
	allowed, _, err := b.DB.HouseWords(r.ctx, r.Guild)
	if err != nil {
		return err
	}
	if slices.Contains(allowed, word) {
		return view.AppealNeedless
	}
	if err := b.DB.AddAppeal(r.ctx, r.Guild, r.User.ID, word, r.at); err != nil {
		return explainLimit(err)
	}
	return r.reply(view.Appealed(word))
}

// appeals is /boggle-admin appeals.
func (b *bot) appeals(r *request) error { return b.showAppeals(r, view.Ruling{}) }

// settleAppeal is the two buttons beside each word in the queue.
func (b *bot) settleAppeal(r *request) error {
	ruling := view.Ruling{Word: r.action.Arg, Allowed: r.action.Verb == view.Grant}
	if err := b.DB.SettleAppeal(r.ctx, r.Guild, ruling.Word, ruling.Allowed); errors.Is(err, store.ErrNotFound) {
		return view.AppealSettled
	} else if err != nil {
		return explainLimit(err)
	}
	return b.showAppeals(r, ruling)
}

func (b *bot) showAppeals(r *request, last view.Ruling) error {
	queue, err := b.DB.Appeals(r.answerCtx, r.Guild)
	if err != nil {
		return err
	}
	rows := make([]view.AppealRow, len(queue))
	for i, a := range queue {
		rows[i] = view.AppealRow(a)
	}
	return r.show(view.Appeals(rows, last))
}

// explainLimit turns the store's errors for a full list into refusals.
func explainLimit(err error) error {
	switch {
	case errors.Is(err, store.ErrWordsFull):
		return view.WordsFull(store.MaxHouseWords)
	case errors.Is(err, store.ErrAppealsFull):
		return view.AppealsFull
	case errors.Is(err, store.ErrPlayerAppealsFull):
		return view.OwnAppealsFull(store.MaxPlayerAppeals)
	}
	return err
}
