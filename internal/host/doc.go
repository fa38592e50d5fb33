// Package host runs the live rounds.
//
// A [Game] is a round bound to its row in the store: it saves each find before
// anyone hears of it, and turns the round into views. The daily uses it too.
//
// A [Host] gives each channel's game a table, which has two goroutines:
//
//	owner   takes the channel's guesses in arrival order, watches the clock and
//	        ends the round. It never waits for Discord, so a slow channel holds
//	        up no guess.
//	poster  keeps the round message fresh and near the foot of the channel.
//
// A round moves through the store's stages, and a restart picks it up at
// whichever it had reached:
//
//	live ──scores counted, in one transaction──▶ scored ──results posted──▶ closed
//
// All times are on Discord's clock.
package host
