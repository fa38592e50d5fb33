package game

import (
	"regexp"
	"slices"
	"strings"

	"bogglebot/boggle"
	"bogglebot/internal/straight"
)

// Mask stands for a word that may not be printed.
func Mask(word string) string { return strings.Repeat("•", letters(word)) }

var wordPattern = regexp.MustCompile(`\pL+`)

// Define returns a word's meaning, if it has one, with any forbidden word in it masked.
func Define(words boggle.WordList, word string) string {
	definition, _ := words.Dictionary.Define(word)
	return maskIn(definition, words)
}

// maskIn masks the forbidden words in a text.
func maskIn(text string, words boggle.WordList) string {
	return wordPattern.ReplaceAllStringFunc(text, func(token string) string {
		if words.Forbids(token) {
			return Mask(token)
		}
		return token
	})
}

// TooMature reports whether a word is barred because this is a family game.
func TooMature(words boggle.WordList, word string) bool {
	word, _ = words.Dictionary.Normalize(word)
	return words.Family && words.Dictionary.Mature(word)
}

// Showable reports whether a board spells nothing offensive in a straight line,
// nor anything mature in a family game. A word that is merely denied does not bar it.
func Showable(b boggle.Board, words boggle.WordList) bool {
	if words.Family {
		return !spells(b, words.Dictionary.Mature) && len(b.HiddenLines(words.Dictionary)) == 0
	}
	return !slices.ContainsFunc(b.HiddenLines(words.Dictionary), words.Forbids)
}

// spells reports whether any straight run of a board's tiles passes a test.
func spells(b boggle.Board, test func(word string) bool) bool {
	face := func(row, col int) string {
		return strings.ToLower(strings.TrimPrefix(b.Face(boggle.Cell{Row: row, Col: col}), "#"))
	}
	for run := range straight.Runs(b.Rows(), b.Cols(), face) {
		if line := string(run); letters(line) > 2 && test(line) {
			return true
		}
	}
	return false
}

// GivesAway reports whether a list of words would spoil a board that has these
// answers. It does if it holds half of the board's points, or a fifth of them
// and little else. Any large board holds some of another's short words by chance.
func GivesAway(list map[string]bool, answers []boggle.Answer) bool {
	var points, total, shared int
	for _, a := range answers {
		if total += a.Points; list[a.Word] {
			points, shared = points+a.Points, shared+1
		}
	}
	return points > 0 && (2*points >= total || 5*points >= total && 2*shared >= len(list))
}

// Answers returns the words that score, longest first. The slice never changes.
func (p *Play) Answers() []boggle.Answer { return p.game.Setup().Answers }

// denied reports whether an answer was forbidden after someone had found it.
func (p *Play) denied(word string) bool { return slices.Contains(p.game.Setup().Denied, word) }

// shown returns an answer as it may be printed.
func (p *Play) shown(word string) string {
	if p.denied(word) {
		return Mask(word)
	}
	return word
}

// fitToFeature reports whether the bot may draw attention to an answer.
func (p *Play) fitToFeature(word string) bool {
	return !p.denied(word) && !p.words.Dictionary.Crude(word)
}

// hideMature takes the mature words of a family game out of refusals, which
// repeat what was sent.
func (p *Play) hideMature(outcomes []boggle.Outcome) []boggle.Outcome {
	if !p.words.Family {
		return outcomes
	}
	mature := func(word string) bool { return TooMature(p.words, word) }
	for i := range outcomes {
		o := &outcomes[i]
		runs := wordPattern.FindAllString(o.Text, -1)
		if mature(o.Word) || slices.ContainsFunc(runs, mature) || mature(strings.Join(runs, "")) {
			if o.Word, o.Text = "", ""; o.Verdict == boggle.TooRare {
				o.Verdict = boggle.NotAllowed
			}
		}
	}
	return outcomes
}
