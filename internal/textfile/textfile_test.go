package textfile

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestUnicodeEncodings(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with BOM":    unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-32LE":          utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM),
		"UTF-32BE":          utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
		"UTF-32LE with BOM": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE with BOM": utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	}
	for name, enc := range encodings {
		for _, want := range []string{"", "a", "TOKEN=abc", "café\nniño\n", "словарь\nдорога\n", "dice 🎲\n"} {
			data, err := enc.NewEncoder().Bytes([]byte(want))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode(data); got != want || err != nil {
				t.Errorf("%s: Decode(%q) = %q, %v; want %q", name, data, got, err, want)
			}
		}
	}
}

func TestUntidyFiles(t *testing.T) {
	for _, tt := range []struct{ name, data, want string }{
		{"Windows line ends", "a\r\nb\r\n", "a\nb\n"},
		{"old Mac line ends", "a\rb\r", "a\nb\n"},
		{"Windows-1252", "caf\xe9\n\x93it\x92s\x94", "café\n“it’s”"},
		{"Latin-1 added to UTF-8", "\uFEFFniño\ncaf\xe9\n", "niño\ncafé\n"},
		{"joined files", "\uFEFFa\n\uFEFFb\n", "a\nb\n"},
		{"DOS end of file", "a\r\n\x1a", "a\n"},
	} {
		if got, err := Decode([]byte(tt.data)); got != tt.want || err != nil {
			t.Errorf("%s: Decode = %q, %v; want %q", tt.name, got, err, tt.want)
		}
	}
}

func TestBinaryIsRefused(t *testing.T) {
	for name, data := range map[string]string{
		"gzip":             "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03KLJ\xe6\x02\x00",
		"zip":              "PK\x03\x04\x14\x00\x00\x00\x08\x00",
		"PNG":              "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"zeros":            "\x00\x00\x00\x00",
		"a stray zero":     "apple\nbanana\x00\ncherry\ndamson\n\n",
		"truncated UTF-16": "\xff\xfea\x00b",
	} {
		if got, err := Decode([]byte(data)); !errors.Is(err, ErrBinary) {
			t.Errorf("%s: Decode = %q, %v; want ErrBinary", name, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00", "\x00\x00\x00a", "caf\xe9"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Decode(data)
		if err == nil && (!utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\uFEFF")) {
			t.Errorf("Decode(%q) = %q, which is not clean UTF-8", data, text)
		}
	})
}
