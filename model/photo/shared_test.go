package photo

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
)

const sharedPhotos = "../../../shared/photos/"

// shared returns a file among the shared photos, or skips the test.
func shared(t testing.TB, name string) []byte {
	t.Helper()
	if _, err := os.Stat(sharedPhotos); err != nil {
		t.Skip("the shared photos are not here")
	}
	return must(os.ReadFile(sharedPhotos + name))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func imported(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	img, err := Import(t.Context(), bytes.NewReader(file))
	if err != nil {
		t.Fatalf("%v (%v)", err, errors.Unwrap(err))
	}
	return img
}

// difference is the measure of a right picture: the mean difference, in 255,
// between two pictures on white at 32 px. It uses none of this package.
func difference(a, b image.Image) float64 {
	small := func(img image.Image) []byte {
		white := imaging.New(img.Bounds().Dx(), img.Bounds().Dy(), color.White)
		return imaging.Resize(imaging.Overlay(white, img, image.Point{}, 1), 32, 32, imaging.Linear).Pix
	}
	p, q, sum := small(a), small(b), 0
	for i := range p {
		sum += int(max(p[i], q[i]) - min(p[i], q[i]))
	}
	return float64(sum) / (32 * 32 * 3)
}

func TestSharedPhotosLookRight(t *testing.T) {
	// Print profiles are not applied, so these are right but for their tones.
	looser := map[string]float64{}
	for _, line := range strings.Split(strings.TrimSpace(string(shared(t, "SOURCES.tsv"))), "\n")[1:] {
		fields := strings.Split(line, "\t")
		name, upright := fields[0], image.Pt(must(strconv.Atoi(fields[5])), must(strconv.Atoi(fields[6])))
		t.Run(name, func(t *testing.T) {
			if upright.X*upright.Y > 100e6 {
				return
			}
			img := imported(t, shared(t, name))
			size := img.Rect.Size()
			if off := fitted(upright, longSide(size)).Sub(size); !off.In(image.Rect(-1, -1, 2, 2)) || longSide(size) > MaxSide || longSide(size) < min(longSide(upright), 1900) {
				t.Errorf("a photo of %v came out as %v", upright, size)
			}
			if name == "heic/sony_10bit.hif" {
				return
			}
			want := must(png.Decode(bytes.NewReader(shared(t, "expected/"+name+".png"))))
			var stored bytes.Buffer
			if err := Encode(&stored, img); err != nil {
				t.Fatal(err)
			}
			direct, kept := difference(img, want), difference(must(Decode(&stored)), want)
			t.Logf("%s differs by %.2f, and by %.2f once stored; preview %.2f", name, direct, kept, difference(must(Preview(t.Context(), bytes.NewReader(shared(t, name)), 256)), want))
			if max(direct, kept) > max(2, looser[name]) {
				t.Fail()
			}
		})
	}
}
