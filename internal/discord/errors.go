package discord

import "errors"

// The failures that a caller can act on, for [errors.Is]. Any other error is
// worth trying again later.
var (
	ErrChannelGone = errors.New("the channel or its server is gone")
	ErrMessageGone = errors.New("the message is gone")
	ErrForbidden   = errors.New("the bot is not allowed to do that there")
	ErrArchived    = errors.New("the thread is archived")
	ErrTooOld      = errors.New("the message is too old to edit again")
	ErrRejected    = errors.New("the request is one that Discord will never take")
	ErrExpired     = errors.New("the interaction has expired")
	ErrBusy        = errors.New("too many requests are waiting for Discord")
	ErrBadToken    = errors.New("the bot token was refused: reset it on the Bot page at " + portalURL + " and put the new one in DISCORD_TOKEN")
)

const portalURL = "https://discord.com/developers/applications"
