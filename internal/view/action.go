package view

import (
	"math"
	"strings"

	"bogglebot/internal/discord"
)

// A Verb is what a button, select or form does.
type Verb string

// The verbs. They live on in old messages, so none may change its meaning.
const (
	OpenForm  Verb = "guess"
	SendForm  Verb = "form"
	MyWords   Verb = "mine"
	AskHint   Verb = "hint"
	NextHint  Verb = "nexthint" // takes the place of the hint that it is on
	PlayAgain Verb = "again"
	AllWords  Verb = "all"  // opens the pages
	TurnPage  Verb = "page" // Arg is the page's number
	Share     Verb = "share"
	OpenDaily Verb = "daily"
	Yesterday Verb = "yesterday"
	Appeal    Verb = "appeal"
	Grant     Verb = "grant"   // Arg is the word
	Dismiss   Verb = "dismiss" // Arg is the word
	Forget    Verb = "forget"  // Subject is the player
	Keep      Verb = "keep"
)

// An Action is the custom id of a component. It holds all that is needed to
// act on it, so a button works after a restart.
type Action struct {
	Verb Verb
	// Subject is a round, unless the verb says otherwise.
	Subject discord.ID
	Arg     string
}

// String returns "verb:subject:arg".
func (a Action) String() string {
	return string(a.Verb) + ":" + a.Subject.String() + ":" + a.Arg
}

// ParseAction reads what [Action.String] wrote.
func ParseAction(id string) (Action, bool) {
	verb, rest, _ := strings.Cut(id, ":")
	subject, arg, ok := strings.Cut(rest, ":")
	a := Action{Verb: Verb(verb), Arg: arg}
	if subject != "0" {
		a.Subject, _ = discord.ParseID(subject)
	}
	return a, ok && a.String() == id && a.Subject <= math.MaxInt64
}

func button(label string, style discord.ButtonStyle, verb Verb, subject discord.ID) discord.Button {
	return discord.Button{ID: Action{Verb: verb, Subject: subject}.String(), Label: label, Style: style}
}

func row(buttons ...discord.Button) [][]discord.Button { return [][]discord.Button{buttons} }
