package live_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"bogglebot/boggle"
	"bogglebot/dict"
	"bogglebot/internal/daily"
	"bogglebot/internal/game"
	"bogglebot/internal/live"
	"bogglebot/internal/store"
)

const (
	server, room game.ID       = 1, 2
	ann, bo      boggle.Player = 11, 12
)

// hostClock is the fake clock of a synctest bubble.
type hostClock struct{}

func (hostClock) Now() time.Time { return time.Now() }

func (hostClock) AfterFunc(at time.Time, f func()) func() {
	timer := time.AfterFunc(time.Until(at), f)
	return func() { timer.Stop() }
}

// A world is an engine on a real database.
type world struct {
	*live.Engine
	t  *testing.T
	db *store.DB
}

func play(t *testing.T, test func(*testing.T, *world)) {
	synctest.Test(t, func(t *testing.T) {
		pass(time.Until(time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)))
		w := &world{t: t, db: must(store.Open(t.Context(), t.TempDir()))}
		defer w.db.Close()
		w.boot()
		defer func() { w.Close() }()
		test(t, w)
	})
}

func (w *world) boot() {
	w.Engine = live.New(w.db, dict.English(), hostClock{}, slog.New(slog.DiscardHandler))
}

// start begins a minute's round on a board that holds QUITE, SQUAT, SAT and TAR.
func (w *world) start(mode boggle.Mode, channel game.ID) *live.Round {
	r := game.Round{
		Server: server, Channel: channel, Starter: ann, Mode: mode, Rolled: true, Start: time.Now(), Seconds: 60,
		Board: must(boggle.ParseBoard("qite/sarn/dolg/bcmp")),
	}
	same(w.t, "dealing", r.Deal(nil, boggle.WordList{Dictionary: dict.English()}, 4), nil)
	return must(w.Start(w.t.Context(), r))
}

// guess returns the verdict on one word, or the refusal of the whole guess.
func (w *world) guess(r *live.Round, p boggle.Player, word string) string {
	return w.submit(r, game.Guess{Guess: boggle.Guess{Player: p, At: time.Now(), Text: word}})
}

func (w *world) submit(r *live.Round, g game.Guess) string {
	g.Name = map[boggle.Player]string{ann: "ann", bo: "bo"}[g.Player]
	outcomes, err := r.Submit(w.t.Context(), g)
	synctest.Wait()
	if err != nil {
		return err.Error()
	}
	return string(outcomes[0].Verdict)
}

// watch subscribes, and returns a function that gives the news since it was last called.
func (w *world) watch(readsBack bool) func() live.News {
	var mu sync.Mutex
	var news live.News
	s := w.Subscribe(readsBack)
	go func() {
		for e, ok := s.Next(w.t.Context()); ok; e, ok = s.Next(w.t.Context()) {
			mu.Lock()
			news |= e.News
			mu.Unlock()
		}
	}()
	return func() (since live.News) {
		synctest.Wait()
		mu.Lock()
		defer mu.Unlock()
		since, news = news, 0
		return since
	}
}

func TestARoundIsPlayedAndWatched(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		heard, stuck := w.watch(false), w.Subscribe(false)
		r := w.start(boggle.Race, room)
		same(t, "news of the start", heard(), live.Started)
		same(t, "a second round", w.CanStart(room, bo), error(game.RoundRunning))
		same(t, "a find", w.guess(r, ann, "quite"), "scored")
		same(t, "news of it", heard(), live.Changed)
		same(t, "the same word", w.guess(r, bo, "quite"), "taken")
		same(t, "news of that", heard(), 0)
		same(t, "another", w.guess(r, bo, "sat"), "scored")
		_, err := r.Results(t.Context())
		same(t, "results too soon", err, error(game.RoundNotOver))

		pass(61 * time.Second)
		same(t, "a guess made in time", w.submit(r, game.Guess{Guess: boggle.Guess{Player: ann, At: time.Now().Add(-2 * time.Second), Text: "tar"}}), "scored")
		same(t, "one made late", w.guess(r, bo, "squat"), "too late")
		pass(time.Second)
		same(t, "news of the end", heard(), live.Changed|live.Due|live.Ended)
		results := must(r.Results(t.Context()))
		same(t, "the winner", results.Players[0].Name, "ann")
		same(t, "her points", results.Players[0].Points, 3)
		same(t, "why it is unranked", results.Unranked, game.TooFewWords)
		same(t, "the channel's round", w.In(room), nil)

		// The subscriber that read nothing held nobody up, and has missed nothing.
		next := w.start(boggle.Team, room)
		first, _ := stuck.Next(t.Context())
		second, _ := stuck.Next(t.Context())
		same(t, "its first event", first, live.Event{Round: r, News: live.Started | live.Changed | live.Due | live.Ended})
		same(t, "its second", second, live.Event{Round: next, News: live.Started})
	})
}

func TestAStopWaitsForAFrontEndThatReadsBack(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		heard := w.watch(true)
		r := w.start(boggle.Race, room)
		missed := game.Guess{Guess: boggle.Guess{Player: bo, At: time.Now(), Text: "quite"}}
		pass(time.Second)
		same(t, "a stranger's stop", r.Stop(t.Context(), bo, false, time.Now()), error(game.NotYoursToStop))
		same(t, "the starter's", r.Stop(t.Context(), ann, false, time.Now()), nil)
		same(t, "a second stop", r.Stop(t.Context(), ann, false, time.Now()), error(game.RoundEnding))
		pass(time.Hour)
		same(t, "news", heard(), live.Started|live.Changed|live.Due)
		same(t, "a guess after the stop", w.guess(r, bo, "sat"), string(game.RoundOver))
		same(t, "one from before it", w.submit(r, missed), "scored")
		r.CaughtUp()
		same(t, "news once it has caught up", heard(), live.Changed|live.Ended)
		same(t, "the ending", r.Record().Ending, game.Stopped)
	})
}

func TestARoundIsRestoredFromItsFinds(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		before := w.start(boggle.Classic, room)
		w.guess(before, ann, "quite")
		w.guess(before, bo, "sat isolate")
		w.Close()
		pass(30 * time.Second)

		w.boot()
		heard := w.watch(false)
		r := must(w.Restore(t.Context(), must(w.db.OpenRounds(t.Context()))[0]))
		same(t, "news", heard(), live.Restored)
		same(t, "the channel's round", w.In(room), r)
		same(t, "her own word", w.guess(r, ann, "quite"), "repeated")
		same(t, "his", w.guess(r, ann, "sat"), "scored")
		same(t, "her points, while shared words are secret", r.Sheet(ann).Player.Points, 3)
		pass(42 * time.Second) // with the grace for forms from before the restart
		results := must(r.Results(t.Context()))
		same(t, "her points at the end", results.Players[1].Points, 2)
		same(t, "why it is unranked", results.Unranked, game.Interrupted)
	})
}

func TestAGuessThatIsNotSavedDoesNotCount(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		heard := w.watch(false)
		r := w.start(boggle.Race, room)
		expired, cancel := context.WithCancel(t.Context())
		cancel()
		_, err := r.Submit(expired, game.Guess{Guess: boggle.Guess{Player: ann, At: time.Now(), Text: "quite"}})
		same(t, "the error", errors.Is(err, context.Canceled), true)
		same(t, "news", heard(), live.Started)
		same(t, "the word, from someone else", w.guess(r, bo, "quite"), "scored")
	})
}

func TestAnAbortWaitsForNobody(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		heard := w.watch(true)
		gone, other := w.start(boggle.Race, room), w.start(boggle.Race, room+1)
		gone.Abort(game.Abandoned)
		same(t, "news", heard(), live.Started|live.Ended)
		same(t, "the rounds left", slices.Equal(w.Rounds(), []*live.Round{other}), true)
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestAForgottenPlayersFormIsNotWaitedFor(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		r := w.start(boggle.Classic, room)
		same(t, "opening a form", r.OpenForm(bo, "bo", time.Now()), nil)
		w.Forget(bo)
		pass(61 * time.Second)
		same(t, "names waited for", len(r.Status().OpenForms), 0)
	})
}

func TestAPlayerIsForgottenInADamagedRound(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		w.guess(w.start(boggle.Race, room), bo, "quite")
		w.Close()
		w.boot()
		record := must(w.db.OpenRounds(t.Context()))[0]
		record.Board = boggle.Board{}
		_, err := w.Restore(t.Context(), record)
		same(t, "it is damaged", errors.Is(err, game.Damaged), true)

		same(t, "forgetting", w.db.Forget(t.Context(), bo), nil)
		finds, _, err := w.db.Finds(t.Context(), server, record.ID)
		same(t, "reading the finds", err, nil)
		same(t, "the finder", finds[0].Player, game.Alias(0))
	})
}

func TestTurnoutAgreesWithTheStatus(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		r := w.start(boggle.Daily, 0)
		w.guess(r, ann, "quite sat")
		for player := range boggle.Player(200) {
			w.guess(r, 100+player, "sat")
		}
		w.Forget(ann)
		status := r.Status()
		same(t, "the turnout", r.Turnout(), game.Turnout{Players: 200, Found: 2})
		same(t, "the status", game.Turnout{Players: len(status.Leaders), Found: status.Progress.Everyday.Found}, r.Turnout())
	})
}

func TestTheNewDayWaitsForGuessesOnTheirWay(t *testing.T) {
	play(t, func(t *testing.T, w *world) {
		dailies := daily.New(w.db, w.Engine, hostClock{}, slog.New(slog.DiscardHandler))
		defer dailies.Close()
		old := must(dailies.Today(t.Context(), server, time.Now()))
		pass(12*time.Hour - time.Millisecond)
		late := game.Guess{Guess: boggle.Guess{Player: ann, At: time.Now(), Text: must(w.db.LatestDaily(t.Context(), server)).Everyday[0]}}
		pass(time.Second)
		next := make(chan *live.Round, 1)
		go func() { next <- must(dailies.Today(t.Context(), server, time.Now())) }()
		synctest.Wait()
		same(t, "a guess from before midnight", w.submit(old, late), "scored")
		same(t, "the next daily's date", (<-next).Record().Day, old.Record().Day+1)
	})
}
