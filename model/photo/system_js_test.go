package photo

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"picnic/resources/page"
)

// These run in a browser, by way of tools/e2e.

func init() {
	readFile = func(path string) ([]byte, error) { return page.Fetch(strings.TrimLeft(path, "./")) }
}

// asPicked returns a file as the browser's picker gives it.
func asPicked(data []byte) io.Reader {
	return page.ReadBlob(page.New("Blob", page.List{page.Array(data)}))
}

func noisyJPEG(width, height int) []byte {
	img, random := image.NewRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(1, 2))
	for i := range img.Pix {
		img.Pix[i] = uint8(i/4%width*200/width+random.IntN(40)) | uint8(i%4/3*0xff)
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 90})
	return file.Bytes()
}

func TestInABrowserACutFileIsRefusedThoughTheBrowserShowsIt(t *testing.T) {
	whole := noisyJPEG(600, 400)
	var still bytes.Buffer
	_ = png.Encode(&still, imported(t, whole))
	for _, file := range [][]byte{whole, still.Bytes()} {
		f, source, _ := openSource(t.Context(), asPicked(file))
		if f.decodeBySystem(source, request{maxSide: MaxSide}) == nil {
			t.Errorf("the browser did not decode a %s", f.name)
		}
		if _, err := Import(t.Context(), asPicked(file[:len(file)*2/3])); err == nil || !strings.Contains(err.Error(), "partly copied") {
			t.Errorf("a cut %s gives %v", f.name, err)
		}
	}
}

func TestInABrowserAStoredPhotoHasNoMetadataAndGoReadsIt(t *testing.T) {
	img := imported(t, noisyJPEG(600, 400))
	file := encodeBySystem(img, 90)
	const firstTable = "\xff\xd8\xff\xdb"
	if !bytes.HasPrefix(file, []byte(firstTable)) || bytes.Contains(file, []byte("ICC_PROFILE")) {
		t.Fatalf("it begins with %q", file[:min(len(file), 60)])
	}
	if d := difference(must(jpeg.Decode(bytes.NewReader(file))), img); d > 1 {
		t.Errorf("it differs by %.2f", d)
	}
}

// BenchmarkImportInABrowser takes a 12 MP JPEG to a picture of the library's size.
func BenchmarkImportInABrowser(b *testing.B) {
	file := noisyJPEG(4032, 3024)
	b.Run("picnic", func(b *testing.B) {
		for b.Loop() {
			must(Import(b.Context(), asPicked(file)))
		}
	})
	b.Run("go", func(b *testing.B) {
		for b.Loop() {
			f, source, _ := openSource(b.Context(), bytes.NewReader(file))
			must(f.decodeInGo(b.Context(), source, request{maxSide: MaxSide}))
		}
	})
}
