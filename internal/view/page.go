package view

import (
	"regexp"
	"strings"
	"time"

	"bogglebot/boggle"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

// WithOpenBoard adds the button that leads to the board page, if there is one, to a message that has buttons.
func (l Language) WithOpenBoard(c Channel, m discord.Message, round game.ID) discord.Message {
	if c.Page && len(m.Rows) > 0 {
		m.Rows[0] = append(m.Rows[0], button(l.say("button.open-board"), discord.Success, OpenBoard, round))
	}
	return m
}

// BoardLink answers Open board.
func (l Language) BoardLink(url string, life time.Duration) discord.Message {
	m := private(l.say("board.link", "count", int(life.Hours())))
	m.Rows = row(discord.Button{Label: l.say("button.open-page"), URL: url})
	return m
}

// The board page shows the same sentences as the channel does, as plain text.

// markup matches an escaped character, and the marks of bold, code and small print.
var markup = regexp.MustCompile("(?m)\\\\(.)|\\*\\*|`|^-# ")

func plain(markdown string) string { return markup.ReplaceAllString(markdown, "$1") }

// PlainRefusal is [Language.Refusal] without its markdown.
func (l Language) PlainRefusal(err error) string { return plain(l.explain(err)) }

// PlainName is a player's name.
func (l Language) PlainName(s string) string { return l.bareName(s) }

// PlainHint is a hint without its board.
func (l Language) PlainHint(h game.Hint) string { return plain(l.hintText(h)) }

// PlainRating is how a round changed a rating. It is empty for a player who was not rated.
func (l Language) PlainRating(c game.RatingChange) string { return when(c.Rated, l.ratingChange(c)) }

// PlainOutcome returns a round's headline, and whether it was ranked.
func (l Language) PlainOutcome(round game.Results) (headline, note string) {
	r := results{Language: l, Results: round}
	return plain(r.headline()), plain(joinFilled([]string{r.againstBest(), r.ranking()}, " "))
}

// Reason says why a word did not score.
func (l Language) Reason(own game.Sheet, o boggle.Outcome, now time.Time) string {
	s := sheet{l, own, now}
	_, reason, _ := strings.Cut(s.label(o.Verdict, o.Retry), " ") // which follows an emoji
	return plain(reason + s.finder(o))
}
