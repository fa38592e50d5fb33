package boggle

// directions are the steps from a cell to the eight that touch it.
var directions = [...]Cell{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

func (c Cell) plus(step Cell) Cell { return Cell{c.Row + step.Row, c.Col + step.Col} }

// A grid lists which tiles touch, for boards of one shape.
type grid struct {
	rows, cols int
	counts     [maxTiles]uint8
	touching   [maxTiles][len(directions)]uint8
}

// fit gives g the shape of b, and reports whether that changed it.
func (g *grid) fit(b Board) bool {
	if g.rows == b.rows && g.cols == b.cols {
		return false
	}
	g.rows, g.cols = b.rows, b.cols
	for tile := range b.tiles() {
		list, c := g.touching[tile][:0], b.cell(tile)
		for _, step := range directions {
			if next := c.plus(step); b.has(next) {
				list = append(list, uint8(b.tile(next)))
			}
		}
		g.counts[tile] = uint8(len(list))
	}
	return true
}

// neighbours returns the tiles that touch tile, in reading order.
func (g *grid) neighbours(tile uint8) []uint8 { return g.touching[tile][:g.counts[tile]] }
