package baseline

import (
	"bytes"
	"encoding/binary"

	"picnic/model/photo/internal/wire"
)

// quickBits is the length up to which a code is found in one look.
const quickBits = 10

// code is a Huffman code and what it means: a run of zeros, and then a value
// of size bits. A length of zero marks no code.
type code struct{ length, run, size, total uint8 }

type huffman struct {
	quick [1 << quickBits]code
	// For longer codes, by length: the first 16 bits that begin none of that
	// length, and how far the codes are from their places in symbols.
	limit, offset [17]int
	symbols       []byte
}

func newCode(length int, symbol byte) code {
	return code{uint8(length), symbol >> 4, symbol & 15, uint8(length) + symbol&15}
}

// readHuffman returns nil for a table that no encoder could have used.
func readHuffman(r *wire.Reader) *huffman {
	h := &huffman{}
	next := 0
	for i, count := range r.Bytes(16) {
		length := i + 1
		h.offset[length] = len(h.symbols) - next
		for _, symbol := range r.Bytes(int(count)) {
			if spare := quickBits - length; spare >= 0 && next < 1<<length {
				for low := range 1 << spare {
					h.quick[next<<spare|low] = newCode(length, symbol)
				}
			}
			h.symbols = append(h.symbols, symbol)
			next++
		}
		h.limit[length] = next << (16 - length)
		next <<= 1
	}
	if h.limit[16] > 1<<16 {
		return nil
	}
	return h
}

// long finds the code at the top of bits, where quick has none.
func (h *huffman) long(bits uint64) code {
	top := int(bits >> 48)
	for length := quickBits + 1; length <= 16; length++ {
		if top < h.limit[length] {
			return newCode(length, h.symbols[top>>(16-length)+h.offset[length]])
		}
	}
	return code{}
}

// value returns the signed number that follows c at the top of bits.
func (c code) value(bits uint64) int32 {
	bits <<= c.length & 63
	negative := int32(^int64(bits) >> 63)
	return int32(bits>>32>>((32-c.size)&63)) - negative&(1<<(c.size&31)-1)
}

// stream is the coded data between two markers.
type stream struct {
	data []byte
	at   uint64 // in bits
}

// unstuff returns the stream at the start of data, which it tidies in place,
// and what is left from the next marker on.
func unstuff(data []byte) (s stream, rest []byte) {
	kept := data[:0]
	for {
		i := bytes.IndexByte(data, 0xff)
		if i < 0 {
			return stream{data: append(kept, data...)}, nil
		}
		if i+1 == len(data) || data[i+1] != 0 {
			return stream{data: append(kept, data[:i]...)}, data[i:]
		}
		kept, data = append(kept, data[:i+1]...), data[i+2:]
	}
}

// window is how many bits peek is sure to give.
const window = 57

// peek returns the bits from at on, with zeros past the end.
func (s *stream) peek(at uint64) uint64 {
	if i := at / 8; i+8 <= uint64(len(s.data)) {
		return binary.BigEndian.Uint64(s.data[i:]) << (at % 8)
	}
	var padded [8]byte
	copy(padded[:], s.data[min(at/8, uint64(len(s.data))):])
	return binary.BigEndian.Uint64(padded[:]) << (at % 8)
}

func (s *stream) overrun() bool { return s.at > 8*uint64(len(s.data)) }

// readBlock decodes the next block of p into b, which must be all zeros. It
// returns the places that it filled, ORed together, or -1 for bad data.
func (s *stream) readBlock(p *plane, b *block) (places int) {
	bits := s.peek(s.at)
	c := p.dc.quick[bits>>(64-quickBits)]
	if c.length == 0 {
		if c = p.dc.long(bits); c.length == 0 {
			return -1
		}
	}
	p.predicted += c.value(bits)
	b[0] = float32(p.predicted) * p.steps[0].scale

	const longest = 16 + 15
	ac, used := p.ac, c.total
	bits <<= c.total & 63
	for k := 1; k < 64; k++ {
		if used > window-longest {
			s.at += uint64(used)
			bits, used = s.peek(s.at), 0
		}
		c := ac.quick[bits>>(64-quickBits)]
		if c.length == 0 {
			if c = ac.long(bits); c.length == 0 {
				return -1
			}
		}
		used += c.total
		if c.size == 0 && c.run != 15 {
			break
		}
		k += int(c.run)
		step := &p.steps[k&63]
		b[step.place&63] = float32(c.value(bits)) * step.scale
		places |= int(step.place)
		bits <<= c.total & 63
	}
	s.at += uint64(used)
	return places
}
