// Package wire reads the big-endian fields of a file that may be cut short.
package wire

// Reader hands out fields in order. Past the end it gives zeros and notes
// that, so a parser need check only once, when it is done.
type Reader struct {
	data  []byte
	bit   int
	short bool
}

// NewReader returns a reader at the start of data.
func NewReader(data []byte) *Reader { return &Reader{data: data} }

// Short reports whether any field lay past the end.
func (r *Reader) Short() bool { return r.short }

// Bits reads a number of n bits. One that passes 31 bits counts as past the
// end, as no offset or count in a file of a size that Picnic takes can.
func (r *Reader) Bits(n int) int {
	value := 0
	for range n {
		if r.bit/8 >= len(r.data) || value >= 1<<30 {
			r.short = true
			return 0
		}
		value = value<<1 | int(r.data[r.bit/8]>>(7-r.bit%8)&1)
		r.bit++
	}
	return value
}

// Flag reads one bit.
func (r *Reader) Flag() bool { return r.Bits(1) == 1 }

// Skip passes over n bits.
func (r *Reader) Skip(n int) {
	if n < 0 || (r.bit+n+7)/8 > len(r.data) {
		r.short = true
		return
	}
	r.bit += n
}

// Bytes reads n bytes, without copying them.
func (r *Reader) Bytes(n int) []byte {
	rest := r.Rest()
	if n < 0 || n > len(rest) {
		r.short = true
		return nil
	}
	r.bit += 8 * n
	return rest[:n:n]
}

// Rest returns the bytes not yet read, and stays where it is.
func (r *Reader) Rest() []byte { return r.data[r.bit/8:] }
