package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"picnic/model/photo/internal/scan"
)

func samplings(t *testing.T) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	for _, path := range must(filepath.Glob("testdata/sampling/*.jpg")) {
		files[path] = sample("sampling/" + filepath.Base(path))
	}
	if len(files) == 0 {
		t.Fatal("no samples")
	}
	return files
}

func TestJPEGsOfEverySamplingOpenUnlessCutShort(t *testing.T) {
	const endMarker = 2
	for name, file := range samplings(t) {
		decoded := must(jpeg.Decode(bytes.NewReader(file)))
		want := image.NewRGBA(decoded.Bounds())
		draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
		wantLike(t, name, imported(t, file[:len(file)-endMarker]), want)
		for length := 3; length < len(file)-endMarker; length += 1 + length%23 {
			wantRefusal(t, fmt.Sprint(name, ", cut at ", length), bytes.NewReader(file[:length]), "partly copied")
		}
	}
}

func noisyPlanes(w, h int, ratio image.YCbCrSubsampleRatio) *image.YCbCr {
	img, noise := image.NewYCbCr(image.Rect(0, 0, w, h), ratio), rand.NewChaCha8([32]byte{byte(w), byte(h)})
	for _, plane := range [][]byte{img.Y, img.Cb, img.Cr} {
		must(noise.Read(plane))
	}
	return img
}

func TestPlanesShrinkToTheMeanOfEachBlock(t *testing.T) {
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		for _, k := range []int{2, 3, 4, 5, 8, 64} {
			for _, size := range []image.Point{{9 * k, 2 * k}, {9*k - 1, 2*k + 1}} {
				img := noisyPlanes(size.X, size.Y, ratio)
				got := must(scan.YCbCr(img).Scale(scan.Shrunk(size, k)).Collect(scan.Pose{}))
				for i := range len(got.Pix) / 4 {
					x, y := i%got.Rect.Dx(), i/got.Rect.Dx()
					var luma, cb, cr int
					for j := range k * k {
						c := img.YCbCrAt(min(x*k+j%k, size.X-1), min(y*k+j/k, size.Y-1))
						luma, cb, cr = luma+int(c.Y), cb+int(c.Cb), cr+int(c.Cr)
					}
					mean := func(sum int) uint8 { return uint8((sum + k*k/2) / (k * k)) }
					if want := (color.RGBA{mean(luma), mean(cb), mean(cr), 255}); got.RGBAAt(x, y) != want {
						t.Fatalf("%v of %v by %d: got %v at %d,%d, want %v", ratio, size, k, got.RGBAAt(x, y), x, y, want)
					}
				}
			}
		}
	}
}

func TestAPictureMadeInItsPhotosMemoryIsTheSame(t *testing.T) {
	for _, size := range []image.Point{{64, 48}, {65, 49}, {70, 50}, {96, 72}, {100, 31}, {31, 200}, {257, 193}, {40, 30}} {
		for pose := range 8 {
			develop := func(reuse bool) *image.RGBA {
				img := noisyPlanes(size.X, size.Y, image.YCbCrSubsampleRatio420)
				p := picture{rows: scan.YCbCr(img), pose: scan.Pose{Mirror: pose >= 4, Turns: pose % 4}}
				if reuse {
					p.planes = img
				}
				made := must(p.render(t.Context(), request{maxSide: 32}))
				if want := reuse && pose%4 == 0 && longSide(size) >= 64; (&made.Pix[0] == &img.Y[0]) != want {
					t.Errorf("%v in pose %d: want memory reused to be %t", size, pose, want)
				}
				return made
			}
			if !bytes.Equal(develop(true).Pix, develop(false).Pix) {
				t.Errorf("%v in pose %d: the pictures differ", size, pose)
			}
		}
	}
}

func TestPhonesTakeTheirOwnJPEGsButSmallerHeavyOnes(t *testing.T) {
	limitOf := func(file []byte) limit {
		progressive := surveyJPEG(sourceOf(t.Context(), file)).progressive
		return jpegLimit(must(jpeg.DecodeConfig(bytes.NewReader(file))).ColorModel, progressive)
	}
	ordinary, progressive := jpegOf(quarters(96, 64)), sample("quarters-progressive.jpg")
	withThumbnail := withExif(ordinary, slices.Concat([]byte("MM\x00*"), progressive))
	for _, file := range [][]byte{ordinary, withThumbnail, sample("sampling/grey-2x2.jpg")} {
		if most := limitOf(file); most.phone*1_000_000 < 8192*6144 || most.desktop < 200 {
			t.Errorf("a camera's JPEG has the limit %v", most)
		}
	}
	if limitOf(progressive) != heavyJPEG || jpegLimit(color.CMYKModel, false) != heavyJPEG {
		t.Error("a progressive or CMYK JPEG has the limit of a camera's")
	}
}
