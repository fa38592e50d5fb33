package live

import (
	"slices"
	"sync"
	"time"

	"bogglebot/internal/game"
)

const (
	// A guess is slow if its turn comes slowWait after the bot heard it. A bot that is far
	// behind hears late too, so it is also slow at slowAge after it was made, which is more
	// than the way here takes.
	slowWait = 25 * time.Millisecond
	slowAge  = time.Second

	// The machine is overloaded if, within one sampleTime, slowPercent of the guesses are
	// slow, in at least slowRounds rounds. A crowd in a few rounds only delays itself.
	sampleTime  = 2 * time.Second
	slowPercent = 10
	slowRounds  = 20

	// overloadTime is how long that verdict stands. It outlasts the countdown, after which
	// the last rounds to start show what they cost.
	overloadTime = game.Countdown + 2*sampleTime
)

// A waitMeter tells from how long guesses wait whether the machine has room for more
// rounds. It is safe for concurrent use, and its zero value has room.
type waitMeter struct {
	mu              sync.Mutex
	sampleEnds      time.Time
	guesses, slow   int
	slowIn          []game.ID // up to slowRounds rounds
	overloadedUntil time.Time
}

// add counts a guess whose turn has come.
func (m *waitMeter) add(round game.ID, g game.Guess, now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.guesses++; now.Sub(g.Heard) >= slowWait || now.Sub(g.At) >= slowAge {
		if m.slow++; len(m.slowIn) < slowRounds && !slices.Contains(m.slowIn, round) {
			m.slowIn = append(m.slowIn, round)
		}
	}
	if now.Before(m.sampleEnds) {
		return
	}
	if len(m.slowIn) == slowRounds && 100*m.slow >= slowPercent*m.guesses {
		m.overloadedUntil = m.sampleEnds.Add(overloadTime)
	}
	m.sampleEnds, m.guesses, m.slow, m.slowIn = now.Add(sampleTime), 0, 0, m.slowIn[:0]
}

// Overloaded reports whether guesses are waiting so long that people may start no more rounds.
func (e *Engine) Overloaded() bool {
	e.waits.mu.Lock()
	defer e.waits.mu.Unlock()
	return e.clock.Now().Before(e.waits.overloadedUntil)
}
