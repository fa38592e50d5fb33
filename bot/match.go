package bot

import (
	"cmp"
	"errors"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/match"
	"bogglebot/internal/view"
)

// match is /boggle match.
func (b *bot) match(r *request) error {
	settings, err := b.db.SettingsIn(r.ctx, r.server, r.channel)
	if err != nil {
		return err
	}
	m := game.Match{Settings: settings, Rounds: game.DefaultRounds, Start: r.at}
	m.Settings.Mode = boggle.Party
	if err := applyRoundOptions(r, &m.Settings); err != nil {
		return err
	}
	if game.SetInt(&m.Rounds, r.Options["rounds"]); m.Rounds < game.MinRounds || m.Rounds > game.MaxRounds {
		return view.BadOption("rounds")
	}
	if r.Options["seconds"] == "0" {
		return view.MatchNeedsTimer
	} else if m.Settings.Seconds == 0 { // the server's, for team rounds
		m.Settings.Seconds = game.SizesTimer
	}
	if text, given := r.Options["at"]; given {
		for reading := range view.DateReadings(text, r.language, view.In(m.Settings.Language)) {
			if m.Start, err = match.ParseStart(reading, r.at.In(settings.Location())); !errors.Is(err, game.StartUnclear) {
				break
			}
		}
		if errors.Is(err, game.StartPast) {
			return view.StartIsPast(r.at.In(settings.Location()), settings.Timezone)
		} else if err != nil {
			return err
		}
	}
	return b.startMatch(r, m)
}

// rematch is the button under a podium.
func (b *bot) rematch(r *request) error {
	last, err := b.storedMatch(r)
	if err != nil {
		return err
	}
	return b.startMatch(r, game.Match{Settings: last.Settings, Rounds: last.Rounds, Start: r.at})
}

func (b *bot) startMatch(r *request, m game.Match) error {
	m.ID, m.Server, m.Starter = game.ID(r.ID), r.server, r.player
	check := func(threaded bool) error {
		if err := b.canStart(r, threaded); !m.Start.After(r.at) || !errors.Is(err, game.RoundRunning) && !errors.Is(err, game.RoundEnding) {
			return err
		}
		return nil // that round will be over by then
	}
	if err := check(r.threaded(m.Settings)); err != nil {
		return err
	}
	var thread game.ID
	if r.threaded(m.Settings) {
		if thread = b.startThread(r, m.Settings); thread == 0 {
			if err := check(false); err != nil {
				return err
			}
		}
	}
	m.Channel = cmp.Or(thread, r.channel)
	if err := b.matches.Start(r.ctx, m); err != nil {
		return err
	}
	return r.reply(view.MatchSet(r.User.Name, m, r.at, thread))
}

// stopMatch returns [game.ErrNotFound] if the stop is not for a match.
func (b *bot) stopMatch(r *request, round *live.Round) error {
	begun, err := b.matches.Stop(r.ctx, r.channel, r.player, r.UserPermissions.Has(discord.ManageMessages), r.at)
	if err != nil {
		return err
	}
	if b.page != nil { // a stop in a break is no news of any round
		b.page.Refresh(r.server, r.channel)
	}
	var status game.Status
	if round != nil {
		status = round.Status()
	}
	return r.reply(b.publicLanguage(r).MatchStopped(r.User.Name, begun, status))
}

// matchScores is All scores under a podium, and the buttons that turn its pages.
func (b *bot) matchScores(r *request) error {
	m, err := b.storedMatch(r)
	if err != nil {
		return err
	}
	totals, err := b.matches.Totals(r.ctx, r.server, m.ID, m.Rounds)
	if err != nil {
		return err
	}
	return r.show(r.language.Scores(totals.Players, r.player, r.action))
}

// storedMatch returns the match that a button names, which is known only in its own channel.
func (b *bot) storedMatch(r *request) (game.Match, error) {
	m, err := b.db.Match(r.ctx, r.server, r.action.Subject)
	if errors.Is(err, game.ErrNotFound) || err == nil && m.Channel != r.channel {
		return m, view.RoundUnknown
	}
	return m, err
}
