package endtoend

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

// BenchmarkOverload asks for more races until the bot refuses one, and for half a minute
// after. None of them ends. Each has twice the players of BenchmarkLoad's, at the same pace.
func BenchmarkOverload(b *testing.B) {
	const (
		startGap   = time.Second / 25
		pressTime  = 30 * time.Second
		mostRounds = 4000 // for a bot that refuses none
	)
	w := measured(b)
	playing, stop := context.WithCancel(b.Context())
	defer stop()
	stopSoon := sync.OnceFunc(func() { time.AfterFunc(pressTime, stop) })

	var mu sync.Mutex
	var started, refused []*match
	var players sync.WaitGroup
	var guild *sandbox.Guild
	for n, began := 0, time.Now(); playing.Err() == nil && n < mostRounds; n++ {
		time.Sleep(time.Until(began.Add(time.Duration(n) * startGap)))
		if n%roundsAServer == 0 {
			guild = w.AddGuild(fmt.Sprint("server", n))
		}
		m := w.askForRace(guild, n, 2*matchSize)
		players.Go(func() {
			answer, _ := m.play.Result(b.Context()) // one that never comes is counted as late
			list := &started
			if strings.Contains(answer.Text(), "too busy to start") {
				list = &refused
				stopSoon()
			} else if !m.playUntil(playing, b, n, roundInterval/2) {
				return
			}
			mu.Lock()
			defer mu.Unlock()
			*list = append(*list, m)
		})
	}
	stop()
	players.Wait()
	time.Sleep(3 * time.Second) // after which an answer is late
	late, peak, apologies := w.Stats().Missed, w.memory("VmHWM"), w.metrics()["bogglebot_interactions_failed_total"]

	refusals := []time.Duration{0}
	for _, m := range refused {
		answer, _ := m.play.Answer()
		refusals = append(refusals, answer.Latency)
	}
	_, finds, lost := w.recount(started)
	replies := replyTimes(started)
	report(b, map[string]float64{
		"rounds": float64(len(started)), "guesses/s": float64(len(started)) / (roundInterval / 2).Seconds(),
		"refused": float64(len(refused)), "slowest-refusal-ms": millis(slices.Max(refusals)),
		"finds": float64(finds), "lost": float64(lost), "late": float64(late), "apologies": apologies, "peak-MB": peak,
		"reply-p50-ms": millis(replies[len(replies)/2]), "reply-p99-ms": millis(replies[len(replies)*99/100]),
	})
}

// playUntil waits for the board, and then guesses at every interval without waiting for
// the bot. It reports whether the board came before ctx ended.
func (m *match) playUntil(ctx context.Context, t testing.TB, seat int, interval time.Duration) bool {
	for up := false; !up; _, up = m.seeBoard() {
		if time.Sleep(interval); ctx.Err() != nil {
			return false
		}
	}
	m.shuffleAnswers()
	for turn, began := 0, time.Now(); ctx.Err() == nil; turn++ {
		m.takeTurn(t, turn, seat, func(*match) {})
		time.Sleep(time.Until(began.Add(time.Duration(turn+1) * interval)))
	}
	return true
}
