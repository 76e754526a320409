package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/image/tiff"
)

// grainy has detail in every block, as a photo does.
func grainy(w, h int) *image.RGBA {
	img, random := quarters(w, h), rand.New(rand.NewPCG(1, 2))
	for i := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] = img.Pix[i]/2 + uint8(random.IntN(50))
		}
	}
	return img
}

func TestFaultyFilesOpenOrGetAdviceThatWorks(t *testing.T) {
	want := must(png.Decode(bytes.NewReader(shared(t, "../faults/upright.png"))))
	for _, name := range []string{"panorama-trailer.jpg", "last-bytes-short.jpg", "palette-8bit.tif", "text-checksum.png", "planar.tif"} {
		t.Run(name, func(t *testing.T) {
			if d := difference(imported(t, shared(t, "../faults/"+name)), want); d > 2 {
				t.Errorf("it differs by %.2f", d)
			}
		})
	}
	wantRefusal(t, "half a copy", bytes.NewReader(shared(t, "../faults/half-copied.jpg")), "partly copied")
	wantRefusal(t, "restarts", bytes.NewReader(shared(t, "../faults/progressive-restart.jpg")), "rare kind of JPEG")
}

func TestAnyTrailerMayStandInPlaceOfAJPEGsEnd(t *testing.T) {
	random := rand.NewChaCha8([32]byte{1})
	for _, file := range [][]byte{jpegOf(quarters(96, 64)), sample("quarters-progressive.jpg")} {
		for range 60 {
			trailer := make([]byte, 4000)
			must(random.Read(trailer))
			wantLike(t, "a trailer", imported(t, slices.Concat(file[:len(file)-2], trailer, []byte("SEFT"))), quarters(96, 64))
		}
	}
}

func TestAJPEGMayLackOnlyWhatNobodyWouldSee(t *testing.T) {
	file := jpegOf(grainy(480, 320))
	whole := imported(t, file)
	for lacking := 3; lacking < 3000; lacking += 1 + lacking/3 {
		img, err := Import(t.Context(), bytes.NewReader(file[:len(file)-lacking]))
		if err != nil {
			wantProblem(t, "a cut file", err, "partly copied")
			if lacking < 40 {
				t.Errorf("it is refused for lack of %d bytes", lacking)
			}
			continue
		}
		changed := 0
		for i := 0; i < len(img.Pix); i += 4 {
			if !near(color.RGBA{img.Pix[i], img.Pix[i+1], img.Pix[i+2], 255}, whole.RGBAAt(i/4%480, i/4/480), 2) {
				changed++
			}
		}
		if changed > 480*320/250 || difference(img, whole) > 0.1 {
			t.Errorf("for lack of %d bytes, %d pixels are wrong", lacking, changed)
		}
	}
}

func TestAPaletteOfEightBitsIsNotBlack(t *testing.T) {
	for _, top := range []uint16{0xff, 0xffff} {
		img := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{color.RGBA64{top, top / 3, 0, 0xffff}})
		got := imported(t, written(func(w io.Writer) error { return tiff.Encode(w, img, nil) })).RGBAAt(4, 4)
		if !near(got, color.RGBA{255, 85, 0, 255}, 1) {
			t.Errorf("a palette up to %d gives %v", top, got)
		}
	}
}

func TestOnlyDamageToItsPictureSpoilsAPNG(t *testing.T) {
	file := withPNGChunk(pngOf(quarters(96, 64)), "tEXt", []byte("Title\x00Beach"))
	wantLike(t, "bad text", imported(t, bytes.Replace(file, []byte("Beach"), []byte("Peach"), 1)), quarters(96, 64))
	wantLike(t, "no end", imported(t, file[:len(file)-12]), quarters(96, 64))
	file[len(file)-30] ^= 1
	wantRefusal(t, "a bad picture", bytes.NewReader(file), "damaged")
}

func TestATIFFsColoursMayLieInPlanes(t *testing.T) {
	const short, side, valuesAt, planesAt = 3, 4, 120, 140
	order := binary.LittleEndian
	file := order.AppendUint16(order.AppendUint32([]byte("II*\x00"), 8), 7)
	for _, entry := range [][3]uint32{
		{256, 1, side}, {257, 1, side}, {tiffBitsPerSample, 3, valuesAt}, {tiffPhotometric, 1, 2},
		{tiffStripOffsets, 3, valuesAt + 6}, {tiffStripLengths, 3, valuesAt + 12}, {tiffPlanar, 1, 2},
	} {
		file = order.AppendUint32(order.AppendUint32(order.AppendUint32(file, entry[0]|short<<16), entry[1]), entry[2])
	}
	file = append(file, make([]byte, valuesAt-len(file))...)
	for _, value := range []uint16{8, 8, 8, planesAt, planesAt + 16, planesAt + 32, 16, 16, 16, 0} {
		file = order.AppendUint16(file, value)
	}
	file = slices.Concat(file, bytes.Repeat([]byte{200}, 16), bytes.Repeat([]byte{100}, 16), bytes.Repeat([]byte{30}, 16))
	if got := imported(t, file).RGBAAt(2, 2); got != (color.RGBA{200, 100, 30, 255}) {
		t.Errorf("got %v", got)
	}
}

// swappingProfile is made of a table, which takes red for blue and blue for red.
func swappingProfile() []byte {
	const points = 2
	identity := bigEndian(1<<16, 0, 0, 0, 1<<16, 0, 0, 0, 1<<16)
	tag := slices.Concat([]byte("mft2\x00\x00\x00\x00"), []byte{3, 3, points, 0}, identity, []byte{1, 0, 0, 2})
	add := func(value float64) { tag = binary.BigEndian.AppendUint16(tag, uint16(math.Round(value))) }
	for i := range 3 * 256 {
		add(65535 * math.Pow(float64(i%256)/255, 2.2))
	}
	primaries := [3][3]float64{{0.14307, 0.06061, 0.71410}, {0.38515, 0.71687, 0.09708}, {0.43607, 0.22249, 0.01392}}
	for corner := range 8 {
		for axis := range 3 {
			add(32768 * (float64(corner>>2)*primaries[0][axis] + float64(corner>>1&1)*primaries[1][axis] + float64(corner&1)*primaries[2][axis]))
		}
	}
	for i := range 3 * 2 {
		add(65535 * float64(i%2))
	}
	const tagAt = 128 + 4 + 12
	header := slices.Concat(bigEndian(tagAt+len(tag), 0, 0x02100000), []byte("scnrRGB XYZ "), make([]byte, 12), []byte("acsp"),
		make([]byte, 28), bigEndian(0xf6d6, 0x10000, 0xd32d), make([]byte, 48))
	return slices.Concat(header, bigEndian(1), []byte("A2B0"), bigEndian(tagAt, len(tag)), tag)
}

func TestAProfileOfTablesIsApplied(t *testing.T) {
	img, profile := plain(32, 32, color.RGBA{200, 120, 60, 255}), swappingProfile()
	inJPEG := withSegment(jpegOf(img), 0xe2, slices.Concat([]byte("ICC_PROFILE\x00\x01\x01"), profile))
	for name, file := range map[string][]byte{
		"TIFF":                  tiffWithProfile(img, profile),
		"PNG":                   withPNGChunk(pngOf(img), "iCCP", append([]byte("Scanner\x00\x00"), deflated(profile)...)),
		"JPEG":                  inJPEG,
		"extended sequential":   bytes.Replace(inJPEG, []byte{0xff, 0xc0, 0, 17}, []byte{0xff, 0xc1, 0, 17}, 1),
		"JPEG with stray bytes": slices.Concat(inJPEG[:2], []byte{0xff, 0xfe, 0, 2, 1, 2, 3}, inJPEG[2:]),
	} {
		f, source, _ := openSource(t.Context(), bytes.NewReader(file))
		if got := must(f.decodeInGo(t.Context(), source, request{maxSide: MaxSide})).RGBAAt(9, 9); !near(got, color.RGBA{57, 120, 201, 255}, 3) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// ITU-R BT.2408 gives the signals for an 18 % grey card, which has 26 nits, and for a white page.
func TestHDRKeepsItsMiddleTonesAndItsHighlights(t *testing.T) {
	const bt2020, pq, hlg = 9, 16, 18
	for _, c := range []struct {
		transfer    byte
		signal      float64
		least, most uint8
	}{{pq, 0, 0, 0}, {pq, 0.38, 97, 103}, {pq, 0.58, 228, 238}, {pq, 0.75, 253, 255}, {hlg, 0.38, 97, 103}, {hlg, 0.75, 228, 238}, {hlg, 1, 253, 255}} {
		grey := uint8(math.Round(255 * c.signal))
		file := withPNGChunk(pngOf(plain(8, 8, color.RGBA{grey, grey, grey, 255})), "cICP", []byte{bt2020, c.transfer, 0, 1})
		f, source, _ := openSource(t.Context(), bytes.NewReader(file))
		got := must(f.decodeInGo(t.Context(), source, request{maxSide: MaxSide})).RGBAAt(4, 4)
		if min(got.R, got.G, got.B) < c.least || max(got.R, got.G, got.B) > c.most {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestHEICAndAVIFSayThatTheyAreHDR(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("a browser maps the tones its own way")
	}
	for _, name := range []string{"quarters.heic", "quarters.avif"} {
		for _, transfer := range []byte{16, 18} {
			coded := func(primaries, transfer byte) *image.RGBA {
				return imported(t, gridOf(name, isoBox("colr", []byte("nclx"), []byte{0, primaries, 0, transfer, 0, 6, 0x80})))
			}
			want := imported(t, withPNGChunk(pngOf(coded(1, 13)), "cICP", []byte{9, transfer, 0, 1}))
			if got := coded(9, transfer); difference(got, want) > 0.5 || difference(got, coded(1, 13)) < 10 {
				t.Errorf("%s with transfer %d differs by %.2f", name, transfer, difference(got, want))
			}
		}
	}
}
