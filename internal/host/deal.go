package host

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"slices"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// WordList returns the dictionary with a server's own words laid over it.
func (e *Env) WordList(ctx context.Context, guild discord.ID) (boggle.WordList, error) {
	allowed, denied, err := e.DB.HouseWords(ctx, guild)
	return boggle.WordList{Dictionary: e.Words, Allowed: allowed, Denied: denied}, err
}

// Showable reports whether a board spells no forbidden word in a straight line.
func Showable(b boggle.Board, words boggle.WordList) bool {
	return !slices.ContainsFunc(b.HiddenLines(words.Dictionary), words.Forbids)
}

// rolls bounds the search for a board that has an everyday word at all, which
// only an untouched roll or a tiny word list can lack.
const rolls = 10

// Deal fills in r's answers and, unless r has one, a new board of the given size.
func (e *Env) Deal(ctx context.Context, r *store.Round, size int) error {
	words, err := e.WordList(ctx, r.Guild)
	if err != nil {
		return err
	}
	words.Planted, words.EverydayOnly = r.Planted, r.EverydayOnly
	if slices.ContainsFunc(r.Planted, words.Forbids) {
		return view.PlantForbidden
	}
	if r.Board.Rows() > 0 {
		if !Showable(r.Board, words) {
			return view.BoardUnfit
		}
		return fillAnswers(r, words)
	}

	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // documented never to fail
	rng := rand.New(rand.NewChaCha8(seed))
	r.Rolled = len(r.Planted) == 0
	for range rolls {
		r.Board, err = boggle.Design(rng, e.Words, boggle.Spec{Size: size, Difficulty: r.Difficulty, With: r.Planted})
		if err != nil && !r.Rolled {
			return view.CannotPlant(err)
		} else if err != nil {
			return err
		}
		if err := fillAnswers(r, words); !errors.Is(err, view.BoardBarren) {
			return err
		}
	}
	return view.NoBoardFound
}

func fillAnswers(r *store.Round, words boggle.WordList) error {
	answers, err := words.Answers(r.Board, rulesOf(r.Board))
	if errors.Is(err, boggle.ErrTooComplex) {
		return view.BoardTooHard
	} else if err != nil {
		return err
	}
	r.Everyday, r.Rare = nil, nil
	for _, a := range answers {
		if a.Everyday {
			r.Everyday = append(r.Everyday, a.Word)
		} else {
			r.Rare = append(r.Rare, a.Word)
		}
	}
	// A share code can name planted words that its board does not hold.
	r.Planted = slices.DeleteFunc(slices.Clone(r.Planted), func(word string) bool { return !slices.Contains(r.Everyday, word) })
	if len(r.Everyday) == 0 {
		return view.BoardBarren
	}
	return nil
}

// rulesOf returns the rules of a playable board.
func rulesOf(b boggle.Board) boggle.Rules {
	rules, _ := boggle.RulesFor(b.Rows())
	return rules
}
