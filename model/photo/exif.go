package photo

import (
	"bytes"
	"encoding/binary"

	"picnic/model/photo/internal/scan"
)

// TIFF tags, which EXIF shares.
const (
	tagCompression = 259
	tagPhotometric = 262
	tagMake        = 271
	tagOrientation = 274
	tagSubImages   = 330
	tagThumbOffset = 513
	tagThumbLength = 514
	tagProfile     = 34675
	tagDNGVersion  = 50706
)

// directory is one list of tags in a TIFF file or in EXIF metadata. A broken
// one has no tags: bad metadata is no reason to refuse a photo.
type directory struct {
	file    []byte
	order   binary.ByteOrder
	entries []byte
	next    uint32
}

const entryBytes = 12

func firstDirectory(file []byte) directory {
	// Some writers carry JPEG's prefix over into PNG and WebP.
	d := directory{file: bytes.TrimPrefix(file, []byte("Exif\x00\x00")), order: binary.BigEndian}
	if bytes.HasPrefix(d.file, []byte("II")) {
		d.order = binary.LittleEndian
	}
	if offset := d.span(4, 4); offset != nil {
		d.next = d.order.Uint32(offset)
	}
	return d.following()
}

// span returns a part of the file, or nil if it is not all there.
func (d directory) span(offset, length uint32) []byte {
	if uint64(offset)+uint64(length) > uint64(len(d.file)) {
		return nil
	}
	return d.file[offset:][:length]
}

func (d directory) following() directory {
	after := directory{file: d.file, order: d.order}
	if count := d.span(d.next, 2); count != nil && d.next != 0 {
		length := entryBytes * uint32(d.order.Uint16(count))
		after.entries = d.span(d.next+2, length)
		if next := d.span(d.next+2+length, 4); next != nil {
			after.next = d.order.Uint32(next)
		}
	}
	return after
}

func (d directory) entry(tag uint16) []byte {
	for rest := d.entries; len(rest) > 0; rest = rest[entryBytes:] {
		if d.order.Uint16(rest) == tag {
			return rest
		}
	}
	return nil
}

func (d directory) has(tag uint16) bool { return d.entry(tag) != nil }

// number returns the value of a tag that holds one whole number, or zero.
func (d directory) number(tag uint16) uint32 {
	const short = 3
	switch e := d.entry(tag); {
	case e == nil:
		return 0
	case d.order.Uint16(e[2:]) == short:
		return uint32(d.order.Uint16(e[8:]))
	default:
		return d.order.Uint32(e[8:])
	}
}

func (d directory) profile() []byte {
	e := d.entry(tagProfile)
	if e == nil {
		return nil
	}
	return d.span(d.order.Uint32(e[8:]), d.order.Uint32(e[4:]))
}

// thumbnail returns the small JPEG that a camera keeps in its EXIF, or nil.
func (d directory) thumbnail() []byte {
	second := d.following()
	return d.span(second.number(tagThumbOffset), second.number(tagThumbLength))
}

func (d directory) pose() scan.Pose {
	poses := []scan.Pose{
		2: {Mirror: true}, 3: {Turns: 2}, 4: {Mirror: true, Turns: 2},
		5: {Mirror: true, Turns: 3}, 6: {Turns: 1}, 7: {Mirror: true, Turns: 1}, 8: {Turns: 3},
	}
	if orientation := d.number(tagOrientation); orientation < uint32(len(poses)) {
		return poses[orientation]
	}
	return scan.Pose{}
}

// isRaw reports whether a TIFF is a camera's RAW file. Its first picture is
// then a small preview, which must not pass for the photo.
func (d directory) isRaw() bool {
	const sensorData, oldJPEG = 32803, 6
	return d.has(tagDNGVersion) || d.number(tagPhotometric) == sensorData ||
		d.has(tagMake) && (d.has(tagSubImages) || d.number(tagCompression) == oldJPEG)
}
