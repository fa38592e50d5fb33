package bot

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/host"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// game returns what a request is about: the round that its button names or,
// for a command, the channel's live one.
func (b *bot) game(r *request) (*host.Game, error) {
	live := b.host.Game(r.Channel)
	switch {
	case live != nil && (r.Kind == discord.CommandUsed || live.ID == r.action.Subject):
		if r.at.Before(live.Record().Start) {
			return nil, view.NotStarted
		}
		return live, nil
	case r.Kind == discord.CommandUsed:
		return nil, b.noRound(r)
	}
	stored, err := b.storedRound(r)
	if err != nil {
		return nil, err
	}
	if stored.Stage != store.Live {
		return b.host.Recall(r.ctx, stored)
	}
	if stored.Mode != boggle.Daily {
		return nil, view.RoundUnknown // it is being played in another channel
	}
	today, err := b.daily.Today(r.ctx, r.Guild, r.at)
	if err == nil && today.ID != stored.ID {
		return nil, view.DailyOver
	}
	return today, err
}

// noRound is the refusal for a command that needs a round, where there is none.
func (b *bot) noRound(r *request) error {
	switch settings, err := b.DB.Settings(r.ctx, r.Guild); {
	case err != nil:
		return err
	case settings.Threads && r.CanThread:
		return view.RoundsInThreads
	case r.Guild != 0 && carriesGuess(r):
		return view.NoRoundToGuess
	}
	return view.NoRound
}

// storedRound returns the round that a button names. A round is known only in
// its own channel, and a daily in its own server.
func (b *bot) storedRound(r *request) (store.Round, error) {
	round, err := b.DB.Round(r.ctx, r.Guild, r.action.Subject)
	if errors.Is(err, store.ErrNotFound) || err == nil && round.Mode != boggle.Daily && round.Channel != r.Channel {
		return round, view.RoundUnknown
	}
	return round, err
}

// inPlay reports whether a board is that of a live round or daily anywhere or,
// if rolledOnly, of one that could be ranked.
func (b *bot) inPlay(board boggle.Board, rolledOnly bool) bool {
	return slices.ContainsFunc(slices.Concat(b.host.Games(), b.daily.Games()), func(g *host.Game) bool {
		return (g.Rolled || !rolledOnly) && g.Board.Resembles(board)
	})
}

// guessIn returns the words that a command or a form carries.
func guessIn(r *request) host.Guess {
	return host.Guess{ID: r.ID, Player: r.User, Form: r.Kind == discord.FormSent, Text: r.Options["words"] + strings.Join(r.Values, " ")}
}

func carriesGuess(r *request) bool {
	return r.action.Verb == view.SendForm || r.Kind == discord.CommandUsed && r.Options["words"] != ""
}

// queueGuess returns nil unless the request is a guess in its channel's live round.
func (b *bot) queueGuess(r *request) host.Pending {
	if !carriesGuess(r) || r.Subcommand == "daily" {
		return nil
	}
	return b.host.Guess(r.ctx, r.Channel, r.action.Subject, guessIn(r))
}

// guess is /boggle guess, and the form.
func (b *bot) guess(r *request) error {
	if r.pending != nil {
		sheet, err := r.pending()
		if err != nil {
			return err
		}
		return r.show(view.Verdicts(sheet))
	}
	g, err := b.game(r)
	if err != nil {
		return err
	}
	if g.Record().Mode != boggle.Daily {
		return view.RoundOver
	}
	return b.guessDaily(r, g)
}

// openForm is the Guess button.
func (b *bot) openForm(r *request) error {
	g, err := b.game(r)
	if err != nil {
		return err
	}
	round := g.View()
	if round.Over || !round.End.IsZero() && !r.at.Before(round.End) {
		return host.Over(g.Record())
	}
	b.host.OpenForm(r.Channel, g.ID, r.User.ID)
	return r.showForm(view.GuessForm(round))
}

// board is /boggle board, and the My words button.
func (b *bot) board(r *request) error {
	g, err := b.game(r)
	if err != nil {
		return err
	}
	return r.show(view.Words(g.Sheet(r.User)))
}

func (b *bot) hint(r *request) error {
	g, err := b.game(r)
	if err != nil {
		return err
	}
	hint, err := g.Hint()
	if err != nil {
		return err
	}
	if r.action.Verb == view.NextHint {
		return r.update(view.TeamHint(hint))
	}
	return r.reply(view.TeamHint(hint))
}

func (b *bot) stop(r *request) error {
	if err := b.host.Stop(r.Channel, r.User.ID, r.UserPermissions.Has(discord.ManageMessages), r.at); errors.Is(err, view.NoRound) {
		return b.noRound(r)
	} else if err != nil {
		return err
	}
	return r.reply(view.Stopped(r.User.Name))
}

// allWords is the All words button, and those that turn its pages.
func (b *bot) allWords(r *request) error {
	g, err := b.game(r)
	if err != nil {
		return err
	}
	results, err := g.Results(r.ctx)
	if err != nil {
		return err
	}
	page, _ := strconv.Atoi(r.action.Arg) // the first, if there is no number
	return r.show(view.AnswerPage(results.Round, results.Answers, page))
}
