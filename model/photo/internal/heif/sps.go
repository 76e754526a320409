package heif

import (
	"bytes"
	"image"

	"picnic/model/photo/internal/wire"
)

// coding is what an HEVC stream says of its pictures. Many phones say only
// there whether black is 0 or 16, and the decoder does not pass that on.
type coding struct {
	size image.Point
	// chroma is 0 for grey, and 1, 2 or 3 for 4:2:0, 4:2:2 or 4:4:4.
	chroma int
	depth  int
	signal signal
}

func (c coding) channels() int { return min(1+2*c.chroma, 3) }

// readCoding finds the sequence parameter set in an hvcC property.
func readCoding(hvcC []byte) (coding, error) {
	const fixedPart, spsType = 22, 33
	r := wire.NewReader(hvcC)
	r.Bytes(fixedPart)
	for range r.Bits(8) {
		kind := r.Bits(8) & 63
		for range r.Bits(16) {
			unit := r.Bytes(r.Bits(16))
			if kind == spsType {
				return sps{wire.NewReader(bytes.ReplaceAll(unit, []byte{0, 0, 3}, []byte{0, 0}))}.read()
			}
		}
	}
	return coding{}, errCorrupt
}

// sps reads a sequence parameter set, by ITU-T H.265 7.3.2.2.
type sps struct{ *wire.Reader }

// number reads an exponential Golomb code.
func (r sps) number() int {
	zeros := 0
	for zeros < 30 && !r.Flag() {
		zeros++
	}
	return 1<<zeros - 1 + r.Bits(zeros)
}

func (r sps) skipNumbers(n int) {
	for ; n > 0 && !r.Short(); n-- {
		r.number()
	}
}

func (r sps) read() (c coding, err error) {
	r.Skip(16 + 4)
	subLayers := r.Bits(3)
	r.Skip(1)
	r.skipProfiles(subLayers)
	r.number()
	c.chroma = r.number() & 3
	if c.chroma == 3 {
		r.Skip(1)
	}
	c.size = image.Pt(r.number(), r.number())
	if r.Flag() { // conformance window, in chroma samples
		shift := [4]image.Point{1: {1, 1}, 2: {1, 0}}[c.chroma]
		c.size.X -= (r.number() + r.number()) << shift.X
		c.size.Y -= (r.number() + r.number()) << shift.Y
	}
	c.depth = 8 + r.number()
	if r.Short() || c.size.X <= 0 || c.size.Y <= 0 || c.depth > 16 {
		return c, errCorrupt
	}
	r.number()
	orderBits := 4 + r.number()
	if !r.Flag() {
		subLayers = 0
	}
	r.skipNumbers(3*(subLayers+1) + 6) // buffering, block sizes
	scaled := r.Flag()
	if scaled && r.Flag() {
		r.skipScalingLists()
	}
	r.Skip(2)
	if r.Flag() { // PCM
		r.Skip(8)
		r.skipNumbers(2)
		r.Skip(1)
	}
	r.skipShortTermSets()
	if r.Flag() { // long-term pictures
		r.Skip(r.number() * (orderBits + 1))
	}
	r.Skip(2)
	c.signal = r.readSignal()
	return c, nil
}

func (r sps) skipProfiles(subLayers int) {
	const profileBits, levelBits = 88, 8
	r.Skip(profileBits + levelBits)
	if subLayers == 0 {
		return
	}
	bits := 2 * (8 - subLayers)
	for range subLayers {
		bits += r.Bits(1)*profileBits + r.Bits(1)*levelBits
	}
	r.Skip(bits)
}

func (r sps) skipScalingLists() {
	for size, lists := range []int{6, 6, 6, 2} {
		for range lists {
			if r.Flag() {
				r.skipNumbers([]int{16, 64, 65, 65}[size])
			} else {
				r.number()
			}
		}
	}
}

func (r sps) skipShortTermSets() {
	pictures := 0 // in the set before
	for set := range min(r.number(), 64) {
		if set > 0 && r.Flag() { // predicted from that set
			r.Skip(1)
			r.number()
			candidates := pictures + 1
			for pictures = 0; candidates > 0; candidates-- {
				used := r.Flag()
				if used || r.Flag() {
					pictures++
				}
			}
			continue
		}
		pictures = min(r.number(), 16) + min(r.number(), 16)
		for range pictures {
			r.number()
			r.Skip(1)
		}
	}
}

// readSignal reads the start of the video usability information (E.2.1).
func (r sps) readSignal() signal {
	const unspecified, explicitAspect = 2, 255
	s := signal{primaries: unspecified, matrix: unspecified}
	if !r.Flag() {
		return s
	}
	if r.Flag() && r.Bits(8) == explicitAspect {
		r.Skip(32)
	}
	r.Skip(r.Bits(1)) // overscan
	if !r.Flag() {
		return s
	}
	r.Skip(3)
	s.full = r.Flag()
	if r.Flag() {
		s.primaries, s.transfer, s.matrix = r.Bits(8), r.Bits(8), r.Bits(8)
	}
	return s
}
