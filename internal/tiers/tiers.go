// Package tiers packs the tier of every word in a list into two bits each. It
// is the format that cmd/wordgen writes and that dict embeds.
package tiers

// A Tier says how a game treats a word.
type Tier uint8

// The tiers.
const (
	Rare Tier = iota
	Everyday
	Hidden
)

const (
	bits    = 2
	perByte = 8 / bits
	mask    = 1<<bits - 1
)

// A Table holds tiers by word number, four to a byte, low bits first. It is a
// string so that an embedded file serves as one without being copied.
type Table string

// Pack returns the table of the given tiers.
func Pack(tiers []Tier) Table {
	packed := make([]byte, (len(tiers)+perByte-1)/perByte)
	for i, tier := range tiers {
		packed[i/perByte] |= byte(tier) << (i % perByte * bits)
	}
	return Table(packed)
}

// At returns the tier of word number i.
func (t Table) At(i int) Tier {
	n := uint(i) // unsigned division is a shift
	return Tier(t[n/perByte] >> (n % perByte * bits) & mask)
}
