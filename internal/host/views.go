package host

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/league"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// View returns what every screen knows about the game.
func (g *Game) View() view.Round {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.view()
}

func (g *Game) view() view.Round {
	r := g.record
	return view.Round{
		ID: r.ID, Mode: r.Mode, Board: r.Board, Rules: g.round.Setup().Rules, EverydayOnly: r.EverydayOnly,
		End: g.end, Date: r.Day.Date(), Over: r.Stage != store.Live,
		Typing: g.env.CanRead(r.Guild), TextDisplay: r.TextDisplay, Permissions: r.Permissions,
	}
}

// secret reports whether players must not learn which words they share.
func (g *Game) secret() bool { return g.record.Mode == boggle.Classic && g.record.Stage == store.Live }

// players returns the standings as they may be shown now.
func (g *Game) players() []view.Player {
	standings := g.round.Standings()
	players := make([]view.Player, len(standings))
	for i, s := range standings {
		if g.secret() {
			s = unshared(s)
		}
		players[i] = view.Player{Name: g.names[s.Player], Standing: s}
	}
	if g.secret() { // even the order could tell
		slices.SortFunc(players, func(a, b view.Player) int {
			return cmp.Or(cmp.Compare(len(b.Words), len(a.Words)), cmp.Compare(a.Player, b.Player))
		})
	}
	return players
}

// unshared returns s as it would be if nobody else were playing.
func unshared(s boggle.Standing) boggle.Standing {
	for _, a := range s.Shared {
		s.Points += a.Points
	}
	s.Place, s.Words, s.Shared = 0, append(s.Words, s.Shared...), nil
	slices.SortFunc(s.Words, func(a, b boggle.Answer) int {
		return cmp.Or(cmp.Compare(letters(b.Word), letters(a.Word)), cmp.Compare(a.Word, b.Word))
	})
	return s
}

func letters(word string) int { return utf8.RuneCountInString(word) }

// latestFinds is how many finds the round message names.
const latestFinds = 3

// Status returns the game as the whole channel may see it.
func (g *Game) Status() view.Status {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := view.Status{Round: g.view(), Progress: g.round.Progress(), Players: g.players()}
	if finds := g.round.Finds(); s.Mode.Open() {
		for _, f := range slices.Backward(finds[max(len(finds)-latestFinds, 0):]) {
			s.Latest = append(s.Latest, view.Find{Name: g.names[f.Player], Word: f.Word, Points: s.Rules.Points(f.Word)})
		}
	}
	return s
}

// Sheet returns the game as one player may see it.
func (g *Game) Sheet(user discord.User) view.Sheet {
	g.mu.Lock()
	defer g.mu.Unlock()
	player := boggle.Player(user.ID)
	s := view.Sheet{Round: g.view(), Refusals: g.refusals.of(player), CanAppeal: g.Guild != 0}
	for _, p := range g.players() {
		if p.Player == player {
			s.Player = p
		}
	}
	if s.Mode.Open() && !s.Over {
		for _, f := range slices.Backward(g.round.Finds()) {
			if f.Player != player {
				s.Others = append(s.Others, f.Word)
			}
		}
	}
	switch s.Mode {
	case boggle.Team:
		s.Together, s.Left = g.round.Progress().Everyday, byLength(g.unfound())
	case boggle.Daily:
		s.Together = g.round.Progress().Everyday
		s.Left = byLength(g.everyday(func(finders []boggle.Player) bool { return !slices.Contains(finders, player) }))
	}
	return s
}

// everyday returns the everyday words whose finders pass a test, longest first.
func (g *Game) everyday(test func(finders []boggle.Player) bool) (words []string) {
	for _, a := range g.round.Setup().Answers {
		if a.Everyday && test(g.round.Finders(a.Word)) {
			words = append(words, a.Word)
		}
	}
	return words
}

func (g *Game) unfound() []string {
	return g.everyday(func(finders []boggle.Player) bool { return len(finders) == 0 })
}

// byLength counts words that are ordered longest first, and lists the shortest first.
func byLength(words []string) (counts []view.LengthCount) {
	for _, word := range slices.Backward(words) {
		if n := letters(word); len(counts) == 0 || counts[len(counts)-1].Length != n {
			counts = append(counts, view.LengthCount{Length: n})
		}
		counts[len(counts)-1].Words++
	}
	return counts
}

// Results returns a finished game with all its answers. It refuses a live one.
func (g *Game) Results(ctx context.Context) (view.Results, error) {
	records, err := g.env.DB.Records(ctx, g.ID)
	if err != nil {
		return view.Results{}, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.record
	if r.Stage == store.Live {
		return view.Results{}, view.RoundNotOver
	}
	out := view.Results{
		Round: g.view(), Cleared: r.Ending == store.Cleared,
		Players: g.players(), Progress: g.round.Progress(), Planted: r.Planted, Miss: g.bestMiss(),
	}
	if !r.Ranked {
		out.Unranked = cmp.Or(league.Unranked(r, g.round), view.Interrupted)
	}
	out.Records = league.Records(records, out.Players)
	for _, a := range g.round.Setup().Answers {
		answer := view.Answer{Answer: a}
		for _, p := range g.round.Finders(a.Word) {
			answer.Finders = append(answer.Finders, g.names[p])
		}
		out.Answers = append(out.Answers, answer)
	}
	share := boggle.Share{Board: r.Board, Mode: r.Mode, Duration: r.Duration(), EverydayOnly: r.EverydayOnly, Planted: r.Planted}
	if r.Mode == boggle.Daily {
		share.Mode, share.Duration = boggle.Race, out.Rules.Duration()
	}
	if out.Code, err = share.Code(); err != nil {
		g.log.Warn("no share code for this round", "err", err)
	}
	return out, nil
}

// bestMiss picks, from the longest everyday words that nobody found, one that
// has a definition.
func (g *Game) bestMiss() (miss view.Miss) {
	for _, word := range g.unfound() {
		if letters(word) < letters(miss.Word) {
			break
		}
		definition, defined := g.env.Words.Define(word)
		if defined || miss.Word == "" {
			miss.Word, miss.Definition = word, definition
			miss.Path, _ = g.Board.Trace(word)
		}
		if defined {
			break
		}
	}
	return miss
}
