package boggle

// telling is the size of the smallest board whose likeness to part of a larger
// one is unlikely to be chance.
const telling = 12

// Resembles reports whether one board's answers would give away the other's.
// They do if the two can be laid over each other, after any turn, flip or shift,
// so that three quarters of the smaller board's tiles match. A board of under
// twelve tiles needs nine matches to resemble part of a larger one, and an empty
// board resembles nothing.
func (b Board) Resembles(other Board) bool {
	if b.tiles() > other.tiles() {
		b, other = other, b
	}
	need := (3*min(max(b.tiles(), telling), other.tiles()) + 3) / 4
	if b.tiles() == 0 || b.tiles() < need {
		return false
	}
	for range 4 {
		mirror := b.mirrored()
		if slack := b.tiles() - need; b.fitsOver(other, slack) || mirror.fitsOver(other, slack) {
			return true
		}
		b = mirror.transposed() // a quarter turn
	}
	return false
}

// fitsOver reports whether some shift lays b over other with at most slack of
// its tiles unmatched.
func (b Board) fitsOver(other Board, slack int) bool {
	rowsOut, colsOut := slack/b.cols, slack/b.rows // how far it can hang over an edge
	for down := -rowsOut; down <= other.rows-b.rows+rowsOut; down++ {
		for across := -colsOut; across <= other.cols-b.cols+colsOut; across++ {
			unmatched := 0
			for tile := 0; tile < b.tiles() && unmatched <= slack; tile++ {
				c := b.cell(tile)
				if under := (Cell{c.Row + down, c.Col + across}); !other.has(under) || other.face(other.tile(under)) != b.face(tile) {
					unmatched++
				}
			}
			if unmatched <= slack {
				return true
			}
		}
	}
	return false
}

func (b Board) mirrored() Board {
	return b.rearranged(b.cols, func(c Cell) int { return c.Row*b.cols + b.cols - 1 - c.Col })
}

func (b Board) transposed() Board {
	return b.rearranged(b.rows, func(c Cell) int { return c.Col*b.rows + c.Row })
}

// rearranged moves each tile to a new number, in rows of cols.
func (b Board) rearranged(cols int, to func(Cell) int) Board {
	faces := make([]face, b.tiles())
	for tile := range faces {
		faces[to(b.cell(tile))] = b.face(tile)
	}
	return packBoard(faces, cols)
}
