package endtoend

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

func TestSIGTERMLeavesTheRoundForTheNextStart(t *testing.T) {
	w := running(t, sandbox.Config{})
	round := w.start(w.ann, "board:"+sample)
	w.scores(w.ann, "quite")
	w.bot.terminate()
	w.bo.Say("squat")
	w.boot()
	shows(t, w.bo.Press(round, "My words"), "Race")
	shows(t, w.bo.Run("/boggle guess quite"), "Already found")
	checkResults(t, w.finish(w.ann, round), gridOf(round), finders{"quite": {"ann"}, "squat": {"bo"}})
}

// stall makes every request hang from now on, and returns a count of them.
func (w *world) stall() *atomic.Int32 {
	var stalled atomic.Int32
	w.Intercept(func(sandbox.Request) sandbox.Fault {
		stalled.Add(1)
		return sandbox.Fault{Stall: time.Hour}
	})
	return &stalled
}

// hangMidRound leaves the bot waiting on an answer, a reaction and an edit.
func (w *world) hangMidRound() {
	w.start(w.ann, "board:"+sample)
	w.WaitUntil("the countdown's edit", func() bool { return len(w.Requests(sandbox.EditReply)) > 0 })
	stalled := w.stall()
	w.ann.Say("quite")
	eventually(w.t, "a reaction and an edit", func() bool {
		w.skip(time.Second / 10) // past the pause between edits
		return stalled.Load() >= 2
	})
	_, err := w.bo.User.Run(w.General, "/boggle guess squat")
	check(w.t, err)
	eventually(w.t, "an answer", func() bool { return stalled.Load() >= 3 })
}

func TestSIGTERMWhileDiscordHangs(t *testing.T) {
	t.Parallel()
	t.Run("in a round", func(t *testing.T) {
		w := running(t, sandbox.Config{})
		w.hangMidRound()
		w.bot.terminate()
	})
	t.Run("at the start", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, sandbox.Config{})
		stalled := w.stall()
		w.serve()
		eventually(t, "a stalled request", func() bool { return stalled.Load() > 0 })
		w.bot.terminate()
	})
}

func TestAFatalCloseCodeGivesTheCauseAndTheFix(t *testing.T) {
	t.Parallel()
	for code, texts := range map[int][]string{
		4004: {"token", "Bot page"},
		4011: {"2,500 servers", "BOGGLE_SHARDS"},
		4014: {"Message Content", "switch it on"},
	} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			w := running(t, sandbox.Config{})
			w.CloseGateway(code)
			w.bot.exits(1, append(texts, fmt.Sprint(code))...)
		})
	}
}

func TestASecondBotOnTheSameFolderIsRefused(t *testing.T) {
	w := running(t, sandbox.Config{})
	w.start(w.ann, "board:"+sample)
	w.command([]string{"serve"}).exits(1, "another bogglebot is using", "BOGGLE_DATA_DIR")
	if n := w.Stats().Identifies; n != 1 {
		t.Errorf("%d gateway logins, want only the first bot's", n)
	}
	w.scores(w.ann, "quite")
}

// The errors of HTTP clients quote the URL, and an interaction's holds its
// token. Each world searches its log for tokens when the test ends.
func TestFailedRequestsLogNoToken(t *testing.T) {
	w := running(t, sandbox.Config{})
	w.FailNext(sandbox.Callback, sandbox.Fault{Drop: true}, sandbox.Fault{Status: http.StatusBadGateway},
		sandbox.Fault{Throttle: sandbox.RouteLimit, RetryAfter: time.Millisecond}, sandbox.Fault{Status: http.StatusNotFound, Code: 10062})
	_, err := w.ann.User.Run(w.General, "/boggle help")
	check(t, err)
	w.bot.logged("an answer was not delivered")
	w.RevokeToken()
	w.bot.exits(1, "level=DEBUG")
}
