package view

import (
	"cmp"
	"fmt"
	"strings"

	"bogglebot/internal/discord"
	"bogglebot/internal/game"
)

// WordsAllowed confirms /boggle-admin allow. barred says that a family setting overrules some of it.
func (l Language) WordsAllowed(words []string, barred bool) discord.Message {
	text := l.say("house.allowed-many", "count", len(words), "words", l.ruledWords(words))
	if len(words) == 1 {
		text = l.say("house.allowed", "word", l.ruledWords(words))
	}
	return private(lines(text, when(barred, l.say("house.family"))))
}

// WordsDenied confirms /boggle-admin deny. An empty word is one that may not be printed.
func (l Language) WordsDenied(words []string) discord.Message {
	switch {
	case len(words) > 1:
		return private(l.say("house.denied-many", "count", len(words), "words", l.ruledWords(words)))
	case words[0] == "":
		return private(l.say("house.denied-hidden"))
	}
	return private(l.say("house.denied", "word", l.ruledWords(words)))
}

// WordReset confirms /boggle-admin reset. The word is empty if it may not be printed.
func (l Language) WordReset(word string) discord.Message {
	if word == "" {
		return private(l.say("house.reset-hidden"))
	}
	return private(l.say("house.reset", "word", bold(shout(word))))
}

func (l Language) ruledWords(words []string) string {
	return l.joinWithin(each(words, func(word string) string { return bold(cmp.Or(shout(word), l.say("house.hidden"))) }), ", ", 1500)
}

// BadWordInList refuses a list for one of its words, which may not be fit to repeat.
func BadWordInList(place, least int) error {
	return detailedRefusal(func(l Language) string {
		return l.say("refusal.bad-word-in-list", "place", place, "least", least, "most", MaxWordLength)
	})
}

// HouseWords answers /boggle-admin words. An empty word is one that may not be printed.
func (l Language) HouseWords(allowed, denied []string) discord.Message {
	if len(allowed)+len(denied) == 0 {
		return private(l.say("house.none"))
	}
	denied = each(denied, func(word string) string { return cmp.Or(word, l.say("house.hidden")) })
	const room = 880
	list := func(label string, words []string) string {
		return when(len(words) > 0, fmt.Sprintf("**%s (%d)**\n%s", label, len(words), l.joinWithin(words, " ", room)))
	}
	m := titled(l.say("house.title"), lines(list(l.say("house.allowed-list"), allowed), list(l.say("house.denied-list"), denied)),
		l.say("house.footer", "count", len(allowed)+len(denied), "most", game.MaxHouseWords))
	m.Private = true
	if max(length(strings.Join(allowed, " ")), length(strings.Join(denied, " "))) > room {
		text := "# " + strings.ToLower(l.say("house.allowed-list")) + "\n" + strings.Join(allowed, "\n") + "\n\n# " + strings.ToLower(l.say("house.denied-list")) + "\n" + strings.Join(denied, "\n") + "\n"
		m.Files = []discord.File{{Name: "words.txt", Data: []byte(text)}}
	}
	return m
}
