package web

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

// A message comes from a page. Its first is "hello", and then "guess", "start", "computer", "hint" or "ping".
type message struct {
	Type   string `json:"type"`
	Secret string `json:"secret"`
	ID     int    `json:"id"` // the page's own number for a guess
	Round  string `json:"round"`
	Word   string `json:"word"`
}

// An update goes to a page. Each part that it has replaces the one before, and a
// new round clears them all. Times are Unix milliseconds on the engine's clock.
// Words are as they are spelt. The results, a resultsPart, come in an update of their own.
type update struct {
	Now     int64           `json:"now"`
	Refused refusal         `json:"refused,omitzero"`
	You     *youPart        `json:"you,omitzero"`
	Round   json.RawMessage `json:"round,omitzero"`
	Mine    *minePart       `json:"mine,omitzero"`
	News    json.RawMessage `json:"news,omitzero"`
	Rank    *int            `json:"rank,omitzero"` // the player's line among the leaders, or final place; 0 for none
	Hint    json.RawMessage `json:"hint,omitzero"`
	Verdict *verdictPart    `json:"verdict,omitzero"`
	Notice  string          `json:"notice,omitzero"`
}

// A refusal is why a socket is being closed.
type refusal string

const (
	badLink  refusal = "link"     // altered, expired or forgotten
	replaced refusal = "replaced" // by the player's newer pages
	busy     refusal = "busy"
)

// shownPlayers is the most that a page lists.
const shownPlayers = 10

func encode[T update | roundPart | newsPart | hintPart | resultsPart](part T) []byte {
	data, _ := json.Marshal(part) // none of them holds anything that can fail
	return data
}

type youPart struct {
	Name     string `json:"name"`
	CanStart bool   `json:"canStart"`
	Daily    bool   `json:"daily"`
}

type roundPart struct {
	ID        string     `json:"id"` // empty if the channel has had none
	Title     string     `json:"title"`
	Rules     string     `json:"rules"`
	MinLength int        `json:"minLength"`
	Board     [][]string `json:"board,omitzero"` // left out during the countdown
	Start     int64      `json:"start"`
	End       int64      `json:"end"` // 0 if untimed
	Stopped   bool       `json:"stopped"`
	Over      bool       `json:"over"`
	Blind     bool       `json:"blind"`
	Hints     bool       `json:"hints"`
	AllDay    bool       `json:"allDay"`
	Turkish   bool       `json:"turkish,omitempty"` // whether the small letter of I is ı
}

func roundOf(l view.Language, r game.Status, withBoard bool) roundPart {
	part := roundPart{
		ID: r.ID.String(), Title: l.Title(r.Round), Rules: l.Goal(r), MinLength: r.Rules().MinLength(),
		Start: r.Start.UnixMilli(), End: max(r.End().UnixMilli(), 0), Stopped: !r.StoppedAt.IsZero(), Over: r.Over(),
		Blind: r.Traits().Blind, Hints: r.Traits().Joint || r.Traits().AllDay, AllDay: r.Traits().AllDay,
	}
	for row := 0; withBoard && row < r.Board.Rows(); row++ {
		faces := make([]string, r.Board.Cols())
		for col := range faces {
			faces[col] = r.Board.Face(boggle.Cell{Row: row, Col: col})
		}
		part.Board = append(part.Board, faces)
	}
	part.Turkish = withBoard && strings.ContainsAny(r.Board.String(), "ıİ")
	return part
}

type wordPart struct {
	Name   string `json:"name,omitzero"`
	Word   string `json:"word"`
	Points int    `json:"points"`
}

type leftPart struct {
	Length int `json:"length"`
	Words  int `json:"words"`
}

type minePart struct {
	Points int        `json:"points"`
	Words  []wordPart `json:"words"`
	Left   []leftPart `json:"left,omitzero"`
}

func mineOf(s game.Sheet) *minePart {
	part := &minePart{Points: s.Player.Points, Words: []wordPart{}}
	for _, a := range s.Player.Words {
		part.Words = append(part.Words, wordPart{Word: s.Spelt(a.Word), Points: a.Points})
	}
	for _, a := range s.Player.Shared {
		part.Words = append(part.Words, wordPart{Word: s.Spelt(a.Word)})
	}
	if s.Traits().Checklist && !s.Over() {
		part.Left = []leftPart{}
	}
	for _, l := range s.Left {
		part.Left = append(part.Left, leftPart(l))
	}
	return part
}

type playerPart struct {
	Place  int    `json:"place,omitzero"`
	Name   string `json:"name"`
	Points int    `json:"points"`
	Words  int    `json:"words"`
	Best   string `json:"best,omitzero"`
	Rating string `json:"rating,omitzero"` // how the round changed it
}

type newsPart struct {
	Found   int          `json:"found"`
	Total   int          `json:"total"`
	Rare    int          `json:"rare"`
	Players int          `json:"players"`
	Team    int          `json:"team,omitzero"` // the shared score, in a team round
	Leaders []playerPart `json:"leaders"`
	Latest  []wordPart   `json:"latest,omitzero"`
}

func newsOf(l view.Language, s game.Status) newsPart {
	everyday := s.Progress.Everyday
	part := newsPart{Found: everyday.Found, Total: everyday.Total, Rare: s.Progress.Rare.Found, Players: len(s.Leaders), Leaders: []playerPart{}}
	for _, leader := range s.Leaders[:min(len(s.Leaders), shownPlayers)] {
		part.Leaders = append(part.Leaders, playerPart{Name: l.PlainName(leader.Name), Points: leader.Points, Words: leader.Words})
	}
	if s.Traits().Joint {
		for _, leader := range s.Leaders {
			part.Team += leader.Points
		}
	}
	for _, f := range s.Latest {
		part.Latest = append(part.Latest, wordPart{Name: l.PlainName(f.Name), Word: s.Spelt(f.Word), Points: f.Points})
	}
	return part
}

type hintPart struct {
	Text string `json:"text"`
	Cell *int   `json:"cell,omitzero"`
}

func hintOf(l view.Language, h game.Hint) hintPart {
	part := hintPart{Text: l.PlainHint(h)}
	if h.Length > 0 {
		part.Cell = new(tile(h.Board, h.Start))
	}
	return part
}

// tile numbers a cell in reading order.
func tile(b boggle.Board, c boggle.Cell) int { return c.Row*b.Cols() + c.Col }

// A verdictKind says how a page should show a verdict.
type verdictKind string

const (
	scored  verdictKind = "scored"
	again   verdictKind = "again"
	refused verdictKind = "refused"
	held    verdictKind = "held"
	failed  verdictKind = "failed" // not saved, so the page sends it again
)

func kindOf(v boggle.Verdict) verdictKind {
	switch v {
	case boggle.Scored:
		return scored
	case boggle.Repeated, boggle.Taken:
		return again
	case boggle.TooFast, boggle.TooManyMisses:
		return held
	}
	return refused
}

type verdictPart struct {
	ID     int         `json:"id"`
	Word   string      `json:"word"`
	Kind   verdictKind `json:"kind"`
	Points int         `json:"points"`
	Text   string      `json:"text"`
}

type answerPart struct {
	Word     string `json:"word"`
	Points   int    `json:"points"`
	Length   int    `json:"length"` // as it is played
	Everyday bool   `json:"everyday"`
	Finders  int    `json:"finders"`
	Finder   string `json:"finder,omitzero"` // the first
	Path     []int  `json:"path,omitzero"`
	Meaning  string `json:"meaning,omitzero"`
	Link     string `json:"link,omitzero"`
}

type resultsPart struct {
	Headline string       `json:"headline"`
	Note     string       `json:"note"`
	Offer    string       `json:"offer,omitzero"`    // the label of a button that sends "computer"
	Match    string       `json:"match,omitzero"`    // its running totals or its podium, in lines
	BreakEnd int64        `json:"breakEnd,omitzero"` // set if the match has more rounds to come
	Cleared  bool         `json:"cleared"`
	Players  []playerPart `json:"players"`
	Miss     string       `json:"miss"`
	Answers  []answerPart `json:"answers"`
}

func resultsOf(l view.Language, r game.Results, words boggle.WordList) resultsPart {
	part := resultsPart{Cleared: r.Ending == game.Cleared, Miss: r.Spelt(r.Miss.Word), Players: []playerPart{}, Answers: []answerPart{}}
	part.Offer = l.OpponentOffer(r)
	part.Headline, part.Note = l.PlainOutcome(r)
	for _, p := range r.Players[:min(len(r.Players), shownPlayers)] {
		part.Players = append(part.Players, playerPart{Place: p.Place, Name: l.PlainName(p.Name), Points: p.Points, Words: p.Found(), Best: r.Spelt(p.Best), Rating: l.PlainRating(p.Rating)})
	}
	for _, a := range game.Listable(r.Answers) {
		answer := answerPart{Word: r.Spelt(a.Word), Length: utf8.RuneCountInString(a.Word), Points: a.Points, Everyday: a.Everyday, Finders: len(a.Finders)}
		if len(a.Finders) > 0 {
			answer.Finder = l.PlainName(a.Finders[0])
		}
		path, unmasked := r.Board.Trace(a.Word)
		for _, c := range path {
			answer.Path = append(answer.Path, tile(r.Board, c))
		}
		if unmasked {
			answer.Meaning, answer.Link = game.Define(words, a.Word), view.MeaningURL(r.Language, answer.Word)
		}
		part.Answers = append(part.Answers, answer)
	}
	return part
}
