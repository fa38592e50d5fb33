// Package straight reads a grid of letters in straight lines, as an eye does.
package straight

import "iter"

var steps = [...][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// Runs yields the letters of every run of cells along a row, column or diagonal,
// read either way. No run crosses a cell without letters. The bytes are reused.
func Runs(rows, cols int, letters func(row, col int) string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var run []byte
		for start := range rows * cols {
			for _, step := range steps {
				run = run[:0]
				for row, col := start/cols, start%cols; 0 <= row && row < rows && 0 <= col && col < cols; row, col = row+step[0], col+step[1] {
					next := letters(row, col)
					if next == "" {
						break
					}
					if run = append(run, next...); !yield(run) {
						return
					}
				}
			}
		}
	}
}
