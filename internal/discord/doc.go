// Package discord is discordgo made safe: plain values in and out, with
// reconnects, retries and rate limits handled inside. No other package imports
// discordgo, and no token reaches an error or a log.
//
// [Client.Listen] delivers events. [Client.Reply] and its kin answer an
// [Interaction]; [Client.Send] and its kin write to channels. Each call blocks
// until it is done, honours its context while it waits, and fails with an error
// that [errors.Is] sorts into what the caller can do about it.
//
// # The gateway
//
// discordgo identifies, resumes, beats and counts the sequence, but its socket is
// a pipe to a link, which holds the real one:
//
//	Discord <-websocket-> link <-pipe-> discordgo -> dispatcher -> handle
//
// So each of discordgo v0.28.1's gaps is closed without changing it:
//
//	discordgo                              here
//	speaks v9 to a fixed host              the link dials v10, at the resume URL when resuming
//	closes with 1000, ending the session   the link closes with 1012, and 1000 only to leave
//	deadlocks on an early op 7 or op 11    the link keeps them from it
//	identifies at once on op 9             the link ends, and the next identify is paced
//	waits for hello for ever               15 s for hello, and 15 s for the first event
//	sees a dead link after five beats      after one, and 10 s for its answer
//	retries every close code for ever      fatal ones end Listen; others back off, up to 15 s
//	blanks events with newer components    event names are masked, and the raw JSON read here
//	loses order, and dies on a panic       one goroutine, in order, recovering
//	passes on repeats                      dropped by sequence, and by id among the last 4,096
//	sleeps a second in Close               Listen returns first; a resume waits that second
//
// Discord resets the token of a bot that starts 1,000 sessions in a day. Before
// each start the client asks how many are left: the first half go at once, five
// seconds apart, the rest are spread until the count is renewed, and the last five
// are never spent.
//
// # Requests
//
// discordgo builds and sends each request, and nothing more:
//
//	discordgo                              here
//	has no global limit                    45 requests a second, evenly spaced
//	sleeps in a lock, deaf to its context  one queue, whose lock nobody sleeps in
//	shares a bucket between interactions   each has its own, and none waits in the queue
//	never frees a bucket                   a lane lasts only while in use or held
//	spins on a 429 that names no time      every lane pauses 5 s, doubling up to 10 min
//	retries only 502, with no pause        five attempts on 429, 5xx and network errors
//	has no nonce                           every Send has one, enforced
//	puts the URL, and token, in errors     errors are written here
//	lacks alt text, labels and contexts    so are the payloads
//
// A lane is one route of one channel. It sends one request at a time, and is held
// when a response says that its limit is spent. Among free lanes [Urgent] goes
// before [Routine], and reactions last; within each, channels take turns. A slow
// request thus delays only its own lane, for at most 15 s an attempt.
//
// An interaction's first answer waits for nothing. If its retry is told "already
// acknowledged", the lost attempt worked, and that is a success. A message that
// may have been posted is sent again for at most 90 s, while its nonce surely holds.
// A new thread has no such guard, and is repeated only when it
// surely failed.
//
// # Limits
//
// Past any of these a call fails at once with [ErrBusy], and a reaction is dropped:
//
//	4,096   Urgent requests waiting, and as many Routine
//	256     reactions waiting, each for at most 5 s
//	32      requests waiting in one lane
//	4,096   answers to interactions under way
//	1 min   until a rate limit lifts
//
// Refusals count toward a ban, so a channel that refuses a reaction gets none for
// five minutes, and a refused token fails queued requests unsent for 30 s.
package discord
