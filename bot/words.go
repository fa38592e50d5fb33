package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/dict"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

// ruleOn is /boggle-admin allow and deny. It takes all of the words or none.
func (b *bot) ruleOn(r *request) error {
	settings, list, err := b.wordList(r)
	if err != nil {
		return err
	}
	played, err := wordsToRuleOn(list.Dictionary, r.Options["word"])
	if err != nil {
		return err
	}
	words := make([]game.Word, len(played))
	for i, word := range played {
		words[i] = game.WordIn(settings.Language, word)
	}
	allow := r.Subcommand == "allow"
	if err := b.db.SetHouseWords(r.ctx, r.server, allow, words...); err != nil {
		return err
	}
	if allow {
		daily, err := b.db.SettingsIn(r.answerCtx, r.server, 0) // which is a family game if any channel is
		if err != nil {
			return err
		}
		return r.reply(r.language.WordsAllowed(labelled(words...), daily.Family && slices.ContainsFunc(played, list.Dictionary.Mature)))
	}
	if err := b.reloadWords(r.answerCtx, r.server); err != nil {
		return err
	}
	return r.reply(r.language.WordsDenied(b.printable(words...)))
}

// reloadWords brings what a server now forbids to its games in play and its open pages.
func (b *bot) reloadWords(ctx context.Context, server game.ID) error {
	err := b.engine.ReloadWords(ctx, server)
	if b.page != nil {
		b.page.ReloadWords(server)
	}
	return err
}

// wordsToRuleOn reads a list of words, and drops repeats.
func wordsToRuleOn(dictionary *dict.Dictionary, text string) (words []string, err error) {
	pieces := strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == ';' })
	if len(pieces) == 0 {
		return nil, view.NotOneWord()
	}
	for i, piece := range pieces {
		word, err := oneWord(dictionary, piece)
		least := boggle.ClassicRules.MinLength()
		switch bad := err != nil || utf8.RuneCountInString(word) < least; {
		case bad && len(pieces) > 1:
			return nil, view.BadWordInList(i+1, least)
		case bad:
			return nil, cmp.Or(err, view.WordTooShort(least))
		case !slices.Contains(words, word):
			words = append(words, word)
		}
	}
	return words, nil
}

// reset is /boggle-admin reset.
func (b *bot) reset(r *request) error {
	settings, list, err := b.wordList(r)
	if err != nil {
		return err
	}
	played, err := oneWord(list.Dictionary, r.Options["word"])
	if err != nil {
		return err
	}
	word := game.WordIn(settings.Language, played)
	if err := b.db.ResetHouseWord(r.ctx, r.server, word); errors.Is(err, game.ErrNotFound) {
		return view.NoHouseRule
	} else if err != nil {
		return err
	}
	// A hidden word that was allowed is forbidden again.
	if err := b.reloadWords(r.answerCtx, r.server); err != nil {
		return err
	}
	return r.reply(r.language.WordReset(b.printable(word)[0]))
}

func labelled(words ...game.Word) []string {
	shown := make([]string, len(words))
	for i, word := range words {
		shown[i] = word.Labelled()
	}
	return shown
}

// printable returns words as a moderator is shown them, with a hidden one left empty.
func (b *bot) printable(words ...game.Word) []string {
	shown := labelled(words...)
	for i, word := range words {
		language, played := word.Split()
		if dictionary, err := b.engine.Dictionary(language); err != nil || dictionary.Lookup(played).Hidden {
			shown[i] = ""
		}
	}
	return shown
}

// houseWords is /boggle-admin words.
func (b *bot) houseWords(r *request) error {
	allowed, denied, err := b.db.HouseWords(r.ctx, r.server)
	if err != nil {
		return err
	}
	return r.reply(r.language.HouseWords(labelled(allowed...), b.printable(denied...)))
}
