package boggle

// A bitset is a set of small numbers.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

// add puts i in the set, and reports whether it is new.
func (s bitset) add(i uint32) bool {
	word := s[i/64]
	s[i/64] = word | 1<<(i%64)
	return word&(1<<(i%64)) == 0
}

// clearNear takes out i, and up to 63 numbers beside it.
func (s bitset) clearNear(i uint32) { s[i/64] = 0 }
