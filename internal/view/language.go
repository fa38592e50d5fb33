package view

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// A Language is one that messages are worded in. Get one from [In] or [ForLocale].
type Language string

// English is the language of last resort.
const English Language = "en"

// Languages are those that have a catalogue.
var Languages = []Language{English, "es", "fr", "de", "pt", "nl", "it"}

// In returns the language with the given code, or English if there is none.
func In(code string) Language {
	l, _ := ForLocale(code)
	return l
}

// ForLocale returns the language of a locale such as "pt-BR", or English and false.
func ForLocale(locale string) (l Language, ok bool) {
	code, _, _ := strings.Cut(locale, "-")
	if slices.Contains(Languages, Language(code)) {
		return Language(code), true
	}
	return English, false
}

// say words a message. Its arguments are pairs of a placeholder's name and a
// string or an int. The one named "count" chooses between plural forms.
func (l Language) say(id string, args ...any) string { return catalogues[l]().say(id, args) }

// count is say for a message whose only placeholder is {count}.
func (l Language) count(id string, n int) string { return l.say(id, "count", n) }

// PageText returns the board page's own sentences: each a string, or its plural forms.
func (l Language) PageText() (sentences map[string]any, err error) {
	_, err = toml.DecodeFS(catalogueFiles, l.path("page"), &sentences)
	return sentences, err
}

//go:embed catalogue
var catalogueFiles embed.FS

func (l Language) path(part string) string { return "catalogue/" + string(l) + "/" + part + ".toml" }

// catalogues reads each language's messages when they are first needed.
var catalogues = func() map[Language]func() catalogue {
	all := map[Language]func() catalogue{}
	for _, l := range Languages {
		all[l] = sync.OnceValue(l.load)
	}
	return all
}()

// A catalogue is one file of messages. It is safe for concurrent use.
type catalogue struct{ localizer *i18n.Localizer }

// load panics on a file that cannot be read, since they are built in and the tests read them all.
func (l Language) load() catalogue {
	tag := language.MustParse(string(l))
	data, err := catalogueFiles.ReadFile(l.path("messages"))
	if err != nil {
		panic(err)
	}
	bundle := i18n.NewBundle(tag)
	bundle.MustParseMessageBytes(tag, data, toml.Unmarshal)
	return catalogue{i18n.NewLocalizer(bundle)}
}

func (c catalogue) say(id string, args arguments) string {
	// A message that lacks a plural form comes with an error, but in its "other" form.
	text, _ := c.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: args, PluralCount: args.named("count"), TemplateParser: patternParser{}})
	return cmp.Or(text, id)
}

// arguments alternate between names and values.
type arguments []any

func (args arguments) named(name string) any {
	for i := 0; i < len(args); i += 2 {
		if args[i] == name {
			return args[i+1]
		}
	}
	return nil
}

// A pattern is a message cut at its braces, so that every second piece names a
// placeholder. Unlike a Go template, it is written as the board page's are.
type pattern []string

type patternParser struct{}

func (patternParser) Cacheable() bool { return true }

func (patternParser) Parse(text, _, _ string) (template.ParsedTemplate, error) {
	return parsePattern(text), nil
}

func parsePattern(text string) pattern { return strings.Split(strings.ReplaceAll(text, "}", "{"), "{") }

// Execute fills the placeholders in. It never looks inside a value, so a player's braces stay braces.
func (p pattern) Execute(data any) (string, error) {
	if len(p) == 1 {
		return p[0], nil
	}
	args, _ := data.(arguments)
	var text strings.Builder
	for i, piece := range p {
		if i%2 == 0 {
			text.WriteString(piece)
		} else {
			fmt.Fprint(&text, args.named(piece))
		}
	}
	return text.String(), nil
}
