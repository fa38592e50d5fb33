// Package textfile reads text as people's editors save it.
package textfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ErrBinary reports data that is not text in any encoding Decode knows.
var ErrBinary = errors.New("not a text file (unpack it, or save it as plain UTF-8 text)")

// tidy unifies line ends and drops byte-order marks, which joined files also
// have in the middle.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\uFEFF", "")

// Decode returns data as UTF-8 with "\n" line ends and no byte-order mark.
//
// It reads UTF-8, UTF-16 and UTF-32 in either byte order, with or without a
// mark. A line that is none of those is read as Windows-1252, which covers
// Latin-1. Data with control characters in it is refused with [ErrBinary].
func Decode(data []byte) (string, error) {
	text, err := toUTF8(data)
	if err != nil {
		return "", err
	}
	const endOfFile = "\x1a" // DOS tools, such as copy /a, append it
	text = strings.TrimSuffix(tidy.Replace(text), endOfFile)
	if strings.ContainsFunc(text, isControl) {
		return "", ErrBinary
	}
	return text, nil
}

func toUTF8(data []byte) (string, error) {
	if wide := wideEncoding(data); wide != nil {
		text, err := wide.NewDecoder().Bytes(data)
		if err != nil || bytes.ContainsRune(text, utf8.RuneError) {
			return "", ErrBinary
		}
		return string(text), nil
	}
	if utf8.Valid(data) {
		return string(data), nil
	}
	// Deciding line by line keeps a UTF-8 file intact when an older editor
	// has added to it.
	var text strings.Builder
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\uFEFF"))) {
		if utf8.Valid(line) {
			text.Write(line)
			continue
		}
		for _, b := range line {
			text.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return text.String(), nil
}

// wideEncoding returns the UTF-16 or UTF-32 encoding of data, or nil if it has
// neither. Without a byte-order mark, the zero bytes give it away: they are
// the high bytes of line ends and of Latin letters.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [4]int // by position in each group of four bytes
	for i, b := range data {
		if b == 0 {
			zeros[i%4]++
		}
	}
	fours := len(data) > 0 && len(data)%4 == 0
	even, odd := zeros[0]+zeros[2], zeros[1]+zeros[3]
	littleEndian16 := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian16 := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case fours && zeros[3] == len(data)/4 && zeros[2] > zeros[3]/2:
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case fours && zeros[0] == len(data)/4 && zeros[1] > zeros[0]/2:
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return littleEndian16
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return bigEndian16
	case odd > even && spacedOut(data, 0):
		return littleEndian16
	case even > odd && spacedOut(data, 1):
		return bigEndian16
	default:
		return nil
	}
}

// spacedOut reports whether data could be UTF-16 with its low bytes at the
// given offset, as opposed to narrow text with a stray zero byte: at least a
// quarter of it is Latin letters, or most of its line ends are two bytes wide.
func spacedOut(data []byte, low int) bool {
	latin, lineEnds := 0, 0
	for i := 0; i+1 < len(data); i += 2 {
		if data[i+1-low] == 0 {
			latin++
			if data[i+low] == '\n' {
				lineEnds++
			}
		}
	}
	return latin*8 >= len(data) || lineEnds*2 > bytes.Count(data, []byte{'\n'})
}

func isControl(r rune) bool {
	return r < ' ' && !strings.ContainsRune("\t\n\v\f", r)
}
