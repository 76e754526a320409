package photo

import (
	"errors"

	"golang.org/x/image/tiff"

	"picnic/model/photo/internal/scan"
)

// joinPlanes decodes a picture whose red, green and blue are stored one after another. The
// decoder cannot, so for each plane it gets a copy of the file whose tags describe a grey picture.
func (d tiffDirectory) joinPlanes() (scan.Rows, error) {
	const rgb, grey, plainAlpha = 2, 1, 2
	samples, data := d.entries[tiffBitsPerSample].count, d.file.all()
	hasAlpha := samples == 4 && d.short(tiffExtraSamples) == plainAlpha
	if d.short(tiffPhotometric) != rgb || samples != 3 && !hasAlpha || data == nil {
		return scan.Rows{}, errors.ErrUnsupported
	}
	d.order.PutUint16(data[d.entries[tiffPhotometric].valueAt:], grey)
	planes := make([]scan.Rows, samples)
	for i := range planes {
		for _, tag := range []int64{tiffBitsPerSample, tiffStripOffsets, tiffStripLengths, tiffTileOffsets, tiffTileLengths} {
			if entry, isThere := d.entries[tag]; isThere {
				d.keepPlane(data, entry, int64(i), samples)
			}
		}
		img, _, err := decodeWhole(sourceOf(d.file.ctx, data), tiff.DecodeConfig, tiff.Decode)
		if err != nil {
			return scan.Rows{}, err
		}
		planes[i] = scan.RGB(img)
	}
	rows := scan.FromChannels([3]scan.Rows(planes))
	if hasAlpha {
		rows = rows.OnWhite(planes[3])
	}
	return rows, nil
}

// keepPlane changes an entry, in a copy of the file, to have only the values of one plane.
func (d tiffDirectory) keepPlane(data []byte, entry tiffEntry, plane, planes int64) {
	count := entry.count / planes
	start := entry.valueAt + plane*count*entry.width
	d.order.PutUint32(data[entry.at+4:], uint32(count))
	if count*entry.width > tiffInlineBytes {
		d.order.PutUint32(data[entry.at+8:], uint32(start))
	} else {
		inline := data[entry.at+8:][:tiffInlineBytes]
		clear(inline)
		copy(inline, d.file.part(start, count*entry.width))
	}
}
