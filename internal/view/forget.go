package view

import (
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

// ConfirmForget answers /boggle forget-me.
func (l Language) ConfirmForget(player game.ID) discord.Message {
	m := private(l.say("forget.confirm"))
	m.Rows = row(button(l.say("button.erase"), discord.Danger, Forget, player), button(l.say("button.keep"), discord.Secondary, Keep, player))
	return m
}

// Forgotten confirms an erasure. scrubs says that the bot will overwrite the database's unused space.
func (l Language) Forgotten(scrubs bool) discord.Message {
	if scrubs {
		return private(l.say("forget.done") + " " + l.say("forget.traces"))
	}
	return private(l.say("forget.done"))
}

// Kept confirms that a player changed their mind.
func (l Language) Kept() discord.Message { return private(l.say("forget.kept")) }
