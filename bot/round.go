package bot

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/view"
)

// round returns what a request is about: the round that its button names or,
// for a command, the channel's live one.
func (b *bot) round(r *request) (*live.Round, error) {
	current := b.engine.In(r.channel)
	switch {
	case current != nil && (r.Kind == discord.CommandUsed || current.ID == r.action.Subject):
		if r.at.Before(current.Record().Start) {
			return nil, game.NotStarted
		}
		return current, nil
	case r.Kind == discord.CommandUsed:
		return nil, b.noRound(r)
	}
	stored, err := b.storedRound(r)
	if err != nil {
		return nil, err
	}
	if stored.Over() {
		return b.engine.Load(r.ctx, stored)
	}
	if !stored.Traits().AllDay {
		return nil, view.RoundUnknown // it is being played in another channel
	}
	today, err := b.dailies.Today(r.ctx, r.server, r.at)
	if err == nil && today.ID != stored.ID {
		return nil, game.DailyOver
	}
	return today, err
}

// noRound is the refusal for a command that needs a round, where there is none.
func (b *bot) noRound(r *request) error {
	switch settings, err := b.db.SettingsIn(r.ctx, r.server, r.channel); {
	case err != nil:
		return err
	case settings.Threads && r.CanThread:
		return view.RoundsInThreads
	case carriesGuess(r):
		return view.NoRoundToGuess
	}
	return view.NoRound
}

// storedRound returns the round that a button names. A round is known only in
// its own channel, and a daily in its own server.
func (b *bot) storedRound(r *request) (game.Round, error) {
	round, err := b.db.Round(r.ctx, r.server, r.action.Subject)
	if errors.Is(err, game.ErrNotFound) || err == nil && !round.Traits().AllDay && round.Channel != r.channel {
		return round, view.RoundUnknown
	}
	if err == nil {
		r.fallBackOn(round.Language)
	}
	return round, err
}

func carriesGuess(r *request) bool {
	return r.action.Verb == view.SendForm || r.Kind == discord.CommandUsed && r.Options["words"] != ""
}

// guess is /boggle guess, and the form. It answers with the verdicts on their words.
func (b *bot) guess(r *request, g *live.Round) error {
	outcomes, err := g.Submit(r.ctx, game.Guess{
		Guess: boggle.Guess{Player: r.player, At: r.at, Text: r.Options["words"] + strings.Join(r.Values, " ")},
		Name:  r.User.Name, Form: r.Kind == discord.FormSent, Heard: r.heard,
	})
	if err != nil {
		return err
	}
	return b.showSheet(r, g.ID, r.language.Verdicts(g.Sheet(r.player), outcomes, r.at))
}

// openForm is the Guess button.
func (b *bot) openForm(r *request, g *live.Round) error {
	if err := g.OpenForm(r.player, r.User.Name, r.at); err != nil {
		return err
	}
	r.answering()
	return b.discord.ShowForm(r.answerCtx, r.Interaction, r.language.GuessForm(g.Record(), r.ID))
}

// board is /boggle board, and the My words button.
func (b *bot) board(r *request, g *live.Round) error {
	g.CloseForm(r.player, r.at)
	return b.showSheet(r, g.ID, r.language.Words(g.Sheet(r.player), r.at))
}

func (b *bot) hint(r *request, g *live.Round) error {
	var tapped time.Time
	if r.Kind != discord.CommandUsed {
		tapped = r.at
	}
	hint, err := g.Hint(r.ctx, tapped)
	if err != nil {
		return err
	}
	m := view.In(g.Language).TeamHint(hint)
	if r.action.Verb == view.NextHint {
		return r.update(m)
	}
	return r.reply(m)
}

func (b *bot) stop(r *request) error {
	g := b.engine.In(r.channel)
	if err := b.stopMatch(r, g); !errors.Is(err, game.ErrNotFound) {
		return err
	}
	if g == nil {
		return b.noRound(r)
	}
	if err := g.Stop(r.ctx, r.player, r.UserPermissions.Has(discord.ManageMessages), r.at); err != nil {
		return err
	}
	return r.reply(view.Stopped(r.User.Name, g.Status()))
}

// allWords is the All words button, and those that turn its pages.
func (b *bot) allWords(r *request, g *live.Round) error {
	results, err := g.Results(r.ctx)
	if err != nil {
		return err
	}
	page, _ := strconv.Atoi(r.action.Arg) // the first, if there is no number
	return r.show(r.language.AnswerPage(results.Round, results.Answers, page))
}

// roundScores is All scores under a round's results, and the buttons that turn its pages.
func (b *bot) roundScores(r *request, g *live.Round) error {
	results, err := g.Results(r.ctx)
	if err != nil {
		return err
	}
	return r.show(r.language.Scores(results.Players, r.player, r.action))
}
