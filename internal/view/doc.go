// Package view words the messages that the bot sends in Discord, and the board page's.
// Its functions are pure: plain structs in, a Discord message out.
//
// Every message fits Discord's limits whatever it is given, and text that came
// from a player is escaped here and nowhere else.
package view
