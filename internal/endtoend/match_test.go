package endtoend

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"bogglebot/internal/sandbox"
)

// formGrace is how long after the bell an open classic form may be sent.
const formGrace = 10 * time.Second

// A match is the players' side of a round: what they asked for, and each guess
// that they made. It has a channel to itself.
type match struct {
	channel *sandbox.Channel
	players []*sandbox.User
	mode    string
	seconds int
	play    *sandbox.Interaction
	// unsureSaves: the database may die between a commit and its answer, so a word that got an apology may have been saved.
	unsureSaves bool

	// These are known once the board has been seen.
	board   grid
	start   time.Time // later than the countdown's end if the board was late
	answers []string
	guesses []guess // in the order they were made
}

// A guess is a word and what carried it: a message, an interaction or a page.
type guess struct {
	player      *sandbox.User
	word        string
	message     sandbox.Message
	interaction *sandbox.Interaction
	swipe       *swipe
}

// A fate is what a player can tell of a guess.
type fate int

const (
	void         fate = iota // late, refused, or typed where that does not count
	unanswered               // private, and may or may not have been saved
	typed                    // in time and in the channel, so owed its place in line
	taken                    // the bot said that someone else has the word
	acknowledged             // the bot said that the word is the player's
)

func (m *match) end() time.Time {
	return cmp.Or(m.start, m.play.ID.Time().Add(countdown)).Add(time.Duration(m.seconds) * time.Second)
}

// seeBoard looks for the round message, and notes the board when it first appears.
func (m *match) seeBoard() (sandbox.Message, bool) {
	messages := matching(m.channel, isRoundMessage)
	if len(messages) == 0 {
		return sandbox.Message{}, false
	}
	if m.board == nil {
		m.board = gridOf(messages[0])
		m.answers, m.start = m.board.answers(), messages[0].Timestamp
	}
	return messages[len(messages)-1], true
}

func (m *match) say(t testing.TB, player *sandbox.User, word string) {
	message, err := player.Say(m.channel, word)
	check(t, err)
	m.guesses = append(m.guesses, guess{player: player, word: word, message: message})
}

func (m *match) whisper(t testing.TB, player *sandbox.User, word string) {
	interaction, err := player.Run(m.channel, "/boggle guess "+word)
	check(t, err)
	m.guesses = append(m.guesses, guess{player: player, word: word, interaction: interaction})
}

func (m *match) fate(g guess) fate {
	if g.swipe != nil {
		return g.swipe.fate()
	}
	if g.interaction == nil {
		switch now, _ := g.player.Message(m.channel, g.message.ID); {
		case ticked(now):
			return acknowledged
		case m.mode != "classic" && m.inTime(g):
			return typed
		}
		return void
	}
	answer, ok := g.interaction.Answer()
	switch text, word := answer.Text(), strings.ToUpper(g.word); {
	case (!ok || m.unsureSaves && strings.Contains(text, "Sorry")) && m.inTime(g):
		return unanswered
	case strings.Contains(text, "**"+word+"** +"), strings.Contains(text, "Already yours: "+word):
		return acknowledged
	case strings.Contains(text, "Already found: "+word):
		return taken
	}
	return void
}

func (m *match) inTime(g guess) bool {
	switch {
	case g.swipe != nil: // it is timed by the bot's clock, which lags when the sandbox's is moved
		return true
	case g.interaction == nil:
		return g.message.ID.Time().Before(m.end())
	case g.interaction.Type == sandbox.FormSent && m.mode == "classic":
		return g.interaction.ID.Time().Before(m.end().Add(formGrace))
	}
	return g.interaction.ID.Time().Before(m.end())
}

// A claim is a word or, in a classic round, one player's copy of a word: the
// thing that at most one player can own.
type claim struct{ word, player string }

// A contest is what the guesses for one claim allow its owner to be.
type contest struct {
	promised []string // those who were told that it is theirs
	possible []string
	queued   bool // a typed guess is in line, ahead of any typed later
	owned    bool // someone must have it
}

// replay works out from the guesses alone who found what. Where the players
// cannot know, because a private guess got no answer or may have overtaken a
// typed one, it accepts what the bot reported if that is one of the possibilities.
func (m *match) replay(t testing.TB, reported finders) finders {
	found := finders{}
	for claim, c := range m.contests(t) {
		owners := c.promised
		if len(owners) > 1 {
			t.Errorf("#%s: %s was acknowledged to each of %v", m.channel.Name, claim.word, owners)
		} else if len(owners) == 0 {
			owners = slices.DeleteFunc(slices.Clone(reported[claim.word]), func(name string) bool { return !slices.Contains(c.possible, name) })
		}
		if len(owners) == 0 && c.owned {
			t.Errorf("#%s: %s should be found by one of %v, not by %v", m.channel.Name, claim.word, c.possible, reported[claim.word])
		}
		if len(owners) > 0 {
			found[claim.word] = append(found[claim.word], owners[0])
			slices.Sort(found[claim.word])
		}
	}
	return found
}

func (m *match) contests(t testing.TB) map[claim]contest {
	contests := map[claim]contest{}
	for _, g := range m.guesses {
		name, fate := g.player.Name(), m.fate(g)
		_, isAnswer := slices.BinarySearch(m.answers, g.word)
		if fate == acknowledged && (!isAnswer || !m.inTime(g)) {
			t.Errorf("#%s: %s was acknowledged to %s, though late or no answer", m.channel.Name, g.word, name)
		}
		if !isAnswer {
			continue
		}
		key := claim{word: g.word}
		if m.mode == "classic" {
			key.player = name
		}
		c := contests[key]
		switch {
		case fate == acknowledged && g.message.ID != 0 && c.queued && !slices.Contains(c.possible, name):
			t.Errorf("#%s: %s typed %s after someone else, and got it", m.channel.Name, name, g.word)
		case fate == acknowledged && !slices.Contains(c.promised, name):
			c.promised = append(c.promised, name)
		case fate == unanswered:
			c.possible = append(c.possible, name)
		case fate == typed && !c.queued:
			c.possible, c.queued = append(c.possible, name), true
		}
		c.owned = c.owned || fate >= typed
		contests[key] = c
	}
	return contests
}
