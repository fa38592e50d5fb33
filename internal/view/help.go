package view

import (
	"strings"

	"bogglebot/internal/discord"
)

// Help answers /boggle help. typing says whether the bot can read the channel.
// It must fit a phone, so what a first round does not need is in [Language.HelpModes].
func (l Language) Help(typing bool) discord.Message {
	how := l.say("help.press")
	if typing {
		how = l.say("help.type", "scored", ScoredReaction, "taken", TakenReaction, "missed", MissedReaction, "held", HeldReaction)
	}
	m := private(lines("### "+l.say("help.title"), paragraphs(
		l.say("help.rules"), how, l.say("help.points"),
		small(l.say("help.credits")), // UKACD's licence asks that its notice be prominent
	)))
	m.Rows = row(button(l.say("help.modes"), discord.Secondary, HelpModes, 0))
	return m
}

// HelpModes is the second page of help.
func (l Language) HelpModes() discord.Message {
	names := each(CommandTable()[0].Options, func(o discord.Option) string { return "`" + o.Name + "`" })
	m := private(lines("### "+l.say("help.modes"), paragraphs(
		lines(l.say("help.race"), l.say("help.classic"), l.say("help.party"), l.say("help.team")),
		l.say("help.misses"), l.say("help.more"), l.say("help.commands", "commands", strings.Join(names, " ")),
	)))
	m.Rows = row(button(l.say("help.title"), discord.Secondary, HelpRules, 0))
	return m
}
