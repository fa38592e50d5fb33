package host

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/league"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// A Game is a round and its row in the store. It is safe for concurrent use.
type Game struct {
	// These never change.
	ID, Guild discord.ID
	Board     boggle.Board
	Rolled    bool
	env       *Env
	log       *slog.Logger

	mu       sync.Mutex
	record   store.Round
	round    *boggle.Round
	end      time.Time // as shown
	names    map[boggle.Player]string
	refusals *refusals
	hint     hintState
}

// Create saves a dealt round, and returns its game.
func (e *Env) Create(ctx context.Context, r store.Round) (*Game, error) {
	r.Stage = store.Live
	g, err := e.newGame(r, nil, map[boggle.Player]string{})
	if err != nil {
		return nil, err
	}
	if err := e.DB.AddRound(ctx, r); err != nil {
		return nil, fmt.Errorf("saving round %s: %w", r.ID, err)
	}
	return g, nil
}

// Load replays a stored round.
func (e *Env) Load(ctx context.Context, r store.Round) (*Game, error) {
	finds, names, err := e.DB.Finds(ctx, r.Guild, r.ID)
	if err != nil {
		return nil, fmt.Errorf("loading round %s: %w", r.ID, err)
	}
	return e.newGame(r, finds, names)
}

func (e *Env) newGame(r store.Round, finds []boggle.Find, names map[boggle.Player]string) (*Game, error) {
	setup := boggle.Setup{Mode: r.Mode, Board: r.Board, Rules: rulesOf(r.Board), Dictionary: e.Words, EverydayOnly: r.EverydayOnly, Start: r.Start}
	if r.Seconds > 0 {
		setup.End = r.Start.Add(r.Duration())
	}
	for i, word := range slices.Concat(r.Everyday, r.Rare) {
		setup.Answers = append(setup.Answers, boggle.Answer{Word: word, Points: setup.Rules.Points(word), Everyday: i < len(r.Everyday)})
	}
	round, err := boggle.NewRound(setup, finds...)
	if err != nil {
		return nil, fmt.Errorf("replaying round %s: %w", r.ID, err)
	}
	r.Everyday, r.Rare = nil, nil // the round has them now
	return &Game{
		ID: r.ID, Guild: r.Guild, Board: r.Board, Rolled: r.Rolled, env: e, log: e.Log.With("round", r.ID.String()),
		record: r, round: round, end: setup.End, names: names, refusals: &refusals{},
	}, nil
}

// Record returns the game's row, without its answers.
func (g *Game) Record() store.Round {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.record
}

// ShowEnd sets the end time that players see. It is for the daily, whose end
// follows the server's settings.
func (g *Game) ShowEnd(end time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.end = end
}

// A Guess is one message from a player.
type Guess struct {
	// ID is the message's or the interaction's, and gives the time.
	ID     discord.ID
	Player discord.User
	Text   string
	// Form marks a guess that came through the form.
	Form bool

	typed bool
	// fromHistory marks a typed guess that was read back, and so lacks the
	// player's nickname.
	fromHistory bool
}

// Submit judges a private guess. What it accepts has been saved.
func (g *Game) Submit(ctx context.Context, guess Guess) (view.Sheet, error) {
	return g.answer(ctx, guess, guess.ID.Time())
}

// answer is Submit for a guess that counts as made at the given time.
func (g *Game) answer(ctx context.Context, guess Guess, at time.Time) (view.Sheet, error) {
	outcomes, err := g.judge(ctx, guess, at)
	if err != nil {
		return view.Sheet{}, err
	}
	sheet := g.Sheet(guess.Player)
	sheet.Outcomes = outcomes
	return sheet, nil
}

func (g *Game) judge(ctx context.Context, guess Guess, at time.Time) ([]boggle.Outcome, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.record.Stage != store.Live {
		return nil, Over(g.record)
	}
	player := boggle.Player(guess.Player.ID)
	name, known := g.names[player]
	renamed := !known || name != guess.Player.Name && !guess.fromHistory
	outcomes, err := g.round.Submit(boggle.Guess{Player: player, At: at, Text: guess.Text, Typed: guess.typed}, func(finds []boggle.Find) error {
		batch := store.Batch{Guild: g.Guild, Round: g.ID, Seq: len(g.round.Finds()), Finds: finds}
		if renamed {
			batch.Name = guess.Player.Name
		}
		if guess.typed {
			batch.ReadTo = guess.ID
		}
		if err := g.env.DB.AddFinds(ctx, batch); err != nil {
			return err
		}
		g.names[player] = cmp.Or(batch.Name, name)
		g.env.Finds.Add(uint64(len(finds)))
		return nil
	})
	if err != nil {
		g.env.FailedSaves.Add(1)
		return nil, fmt.Errorf("saving a guess in round %s: %w", g.ID, err)
	}
	if len(outcomes) > 0 {
		g.env.Guesses.Add(1)
		g.refusals.note(player, outcomes)
	}
	return outcomes, nil
}

// Over is the refusal for playing a round that has ended.
func Over(r store.Round) error {
	if r.Mode == boggle.Daily {
		return view.DailyOver
	}
	return view.RoundOver
}

// Finish ends the game and counts its scores. If it fails, the game is still live.
func (g *Game) Finish(ctx context.Context, ending store.Ending, interrupted bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.record
	r.Stage, r.Ending, r.ScoredAt = store.Scored, ending, g.env.Now()
	if r.Mode == boggle.Daily || ending == store.Abandoned {
		r.Stage = store.Closed // no results of its own to post
	}
	r.Ranked = !interrupted && league.Unranked(r, g.round) == ""
	if err := league.Settle(ctx, g.env.DB, r, g.round.Standings()); err != nil {
		g.env.FailedSaves.Add(1)
		return fmt.Errorf("scoring round %s: %w", g.ID, err)
	}
	g.record = r
	g.env.RoundsEnded.Add(1)
	g.log.Info("round ended", "mode", r.Mode, "ending", ending, "finds", len(g.round.Finds()), "ranked", r.Ranked)
	return nil
}

// Forget does in memory what [store.DB.Forget] does on disk, and reports
// whether the player had found anything.
func (g *Game) Forget(user discord.ID) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	player := boggle.Player(user)
	g.refusals.forget(player)
	delete(g.names, player)
	if g.record.Starter == user {
		g.record.Starter = 0
	}
	first := slices.IndexFunc(g.round.Finds(), func(f boggle.Find) bool { return f.Player == player })
	return first >= 0 && g.round.Reassign(player, store.Alias(first))
}

// Appealable reports whether word can be traced on the board, yet does not score.
func (g *Game) Appealable(word string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	setup := g.round.Setup()
	_, traced := setup.Board.Trace(word)
	return traced && len([]rune(word)) >= setup.Rules.MinLength() &&
		!slices.ContainsFunc(setup.Answers, func(a boggle.Answer) bool { return a.Word == word })
}

// lastActive returns the time of the latest find or, failing that, the start.
func (g *Game) lastActive() time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	if finds := g.round.Finds(); len(finds) > 0 {
		return finds[len(finds)-1].At
	}
	return g.record.Start
}

func (g *Game) cleared() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.round.Cleared()
}

func (g *Game) mentionsAnswer(text string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.round.MentionsAnswer(text)
}
