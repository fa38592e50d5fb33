package host

import (
	"regexp"
	"slices"
	"strings"

	"bogglebot/boggle"
	"bogglebot/internal/store"
	"bogglebot/internal/view"
)

// The steps of a hint. Each one after the definition shows another letter,
// so that a team is never stuck.
const (
	hintCounts = iota + 1
	hintStart
	hintLetters
	hintDefinition
)

// hintState is the word being hinted at. A restart begins the hints afresh.
type hintState struct {
	word  string
	step  int
	shown int      // how many of its letters
	spelt []string // the words that have been given in full
}

// Hint takes one step more towards an unfound everyday word of a team round.
func (g *Game) Hint() (view.Hint, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.record.Mode != boggle.Team {
		return view.Hint{}, view.HintsAreForTeam
	}
	unfound := g.unfound()
	if g.record.Stage != store.Live || len(unfound) == 0 {
		return view.Hint{}, view.RoundOver
	}
	if !slices.Contains(unfound, g.hint.word) || slices.Contains(g.hint.spelt, g.hint.word) {
		g.hint.word, g.hint.step, g.hint.shown = g.nextToHint(unfound), min(g.hint.step, hintCounts), 0
	}
	g.hint.step++

	word, step := []rune(g.hint.word), g.hint.step
	h := view.Hint{Round: g.ID, Board: g.Board, Left: byLength(unfound)}
	if step >= hintStart {
		path, _ := g.Board.Trace(g.hint.word)
		h.Length, h.Cell, h.Start = len(word), path[0], g.Board.Face(path[0])
	}
	if step >= hintDefinition {
		definition, _ := g.env.Words.Define(g.hint.word)
		if h.Definition = blank(definition, g.hint.word); h.Definition == "" {
			step++ // with no definition to give, give a letter
		}
	}
	if step >= hintLetters {
		if step != hintDefinition {
			g.hint.shown = g.moreLetters(word, g.hint.shown)
		}
		if g.hint.shown == len(word) {
			g.hint.spelt = append(g.hint.spelt, g.hint.word)
		}
		h.Prefix = string(word[:g.hint.shown])
	}
	return h, nil
}

// moreLetters returns how many of a word's letters to show next: a third at
// first, and then one more. It never stops where they spell a hidden word.
func (g *Game) moreLetters(word []rune, shown int) int {
	shown = min(max(shown+1, 2, len(word)/3), len(word))
	for shown < len(word) && g.env.Words.Lookup(string(word[:shown])).Hidden {
		shown++
	}
	return shown
}

// nextToHint picks the longest word, which is the best prize. But a planted one
// stays a surprise for as long as it can, and one that was given comes last.
func (g *Game) nextToHint(unfound []string) string {
	for _, avoid := range [][]string{slices.Concat(g.hint.spelt, g.record.Planted), g.hint.spelt} {
		if i := slices.IndexFunc(unfound, func(word string) bool { return !slices.Contains(avoid, word) }); i >= 0 {
			return unfound[i]
		}
	}
	g.hint.spelt = nil
	return unfound[0]
}

var (
	wordPattern = regexp.MustCompile(`\pL+`)
	// basePattern finds the base that the definition of an inflected form names.
	basePattern = regexp.MustCompile(`^(?:plural|comparative|superlative|\w+ tense|\w+ participle) of (\pL+)`)
)

// blank takes a word, its base and their close kin out of its definition.
func blank(definition, word string) string {
	secrets := []string{word}
	if m := basePattern.FindStringSubmatch(definition); m != nil {
		secrets = append(secrets, m[1])
	}
	return wordPattern.ReplaceAllStringFunc(definition, func(token string) string {
		lower := strings.ToLower(token)
		if slices.ContainsFunc(secrets, func(secret string) bool {
			const stem = 4
			return lower == secret || letters(secret) > 2 && strings.Contains(lower, secret) ||
				letters(secret) > stem && strings.HasPrefix(lower, string([]rune(secret)[:stem]))
		}) {
			return "____"
		}
		return token
	})
}
