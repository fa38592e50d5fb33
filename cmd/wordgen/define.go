package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// A glossary holds the ways to read each word: as a headword, or as a form of
// one.
type glossary struct {
	lex      *lexicon
	meanings map[lemma]meaning
	forms    map[string][]form
}

// define returns the lines of the definitions file by key. The format is drawn
// in dict/define.go.
func define(lex *lexicon, wn *wordnet, fix *corrections) (map[string]string, error) {
	meanings, err := chooseMeanings(lex, wn, fix.meanings)
	if err != nil {
		return nil, err
	}
	g := &glossary{lex: lex, meanings: meanings}
	g.inflect(wn)
	g.addDerived()
	g.addRespellings()
	g.inflect(wn) // again, for the lemmas just added
	g.addLooseForms()

	readings := map[string]form{}
	for word := range lex.accepted {
		if f, ok := g.read(word); ok && lex.printable(word) {
			readings[word] = f
		}
	}
	for _, f := range fix.forms {
		if _, ok := meanings[f.base]; !ok || !lex.printable(f.word) {
			return nil, fmt.Errorf("forms.txt: %s is hidden or not accepted, or %s %s has no meaning", f.word, f.base.word, f.base.part)
		}
		readings[f.word] = f
	}

	lines := map[string]string{}
	for word, f := range readings {
		if f.relation == "" {
			lines[word] = meanings[f.base].gloss
			continue
		}
		key := f.base.word
		if readings[key] != headword(f.base) {
			key += "/" + string(f.base.part)
			lines[key] = meanings[f.base].gloss
		}
		lines[word] = string(f.relation) + "\t" + key
	}
	return lines, nil
}

// headword is the reading of a lemma as itself.
func headword(l lemma) form { return form{word: l.word, base: l} }

// lemmas returns the lemmas that have a meaning, in a fixed order.
func (g *glossary) lemmas() []lemma {
	return slices.SortedFunc(maps.Keys(g.meanings), func(a, b lemma) int {
		return cmp.Or(cmp.Compare(a.word, b.word), cmp.Compare(a.part, b.part))
	})
}

// inflect finds the accepted forms of every lemma.
func (g *glossary) inflect(wn *wordnet) {
	g.forms = map[string][]form{}
	for _, l := range g.lemmas() {
		for _, f := range slices.Concat(regularForms(l.word, l.part), irregularForms(l, wn.irregular[l])) {
			// WordNet lists seed as a form of itself, to say that it is no form of see.
			lookalike := slices.Contains(wn.irregular[lemma{f.word, l.part}], f.word)
			if g.lex.accepted[f.word] && !lookalike {
				g.forms[f.word] = append(g.forms[f.word], f)
			}
		}
	}
}

// read returns the likeliest reading of a word.
func (g *glossary) read(word string) (form, bool) {
	var readings []form
	for _, p := range parts {
		if _, ok := g.meanings[lemma{word, p}]; ok {
			readings = append(readings, headword(lemma{word, p}))
		}
	}
	if readings = append(readings, g.forms[word]...); len(readings) == 0 {
		return form{}, false
	}
	return slices.MaxFunc(readings, func(a, b form) int { return cmp.Compare(g.weigh(a), g.weigh(b)) }), true
}

func (g *glossary) readable(word string) bool {
	_, ok := g.read(word)
	return ok
}

// weigh says how likely a reading is. A form takes a share of its base's
// weight, so that tired and evening stay words of their own while strained and
// years name their bases.
func (g *glossary) weigh(f form) float64 {
	m := g.meanings[f.base]
	if f.relation == "" {
		return m.weight
	}
	weight := m.weight
	if m.own {
		// Enough to beat the word's other parts of speech, but not a well-used headword.
		weight = 20*weight/ownWeight + m.inherited
	}
	if g.lex.everyday[f.word] && !g.lex.everyday[f.base.word] && !m.own {
		weight /= 50 // a well-known word is seldom the form of an obscure one
	}
	switch f.relation {
	case plural, presentTense:
		return weight * 3
	case comparative:
		if _, isNoun := g.meanings[lemma{f.word, noun}]; isNoun {
			return weight / 40 // an owner is not more own
		}
		return weight * 3
	default:
		return weight
	}
}
