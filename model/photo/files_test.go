package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"slices"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

// This file makes the pictures and files that the tests read.

func fill(img *image.RGBA, r image.Rectangle, c color.RGBA) *image.RGBA {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func plain(w, h int, c color.RGBA) *image.RGBA {
	r := image.Rect(0, 0, w, h)
	return fill(image.NewRGBA(r), r, c)
}

var (
	red, green   = color.RGBA{200, 40, 40, 255}, color.RGBA{40, 180, 60, 255}
	blue, yellow = color.RGBA{40, 60, 200, 255}, color.RGBA{230, 220, 70, 255}
	white        = color.RGBA{255, 255, 255, 255}
)

// quarters is a picture that looks different in every pose. The files in
// testdata, for which Go has no encoder, are this at 96×64.
func quarters(w, h int) *image.RGBA {
	img := plain(w, h, red)
	fill(img, image.Rect(w/2, 0, w, h/2), green)
	fill(img, image.Rect(0, h/2, w/2, h), blue)
	return fill(img, image.Rect(w/2, h/2, w, h), yellow)
}

func sample(name string) []byte { return must(readFile("testdata/" + name)) }

func written(write func(io.Writer) error) []byte {
	var file bytes.Buffer
	return must(&file, write(&file)).Bytes()
}

func stored(img *image.RGBA) []byte {
	return written(func(w io.Writer) error { return Encode(w, img) })
}

func pngOf(img image.Image) []byte {
	return written(func(w io.Writer) error { return png.Encode(w, img) })
}

func jpegOf(img image.Image) []byte {
	return written(func(w io.Writer) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 95}) })
}

// everyFormat returns the quarters in each kind of file. A test that decodes them has EveryFormat
// in its name, by which the Makefile runs it with the phones' decoders too.
func everyFormat() map[string][]byte {
	img := quarters(96, 64)
	indexed := image.NewPaletted(img.Rect, color.Palette{red, green, blue, yellow})
	draw.Draw(indexed, img.Rect, img, image.Point{}, draw.Src)
	files := map[string][]byte{
		"JPEG": jpegOf(img),
		"PNG":  pngOf(img),
		"GIF":  written(func(w io.Writer) error { return gif.Encode(w, indexed, nil) }),
		"BMP":  written(func(w io.Writer) error { return bmp.Encode(w, img) }),
		"TIFF": written(func(w io.Writer) error { return tiff.Encode(w, img, nil) }),
	}
	for _, entry := range must(os.ReadDir("testdata")) {
		if !entry.IsDir() {
			files[entry.Name()] = sample(entry.Name())
		}
	}
	return files
}

func bigEndian(values ...int) (b []byte) {
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, uint32(v))
	}
	return b
}

// TIFF tags, which EXIF shares.
const (
	tagMake        = 271
	tagOrientation = 274
	tagSubImages   = 330
	tagThumbOffset = 513
	tagThumbLength = 514
	tagDNGVersion  = 50706
)

// tiffOf returns a TIFF structure of tags and values, followed by tail at
// tiffTail.
func tiffOf(order binary.AppendByteOrder, tail []byte, tags ...[2]int) []byte {
	file := map[bool][]byte{true: []byte("MM\x00*"), false: []byte("II*\x00")}[order == binary.BigEndian]
	file = order.AppendUint16(order.AppendUint32(file, 8), uint16(len(tags)))
	for _, tag := range tags {
		const short, long = 3, 4
		file = order.AppendUint16(file, uint16(tag[0]))
		if tag[0] == tagSubImages || tag[0] == tagThumbOffset {
			file = order.AppendUint32(order.AppendUint32(order.AppendUint16(file, long), 1), uint32(tag[1]))
		} else {
			file = order.AppendUint16(order.AppendUint16(order.AppendUint32(order.AppendUint16(file, short), 1), uint16(tag[1])), 0)
		}
	}
	return slices.Concat(file, make([]byte, tiffTail-len(file)), tail)
}

const tiffTail = 200

// tiffWithProfile gives a TIFF a new directory at its end, with one more tag.
func tiffWithProfile(img image.Image, profile []byte) []byte {
	file, order := written(func(w io.Writer) error { return tiff.Encode(w, img, nil) }), binary.LittleEndian
	directory := file[order.Uint32(file[4:]):]
	count := order.Uint16(directory)
	const undefined = 7
	entry := order.AppendUint32(order.AppendUint32(order.AppendUint32(nil, tiffProfile|undefined<<16), uint32(len(profile))), uint32(len(file)))
	order.PutUint32(file[4:], uint32(len(file)+len(profile)))
	return slices.Concat(file, profile, order.AppendUint16(nil, count+1), directory[2:][:12*count], entry, make([]byte, 4))
}

func withSegment(file []byte, marker byte, body []byte) []byte {
	return slices.Concat(file[:2], []byte{0xff, marker}, bigEndian(len(body) + 2)[2:], body, file[2:])
}

func withExif(file, exif []byte) []byte {
	return withSegment(file, 0xe1, append([]byte("Exif\x00\x00"), exif...))
}

func pngChunk(kind string, body []byte) []byte {
	chunk := append([]byte(kind), body...)
	return binary.BigEndian.AppendUint32(append(bigEndian(len(body)), chunk...), crc32.ChecksumIEEE(chunk))
}

func withPNGChunk(file []byte, kind string, body []byte) []byte {
	const afterHeader = 33
	return slices.Concat(file[:afterHeader], pngChunk(kind, body), file[afterHeader:])
}

func riffChunk(kind string, body []byte) []byte {
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte(kind), uint32(len(body))), body, make([]byte, len(body)%2))
}

func webpOf(chunks ...[]byte) []byte {
	return riffChunk("RIFF", append([]byte("WEBP"), slices.Concat(chunks...)...))
}

func deflated(data []byte) []byte {
	return written(func(w io.Writer) error {
		z := zlib.NewWriter(w)
		must(z.Write(data))
		return z.Close()
	})
}

// profileOf returns an ICC profile with the given primaries and curve.
func profileOf(primaries [3][3]float64, curve []byte) []byte {
	head := slices.Concat(make([]byte, 16), []byte("RGB XYZ "), make([]byte, 104), bigEndian(6))
	var tags []byte
	add := func(name string, body []byte) {
		head = slices.Concat(head, []byte(name), bigEndian(128+4+6*12+len(tags), len(body)))
		tags = append(tags, body...)
	}
	for i, p := range primaries {
		add("rgb"[i:i+1]+"XYZ", append([]byte("XYZ "), bigEndian(0, int(p[0]*65536), int(p[1]*65536), int(p[2]*65536))...))
		add("rgb"[i:i+1]+"TRC", curve)
	}
	return append(head, tags...)
}
