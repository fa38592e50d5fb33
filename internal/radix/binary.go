package radix

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
)

// The binary form is little-endian throughout:
//
//	magic     8 bytes; the last is the format's version
//	header    uint32 × 4: words, nodes, letters, symbols in a label
//	nodes     uint64 each
//	ranks     uint32 each
//	letters   uint32 each
//	checksum  uint32: the CRC-32 of all the above
const (
	magic      = "radix\x00\x00\x01"
	fieldSize  = 4
	headerSize = len(magic) + 4*fieldSize
)

var (
	errFormat  = errors.New("the data is not a trie, or is of another version")
	errDamaged = errors.New("the data is damaged or cut short")
)

// Marshal returns the form that [Load] reads.
func (t *Tree) Marshal() []byte {
	data := []byte(magic)
	for _, n := range []int{t.words, t.Nodes(), len(t.code.letters), t.labelSize} {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	data = append(append(data, t.nodes...), t.ranks...)
	for _, r := range t.code.letters {
		data = binary.LittleEndian.AppendUint32(data, uint32(r))
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Load returns a tree that reads its nodes from data, in place.
func Load(data string) (*Tree, error) {
	if len(data) < headerSize || data[:len(magic)] != magic {
		return nil, errFormat
	}
	rest := data[len(magic):]
	take := func(size uint64) (part string) {
		part, rest = rest[:size], rest[size:]
		return part
	}
	field := func() uint64 { return uint64(binary.LittleEndian.Uint32([]byte(take(fieldSize)))) }

	words, nodes, letterCount, labelSize := field(), field(), field(), field()
	size := nodes*(nodeSize+rankSize) + (letterCount+1)*fieldSize
	if size != uint64(len(rest)) || words > nodes || labelSize > longLabel {
		return nil, errDamaged
	}
	t := &Tree{words: int(words), nodes: nodeArray(take(nodes * nodeSize)), ranks: take(nodes * rankSize)}
	t.setLabelSize(int(labelSize))
	letters := make([]rune, letterCount)
	for i := range letters {
		letters[i] = rune(field())
	}
	if field() != uint64(checksum(data[:len(data)-fieldSize])) || !slices.IsSorted(letters) {
		return nil, errDamaged
	}
	t.code = newCode(letters)
	return t, nil
}

// checksum goes through a small buffer, to spare a copy of the whole string.
func checksum(data string) (sum uint32) {
	buf := make([]byte, 4096)
	for data != "" {
		n := copy(buf, data)
		sum, data = crc32.Update(sum, crc32.IEEETable, buf[:n]), data[n:]
	}
	return sum
}
