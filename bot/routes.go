package bot

import (
	"bogglebot/internal/discord"
	"bogglebot/internal/live"
	"bogglebot/internal/view"
)

// A handler answers a request, or returns why it cannot. A [view.Refusal] is
// shown to the player; any other error is logged, and apologised for.
type handler func(*bot, *request) error

var commands = map[string]map[string]handler{
	view.PlayerCommand: {
		"play":      (*bot).play,
		"match":     (*bot).match,
		"guess":     onRound((*bot).guess),
		"board":     onRound((*bot).board),
		"stop":      (*bot).stop,
		"hint":      onRound((*bot).hint),
		"daily":     (*bot).playDaily,
		"define":    (*bot).define,
		"solve":     (*bot).solve,
		"stats":     (*bot).stats,
		"top":       inServer((*bot).top),
		"appeals":   inServer((*bot).ownAppeals),
		"help":      (*bot).help,
		"forget-me": (*bot).askToForget,
	},
	view.AdminCommand: {
		"settings": forManagers((*bot).settings),
		"allow":    forManagers((*bot).ruleOn),
		"deny":     forManagers((*bot).ruleOn),
		"reset":    forManagers((*bot).reset),
		"words":    forManagers((*bot).houseWords),
		"appeals":  forManagers((*bot).appeals),
		"export":   forManagers((*bot).export),
		"daily":    forManagers((*bot).scheduleDaily),
	},
}

var actions = map[view.Verb]handler{
	view.OpenForm:    onRound((*bot).openForm),
	view.SendForm:    onRound((*bot).guess),
	view.MyWords:     onRound((*bot).board),
	view.OpenBoard:   (*bot).openBoard,
	view.AskHint:     forPosters(onRound((*bot).hint)),
	view.NextHint:    forPosters(onRound((*bot).hint)),
	view.OwnHint:     onRound((*bot).ownHint),
	view.PlayAgain:   forPosters((*bot).playAgain),
	view.Rematch:     forPosters((*bot).rematch),
	view.RoundScores: onRound((*bot).roundScores),
	view.MatchScores: (*bot).matchScores,
	view.AllWords:    onRound((*bot).allWords),
	view.TurnPage:    onRound((*bot).allWords),
	view.OpenDaily:   (*bot).playDaily,
	view.Share:       forPosters(onRound((*bot).shareDaily)),
	view.Yesterday:   (*bot).yesterday,
	view.Appeal:      inServer(onRound((*bot).appeal)),
	view.Grant:       forManagers((*bot).settleAppeal),
	view.Dismiss:     forManagers((*bot).settleAppeal),
	view.Reopen:      forManagers((*bot).settleAppeal),
	view.ListAppeals: forManagers((*bot).appeals),
	view.Forget:      (*bot).forget,
	view.TurnTable:   inServer((*bot).turnTable),
	view.SeasonTable: inServer((*bot).seasonTable),
	view.HelpRules:   (*bot).help,
	view.HelpModes:   (*bot).helpModes,
	view.Keep:        (*bot).forget,

	view.PlayComputer: forPosters((*bot).playAgain),
}

// route returns the handler of a request, or nil, and its name for the logs.
func route(r *request) (handler, string) {
	switch r.Kind {
	case discord.Completing:
		if r.Focused == "day" {
			return (*bot).suggestDays, "autocomplete"
		}
		return (*bot).suggestZones, "autocomplete"
	case discord.CommandUsed:
		return commands[r.Command][r.Subcommand], r.Command + " " + r.Subcommand
	}
	if r.action.IsPractice() {
		return (*bot).practiceAction, "practice"
	}
	return actions[r.action.Verb], string(r.action.Verb)
}

// onRound finds the round that a request is about, for a handler that needs it.
func onRound(h func(*bot, *request, *live.Round) error) handler {
	return func(b *bot, r *request) error {
		g, err := b.round(r)
		if err != nil {
			return err
		}
		return h(b, r, g)
	}
}

func inServer(h handler) handler {
	return func(b *bot, r *request) error {
		if r.server == 0 {
			return view.ServersOnly
		}
		return h(b, r)
	}
}

// forPosters guards a button that makes a public message. Discord lets anyone
// who can see a button press it, even in a channel that they may only read.
func forPosters(h handler) handler {
	return func(b *bot, r *request) error {
		if !r.mayPost() {
			return view.PostersOnly
		}
		return h(b, r)
	}
}

// forManagers checks the permission itself, since a server can open a command
// to everyone, and a button outlives the role of whoever it was shown to.
func forManagers(h handler) handler {
	return inServer(func(b *bot, r *request) error {
		if !r.UserPermissions.Has(discord.ManageGuild) {
			return view.ManagersOnly
		}
		return h(b, r)
	})
}
