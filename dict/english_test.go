package dict

import (
	"slices"
	"strings"
	"testing"

	"bogglebot/internal/tiers"
)

// expect checks each word of a space-separated list.
func expect(t *testing.T, words, want string, holds func(Entry) bool) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		if e := English().Lookup(word); !holds(e) {
			t.Errorf("%s is %+v, want it %s", word, e, want)
		}
	}
}

func everyday(e Entry) bool { return e == Entry{Accepted: true, Everyday: true} }
func rare(e Entry) bool     { return e == Entry{Accepted: true} }
func playable(e Entry) bool { return e.Accepted && !e.Hidden }
func absent(e Entry) bool   { return e == Entry{} }
func hidden(e Entry) bool   { return e.Hidden && !e.Everyday }

func TestWordsOfTodayAreEveryday(t *testing.T) {
	expect(t, `zen bot bro wifi vlog vlogs vlogged vlogging noob sudoku merch app emoji selfie meme podcasting
		hashtag unfollowed livestream respawned esports sriracha matcha boba sushi soy orb barcode covid`, "everyday", everyday)
}

func TestBothSpellingsCount(t *testing.T) {
	expect(t, `greet green color colour gray grey organize organise traveled travelled
		monetize monetise sanitizer sanitiser grayscale greyscale`, "everyday", everyday)
}

func TestObscureWordsAreAcceptedButNoGoal(t *testing.T) {
	expect(t, "ohs noes yest weer hes wot tae toea esne honester", "rare", rare)
}

func TestNamesAbbreviationsAndFragmentsAreOut(t *testing.T) {
	expect(t, "brasil wizes quo ssh situ initio afto zac nauseam spain steven london nasa mph", "absent", absent)
}

func TestInnocentWordsAreNotHidden(t *testing.T) {
	expect(t, `brick spit welfare escort spiced assess testing priced cocktail class bass grape peacock shiitake
		raccoon snigger flange pansy kumquat tinker spade nip hoes hose japan gypsum sheen retardant ass pudding`, "playable", playable)
}

func TestSlursAndObscenitiesAreHidden(t *testing.T) {
	// Written backwards, to spare the reader.
	for reversed := range strings.FieldsSeq(`oba soba yog giat yafo zaps cips ekik gow pyg ekyd kcuf tihs ikap
		yspyg seispig nagiz iragniz yocyddid arkcab ihgnib eihcluc reineehs ozihcs pilerah salohc`) {
		letters := []byte(reversed)
		slices.Reverse(letters)
		word := string(letters)
		expect(t, word, "hidden", hidden)
		if meaning, ok := English().Define(word); ok {
			t.Errorf("a hidden word is defined as %q", meaning)
		}
		if !English().Crude(word) {
			t.Errorf("%s, written backwards, is hidden but not crude", reversed)
		}
	}
}

func TestCrudeAndMatureWords(t *testing.T) {
	d := English()
	for _, tt := range []struct {
		words                   string
		everyday, crude, mature bool
	}{
		{"rapist rapists turd farted harlots vaginal cretinous", false, true, true},
		{"heroin murder murdered stab stabbing sexier nudes", true, false, true},
		{"hit cut pot die war shoot grape therapist assess cocked pricked stable heroine gay lesbian", true, false, false},
	} {
		for word := range strings.FieldsSeq(tt.words) {
			e := d.Lookup(word)
			if !playable(e) || e.Everyday != tt.everyday || d.Crude(word) != tt.crude || d.Mature(word) != tt.mature {
				t.Errorf("%s is %+v, crude %t, mature %t; want playable, everyday %t, crude %t, mature %t",
					word, e, d.Crude(word), d.Mature(word), tt.everyday, tt.crude, tt.mature)
			}
		}
	}
}

func TestCrudeAndMatureApplyOnlyToEnglishLists(t *testing.T) {
	for words, want := range map[string]bool{
		"rape stab fish stick house":     true,
		"rape stab merluza pescado hund": false,
	} {
		d, err := New(strings.Fields(words))
		if err != nil {
			t.Fatal(err)
		}
		if d.Crude("rape") != want || d.Mature("stab") != want {
			t.Errorf("in the list %q, crude is %t and mature is %t, want %t", words, d.Crude("rape"), d.Mature("stab"), want)
		}
	}
}

func TestAFamilyIsHiddenWhole(t *testing.T) {
	expect(t, "arse arses arsed arsing", "hidden", hidden)

	// These only look like forms of a hidden word.
	const unrelated = " spiced spices spicing spikes spiked spiking hoses hosed hosing hoss cripes japes japed japing "
	d := English()
	for word := range hiddenWords().Words("") {
		if !d.Lookup(word).Accepted {
			continue
		}
		last := word[len(word)-1:]
		for _, suffix := range []string{"s", "es", "ed", "ing", last + "ed", last + "ing"} {
			if form := word + suffix; playable(d.Lookup(form)) && !strings.Contains(unrelated, " "+form+" ") {
				t.Errorf("%s is hidden but %s is not", word, form)
			}
		}
	}
}

// The three files are written together; this catches one committed without
// the others, and any word that the trie holds but cannot find.
func TestEmbeddedFilesAgree(t *testing.T) {
	d := English()
	if want := len(tiers.Pack(make([]tiers.Tier, d.words.Len()))); len(tiersFile) != want {
		t.Fatalf("the tiers take %d bytes, want %d", len(tiersFile), want)
	}
	number := 0
	for word := range d.words.Words("") {
		e := d.Lookup(word)
		if !e.Accepted || e != d.At(number) || e.Hidden != hiddenWords().Contains(word) {
			t.Fatalf("%s, number %d, is %+v by spelling and %+v by number", word, number, e, d.At(number))
		}
		number++
	}
}

func BenchmarkLookup(b *testing.B) {
	d := English()
	for b.Loop() {
		d.Lookup("strained")
	}
}
