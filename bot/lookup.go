package bot

import (
	"cmp"
	"errors"
	"slices"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

func (b *bot) help(r *request) error { return r.show(r.language.Help(b.channels.CanRead(r.server))) }

func (b *bot) helpModes(r *request) error { return r.show(r.language.HelpModes()) }

func (b *bot) define(r *request) error {
	settings, words, err := b.wordList(r)
	if err != nil {
		return err
	}
	word, err := oneWord(words.Dictionary, r.Options["word"])
	if err != nil {
		return err
	}
	if words.Forbids(word) {
		return view.WordForbidden
	}
	last, err := b.db.LastFinished(r.ctx, r.server, r.channel)
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return err
	}
	if last.Language != settings.Language {
		last = game.Round{}
	}
	entry := words.Dictionary.Lookup(word)
	d := view.Definition{
		Language: settings.Language, Word: words.Dictionary.Spelling(word), Meaning: game.Define(words, word), Accepted: entry.Accepted, Everyday: entry.Everyday,
		House: slices.Contains(words.Allowed, word), Planted: slices.Contains(last.Planted, word),
		TooShort: boggle.ClassicRules.Points(word) == 0, TooRare: settings.EverydayOnly,
	}
	if answers := slices.Concat(last.Everyday, last.Rare); slices.Contains(answers, word) && b.engine.CheckSpoiler(r.ctx, answers, false) == nil {
		d.Board, d.TextDisplay = last.Board, last.TextDisplay
		d.Path, _ = last.Board.Trace(word)
	}
	return r.reply(r.language.Define(d))
}

func (b *bot) solve(r *request) error {
	settings, words, err := b.wordList(r)
	if err != nil {
		return err
	}
	share, isCode, err := readBoard(words.Dictionary, r.Options["board"])
	if err != nil {
		return err
	}
	if _, chosen := r.Options["language"]; isCode && !chosen && share.Language != settings.Language {
		settings.Language = share.Language
		if words, err = b.engine.WordListFor(r.ctx, r.server, settings); err != nil {
			return err
		}
	}
	board := share.Board
	words.Planted = share.Planted
	rules, _ := rulesFor(board)
	var answers []game.Answer
	err = b.engine.Search(r.ctx, func() error {
		found, err := words.Answers(board, rules)
		list := make([]string, len(found))
		for i, a := range found {
			list[i], answers = a.Word, append(answers, game.Answer{Answer: a, Spelling: words.Dictionary.Spelling(a.Word), Crude: words.Dictionary.Crude(a.Word)})
		}
		return cmp.Or(b.engine.CheckSpoiler(r.ctx, list, false), err)
	})
	if errors.Is(err, boggle.ErrTooComplex) {
		return game.BoardTooHard
	} else if err != nil {
		return err
	}
	return r.reply(r.language.Solution(board, rules, answers, game.Showable(board, words)))
}
