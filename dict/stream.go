package dict

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"bogglebot/internal/textfile"
)

const (
	// maxListBytes is room for some five million words.
	maxListBytes = 64 << 20
	// pieceBytes is how much of a file is decoded at a time.
	pieceBytes = 256 << 10
	// aheadBytes is how far a stream can be read ahead. A list's layout is told
	// from that much of its start, and the rest of a longer row is passed over.
	aheadBytes = 1 << 20
)

// A stream is the text of a word list, of which only a part is in memory. The
// strings that it returns keep their part there.
type stream struct {
	file *bufio.Reader
	size int   // of what has been read
	err  error // why no more can be; io.EOF if all is well
	text string

	// Only a file's start is sure to show its encoding, so each piece is decoded
	// behind a copy of the first.
	first     []byte
	firstText string
}

func newStream(r io.Reader) *stream { return &stream{file: bufio.NewReaderSize(r, pieceBytes)} }

// ahead returns the coming text: at least aheadBytes of it, or all that is left.
func (s *stream) ahead() string {
	for len(s.text) < aheadBytes && s.err == nil {
		s.err = s.readPiece()
	}
	return s.text
}

// skip moves on by n bytes of what ahead returned.
func (s *stream) skip(n int) { s.text = s.text[n:] }

// cut takes the text before the next of the given characters, and that
// character, which is 0 if the list ends first. A very long text is cut short.
func (s *stream) cut(isEnd func(rune) bool) (before string, end rune) {
	for text := s.ahead(); text != ""; text = s.ahead() {
		for i, r := range text {
			if isEnd(r) {
				s.skip(i + utf8.RuneLen(r))
				return cmp.Or(before, text[:i]), r
			}
		}
		before = cmp.Or(before, text)
		s.skip(len(text))
	}
	return before, 0
}

// line takes the rest of the line, without its end.
func (s *stream) line() string {
	line, _ := s.cut(func(r rune) bool { return r == '\n' })
	return line
}

// Err says why the list could not be read to its end.
func (s *stream) Err() error {
	if s.err == io.EOF { //nolint:errorlint // a wrapped one is a failure
		return nil
	}
	return s.err
}

// readPiece adds to the text, and returns io.EOF if that was the last of it.
func (s *stream) readPiece() error {
	piece, end := s.file.Peek(pieceBytes)
	if end == nil {
		piece = piece[:pieceEnd(piece)]
	} else if !errors.Is(end, io.EOF) {
		return fmt.Errorf("reading the word list: %w", end)
	}
	if s.size += len(piece); s.size > maxListBytes {
		return fmt.Errorf("the word list is over the limit of %d MiB; shorten it", maxListBytes>>20)
	}
	text, err := textfile.Decode(append(slices.Clip(s.first), piece...))
	text, agrees := strings.CutPrefix(text, s.firstText)
	if err != nil || !agrees {
		return fmt.Errorf("the word list is %w", textfile.ErrBinary)
	}
	if s.first == nil {
		s.first, s.firstText = bytes.Clone(piece), text
	}
	s.text += text
	_, _ = s.file.Discard(len(piece)) // it is in the buffer
	return end
}

// pieceEnds are the characters that come between words, line ends first, as
// UTF-32, UTF-16 and UTF-8 write them. A piece that ends on one splits no
// character, whatever its encoding: the wider forms are tried first.
var pieceEnds = func() (ends []pieceMark) {
	const between = "\n\r\u2028 " + separators
	for _, width := range []int{4, 2} {
		for _, r := range between {
			ends = append(ends,
				pieceMark{binary.LittleEndian.AppendUint32(nil, uint32(r))[:width], width},
				pieceMark{binary.BigEndian.AppendUint32(nil, uint32(r))[4-width:], width})
		}
	}
	for _, r := range between {
		ends = append(ends, pieceMark{[]byte(string(r)), 1})
	}
	return ends
}()

// A pieceMark is a character in an encoding whose units have the given width.
type pieceMark struct {
	bytes []byte
	width int
}

// pieceEnd returns how much of a full buffer can be decoded by itself. That is
// all of it if it ends inside something too long to be a word.
func pieceEnd(data []byte) int {
	for _, mark := range pieceEnds {
		for end := len(data); end > len(data)-2*maxCellBytes; end -= mark.width {
			if bytes.HasSuffix(data[:end], mark.bytes) {
				return end
			}
		}
	}
	return len(data)
}
