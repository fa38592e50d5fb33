// This test uses one goroutine, so the race detector would only slow it tenfold.

//go:build !race

package radix

import (
	"strings"
	"testing"
)

func TestHugeTreesTakeShortLabels(t *testing.T) {
	word := strings.Repeat("abcde", (longLabel+1)<<22/5+1)
	tree, err := Build([]string{word})
	if err != nil {
		t.Fatal(err)
	}
	if tree.labelSize != shortLabel || tree.Word(0) != word {
		t.Errorf("%d nodes with labels of %d do not hold the word", tree.Nodes(), tree.labelSize)
	}
}
