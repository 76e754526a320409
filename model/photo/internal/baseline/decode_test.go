package baseline

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"picnic/model/photo/internal/scan"
)

func samples(t testing.TB) map[string][]byte {
	t.Helper()
	names, _ := filepath.Glob("testdata/*.jpg")
	if len(names) == 0 {
		t.Fatal("no samples")
	}
	files := map[string][]byte{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = data
	}
	return files
}

func decode(data []byte, shrink int) (*image.RGBA, error) {
	f, err := Parse(bytes.Clone(data))
	if err != nil {
		return nil, err
	}
	if !f.Streams() || f.Size.X == 0 || f.Size.Y == 0 || f.Size.X > 999 || f.Size.Y > 999 {
		return nil, errCorrupt
	}
	return f.Rows(shrink).Map(scan.BT601(false).ToRGB()).Collect(scan.Pose{})
}

func TestEverySamplingAndSizeAgreesWithTheStandardDecoder(t *testing.T) {
	for name, data := range samples(t) {
		full, err := jpeg.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		for _, shrink := range []int{1, 2, 4, 8} {
			got, err := decode(data, shrink)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			want, _ := scan.RGB(full).Scale(scan.Shrunk(full.Bounds().Size(), shrink)).Collect(scan.Pose{})
			sum, most := 0, 1.5
			if shrink == 1 {
				most = 0.3 // only rounding differs
			}
			for i, v := range want.Pix {
				sum += int(max(v, got.Pix[i]) - min(v, got.Pix[i]))
			}
			if mean := float64(sum) / float64(len(want.Pix)/4*3); mean > most || got.Rect != want.Rect {
				t.Errorf("%s at 1/%d: %v differs by a mean of %.2f", name, shrink, got.Rect, mean)
			}
		}
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	for name, data := range samples(t) {
		const endMarker = 2
		for length := range len(data) - endMarker {
			if _, err := decode(data[:length], 8); err == nil {
				t.Errorf("%s was read from %d of its %d bytes", name, length, len(data))
			}
		}
	}
}

func FuzzRows(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data, uint8(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, halvings uint8) {
		if img, err := decode(data, 1<<(halvings%4)); err == nil && img.Rect.Empty() {
			t.Error("an empty picture")
		}
	})
}
