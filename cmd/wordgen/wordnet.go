package main

import (
	"regexp"
	"slices"
	"strings"
)

// A part is a part of speech.
type part string

const (
	noun      part = "n"
	adjective part = "adj"
	verb      part = "v"
	adverb    part = "adv"
	fixed     part = "x" // any other word that does not inflect; not in WordNet
)

// parts is in order of preference, where nothing else decides.
var parts = []part{noun, adjective, verb, adverb, fixed}

// A lemma is a headword in one part of speech.
type lemma struct {
	word string
	part part
}

// A sense is one meaning of a lemma.
type sense struct {
	gloss     string // in full, with its examples
	links     int    // how many other senses it points to
	uses      int    // how often it is meant in WordNet's tagged texts
	leads     bool   // whether the lemma is the first of the meaning's synonyms
	name      bool   // whether it is spelt with a capital
	technical bool   // whether it belongs to a field, such as law or baseball
	offensive bool
}

// wordnet is the part of WordNet 3.0 that concerns single words.
type wordnet struct {
	senses    map[lemma][]sense  // in WordNet's order
	irregular map[lemma][]string // inflections that no suffix rule gives
}

// parseWordNet reads the database files, which wndb(5WN) describes.
func parseWordNet(files map[string]string) *wordnet {
	const dir = "usr/share/wordnet/"
	wn := &wordnet{senses: map[lemma][]sense{}, irregular: map[lemma][]string{}}
	uses := parseUses(files[dir+"cntlist.rev"])
	for p, name := range map[part]string{noun: "noun", verb: "verb", adjective: "adj", adverb: "adv"} {
		data := files[dir+"data."+name]
		for line := range strings.Lines(files[dir+"index."+name]) {
			fields := strings.Fields(line)
			if !smallLetters(fields[0]) {
				continue
			}
			l := lemma{fields[0], p}
			for i, offset := range fields[len(fields)-number(fields[2], 10):] {
				synset, _, _ := strings.Cut(data[number(offset, 10):], "\n")
				s := parseSense(l.word, synset)
				s.uses = uses[l][i+1]
				wn.senses[l] = append(wn.senses[l], s)
			}
		}
		for line := range strings.Lines(files[dir+name+".exc"]) {
			fields := strings.Fields(line)
			for _, base := range fields[1:] {
				l := lemma{base, p}
				wn.irregular[l] = append(wn.irregular[l], fields[0])
			}
		}
	}
	return wn
}

// parseUses returns how often each lemma is used, by sense number.
func parseUses(text string) map[lemma]map[int]int {
	partOf := map[byte]part{'1': noun, '2': verb, '3': adjective, '4': adverb, '5': adjective}
	uses := map[lemma]map[int]int{}
	for line := range strings.Lines(text) {
		fields := strings.Fields(line) // strain%2:29:00:: 5 1
		word, key, _ := strings.Cut(fields[0], "%")
		l := lemma{word, partOf[key[0]]}
		if uses[l] == nil {
			uses[l] = map[int]int{}
		}
		uses[l][number(fields[1], 10)] += number(fields[2], 10)
	}
	return uses
}

var (
	// offensiveUsages are the offsets of disparagement, ethnic slur and obscenity.
	offensiveUsages = []string{"06717170", "06718862", "07124340"}
	// offensiveGloss catches the senses that are labelled only in their text.
	offensiveGloss = regexp.MustCompile(`(offensive|derogatory|disparaging|pejorative|vulgar|obscene|insulting) ` +
		`(terms?|names?|slang|words? for|reference)|ethnic slur|\((offensive|derogatory|pejorative|vulgar)|(considered|sometimes) offensive`)
)

// parseSense reads a line of a data file from the viewpoint of one of its words.
func parseSense(word, synset string) sense {
	head, gloss, _ := strings.Cut(synset, " | ")
	fields := strings.Fields(head)
	s := sense{gloss: strings.TrimSpace(gloss), name: true}
	s.offensive = offensiveGloss.MatchString(gloss)

	synonyms, place := number(fields[3], 16), 0
	for i := range synonyms {
		spelt, _, _ := strings.Cut(fields[4+2*i], "(") // galore(ip)
		if spelt == word || place == 0 && strings.EqualFold(spelt, word) {
			place, s.name = i+1, spelt != word
		}
	}
	s.leads = place == 1

	pointers := fields[4+2*synonyms:]
	s.links = number(pointers[0], 10)
	for p := range slices.Chunk(pointers[1:1+4*s.links], 4) {
		symbol, target, from := p[0], p[1], number(p[3][:2], 16)
		s.technical = s.technical || symbol == ";c"
		if symbol == ";u" && slices.Contains(offensiveUsages, target) && (from == 0 || from == place) {
			s.offensive = true
		}
	}
	return s
}

// offensiveOnly returns the words that have no inoffensive sense.
func (wn *wordnet) offensiveOnly() []string {
	innocent := map[string]bool{}
	for l, senses := range wn.senses {
		innocent[l.word] = innocent[l.word] || slices.ContainsFunc(senses, func(s sense) bool { return !s.offensive })
	}
	var words []string
	for word, ok := range innocent {
		if !ok {
			words = append(words, word)
		}
	}
	return words
}
