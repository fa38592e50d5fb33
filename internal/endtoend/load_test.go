package endtoend

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

// Each round gets two guesses a second. Every other one is private, and every
// third is a word that nobody has yet.
const (
	loadTime      = time.Minute
	roundInterval = time.Second / 2
	scoringEvery  = 3
	roundsAServer = 10
)

// BenchmarkLoad plays races in real time for a minute, under Discord's rate limits.
func BenchmarkLoad(b *testing.B) {
	for _, rounds := range []int{100, 250, 500, 1000, 2500} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			w := measured(b)
			matches := w.startRaces(rounds)
			reserveMemory(rounds << 20)
			watch := watchStaleness(w, matches)
			before, cpu := w.Stats(), w.metrics()["process_cpu_seconds_total"]

			began := time.Now()
			w.sendGuesses(matches, int(loadTime/roundInterval), roundInterval, watch.scored)
			took := time.Since(began)
			stalest := watch.stop()
			cpu = w.metrics()["process_cpu_seconds_total"] - cpu
			overloaded := w.metrics()["bogglebot_overloaded"]
			time.Sleep(3 * time.Second) // after which an answer is late
			after, peak := w.Stats(), w.memory("VmHWM")

			guesses, finds, lost := w.recount(matches)
			replies := replyTimes(matches)
			requests := after.Count("", 0) - before.Count("", 0)
			limited := after.Count("", http.StatusTooManyRequests) - before.Count("", http.StatusTooManyRequests)
			report(b, map[string]float64{
				"guesses/s": float64(guesses) / took.Seconds(), "scoring-%": percent(finds, guesses),
				"lost": float64(lost), "late": float64(after.Missed), "429-%": percent(limited, requests),
				"reply-p50-ms": millis(replies[len(replies)/2]), "reply-p99-ms": millis(replies[len(replies)*99/100]),
				"stalest-s": stalest.Seconds(), "peak-MB": peak, "bot-cores": cpu / took.Seconds(), "overloaded": overloaded,
			})
		})
	}
}

// measured returns a world for a benchmark, in which the sandbox takes as
// little of the processor as it can: it collects no garbage until it has 4 GB.
func measured(b *testing.B, env ...string) *world {
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(4<<30)
	b.Cleanup(func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	})
	w := newWorld(b, sandbox.Config{})
	w.SkipSchemas()
	w.logLevel, w.env = "info", slices.Concat(env, []string{"BOGGLE_BACKUPS=0"})
	w.boot()
	return w
}

// reserveMemory has the system map memory for the sandbox now, rather than page by page
// while the bot is measured.
func reserveMemory(size int) {
	spare := make([]byte, size)
	for i := 0; i < size; i += os.Getpagesize() {
		spare[i] = 1
	}
	runtime.GC()
}

// startRaces starts rounds of four players each on rolled boards, and waits for
// every board.
func (w *world) startRaces(rounds int) (matches []*match) {
	var guild *sandbox.Guild
	for i := range rounds {
		if i%roundsAServer == 0 {
			guild = w.AddGuild(fmt.Sprint("server", i))
		}
		m := w.askForRace(guild, i, matchSize)
		_, err := m.play.Wait(w.t.Context())
		check(w.t, err)
		matches = append(matches, m)
	}
	for _, m := range matches {
		w.WaitUntil("a board", func() bool { _, up := m.seeBoard(); return up })
		m.shuffleAnswers()
	}
	return matches
}

// askForRace has the first of some new players start a round in a new channel.
func (w *world) askForRace(guild *sandbox.Guild, number, players int) *match {
	m := &match{channel: guild.AddChannel(fmt.Sprint("race", number)), mode: "race", seconds: 600}
	for seat := range players {
		m.players = append(m.players, guild.AddMember(fmt.Sprint("player", number, "_", seat), 0))
	}
	var err error
	m.play, err = m.players[0].Run(m.channel, fmt.Sprint("/boggle play seconds:", m.seconds))
	check(w.t, err)
	return m
}

// shuffleAnswers also leaves one out, so that the board is never cleared.
func (m *match) shuffleAnswers() {
	rand.Shuffle(len(m.answers), func(i, j int) { m.answers[i], m.answers[j] = m.answers[j], m.answers[i] })
	m.answers = m.answers[1:]
}

// sendGuesses gives each match a guess every interval, evenly spread, and never
// waits for the bot.
func (w *world) sendGuesses(matches []*match, each int, interval time.Duration, scored func(*match)) {
	began, gap := time.Now(), interval/time.Duration(len(matches))
	for n := range each * len(matches) {
		time.Sleep(time.Until(began.Add(time.Duration(n) * gap)))
		seat := n % len(matches)
		matches[seat].takeTurn(w.t, n/len(matches), seat, scored)
	}
}

// takeTurn makes a match's next guess. Its seat puts it out of step with the others, so
// that every moment has the same mix.
func (m *match) takeTurn(t testing.TB, turn, seat int, scored func(*match)) {
	phase := turn + seat
	player, word := m.players[phase/2%len(m.players)], m.answers[min(turn/scoringEvery, len(m.answers)-1)]
	if phase%scoringEvery == 0 && turn/scoringEvery < len(m.answers) {
		scored(m)
	} else if word = "zzzz"; phase%scoringEvery == 1 && turn >= scoringEvery {
		word = m.answers[min(turn/scoringEvery, len(m.answers))-1] // taken by now
	}
	if phase%2 == 0 {
		m.whisper(t, player, word)
	} else {
		m.say(t, player, word)
	}
}

// recount kills the bot, and looks in its file for the first finder of each word sent.
func (w *world) recount(matches []*match) (guesses, finds, lost int) {
	w.bot.kill()
	db := w.database()
	for _, m := range matches {
		guesses += len(m.guesses)
		for _, word := range m.answers {
			first := slices.IndexFunc(m.guesses, func(g guess) bool { return g.word == word })
			if first < 0 {
				continue
			}
			var saved bool
			check(w.t, db.QueryRow(`SELECT count(*) FROM guesses WHERE round = ? AND player = ? AND word = ?`,
				int64(m.play.ID), int64(m.guesses[first].player.ID), word).Scan(&saved))
			if finds++; !saved {
				lost++
			}
		}
	}
	return guesses, finds, lost
}

// replyTimes lists how long each private guess waited, shortest first.
func replyTimes(matches []*match) (times []time.Duration) {
	for _, m := range matches {
		for _, g := range m.guesses {
			if g.interaction == nil {
				continue
			}
			answer, ok := g.interaction.Answer()
			if !ok {
				answer.Latency = hangLimit
			}
			times = append(times, answer.Latency)
		}
	}
	slices.Sort(times)
	return times
}

// report gives a benchmark's figures in place of its time, which means nothing here.
func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }
