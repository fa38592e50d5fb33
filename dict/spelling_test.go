package dict

import "testing"

func TestNormalize(t *testing.T) {
	spanish, err := New([]string{"AÑO", "ano", "cancion", "ΟΔΟΣ"})
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct {
		d           *Dictionary
		typed, want string
	}{
		{English(), "quite", "quite"},
		{English(), " QUITE! ", "quite"},
		{English(), "“quite”,", "quite"},
		{English(), "||**_quite_**||", "quite"},
		{English(), "`quite`…", "quite"},
		{English(), "quite❤\ufe0f", "quite"},
		{English(), "qui\u00adte\u200b", "quite"},
		{English(), "ｑｕｉｔｅ", "quite"},
		{English(), "CAFÉ", "cafe"},
		{English(), "cafe\u0301", "cafe"},
		{English(), "jalapeño", "jalapeno"},
		{English(), "œuvre", "oeuvre"},
		{English(), "ﬁne", "fine"},
		{English(), "слово", "слово"},
		{spanish, "¿AÑO?", "año"},
		{spanish, "an\u0303o", "año"},
		{spanish, "canción", "cancion"},
		{spanish, "οδός", "οδοσ"},

		{English(), "", ""},
		{English(), "?!", ""},
		{English(), "it's", ""},
		{English(), "e-mail", ""},
		{English(), "two words", ""},
		{English(), "r2d2", ""},
		{English(), "cat5", ""},
		{English(), "@everyone", ""},
		{English(), "#general", ""},
		{English(), "/boggle", ""},
		{English(), ":smile:", ""},
		{English(), "<:smile:123>", ""},
		{English(), "https://example.com", ""},
		{English(), "ca\xfft", ""},
	} {
		if got, ok := tt.d.Normalize(tt.typed); got != tt.want || ok != (tt.want != "") {
			t.Errorf("Normalize(%q) = %q, %t; want %q", tt.typed, got, ok, tt.want)
		}
	}
}

func FuzzNormalize(f *testing.F) {
	for _, seed := range []string{"**Café!**", "İstanbul", "ǅ", "한글", "ﷺ", "a\u0301\u0301", "ẞ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		word, ok := English().Normalize(typed)
		if !ok {
			return
		}
		if again, _ := English().Normalize(word); !allLetters(word) || again != word {
			t.Errorf("Normalize(%q) = %q, and then %q", typed, word, again)
		}
	})
}
