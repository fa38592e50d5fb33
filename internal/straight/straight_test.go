package straight

import (
	"slices"
	"strings"
	"testing"
)

func TestRuns(t *testing.T) {
	grid := [][]string{{"a", "", "c"}, {"d", "qu", "f"}}
	var runs []string
	for run := range Runs(2, 3, func(row, col int) string { return grid[row][col] }) {
		runs = append(runs, string(run))
	}
	slices.Sort(runs)
	const want = "a ad aqu c cf cqu d da dqu dquf f fc fqu fqud qu qua quc qud quf"
	if got := strings.Join(slices.Compact(runs), " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
