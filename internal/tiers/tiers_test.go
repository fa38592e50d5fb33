package tiers

import (
	"testing"

	"pgregory.net/rapid"
)

func TestTableReturnsWhatWasPacked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOf(rapid.SampledFrom([]Tier{Rare, Everyday, Hidden})).Draw(t, "tiers")
		table := Pack(want)
		for i, tier := range want {
			if got := table.At(i); got != tier {
				t.Fatalf("At(%d) = %d, want %d", i, got, tier)
			}
		}
	})
}
