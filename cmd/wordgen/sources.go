package main

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	scowlArchive = archive{
		"scowl_*.deb", "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
		"apt-get download scowl=2020.12.07-2",
	}
	wordnetArchive = archive{
		"wordnet-base_*.deb", "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
		"apt-get download wordnet-base=1:3.0-37",
	}
	gameWordsArchive = archive{
		"an-array-of-english-words-*.tgz", "24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a",
		"npm pack an-array-of-english-words@2.0.0",
	}
	cussArchive = archive{
		"cuss-*.tgz", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
		"npm pack cuss@2.2.0",
	}
	naughtyArchive = archive{
		"naughty-words-*.tgz", "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
		"npm pack naughty-words@1.2.0",
	}
)

// sources is what the five packages say.
type sources struct {
	scowl     []scowlList
	gameWords set // only ever a filter: it is too near a commercial list to embed
	profane   []string
	wordnet   *wordnet
}

// A scowlList is one of SCOWL's files, such as british-words.35. The larger its
// size, the rarer its words.
type scowlList struct {
	spelling, kind string
	size           int
	words          []string
}

func readSources(dir string) (*sources, error) {
	files := map[archive]map[string]string{}
	for _, a := range []archive{gameWordsArchive, cussArchive, naughtyArchive, scowlArchive, wordnetArchive} {
		var err error
		if files[a], err = a.read(dir); err != nil {
			return nil, err
		}
	}
	src := &sources{
		scowl:     parseSCOWL(files[scowlArchive]),
		gameWords: set{},
		wordnet:   parseWordNet(files[wordnetArchive]),
	}
	var gameWords []string
	if err := json.Unmarshal([]byte(files[gameWordsArchive]["package/index.json"]), &gameWords); err != nil {
		return nil, fmt.Errorf("an-array-of-english-words: %w", err)
	}
	for _, word := range gameWords {
		src.gameWords[word] = true
	}
	if err := json.Unmarshal([]byte(files[naughtyArchive]["package/en.json"]), &src.profane); err != nil {
		return nil, fmt.Errorf("naughty-words: %w", err)
	}
	for _, match := range surelyProfane.FindAllStringSubmatch(files[cussArchive]["package/index.js"], -1) {
		src.profane = append(src.profane, match[1])
	}
	return src, nil
}

var (
	// surelyProfane matches the words that cuss gives its highest rating.
	surelyProfane = regexp.MustCompile(`(?m)^  ([a-z]+): 2,?$`)
	scowlName     = regexp.MustCompile(`^(\w+)-(words|abbreviations)\.(\d+)$`)
	accent        = regexp.MustCompile(`\pM`)
)

func parseSCOWL(files map[string]string) []scowlList {
	var lists []scowlList
	for name, text := range files {
		match := scowlName.FindStringSubmatch(path.Base(name))
		if match == nil {
			continue
		}
		list := scowlList{spelling: match[1], kind: match[2], size: number(match[3], 10)}
		// Capitals stay, since they are what marks a name.
		for word := range strings.FieldsSeq(accent.ReplaceAllString(norm.NFD.String(text), "")) {
			if playable(word) {
				list.words = append(list.words, word)
			}
		}
		lists = append(lists, list)
	}
	return lists
}

// playable reports whether word is three or more of the letters a to z.
func playable(word string) bool { return len(word) >= 3 && smallLetters(word) }

func smallLetters(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}

// number parses a field of a source file, whose checksum vouches for it.
func number(field string, base int) int {
	n, _ := strconv.ParseInt(field, base, 0)
	return int(n)
}
