package live

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"slices"

	"bogglebot/boggle"
	"bogglebot/dict"
	"bogglebot/internal/game"
)

// Dictionary returns the words of a language.
func (e *Engine) Dictionary(language string) (*dict.Dictionary, error) {
	if language == "" {
		return e.words, nil
	}
	return dict.Builtin(language)
}

// WordList returns a language's dictionary with a server's own words laid over it, as
// it stands in one channel or, for channel 0, in the daily.
func (e *Engine) WordList(ctx context.Context, server, channel game.ID, language string) (boggle.WordList, error) {
	settings, err := e.store.SettingsIn(ctx, server, channel)
	if err != nil {
		return boggle.WordList{}, err
	}
	settings.Language = language
	return e.WordListFor(ctx, server, settings)
}

// WordListFor is [Engine.WordList] for a caller that has the settings already.
func (e *Engine) WordListFor(ctx context.Context, server game.ID, s game.Settings) (boggle.WordList, error) {
	words, err := e.Dictionary(s.Language)
	if err != nil {
		return boggle.WordList{}, err
	}
	allowed, denied, err := e.store.HouseWords(ctx, server)
	return boggle.WordList{
		Dictionary: words, Allowed: game.PlayedIn(s.Language, allowed), Denied: game.PlayedIn(s.Language, denied), Family: s.Family,
	}, err
}

// ReloadWords stops what a server now forbids from scoring or being shown in its rounds in memory.
func (e *Engine) ReloadWords(ctx context.Context, server game.ID) (err error) {
	for _, r := range e.Rounds() {
		if r.Server != server {
			continue
		}
		err = errors.Join(err, r.change(func() error {
			words, err := e.WordList(ctx, server, r.play.SettingsChannel(), r.play.Language)
			if err != nil {
				return err
			}
			return r.play.SetWords(words)
		}))
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	clear(e.loaded)
	return err
}

// Deal is [game.Round.Deal] with the server's words, and dice that nobody can
// predict. It refuses a chosen board whose results would give away a rolled one.
func (e *Engine) Deal(ctx context.Context, r *game.Round, size int) error {
	words, err := e.WordList(ctx, r.Server, r.SettingsChannel(), r.Language)
	if err != nil {
		return err
	}
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // documented never to fail
	chosen := r.Board.Rows() > 0
	return e.Search(ctx, func() error {
		err := r.Deal(rand.New(rand.NewChaCha8(seed)), words, size)
		if err == nil && chosen {
			return e.CheckSpoiler(ctx, slices.Concat(r.Everyday, r.Rare), true)
		}
		return err
	})
}

// Search runs work that keeps a core busy, while leaving one for everything else.
func (e *Engine) Search(ctx context.Context, work func() error) error {
	if e.cores.Acquire(ctx, 1) != nil {
		return game.TooBusy
	}
	defer e.cores.Release(1)
	return work()
}

// CheckSpoiler returns [game.BoardIsLive] if showing some words would give away a live
// round or daily anywhere or, if rolledOnly, one that could be ranked.
func (e *Engine) CheckSpoiler(ctx context.Context, words []string, rolledOnly bool) error {
	list := make(map[string]bool, len(words))
	for _, word := range words {
		list[word] = true
	}
	givesAway := func(answers []boggle.Answer) bool { return game.GivesAway(list, answers) }
	elsewhere, err := e.store.AnyElsewhere(ctx, givesAway)
	if elsewhere || slices.ContainsFunc(e.Rounds(), func(r *Round) bool { return (r.Rolled || !rolledOnly) && givesAway(*r.answers.Load()) }) {
		return game.BoardIsLive
	}
	return err
}
