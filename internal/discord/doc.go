// Package discord is discordgo made safe: plain values in and out, with
// reconnects, retries and rate limits handled inside.
package discord
