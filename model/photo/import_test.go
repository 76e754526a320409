package photo

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/disintegration/imaging"
)

// wantLike allows for the colour that lossy formats smear across hard edges.
func wantLike(t *testing.T, name string, got *image.RGBA, want image.Image) {
	t.Helper()
	if d := difference(got, want); d > 3 || got.Rect.Size() != want.Bounds().Size() || !got.Opaque() {
		t.Errorf("%s: got %v, want %v; they differ by %.1f", name, got.Rect.Size(), want.Bounds().Size(), d)
	}
}

func near(a, b color.RGBA, by uint8) bool {
	apart := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) <= by
}

// A stream has no name, so a HEIC called .JPG loads too.
func TestEveryFormatIsKnownByContentAndRepeatable(t *testing.T) {
	for name, file := range everyFormat() {
		before := bytes.Clone(file)
		img := imported(t, file)
		wantLike(t, name, img, quarters(96, 64))
		again := must(Import(t.Context(), iotest.OneByteReader(bytes.NewReader(file))))
		if !bytes.Equal(stored(img), stored(again)) || !bytes.Equal(file, before) {
			t.Errorf("%s: a second import gave other bytes, or changed the file", name)
		}
	}
}

func TestSidewaysPhotosComeUpright(t *testing.T) {
	img := quarters(96, 64)
	grey := imaging.Grayscale(img)
	var greys []byte
	for i := 0; i < len(grey.Pix); i += 4 {
		greys = append(greys, grey.Pix[i])
	}
	for i, upright := range []func(image.Image) *image.NRGBA{
		imaging.Clone, imaging.FlipH, imaging.Rotate180, imaging.FlipV, imaging.Transpose, imaging.Rotate270, imaging.Transverse, imaging.Rotate90,
	} {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			tag := [2]int{tagOrientation, i + 1}
			exif := tiffOf(order, nil, tag)
			for name, file := range map[string][]byte{
				"JPEG":                withExif(jpegOf(img), exif),
				"JPEG with XMP first": withSegment(withExif(jpegOf(img), exif), 0xe1, []byte("http://ns.adobe.com/xap/1.0/\x00<x/>")),
				"progressive JPEG":    withExif(sample("quarters-progressive.jpg"), exif),
				"PNG":                 withPNGChunk(pngOf(img), "eXIf", exif),
				"WebP":                webpOf(sample("quarters.webp")[12:], riffChunk("EXIF", exif)),
				"WebP with a prefix":  webpOf(sample("quarters.webp")[12:], riffChunk("odd ", []byte{1}), riffChunk("EXIF", append([]byte("Exif\x00\x00"), exif...))),
			} {
				name = fmt.Sprint(name, ", orientation ", i+1)
				wantLike(t, name, imported(t, file), upright(img))
				wantLike(t, name+", preview", must(Preview(t.Context(), bytes.NewReader(file), 96)), upright(img))
			}
			scanned := tiffOf(order, greys, [2]int{256, 96}, [2]int{257, 64}, [2]int{258, 8}, [2]int{262, 1}, [2]int{273, tiffTail}, tag, [2]int{279, len(greys)})
			wantLike(t, fmt.Sprint("TIFF, orientation ", i+1), imported(t, scanned), upright(grey))
		}
	}
}

func TestProfilesBecomeSRGB(t *testing.T) {
	gamma := func(g float64) []byte { return append([]byte("curv"), bigEndian(0, 1, int(g*256)<<16)...) }
	srgbCurve := append([]byte("para"), bigEndian(0, 3<<16, 157286, 62119, 3417, 5072, 2651)...)
	p3 := [3][3]float64{{0.5151, 0.2412, -0.0011}, {0.2920, 0.6922, 0.0419}, {0.1571, 0.0666, 0.7841}}
	adobe := [3][3]float64{{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7446}}
	prophoto := [3][3]float64{{0.7977, 0.2880, 0}, {0.1352, 0.7119, 0}, {0.0313, 0.0001, 0.8249}}
	// The published values of sRGB's own red and green in each space.
	for _, c := range []struct {
		name     string
		profile  []byte
		in, want color.RGBA
	}{
		{"Display P3", profileOf(p3, srgbCurve), color.RGBA{234, 51, 35, 255}, color.RGBA{255, 0, 0, 255}},
		{"Adobe RGB", profileOf(adobe, gamma(2.2)), color.RGBA{219, 0, 0, 255}, color.RGBA{255, 0, 0, 255}},
		{"ProPhoto", profileOf(prophoto, gamma(1.8)), color.RGBA{138, 237, 78, 255}, color.RGBA{0, 255, 0, 255}},
		{"ProPhoto white", profileOf(prophoto, gamma(1.8)), white, white},
		{"cut short", profileOf(p3, srgbCurve)[:230], red, red},
	} {
		img, half := plain(16, 16, c.in), len(c.profile)/2
		first, second := slices.Concat([]byte("ICC_PROFILE\x00\x01\x02"), c.profile[:half]), slices.Concat([]byte("ICC_PROFILE\x00\x02\x02"), c.profile[half:])
		for kind, file := range map[string][]byte{
			"PNG":                withPNGChunk(pngOf(img), "iCCP", append([]byte("name\x00\x00"), deflated(c.profile)...)),
			"JPEG":               withSegment(withSegment(jpegOf(img), 0xe2, first), 0xe2, second),
			"PNG with long text": withPNGChunk(withPNGChunk(pngOf(img), "tEXt", make([]byte, 300_000)), "iCCP", append([]byte("name\x00\x00"), deflated(c.profile)...)),
			"TIFF":               tiffWithProfile(img, c.profile),
		} {
			// Near black, one step of the stored value is several of sRGB.
			if got := imported(t, file).RGBAAt(8, 8); !near(got, c.want, 12) {
				t.Errorf("%s in %s: got %v, want %v", c.name, kind, got, c.want)
			}
		}
	}
}

func TestTransparencyLiesOnWhite(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.SetNRGBA(0, 0, color.NRGBA{0, 200, 0, 0})
	img.SetNRGBA(1, 0, color.NRGBA{255, 0, 0, 128})
	if got, want := imported(t, pngOf(img)).Pix, []byte{255, 255, 255, 255, 255, 127, 127, 255}; !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnimationsGiveTheirFirstFrameInPlace(t *testing.T) {
	frames := &gif.GIF{Delay: []int{1, 1}, Config: image.Config{Width: 40, Height: 30}, Image: []*image.Paletted{
		image.NewPaletted(image.Rect(10, 10, 30, 20), color.Palette{red}),
		image.NewPaletted(image.Rect(0, 0, 40, 30), color.Palette{blue}),
	}}
	file := written(func(w io.Writer) error { return gif.EncodeAll(w, frames) })
	wantLike(t, "GIF", imported(t, file), fill(plain(40, 30, white), frames.Image[0].Rect, red))

	frame := slices.Concat([]byte{5, 0, 0, 2, 0, 0, 95, 0, 0, 63, 0, 0, 0, 0, 0, 0}, sample("quarters.webp")[12:])
	file = webpOf(riffChunk("VP8X", []byte{2, 0, 0, 0, 119, 0, 0, 79, 0, 0}), riffChunk("ANMF", frame))
	wantLike(t, "WebP", imported(t, file), imaging.Paste(plain(120, 80, white), quarters(96, 64), image.Pt(10, 4)))
}

func TestPhotosShrinkToAboutMaxSideAndNeverGrow(t *testing.T) {
	for width, want := range map[int]image.Point{
		2: {2, 16}, 2048: {2048, 16}, 2049: {2048, 16}, 3264: {2048, 10}, 4032: {2016, 8}, 4001: {2001, 8}, 6000: {2000, 6}, 16320: {2040, 2}, 65535: {2048, 1},
	} {
		img := plain(width, 16, green)
		for _, file := range [][]byte{jpegOf(img), pngOf(img)} {
			wantLike(t, fmt.Sprint(width, " wide"), imported(t, file), plain(want.X, want.Y, green))
		}
	}
}

func TestAJPEGMayLackItsEndOrCarryMore(t *testing.T) {
	for _, file := range [][]byte{jpegOf(quarters(96, 64)), sample("quarters-progressive.jpg")} {
		wantLike(t, "no end marker", imported(t, file[:len(file)-2]), quarters(96, 64))
		wantLike(t, "a video after it", imported(t, slices.Concat(file, []byte("\x00\x00\x00\x18ftypmp42"), make([]byte, 99))), quarters(96, 64))
		wantLike(t, "broken metadata", imported(t, withExif(file, []byte("MM\x00*\xff\xff\xff\xff"))), quarters(96, 64))
	}
}

func TestPreviewTakesOnlyAFittingThumbnail(t *testing.T) {
	for _, c := range []struct {
		name    string
		thumb   []byte
		maxSide int
		want    color.RGBA
	}{
		{"fitting", jpegOf(plain(160, 120, blue)), 160, blue},
		{"too small", jpegOf(plain(160, 120, blue)), 300, red},
		{"of another shape", jpegOf(plain(160, 90, blue)), 160, red},
		{"cut short", jpegOf(plain(160, 120, blue))[:700], 160, red},
	} {
		exif := tiffOf(binary.BigEndian, c.thumb, [2]int{tagThumbOffset, tiffTail}, [2]int{tagThumbLength, len(c.thumb)})
		// An empty first directory that leads on to that one.
		copy(exif[4:], bigEndian(100))
		copy(exif[102:], bigEndian(8))
		file := withExif(jpegOf(plain(400, 300, red)), exif)
		if got := must(Preview(t.Context(), bytes.NewReader(file), c.maxSide)).RGBAAt(5, 5); !near(got, c.want, 3) {
			t.Errorf("with a thumbnail %s: got %v, want %v", c.name, got, c.want)
		}
		wantLike(t, "import", imported(t, file), plain(400, 300, red))
	}
}

func TestStoredCopiesAreBareJPEGs(t *testing.T) {
	for _, img := range []*image.RGBA{quarters(6, 2), quarters(30, 21), quarters(600, 400), quarters(90, 90).SubImage(image.Rect(30, 35, 61, 57)).(*image.RGBA)} {
		file := stored(img)
		wantLike(t, "read back", must(Decode(bytes.NewReader(file))), img)
		if d := difference(must(jpeg.Decode(bytes.NewReader(file))), img); d > 2 {
			t.Errorf("to another reader, a copy of %v differs by %.1f", img.Rect, d)
		}
	}
	located := withExif(jpegOf(quarters(96, 64)), tiffOf(binary.BigEndian, []byte("51.5N 0.1W")))
	if file := stored(imported(t, located)); bytes.Contains(file, []byte("Exif")) || bytes.Contains(file, []byte("51.5N")) {
		t.Error("metadata was kept")
	}
}

// The window stays responsive, even on a decoder that cannot
// be stopped.
func TestCancellingStopsEveryFormatAtEveryStage(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	begun, release := make(chan bool), make(chan bool)
	defer close(release)
	stuck := format{"stuck", func(context.Context, *source, request) (picture, error) {
		close(begun)
		<-release
		return picture{}, io.EOF
	}}
	go func() {
		<-begun
		cancel()
	}()
	if _, err := stuck.run(ctx, sourceOf(ctx, nil), request{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stuck decoder gave %v", err)
	}
	for name, file := range everyFormat() {
		if _, err := Import(ctx, bytes.NewReader(file)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		if _, err := must(recognise(file)).decode(ctx, sourceOf(ctx, file), request{maxSide: MaxSide}); err == nil {
			t.Errorf("%s: the work left behind went on to the end", name)
		}
	}
}
