package game

import (
	"cmp"
	"slices"
	"time"

	"bogglebot/boggle"
)

// A Status is a round as everyone may see it.
type Status struct {
	Round
	Progress boggle.Progress
	Leaders  []Leader // everyone who has found a word, best first
	// Latest are the newest finds, newest first, where they are no secret.
	Latest []Find
	// Hint is the latest, until its word is found.
	Hint *Hint
	// Once guessing has ended, the round may wait until FormsDue for those
	// who have a form open.
	FormsDue  time.Time
	OpenForms []string // their names
}

// A Leader is one player's score so far. In a blind mode Points is 0.
type Leader struct {
	Player        boggle.Player
	Name          string
	Points, Words int
}

// A Find is a word that scored, with its finder's name.
type Find struct {
	Name, Word string
	Points     int
}

// Status returns the round as everyone may see it.
func (p *Play) Status() Status {
	const latestFinds = 3
	s, blind := Status{Round: p.public(), Progress: p.game.Progress()}, p.Traits().Blind
	if blind { // how many different words there are would tell how many are shared
		s.Progress.Everyday.Found, s.Progress.Rare.Found = 0, 0
	}
	for player, t := range p.tallies {
		if l := (Leader{Player: player, Name: p.publicName(player), Words: len(t.words)}); p.listed(player) {
			if !blind {
				l.Points = t.points
			}
			s.Leaders = append(s.Leaders, l)
		}
	}
	slices.SortFunc(s.Leaders, func(a, b Leader) int {
		if blind {
			a.Points, b.Points = a.Words, b.Words
		}
		if a.Points != b.Points {
			return b.Points - a.Points
		}
		return p.tallies[a.Player].first - p.tallies[b.Player].first
	})
	if h := p.hint.latest; h != nil && !p.Over() && p.answer(p.hint.word) != nil && len(p.game.Finders(p.hint.word)) == 0 {
		s.Hint = h
	}
	s.Latest = p.openFinds(latestFinds, func(f boggle.Find) bool { return p.fitToFeature(f.Word) })
	return s
}

// A Turnout is how many have played a round, and how many everyday words they have between them.
type Turnout struct{ Players, Found int }

// Turnout returns those two figures of [Play.Status], at a cost that does not grow with the crowd.
func (p *Play) Turnout() (t Turnout) {
	if _, t.Players = p.placeSoFar(0); !p.Traits().Blind {
		t.Found = p.game.Progress().Everyday.Found
	}
	return t
}

// public returns the record less the words in it, which may still be secret.
func (p *Play) public() Round {
	r := p.Round
	r.Planted, r.Given = nil, nil
	return r
}

// openFinds returns up to most of the finds that pass a test, newest first, or
// none if the mode keeps them secret.
func (p *Play) openFinds(most int, test func(boggle.Find) bool) (finds []Find) {
	if !p.Traits().Open {
		return nil
	}
	finds = slices.Grow(finds, min(most, len(p.found)))
	for i, f := range slices.Backward(p.game.Finds()) {
		if len(finds) == most {
			break
		}
		if test(f) {
			finds = append(finds, Find{Name: p.names[f.Player], Word: p.shown(f.Word), Points: p.found[i].Points})
		}
	}
	return finds
}

// A Sheet is a round as one player may see it.
type Sheet struct {
	Round
	// While the round is live, no word of Player's is known to be shared, and only in a daily have they a place.
	Player Player
	// Players is how many have a place, if Player has one.
	Players int
	// Hint is their latest in a daily, until they find its word.
	Hint *Hint
	// Refusals are the player's latest, newest first.
	Refusals []boggle.Outcome
	// Others are the words that others have found, newest first, where that is no secret.
	Others []Find
	// In a mode with a checklist: the everyday words left to find, and those found by anyone.
	Left     []LengthCount
	Together boggle.Tally
}

// A LengthCount is a number of words of one length.
type LengthCount struct{ Length, Words int }

// Sheet returns the round as one player may see it.
func (p *Play) Sheet(player boggle.Player) Sheet {
	player = cmp.Or(p.aliases[player], player)
	s := Sheet{Round: p.public(), Refusals: p.hideMature(p.Refused.of(player))}
	if p.Over() {
		if i := slices.IndexFunc(p.players(), func(other Player) bool { return other.Player == player }); i >= 0 {
			s.Player, s.Players = p.players()[i], len(p.players())
		}
		return s
	}
	own, progress := cmp.Or(p.tallies[player], &tally{}), p.game.Progress()
	standing := boggle.Standing{Player: player, Points: own.points, Progress: progress}
	standing.Progress.Everyday.Found, standing.Progress.Rare.Found = 0, len(own.words)
	standing.Words = slices.Grow(standing.Words, len(own.words))
	for _, a := range own.words {
		if standing.Words = append(standing.Words, *a); a.Everyday {
			standing.Progress.Everyday.Found++
			standing.Progress.Rare.Found--
		}
	}
	slices.SortFunc(standing.Words, longestFirst)
	s.Player, s.Hint = p.named(standing), p.ownHint(player)
	if p.Traits().AllDay && !p.Practice && len(own.words) > 0 {
		s.Player.Place, s.Players = p.placeSoFar(own.points)
	}
	s.Others = p.openFinds(len(p.found)-len(own.words), func(f boggle.Find) bool { return f.Player != player })
	if p.Traits().Checklist {
		s.Together = progress.Everyday
		s.Left = byLength(p.everyday(func(a *boggle.Answer) bool {
			return len(p.game.Finders(a.Word)) == 0 || !p.Traits().Joint && !slices.Contains(own.words, a) && !p.denied(a.Word)
		}))
	}
	return s
}

// everyday returns the everyday words that pass a test, longest first.
func (p *Play) everyday(test func(*boggle.Answer) bool) (words []string) {
	answers := p.game.Setup().Answers
	for i, a := range answers {
		if a.Everyday && test(&answers[i]) {
			words = append(words, a.Word)
		}
	}
	return words
}

func (p *Play) unfound() []string {
	return p.everyday(func(a *boggle.Answer) bool { return len(p.game.Finders(a.Word)) == 0 })
}

// byLength counts words that are ordered longest first, and lists the shortest first.
func byLength(words []string) (counts []LengthCount) {
	for _, word := range slices.Backward(words) {
		if n := letters(word); len(counts) == 0 || counts[len(counts)-1].Length != n {
			counts = append(counts, LengthCount{Length: n})
		}
		counts[len(counts)-1].Words++
	}
	return counts
}
