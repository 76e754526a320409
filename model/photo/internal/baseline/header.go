// Package baseline reads the header of any JPEG, and decodes the kind that
// cameras write a row at a time and at a half, a quarter or an eighth of its
// size. The standard library can do neither, and so needs several times the
// time and memory for a large photo. Terms are those of ITU-T T.81.
package baseline

import (
	"bytes"
	"errors"
	"image"
	"slices"

	"picnic/model/photo/internal/wire"
)

var errCorrupt = errors.New("jpeg: corrupt or cut short")

// Markers.
const (
	sof0  = 0xc0
	sof1  = 0xc1
	dht   = 0xc4
	dac   = 0xcc
	sof15 = 0xcf
	rst0  = 0xd0
	soi   = 0xd8
	eoi   = 0xd9
	sos   = 0xda
	dqt   = 0xdb
	dri   = 0xdd
	app1  = 0xe1
	app2  = 0xe2
	app14 = 0xee
)

// File is a JPEG whose header has been read.
type File struct {
	Size image.Point
	// Exif is the TIFF structure of the metadata, and Profile the ICC profile.
	Exif, Profile []byte

	sequential bool // 8-bit, Huffman-coded, with every component in the first scan
	storesRGB  bool
	finalScans int // components whose last scan has begun
	components []component
	quant      [16][64]int
	tables     map[int]*huffman // by class<<4 | number
	interval   int              // units between restart markers
	entropy    []byte           // all that follows the header
}

type component struct {
	id, across, down, quant int
	dc, ac                  *huffman
}

// Parse reads the header of a JPEG, up to its first scan.
func Parse(data []byte) (*File, error) {
	f := &File{tables: map[int]*huffman{}}
	var profile [256][]byte
	for {
		marker, rest := nextMarker(data)
		if data = rest; marker == soi || marker&^7 == rst0 {
			continue
		}
		r := wire.NewReader(data)
		body := r.Bytes(r.Bits(16) - 2)
		if r.Short() || marker == eoi {
			return nil, errCorrupt
		}
		data = r.Rest()
		if exif, ok := bytes.CutPrefix(body, []byte("Exif\x00")); ok && marker == app1 && f.Exif == nil && len(exif) > 0 {
			f.Exif = exif[1:]
		}
		if part, ok := bytes.CutPrefix(body, []byte("ICC_PROFILE\x00")); ok && marker == app2 && len(part) > 2 {
			profile[part[0]] = part[2:]
		}
		if !f.readSegment(marker, body) {
			return nil, errCorrupt
		}
		if marker == sos {
			f.Profile, f.entropy = slices.Concat(profile[:]...), data
			return f, nil
		}
	}
}

// nextMarker finds a marker, passing over the stray bytes that some writers
// leave between segments. The end of the data counts as the end marker.
func nextMarker(data []byte) (marker byte, rest []byte) {
	for {
		_, data, _ = bytes.Cut(data, []byte{0xff})
		if len(data) == 0 {
			return eoi, nil
		}
		if data[0] != 0 && data[0] != 0xff {
			return data[0], data[1:]
		}
	}
}

func (f *File) readSegment(marker byte, body []byte) (ok bool) {
	r := wire.NewReader(body)
	switch {
	case marker == dht:
		for len(r.Rest()) > 0 && !r.Short() {
			f.tables[r.Bits(8)] = readHuffman(r)
		}
	case marker == dqt:
		for len(r.Rest()) > 0 && !r.Short() {
			bits, table := 8<<min(r.Bits(4), 1), &f.quant[r.Bits(4)]
			for k := range table {
				table[k] = r.Bits(bits)
			}
		}
	case marker == dri:
		f.interval = r.Bits(16)
	case marker == sos:
		f.readScan(r)
	case marker == app14:
		const transform = 11 // where Adobe's segment says whether colour is YCbCr
		f.storesRGB = f.storesRGB || bytes.HasPrefix(body, []byte("Adobe")) && len(body) > transform && body[transform] == 0
	case marker >= sof0 && marker <= sof15 && marker != dac:
		if f.components != nil {
			return false
		}
		f.sequential = r.Bits(8) == 8 && (marker == sof0 || marker == sof1)
		f.Size.Y, f.Size.X = r.Bits(16), r.Bits(16)
		f.components = make([]component, r.Bits(8))
		for i := range f.components {
			f.components[i] = component{id: r.Bits(8), across: r.Bits(4), down: r.Bits(4), quant: r.Bits(8) & 15}
		}
	}
	return !r.Short()
}

func (f *File) readScan(r *wire.Reader) {
	ids := make([]byte, r.Bits(8))
	f.sequential = f.sequential && len(ids) == len(f.components)
	for i := range ids {
		ids[i] = byte(r.Bits(8))
		dc, ac := f.tables[r.Bits(4)], f.tables[1<<4|r.Bits(4)]
		if f.sequential = f.sequential && int(ids[i]) == f.components[i].id && dc != nil && ac != nil; f.sequential {
			f.components[i].dc, f.components[i].ac = dc, ac
		}
	}
	r.Skip(8)
	if lastCoefficient, lowestBit := r.Bits(8), r.Bits(8)&15; lastCoefficient == 63 && lowestBit == 0 {
		f.finalScans += len(ids)
	}
}

// Streams reports whether Rows can decode the file. It cannot if the file is
// progressive, is in RGB or CMYK, or is sampled in some rare way.
func (f *File) Streams() bool {
	if !f.sequential || len(f.components) != 3 {
		return f.sequential && len(f.components) == 1
	}
	usual := func(c component, factors ...int) bool {
		return slices.Contains(factors, c.across) && slices.Contains(factors, c.down)
	}
	luma := f.components[0]
	return !f.storesRGB && luma.id != 'R' && usual(luma, 1, 2, 4) && usual(f.components[1], 1) && usual(f.components[2], 1)
}

// Unfinished reports whether a file lacks more than its end marker, in a way
// that decoding would not show: it stops between two scans, or ends in zeros,
// as a copy does that was given its full length and then broken off.
func (f *File) Unfinished() bool {
	if bytes.Contains(f.entropy, []byte{0xff, eoi}) {
		return false
	}
	later := File{finalScans: f.finalScans}
	for marker, rest := nextMarker(f.entropy); marker != eoi; marker, rest = nextMarker(rest) {
		if r := wire.NewReader(rest); marker == sos {
			r.Skip(16)
			later.readScan(r)
		}
	}
	return !f.sequential && later.finalScans < len(f.components) || bytes.HasSuffix(f.entropy, make([]byte, 64))
}
