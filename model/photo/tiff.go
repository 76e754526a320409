package photo

import (
	"context"
	"encoding/binary"

	"github.com/bep/imagemeta"
	"golang.org/x/image/tiff"

	"picnic/model/photo/internal/icc"
	"picnic/model/photo/internal/scan"
)

func openTIFF(_ context.Context, file *source, _ request) (picture, error) {
	tags := readExif(file, imagemeta.TIFF)
	if tags.raw {
		return picture{}, rawFile()
	}
	img, _, err := decodeWhole(file, tiff.DecodeConfig, tiff.Decode)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(img), space: icc.Parse(tiffProfile(file)), pose: tags.pose}, nil
}

// tiffProfile returns the colour profile of a TIFF, or nil. imagemeta turns a
// profile into printable text, and prism/meta extracts none from a TIFF.
func tiffProfile(file *source) []byte {
	var order binary.ByteOrder = binary.BigEndian
	if string(file.part(0, 2)) == "II" {
		order = binary.LittleEndian
	}
	// A field that cannot be read is zero.
	field := func(offset, length int64) []byte { return append(file.part(offset, length), 0, 0, 0, 0) }
	short := func(offset int64) int64 { return int64(order.Uint16(field(offset, 2))) }
	long := func(offset int64) int64 { return int64(order.Uint32(field(offset, 4))) }
	const entryBytes, profileTag = 12, 34675
	directory := long(4)
	for i := range short(directory) {
		if entry := directory + 2 + i*entryBytes; short(entry) == profileTag {
			return file.part(long(entry+8), long(entry+4))
		}
	}
	return nil
}
