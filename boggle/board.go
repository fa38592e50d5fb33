package boggle

import (
	"encoding/binary"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bogglebot/internal/plural"
)

// maxTiles is the most tiles a board can have, so a tile's number fits a byte.
// Tiles are numbered from 0 in reading order.
const maxTiles = 256

// A Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// A Board is a rectangle of up to 256 tiles, each showing one letter, two
// letters, or a block. It is an immutable value, safe to share and to compare
// with ==. The zero Board has no tiles.
type Board struct {
	rows, cols int
	packed     string // faceBytes a tile; a string keeps the Board comparable
	dotted     bool   // whether some tile shows İ, the Turkish capital of i
}

const faceBytes = 8

// An inputError says what is wrong with a player's input, in sentences that can
// be shown to them as they are.
type inputError string

func (e inputError) Error() string { return string(e) }

func badInput(format string, args ...any) error { return inputError(fmt.Sprintf(format, args...)) }

// An exampleError ends with an example of the right way to write the input, so
// whoever shows it need add none.
type exampleError struct{ error }

func (exampleError) ShowsExample() {}

// NewBoard returns the board with the given rows of tiles. Each tile is taken
// literally, in any case: "q" is a bare Q, "qu" is the Qu face and "#" is a block.
func NewBoard(tiles [][]string) (Board, error) {
	if len(tiles) == 0 || len(tiles[0]) == 0 {
		return Board{}, errNoTiles
	}
	cols := len(tiles[0])
	if err := checkTileCount(len(tiles) * cols); err != nil {
		return Board{}, err
	}
	faces, dotted := make([]face, 0, len(tiles)*cols), false
	for r, row := range tiles {
		if len(row) != cols {
			return Board{}, raggedRow(r, len(row), cols)
		}
		for c, text := range row {
			f, ok := faceOf(norm.NFC.String(text))
			if !ok {
				return Board{}, badTile(r, c)
			}
			faces, dotted = append(faces, f), dotted || strings.Contains(text, dottedI)
		}
	}
	return packBoard(faces, cols).withDots(dotted), nil
}

var errNoTiles = exampleError{inputError("The board is empty. Write its rows like this: qite/sarn/dolg/bcmp.")}

func checkTileCount(tiles int) error {
	if tiles > maxTiles {
		return badInput("The board has %d tiles, and the most it can have is %d.", tiles, maxTiles)
	}
	return nil
}

func raggedRow(row, has, want int) error {
	return badInput("Row %d has %s but should have %d: every row must be the same length.", row+1, plural.Count(has, "tile"), want)
}

func badTile(row, col int) error {
	return badInput("Tile %d of row %d must be one letter, two letters, or # for a block.", col+1, row+1)
}

// packBoard returns the board that has faces in rows of cols.
func packBoard(faces []face, cols int) Board {
	packed := make([]byte, 0, 36*faceBytes) // on the stack, for a playable board
	for _, f := range faces {
		packed = binary.LittleEndian.AppendUint64(packed, uint64(f[0])|uint64(f[1])<<32)
	}
	return Board{rows: len(faces) / cols, cols: cols, packed: string(packed)}
}

// Rows returns the board's height.
func (b Board) Rows() int { return b.rows }

// Cols returns the board's width.
func (b Board) Cols() int { return b.cols }

// Face returns what the tile at c shows: "A", "Qu", "Th", or "#" for a block.
// It returns "" if c is off the board.
func (b Board) Face(c Cell) string {
	if !b.has(c) {
		return ""
	}
	f := b.face(b.tile(c))
	if b.dotted && f[0] == 'i' {
		return b.written(b.tile(c))
	}
	return f.String()
}

// String returns the board on one line, such as "qite/sarn/dolg/bcmp", which
// [ParseBoard] reads back as the same board. The Qu face is q; a bare Q and
// other two-letter faces are in brackets; a single row ends in a slash.
func (b Board) String() string {
	var text strings.Builder
	for tile := range b.tiles() {
		if tile > 0 && tile%b.cols == 0 {
			text.WriteByte('/')
		}
		switch f := b.face(tile); {
		case f == blockedFace:
			text.WriteByte(blockMark)
		case f == quFace:
			text.WriteByte('q')
		case f.size() == 1 && f[0] != 'q':
			text.WriteString(b.written(tile))
		default:
			text.WriteString("[" + b.written(tile) + "]")
		}
	}
	if b.rows == 1 {
		text.WriteByte('/')
	}
	return text.String()
}

func (b Board) tiles() int         { return b.rows * b.cols }
func (b Board) tile(c Cell) int    { return c.Row*b.cols + c.Col }
func (b Board) cell(tile int) Cell { return Cell{tile / b.cols, tile % b.cols} }
func (b Board) has(c Cell) bool    { return 0 <= c.Row && c.Row < b.rows && 0 <= c.Col && c.Col < b.cols }

func (b Board) face(tile int) face {
	both := binary.LittleEndian.Uint64([]byte(b.packed[tile*faceBytes:][:faceBytes]))
	return face{rune(both), rune(both >> 32)}
}

// cells returns the places of the given tiles.
func (b Board) cells(tiles []uint8) []Cell {
	cells := make([]Cell, len(tiles))
	for i, tile := range tiles {
		cells[i] = b.cell(int(tile))
	}
	return cells
}
