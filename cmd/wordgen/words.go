package main

import "slices"

// acceptedWords returns SCOWL up to size 80 in every spelling, with its
// doubtful entries kept only where a word-game list agrees.
func acceptedWords(src *sources) set {
	accepted := set{}
	for _, list := range src.scowl {
		if list.size > 80 {
			continue
		}
		for _, word := range list.words {
			// SCOWL files app and intro as abbreviations, and its largest sizes
			// hold short junk, which would turn up on board after board.
			doubtful := list.kind == "abbreviations" || list.size >= 70 && len(word) <= 6
			if !doubtful || src.gameWords[word] {
				accepted[word] = true
			}
		}
	}
	return accepted
}

// everydayWords returns SCOWL up to size 40, in the main spellings.
func everydayWords(src *sources) set {
	spellings := []string{"english", "american", "british", "british_z"}
	everyday := set{}
	for _, list := range src.scowl {
		if list.kind == "words" && list.size <= 40 && slices.Contains(spellings, list.spelling) {
			for _, word := range list.words {
				everyday[word] = true
			}
		}
	}
	return everyday
}

// seedHidden returns the words of the ready-made lists, and those that WordNet
// knows only as offensive, with their accepted inflections. The seeds err both
// ways; hide.txt and show.txt mend them.
func seedHidden(src *sources, accepted set) set {
	hidden := set{}
	for _, seed := range slices.Concat(src.profane, src.wordnet.offensiveOnly()) {
		if !playable(seed) {
			continue
		}
		hidden[seed] = true
		for _, f := range slices.Concat(regularForms(seed, noun), regularForms(seed, verb)) {
			if accepted[f.word] {
				hidden[f.word] = true
			}
		}
	}
	return hidden
}
