package emoji

import (
	"archive/zip"
	"bytes"
	"io/fs"

	"github.com/go-text/typesetting/font"

	"picnic/resources/page"
)

// Face returns nil: among words, a browser draws its own emoji.
func Face() *font.Face { return nil }

func readArt(picture string) ([]byte, error) {
	file, err := page.Fetch(page.Address("art", bundleOf(picture)))
	if err != nil {
		return nil, err
	}
	bundle, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, err
	}
	return fs.ReadFile(bundle, bare(picture))
}
