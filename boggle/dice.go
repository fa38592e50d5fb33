package boggle

import (
	"math/rand/v2"
	"strings"
	"sync"
)

// diceFaces lists each edition's dice, in the notation of [ParseBoard].
var diceFaces = [...]string{
	ClassicRules: `
		LRYTTE VTHRWE EGHWNE SEOTIS ANAEEG IDSYTT OATTOW MTOICU
		AFPKFS XLDERI HCPOAS ENSIEU YLDEVR ZNRNHL NMIQHU OBBAOJ`,
	BigRules: `
		AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
		CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
		EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU`,
	SuperRules: `
		AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
		AEILMN AEINOU AFIRSY BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY
		DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EMOTTT ENSSSU
		GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU
		EIO### [An][Er][He][In][Qu][Th]`,
}

type die [6]face

func (d *die) roll(rng *rand.Rand) face { return d[rng.IntN(len(d))] }

// diceSets returns the dice of each edition, which the caller must not change.
var diceSets = sync.OnceValue(func() (sets [len(diceFaces)][]die) {
	for rules, text := range diceFaces {
		for i, faces := range strings.Fields(text) {
			run, err := readRun(faces, i)
			if err != nil || len(run.literal) != len(die{}) {
				panic("boggle: malformed die " + faces)
			}
			sets[rules] = append(sets[rules], die(run.literal))
		}
	}
	return sets
})

// A tray holds a set of dice in a square. It is a value, so a copy is a snapshot.
type tray struct {
	size  int
	dice  [largestTray]*die
	faces [largestTray]face // the side of each die that is up
}

const largestTray = 6 * 6

// shake shuffles the edition's dice into a tray and picks one face of each.
func shake(rng *rand.Rand, rules Rules) tray {
	t, set := tray{size: smallestSize + int(rules)}, diceSets()[rules]
	for tile, i := range rng.Perm(len(set)) {
		t.dice[tile] = &set[i]
		t.reroll(rng, tile)
	}
	return t
}

func (t *tray) tiles() int   { return t.size * t.size }
func (t *tray) board() Board { return packBoard(t.faces[:t.tiles()], t.size) }

// reroll and swap both turn a legal roll into another.
func (t *tray) reroll(rng *rand.Rand, tile int) { t.faces[tile] = t.dice[tile].roll(rng) }

func (t *tray) swap(a, b int) {
	t.dice[a], t.dice[b] = t.dice[b], t.dice[a]
	t.faces[a], t.faces[b] = t.faces[b], t.faces[a]
}
