package emoji

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
)

// The size of the art, in pixels.
const (
	Width  = 136
	Height = 128
)

// Image decodes the art of one emoji, Width by Height. The caller may keep it.
func Image(picture string) (image.Image, error) {
	if err := Check(picture); err != nil {
		return nil, err
	}
	data, err := readArt(picture)
	if err != nil {
		return nil, err
	}
	art, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("decoding the art of %+q: %w", picture, err)
	}
	return art, nil
}

// bundleOf names the zip file that has a picture for a browser, which should not
// wait for the whole font. Each has about fifteen.
func bundleOf(picture string) string {
	return fmt.Sprintf("emoji/%02x.zip", uint8(crc32.ChecksumIEEE([]byte(bare(picture)))))
}
