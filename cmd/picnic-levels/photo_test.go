package main

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runPhoto(stdin []byte, args ...string) error {
	return photoCommand.run(args, terminal{bytes.NewReader(stdin), io.Discard, io.Discard})
}

// photoFolder returns a folder that holds in.JPG, a PNG of 3000×30, and its bytes.
func photoFolder(t *testing.T) (dir string, picture []byte) {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 3000, 30))); err != nil {
		t.Fatal(err)
	}
	dir = t.TempDir()
	for name, data := range map[string][]byte{"in.JPG": file.Bytes(), "letter.jpg": []byte("%PDF-1.4")} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir, file.Bytes()
}

func TestPhotoWritesTheFormatOfItsExtension(t *testing.T) {
	dir, picture := photoFolder(t)
	t.Chdir(dir)
	for _, c := range []struct{ in, out, format string }{{"in.JPG", "a.png", "png"}, {"in.JPG", "b.JPEG", "jpeg"}, {"-", "c.jpg", "jpeg"}} {
		if err := runPhoto(picture, c.in, c.out); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(c.out)
		config, format, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil || format != c.format || config.Width != 2048 || config.Height != 20 {
			t.Errorf("%s is a %s of %d×%d (%v)", c.out, format, config.Width, config.Height, err)
		}
	}
}

func TestPhotoNamesTheFileAndTheCauseAndLosesNothing(t *testing.T) {
	dir, picture := photoFolder(t)
	t.Chdir(dir)
	for args, want := range map[string]string{
		"letter.jpg in.JPG":    "letter.jpg: This is a PDF",
		"missing.jpg in.JPG":   "missing.jpg: There is no such file",
		". in.JPG":             ".: This is a folder",
		"in.JPG ./in.JPG":      "in.JPG: The smaller copy would replace the original",
		"in.JPG nowhere/a.png": "nowhere/a.png: This file could not be written",
		"in.JPG out.gif":       "must end in .jpg, .jpeg or .png",
		"in.JPG":               "name the photo",
	} {
		if err := runPhoto(nil, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("photo %s: got %v, want %q", args, err, want)
		}
		if now, _ := os.ReadFile("in.JPG"); !bytes.Equal(now, picture) {
			t.Fatalf("photo %s changed in.JPG", args)
		}
	}
}
