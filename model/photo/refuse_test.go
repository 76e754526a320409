package photo

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"picnic/model/problem"
)

func wantRefusal(t *testing.T, name string, r io.Reader, words string) {
	t.Helper()
	_, err := Import(t.Context(), r)
	wantProblem(t, name, err, words)
}

func wantProblem(t *testing.T, name string, err error, words string) {
	t.Helper()
	if !is[*problem.Problem](err) || !strings.Contains(err.Error(), words) {
		t.Errorf("%s: got %v, want a problem that says %q", name, err, words)
	}
}

func TestOtherFilesAreNamedFromTheirFirstBytes(t *testing.T) {
	for head, words := range map[string]string{
		"\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00isom": "video",
		"\x00\x00\x00\x14ftypqt  \x00\x00\x00\x00qt  ": "video",
		"RIFF\x00\x00\x00\x00AVI LIST":                 "video",
		"\x1a\x45\xdf\xa3":                             "video",
		"%PDF-1.7":                                     "PDF",
		"\x00\x00\x00\x18ftypcrx \x00\x00\x00\x01crx ": "RAW",
		"II*\x00\x10\x00\x00\x00CR\x02\x00":            "RAW",
		"FUJIFILMCCD-RAW 0201":                         "RAW",
		"IIRO\x08":                                     "RAW",
		"II+\x00\x08":                                  "rare kind of TIFF",
		"\xff\x0a\xfa":                                 "JPEG XL",
		"\x00\x00\x00\x0cJXL \r\n\x87\n":               "JPEG XL",
		"\x00\x00\x00\x0cjP  \r\n\x87\n":               "JPEG 2000",
		"<svg></svg>":                                  "not a picture",
		"BMW service history":                          "not a picture",
		"\x00":                                         "partly copied",
	} {
		padded := append([]byte(head), make([]byte, headBytes)...)
		// To read on would bring another message.
		wantRefusal(t, head, io.MultiReader(bytes.NewReader(padded), iotest.ErrReader(io.ErrClosedPipe)), words)
	}
}

func TestFilesThatCannotBeUsedSayWhy(t *testing.T) {
	wantRefusal(t, "empty", strings.NewReader(""), "empty")
	wantRefusal(t, "DNG", bytes.NewReader(tiffOf(binary.LittleEndian, nil, [2]int{tagDNGVersion, 1})), "RAW")
	sensorTags := tiffOf(binary.BigEndian, nil, [2]int{256, 6000})[8:]
	wantRefusal(t, "NEF", bytes.NewReader(tiffOf(binary.BigEndian, sensorTags, [2]int{tagMake, 1}, [2]int{tagSubImages, tiffTail})), "RAW")
	wantRefusal(t, "a lost card", io.MultiReader(bytes.NewReader(jpegOf(quarters(96, 64))), iotest.ErrReader(io.ErrClosedPipe)), "could not be read")
	arithmetic := bytes.Replace(jpegOf(quarters(96, 64)), []byte{0xff, 0xc0}, []byte{0xff, 0xc9}, 1)
	wantRefusal(t, "arithmetic coding", bytes.NewReader(arithmetic), "rare kind of JPEG")

	folder := must(os.Open(t.TempDir()))
	defer func() { _ = folder.Close() }()
	wantRefusal(t, "a folder", folder, "folder")
}

func TestHalfCopiedFilesOfEveryFormatAreRefused(t *testing.T) {
	for name, file := range everyFormat() {
		for _, percent := range []int{25, 50, 75, 90} {
			wantRefusal(t, name, bytes.NewReader(file[:len(file)*percent/100]), "partly copied")
		}
	}
	file := sample("quarters-progressive.jpg")
	for length := 3; length < len(file)-2; length++ {
		wantRefusal(t, fmt.Sprint("progressive, cut at ", length), bytes.NewReader(file[:length]), "partly copied")
	}
	file = jpegOf(quarters(400, 300))
	clear(file[len(file)/2:])
	wantRefusal(t, "a JPEG that ends in zeros", bytes.NewReader(file), "partly copied")
}

// The files are headers that claim a size: decoding would call them damaged.
func TestLimitsAreCheckedBeforeDecoding(t *testing.T) {
	files := everyFormat()
	claim := func(name, mark string, offset int, size []byte) []byte {
		file := bytes.Clone(files[name])
		copy(file[bytes.Index(file, []byte(mark))+offset:], size)
		return file
	}
	const side = 0x3e3e // 254 megapixels, in either byte order
	twice := []byte{0x3e, 0x3e, 0x3e, 0x3e}
	pngOfSize := func(w, h int) []byte {
		return slices.Concat(files["PNG"][:8], pngChunk("IHDR", append(bigEndian(w, h), 8, 2, 0, 0, 0)))
	}
	for name, file := range map[string][]byte{
		"JPEG":        claim("JPEG", "\xff\xc0", 5, twice),
		"progressive": claim("quarters-progressive.jpg", "\xff\xc2", 5, twice),
		"PNG":         pngOfSize(side, side),
		"GIF":         claim("GIF", "GIF", 6, twice),
		"BMP":         claim("BMP", "BM", 18, []byte{0x3e, 0x3e, 0, 0, 0x3e, 0x3e, 0, 0}),
		"TIFF":        tiffOf(binary.BigEndian, nil, [2]int{256, side}, [2]int{257, side}, [2]int{258, 8}, [2]int{262, 1}),
		"WebP":        claim("quarters.webp", "\x9d\x01\x2a", 3, twice),
		"HEIC":        claim("quarters.heic", "ispe", 8, bigEndian(side, side)),
		"AVIF":        claim("quarters.avif", "ispe", 8, bigEndian(side, side)),
	} {
		wantRefusal(t, name, bytes.NewReader(file), "254 megapixels")
	}
	wantRefusal(t, "a strip", bytes.NewReader(pngOfSize(70000, 1)), "70000 pixels long")

	huge := must(os.Create(filepath.Join(t.TempDir(), "huge.jpg")))
	defer func() { _ = huge.Close() }()
	must(huge.WriteAt(files["JPEG"], 0))
	must(0, huge.Truncate(401_000_000))
	wantRefusal(t, "a huge file", huge, "400 MB")
}

func TestDecodeTakesOnlyWhatEncodeWrites(t *testing.T) {
	for name, file := range map[string][]byte{"PNG": pngOf(quarters(8, 8)), "too large": jpegOf(quarters(MaxSide+1, 8))} {
		_, err := Decode(bytes.NewReader(file))
		wantProblem(t, name, err, "not a photo that Picnic stored")
	}
}

func TestADecodersPanicIsAnError(t *testing.T) {
	faulty := format{"faulty", func(context.Context, *source, request) (picture, error) { panic("out of range") }}
	_, err := faulty.run(t.Context(), sourceOf(t.Context(), nil), request{})
	wantProblem(t, "a panic", err, "damaged")
}

func FuzzImportOfEveryFormat(f *testing.F) {
	for _, file := range everyFormat() {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		img, err := Preview(t.Context(), bytes.NewReader(file), 64)
		if err != nil {
			wantProblem(t, "refusal", err, "")
		} else if img.Rect.Empty() || longSide(img.Rect.Size()) > 64 || !img.Opaque() {
			t.Errorf("got a picture of %v, opaque: %t", img.Rect, img.Opaque())
		}
	})
}
