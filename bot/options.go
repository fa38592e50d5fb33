package bot

import (
	"slices"
	"unicode/utf8"

	"bogglebot/boggle"
	"bogglebot/dict"
	"bogglebot/internal/discord"
	"bogglebot/internal/game"
	"bogglebot/internal/view"
)

// registered is the table of commands, built once.
var registered = view.CommandTable()

// checkChoices refuses an option whose value is not among its choices, which
// a command registered by another version of the bot could send. An option has
// the same choices in every command that takes it.
func checkChoices(r *request) error {
	if r.Kind != discord.CommandUsed {
		return nil
	}
	for _, command := range registered {
		for _, subcommand := range command.Options {
			for _, option := range subcommand.Options {
				value, given := r.Options[option.Name]
				if given && option.Choices != nil && !slices.ContainsFunc(option.Choices, func(c discord.Choice) bool { return c.Value == value }) {
					return view.BadOption(option.Name)
				}
			}
		}
	}
	return nil
}

// setID stores an option's value, if it was given.
func setID(r *request, option string, to *game.ID) {
	if value, err := discord.ParseID(r.Options[option]); err == nil {
		*to = game.ID(value)
	}
}

// applyRoundOptions lays the options that /boggle play and the server's
// settings share over s.
func applyRoundOptions(r *request, s *game.Settings) error {
	*s = s.With(r.Options)
	s.Opponent = game.Level(r.Options["opponent"])
	if _, given := r.Options["seconds"]; given && s.Seconds != 0 && s.Seconds != game.SizesTimer && s.Seconds != s.Timer() {
		return view.BadSeconds
	}
	return nil
}

// oneWord reads text that should be a single word, and returns it as it is played.
func oneWord(words *dict.Dictionary, text string) (string, error) {
	word, ok := words.Normalize(text)
	if !ok || utf8.RuneCountInString(word) > view.MaxWordLength {
		return "", view.NotOneWord()
	}
	return word, nil
}

// wordList returns the channel's settings under the command's options, and the words that they play with.
func (b *bot) wordList(r *request) (game.Settings, boggle.WordList, error) {
	settings, err := b.db.SettingsIn(r.ctx, r.server, r.channel)
	if err != nil {
		return settings, boggle.WordList{}, err
	}
	settings = settings.With(r.Options)
	words, err := b.engine.WordListFor(r.ctx, r.server, settings)
	return settings, words, err
}

// wordListsOf returns the channel's word list for each language that one of the words is in.
func (b *bot) wordListsOf(r *request, words []game.Word) (lists map[string]boggle.WordList, err error) {
	lists = map[string]boggle.WordList{}
	for _, word := range words {
		if language, _ := word.Split(); lists[language].Dictionary == nil {
			if lists[language], err = b.engine.WordList(r.ctx, r.server, r.channel, language); err != nil {
				return nil, err
			}
		}
	}
	return lists, nil
}
