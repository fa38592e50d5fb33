package league

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"
	_ "time/tzdata"

	"bogglebot/boggle"
	"bogglebot/dict"
	"bogglebot/internal/discord"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestWhatIsRanked(t *testing.T) {
	start := time.Unix(1e9, 0)
	for name, c := range map[string]struct {
		change   func(*store.Round)
		players  int
		lastFind time.Duration
		want     view.Unranked
	}{
		"a minute's round":    {func(*store.Round) {}, 2, 0, ""},
		"one player":          {func(*store.Round) {}, 1, 0, view.NoContest},
		"a chosen board":      {func(r *store.Round) { r.Rolled = false }, 2, 0, view.ChosenBoard},
		"under a minute":      {func(r *store.Round) { r.Seconds = 59 }, 2, 0, view.UnderAMinute},
		"stopped":             {func(r *store.Round) { r.Ending = store.Stopped }, 2, 0, view.EndedEarly},
		"a daily":             {func(r *store.Round) { r.Mode = boggle.Daily }, 2, 0, view.NoContest},
		"cleared at once":     {func(r *store.Round) { r.Ending = store.Cleared }, 2, 59 * time.Second, view.UnderAMinute},
		"cleared in a minute": {func(r *store.Round) { r.Ending = store.Cleared }, 2, time.Minute, ""},
	} {
		r := store.Round{Mode: boggle.Race, Rolled: true, Seconds: 60, Start: start, Ending: store.TimeUp}
		c.change(&r)
		round := must(boggle.NewRound(
			boggle.Setup{Mode: r.Mode, Dictionary: dict.English(), Answers: []boggle.Answer{{Word: "sat"}, {Word: "tar"}}},
			boggle.Find{Player: 1, Word: "sat", At: start}, boggle.Find{Player: boggle.Player(c.players), Word: "tar", At: start.Add(c.lastFind)}))
		if got := Unranked(r, round); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestPeriodsStartInTheServersZone(t *testing.T) {
	sunday := time.Date(2026, 5, 31, 20, 0, 0, 0, time.UTC) // already Monday 1 June in Tokyo
	for _, c := range []struct {
		zone   string
		period view.Period
		want   string
	}{
		{"UTC", view.Week, "2026-05-25T00:00:00Z"},
		{"UTC", view.Month, "2026-05-01T00:00:00Z"},
		{"Asia/Tokyo", view.Week, "2026-06-01T00:00:00+09:00"},
		{"Asia/Tokyo", view.Month, "2026-06-01T00:00:00+09:00"},
	} {
		if got := periodStart(c.period, sunday.In(must(time.LoadLocation(c.zone)))).Format(time.RFC3339); got != c.want {
			t.Errorf("the %s in %s starts at %s, want %s", c.period, c.zone, got, c.want)
		}
	}
}

const benchGuild = 1

// BenchmarkServer reads the table and a card from one server's year of ranked
// rounds, each with 5 of its 1,000 players and 50 guesses, and a daily a day.
func BenchmarkServer(b *testing.B) {
	end := time.Date(2026, 5, 31, 23, 0, 0, 0, time.UTC) // the last hour of a week and of a month
	for _, guesses := range []int{1_000_000, 10_000_000} {
		b.Run(fmt.Sprint("guesses=", guesses), func(b *testing.B) {
			db := fill(b, guesses, end)
			for _, period := range []view.Period{view.Week, view.Month, view.AllTime} {
				b.Run("top-"+string(period), func(b *testing.B) {
					for b.Loop() {
						view.Top(must(Top(b.Context(), db, benchGuild, 1, period, end)), "ann")
					}
				})
			}
			b.Run("stats", func(b *testing.B) {
				for b.Loop() {
					view.Stats(must(Card(b.Context(), db, benchGuild, discord.User{ID: 1}, store.DayOf(end))))
				}
			})
		})
	}
}

// fill scores the rounds through the store. Their guesses go in by one
// statement at the end, which gives the same rows many times faster.
func fill(b *testing.B, guesses int, end time.Time) *store.DB {
	const perRound, players, days = 50, 1000, 365
	dir, ctx, rng := b.TempDir(), b.Context(), rand.New(rand.NewPCG(1, 1))
	db := must(store.Open(ctx, dir))
	b.Cleanup(func() { db.Close() })
	raw := must(sql.Open("sqlite", filepath.Join(dir, "boggle.db")))
	defer raw.Close()
	const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < ?) `
	must(raw.Exec(`INSERT INTO guilds (id) VALUES (1)`))
	must(raw.Exec(numbers+`INSERT INTO players (guild, id, name) SELECT 1, i, 'player ' || i FROM n`, players))

	board, rounds := must(boggle.ParseBoard("qite/sarn/dolg/bcmp")), guesses/perRound
	for i := range rounds {
		at := end.Add(-days * 24 * time.Hour / time.Duration(rounds) * time.Duration(rounds-i))
		r := store.Round{ID: discord.ID(i + 1), Guild: benchGuild, Mode: boggle.Race, Board: board, Stage: store.Closed, ScoredAt: at, Ranked: true}
		if i%(rounds/days+1) == 0 {
			r.Mode, r.Day, r.LastDay, r.Ranked = boggle.Daily, store.DayOf(at), store.DayOf(at), false
		}
		scores := make([]store.Score, 5)
		for seat := range scores {
			// The first seat is always player 1's, whose card is the one read.
			player := 1 + min(seat, 1)*(1+rng.IntN(players/5)*4+seat-1)
			scores[seat] = store.Score{Player: boggle.Player(player), Points: rng.IntN(40), Won: seat == i%5, Words: []string{fmt.Sprint("word", rng.IntN(5000))}}
		}
		must(0, db.AddRound(ctx, r))
		must(0, db.ScoreRound(ctx, r, scores))
	}
	must(raw.Exec(numbers+`INSERT INTO guesses
		SELECT round, (row_number() OVER (PARTITION BY round)) - 1, player, 'guess', scored_at FROM scores CROSS JOIN n`, perRound/5))
	return db
}
