package photo

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"picnic/model/problem"
)

// format is a kind of picture file.
type format struct {
	name string
	// open checks the picture's size against its limit before it decodes any.
	open func(ctx context.Context, file *source, q request) (picture, error)
}

// headBytes is how much of a file recognise needs.
const headBytes = 256

// recognise tells a file's format from its first bytes, or says what it is
// instead.
func recognise(head []byte) (format, error) {
	at := func(offset int, signatures ...string) bool {
		return slices.ContainsFunc(signatures, func(signature string) bool {
			return bytes.HasPrefix(head[min(offset, len(head)):], []byte(signature))
		})
	}
	// MP4, HEIC and their kin begin with a list of the brands that they follow.
	brand := func(names ...string) bool {
		for offset := 8; at(4, "ftyp") && offset < int(head[3]); offset += 4 {
			if at(offset, names...) {
				return true
			}
		}
		return false
	}
	switch {
	case len(head) == 0:
		return format{}, problem.New("This file is empty. Copy it again from the phone or camera.")
	case at(0, "\xff\xd8\xff"):
		return format{"JPEG", openJPEG}, nil
	case at(0, "\x89PNG"):
		return format{"PNG", openPNG}, nil
	case at(0, "GIF87a", "GIF89a"):
		return format{"GIF", openGIF}, nil
	case at(0, "RIFF") && at(8, "WEBP"):
		return format{"WebP", openWebP}, nil
	case at(0, "BM") && at(15, "\x00\x00\x00"):
		return format{"BMP", openBMP}, nil
	case brand("crx "), at(0, "IIRO", "IIRS", "MMOR", "IIU\x00", "FUJIFILMCCD-RAW", "FOVb", "\x00MRM"), at(6, "HEAPCCDR"), at(0, "II*\x00") && at(8, "CR\x02"):
		return format{}, rawFile()
	case at(0, "II*\x00", "MM\x00*"):
		return format{"TIFF", openTIFF}, nil
	case at(0, "II+\x00", "MM\x00+"):
		return format{}, format{name: "TIFF"}.explain(errors.ErrUnsupported)
	case at(0, "\xff\x0a", "\x00\x00\x00\x0cJXL "):
		return format{}, unknownFormat("JPEG XL")
	case at(0, "\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  "):
		return format{}, unknownFormat("JPEG 2000")
	case at(0, "8BPS"):
		return format{}, unknownFormat("Photoshop")
	case brand("avif", "avis"):
		return format{"AVIF", openAVIF}, nil
	case brand("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1"):
		return format{"HEIC", openHEIC}, nil
	case at(4, "ftyp", "moov", "mdat", "wide") && !at(8, "M4A "), at(0, "RIFF") && at(8, "AVI "),
		at(0, "\x1a\x45\xdf\xa3", "\x00\x00\x01\xba", "\x30\x26\xb2\x75", "FLV\x01"), at(4, "\x47\x40") && at(196, "\x47"):
		return format{}, problem.New("This is a video, not a photo. Take a screenshot of the moment you want and add that.")
	case at(0, "%PDF"):
		return format{}, problem.New("This is a PDF document, not a photo. Take a screenshot of the page and add that.")
	case strings.Trim(string(head), "\x00") == "":
		return format{}, damaged()
	}
	return format{}, problem.New("This is not a picture that Picnic can read. Choose a JPEG, PNG, HEIC, WebP, AVIF, GIF, BMP or TIFF.")
}
