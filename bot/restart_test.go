package bot_test

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

func TestARoundGoesOnAfterARestart(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		round := w.start(w.ann, "")
		words := everydayWords(boardOf(w.ann, round))
		w.ann.Say(words[0])
		w.bo.Run("/boggle guess " + words[1])
		var missed sandbox.Message
		w.away(func() {
			missed = w.bo.Say(words[2])
			w.ann.Say(words[2])
			w.ann.Edit(w.ann.Say("hm"), words[3])
			pass(10 * time.Second)
		})
		same(t, "a word typed meanwhile", reactions(w.bo, missed), "✅")
		shows(t, w.ann.Press(round, "My words"), "from 1 word.")
		shows(t, w.bo.Press(round, "My words"), "from 2 words.")
		results := w.results(w.ann, round)
		shows(t, results, "Together: 3 of")
		hides(t, results, "Ranked")
		same(t, "the round's length", results.Timestamp.Sub(round.Timestamp).Round(time.Second), 182*time.Second)
	})
}

func TestARoundThatRanOutIsJudgedByTheTimeOfEachWord(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		round := w.start(w.ann, "seconds:60 board:"+sample)
		w.away(func() {
			for range 250 { // more than a page of history
				w.mod.Say("this is only a long line of chat")
			}
			pass(58 * time.Second)
			w.ann.Say("quite")
			pass(time.Hour)
			w.bo.Say("isolate")
		})
		shows(t, w.results(w.ann, round), "ann scores 2")
	})
}

func TestResultsArePostedOnce(t *testing.T) {
	for name, fault := range map[string]sandbox.Fault{"before the post": {Stall: time.Hour}, "after the post": {Stall: time.Hour, After: true}} {
		t.Run(name, func(t *testing.T) {
			play(t, func(t *testing.T, w *world) {
				round := w.start(w.ann, "seconds:10 board:"+sample)
				w.ann.Say("quite")
				w.FailNext(sandbox.CreateMessage, fault)
				pass(13 * time.Second)
				w.away(func() { pass(30 * time.Minute) }) // longer than a nonce lasts
				w.away(func() { pass(30 * time.Minute) })
				pass(time.Minute)
				same(t, "results", len(matching(w.General, isResults)), 1)
				shows(t, w.ann.Press(w.results(w.ann, round), "My words"), "QUITE")
				shows(t, w.ann.Run("/boggle stats"), "Rounds: **1**")
			})
		})
	}
}

func TestNoTypedWordIsLostWithTheGateway(t *testing.T) {
	for name, c := range map[string]struct {
		fault  func(*sandbox.Server)
		ranked bool
	}{
		"cut":           {(*sandbox.Server).CutGateway, true},
		"repeated":      {func(s *sandbox.Server) { s.RepeatEvents(10) }, true},
		"session lost":  {(*sandbox.Server).LoseSessions, false},
		"silent":        {(*sandbox.Server).SilenceGateway, false},
		"down for good": {func(s *sandbox.Server) { s.SetGatewayDown(true) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, func(t *testing.T, w *world) {
				round := w.start(w.ann, "seconds:60")
				words := everydayWords(boardOf(w.ann, round))
				w.ann.Say(words[0])
				pass(57 * time.Second)
				c.fault(w.Server)
				w.bo.Say(words[1])
				results := w.results(w.ann, round)
				shows(t, results, "Together: 2 of")
				same(t, "ranked", saying("Ranked")(results), c.ranked)
			})
		})
	}
}

func TestALockedDatabaseAcknowledgesNothing(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		round := w.start(w.ann, "board:"+sample)
		pass(time.Second)
		other := must(sql.Open("sqlite", filepath.Join(w.config.DataDir, "boggle.db")+"?_txlock=immediate"))
		defer other.Close()
		lock := must(other.Begin())

		whispers(t, w.ann.Run("/boggle guess quite"), "Sorry", "nothing was saved")
		typed := w.bo.Say("squat")
		same(t, "a typed word", reactions(w.bo, typed), "")
		w.bo.WaitFor("can't save words just now")
		shows(t, w.bo.Run("/boggle board"), "no words yet")

		if err := lock.Rollback(); err != nil {
			t.Fatal(err)
		}
		pass(2 * time.Second)
		same(t, "the typed word, later", reactions(w.bo, typed), "✅")
		whispers(t, w.ann.Run("/boggle guess quite"), "**QUITE** +2")
		shows(t, w.results(w.ann, round), "tie with 2")
	})
}
