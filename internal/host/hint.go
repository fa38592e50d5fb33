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
		g.hint.word, g.hint.step = g.nextToHint(unfound), min(g.hint.step, hintCounts)
	}
	g.hint.step++

	word, step := []rune(g.hint.word), g.hint.step
	h := view.Hint{Round: g.ID, Left: byLength(unfound)}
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
		shown := max(2, len(word)/3) + max(step-hintDefinition, 0)
		if shown >= len(word) {
			shown, g.hint.spelt = len(word), append(g.hint.spelt, g.hint.word)
		}
		h.Prefix = string(word[:shown])
	}
	return h, nil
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
