package main

import (
	"regexp"
	"slices"
	"strings"
)

// A relation says how a word comes from its base, in the words a player reads.
type relation string

const (
	plural            relation = "plural of"
	presentTense      relation = "present tense of"
	pastTense         relation = "past tense of"
	presentParticiple relation = "present participle of"
	pastParticiple    relation = "past participle of"
	comparative       relation = "comparative of"
	superlative       relation = "superlative of"
	formedFrom        relation = "formed from"
)

// A form is a word made from a lemma.
type form struct {
	word     string
	relation relation
	base     lemma
}

var (
	consonantY   = regexp.MustCompile(`([^aeiou]|qu)y$`)
	hissing      = regexp.MustCompile(`(s|x|z|sh)$`)
	shortEnding  = regexp.MustCompile(`(^|[^aeiou]|qu)[aeiouy][^aeiouwxyh]$`)
	oneSyllable  = regexp.MustCompile(`^(s?qu|y)?[^aeiouy]*[aeiouy][^aeiouy]*$`)
	participleIn = regexp.MustCompile(`(en|wn|rn|ain|[dg]one|orne)$`)
)

// regularForms spells the inflections that a word would have by rule. Where
// spelling allows two, as in traveled and travelled, it gives both: the word
// list decides which exist.
func regularForms(word string, p part) []form {
	var forms []form
	add := func(r relation, words []string) {
		for _, w := range words {
			forms = append(forms, form{w, r, lemma{word, p}})
		}
	}
	switch p {
	case noun:
		add(plural, withS(word))
		for one, many := range map[string]string{"man": "men", "sis": "ses", "person": "people", "child": "children"} {
			if stem, ok := strings.CutSuffix(word, one); ok && len(stem) > 2 {
				add(plural, []string{stem + many})
			}
		}
	case verb:
		add(presentTense, withS(word))
		add(pastTense, withSuffix(word, "ed"))
		add(presentParticiple, withSuffix(word, "ing"))
	case adjective:
		add(comparative, withSuffix(word, "er"))
		add(superlative, withSuffix(word, "est"))
	}
	return forms
}

// withS adds the ending of a plural or a present tense, usual spelling first.
func withS(word string) []string {
	switch {
	case consonantY.MatchString(word):
		return []string{word[:len(word)-1] + "ies", word + "s"}
	case hissing.MatchString(word):
		return append([]string{word + "es"}, withSuffix(word, "es")...)
	case strings.HasSuffix(word, "o"), strings.HasSuffix(word, "ch"):
		return []string{word + "es", word + "s"}
	default:
		return []string{word + "s"}
	}
}

// withSuffix adds a suffix that starts with a vowel.
func withSuffix(word, suffix string) []string {
	stem, last := word[:len(word)-1], word[len(word)-1:]
	switch {
	case suffix == "ing" && strings.HasSuffix(word, "ie"):
		return []string{stem[:len(stem)-1] + "ying", word + suffix}
	case suffix == "ing" && last == "e":
		return []string{stem + suffix, word + suffix}
	case last == "e":
		return []string{stem + suffix}
	case suffix != "ing" && consonantY.MatchString(word):
		return []string{stem + "i" + suffix, word + suffix}
	case last == "c":
		return []string{word + "k" + suffix, word + suffix}
	case !shortEnding.MatchString(word):
		return []string{word + suffix}
	case oneSyllable.MatchString(word):
		return []string{word + last + suffix}
	default:
		return []string{word + last + suffix, word + suffix}
	}
}

// irregularForms labels the entries of WordNet's exception lists, which say
// only that a word is some form of its base.
func irregularForms(base lemma, words []string) []form {
	var forms []form
	for _, word := range words {
		if word != base.word {
			forms = append(forms, form{word, irregularRelation(word, base.part, words), base})
		}
	}
	return forms
}

func irregularRelation(word string, p part, siblings []string) relation {
	switch {
	case p == noun:
		return plural
	case p != verb && strings.HasSuffix(word, "st"):
		return superlative
	case p != verb:
		return comparative
	case strings.HasSuffix(word, "ying"), strings.HasSuffix(word, "ing") && len(word) > 5:
		return presentParticiple
	case strings.HasSuffix(word, "s"):
		return presentTense
	case participleIn.MatchString(word):
		return pastParticiple
	case strings.Contains(word, "u") && slices.Contains(siblings, strings.Replace(word, "u", "a", 1)):
		return pastParticiple // sung, beside sang
	default:
		return pastTense
	}
}
