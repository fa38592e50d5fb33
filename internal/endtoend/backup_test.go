package endtoend

import (
	"path/filepath"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

func TestABackupOfALiveRoundRestores(t *testing.T) {
	w := running(t, sandbox.Config{})
	round := w.start(w.ann, "seconds:600 board:"+sample)
	w.scores(w.ann, "quite")
	shows(t, w.bo.Run("/boggle guess squat"), "**SQUAT** +2")

	restored := t.TempDir()
	w.command([]string{"backup", filepath.Join(restored, "boggle.db")}).exits(0)
	// After the backup, a typed word is still in the channel, and a private one is not.
	w.scores(w.bo, "isolate")
	shows(t, w.ann.Run("/boggle guess sat"), "**SAT** +1")
	w.bot.kill()

	w.dataDir = restored
	w.boot()
	shows(t, w.ann.Press(round, "My words"), "QUITE")
	shows(t, w.ann.Run("/boggle guess tar"), "**TAR** +1")
	checkResults(t, w.finish(w.ann, round), gridOf(round), finders{"quite": {"ann"}, "squat": {"bo"}, "isolate": {"bo"}, "tar": {"ann"}})
}

// A loss of power can undo the end of a round in the same way.
func TestARestoredRoundDoesNotRepeatItsResults(t *testing.T) {
	w := running(t, sandbox.Config{})
	round := w.start(w.ann, "board:"+sample)
	w.scores(w.ann, "quite")
	restored := t.TempDir()
	w.command([]string{"backup", filepath.Join(restored, "boggle.db")}).exits(0)
	w.finish(w.ann, round)
	w.bot.kill()

	w.dataDir = restored
	w.Advance(time.Hour)
	w.boot()
	w.awaitClosed()
	if n := len(matching(w.General, isResults)); n != 1 {
		t.Errorf("the results were posted %d times", n)
	}
	shows(t, w.ann.Run("/boggle stats"), "Rounds: **1**")
}
