package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// An affix makes a word whose meaning follows from its base's.
type affix struct {
	prefix, suffix string
	from, to       part
	gloss          string // %s is the base
}

var affixes = []affix{
	{"re", "", verb, verb, "to %s again"},
	{"mis", "", verb, verb, "to %s wrongly"},
	{"pre", "", verb, verb, "to %s in advance"},
	{"un", "", adjective, adjective, "not %s"},
	{"non", "", adjective, adjective, "not %s"},
	{"over", "", adjective, adjective, "too %s"},
	{"", "ish", adjective, adjective, "somewhat %s"},
	{"", "ness", adjective, noun, "the quality of being %s"},
	{"", "ly", adjective, adverb, "in a way that is %s"},
	{"", "less", noun, adjective, "having no %s"},
	{"", "er", verb, noun, "someone or something that %s"},
}

// fits leaves out short bases, which match by accident: paly is not pale + ly.
func (a affix) fits(base lemma) bool {
	return a.from == base.part && (len(base.word) > 4 || len(base.word) == 4 && a.prefix != "")
}

// spell returns the ways to join the affix to a base.
func (a affix) spell(base string) []string {
	switch {
	case a.prefix != "":
		return []string{a.prefix + base}
	case strings.ContainsAny(a.suffix[:1], "ei"):
		return withSuffix(base, a.suffix)
	case consonantY.MatchString(base):
		return []string{base[:len(base)-1] + "i" + a.suffix}
	case a.suffix == "ly" && strings.HasSuffix(base, "le"):
		return []string{base[:len(base)-1] + "y", base + "ly"}
	default:
		return []string{base + a.suffix}
	}
}

func (a affix) explain(base string) string {
	if a.suffix == "er" { // its gloss needs the verb as it is after "that"
		base = withS(base)[0]
	}
	return fmt.Sprintf(a.gloss, base)
}

// addDerived gives a meaning to the words that have no reading yet, but are
// plainly an everyday word with an affix.
func (g *glossary) addDerived() {
	for _, base := range g.lemmas() {
		if !g.lex.everyday[base.word] {
			continue
		}
		for _, a := range affixes {
			if !a.fits(base) {
				continue
			}
			for _, word := range a.spell(base.word) {
				if g.lex.printable(word) && !g.readable(word) {
					g.meanings[lemma{word, a.to}] = meaning{gloss: a.explain(base.word), weight: 1}
				}
			}
		}
	}
}

// respellings turn one country's spelling, or an older one, into another.
var respellings = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(...[iy])s(e|er|ation|able)$`), "${1}z$2"},
	{regexp.MustCompile(`(...)our`), "${1}or"},
	{regexp.MustCompile(`(...)re$`), "${1}er"},
	{regexp.MustCompile(`(..)[ao]e([^sd]..)`), "${1}e$2"},
	{regexp.MustCompile(`^(h|f)[ao]e(...)`), "${1}e$2"},
	{regexp.MustCompile(`sulph`), "sulf"},
	{regexp.MustCompile(`gement$`), "gment"},
}

// addRespellings lends a lemma's meaning to its other spelling.
func (g *glossary) addRespellings() {
	for _, word := range g.lex.accepted.sorted() {
		if len(word) < 7 || g.lex.hidden[word] || g.readable(word) {
			continue
		}
		for _, r := range respellings {
			other := r.pattern.ReplaceAllString(word, r.with)
			for _, p := range parts {
				if m, ok := g.meanings[lemma{other, p}]; ok {
					g.meanings[lemma{word, p}] = m
				}
			}
		}
	}
}

// addLooseForms covers words inflected as a part of speech that their base has
// no meaning for, such as helicoptered. They name the base and say no more.
func (g *glossary) addLooseForms() {
	for _, l := range g.lemmas() {
		if reading, _ := g.read(l.word); reading != headword(l) || l.part == fixed || !g.lex.everyday[l.word] {
			continue
		}
		for _, f := range slices.Concat(regularForms(l.word, noun), regularForms(l.word, verb)) {
			if g.lex.accepted[f.word] && !g.readable(f.word) && (len(l.word) > 4 || g.lex.everyday[f.word]) {
				g.forms[f.word] = []form{{f.word, formedFrom, l}}
			}
		}
	}
}
