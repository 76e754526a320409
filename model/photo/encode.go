package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"slices"
)

// Encode writes the library's copy of a picture: a JPEG with no metadata.
func Encode(w io.Writer, img *image.RGBA) error {
	if longSide(img.Rect.Size()) < ThumbSize {
		return encodeSmall(w, img)
	}
	return encodeAt(w, img, 90)
}

// EncodeWithin is Encode for mail: as sharp as it can be in about so many bytes.
func EncodeWithin(img *image.RGBA, mostBytes int) ([]byte, error) {
	var file bytes.Buffer
	for _, step := range []struct{ side, quality int }{{1600, 85}, {1440, 76}, {1200, 70}, {1000, 60}, {800, 55}} {
		file.Reset()
		if err := encodeAt(&file, Fit(img, step.side), step.quality); err != nil {
			return nil, err
		}
		if file.Len() <= mostBytes {
			break
		}
	}
	return file.Bytes(), nil
}

func encodeAt(w io.Writer, img *image.RGBA, quality int) error {
	if file := encodeBySystem(img, quality); file != nil {
		_, err := w.Write(file)
		return err
	}
	return jpeg.Encode(w, img, &jpeg.Options{Quality: quality})
}

// encodeSmall keeps the colour of every pixel, as a small picture is seen
// enlarged. The standard encoder always halves colour, but not grey, so each
// plane is written as a grey picture and the three become the scans of one.
func encodeSmall(w io.Writer, img *image.RGBA) error {
	planes := [3]*image.Gray{image.NewGray(img.Rect), image.NewGray(img.Rect), image.NewGray(img.Rect)}
	for i := range planes[0].Pix {
		c := img.RGBAAt(img.Rect.Min.X+i%img.Rect.Dx(), img.Rect.Min.Y+i/img.Rect.Dx())
		planes[0].Pix[i], planes[1].Pix[i], planes[2].Pix[i] = color.RGBToYCbCr(c.R, c.G, c.B)
	}
	const (
		greyFrame, colourFrame = "\xff\xc0\x00\x0b", "\xff\xc0\x00\x11"
		threeFullPlanes        = "\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00"
		scanOfOne, end         = "\xff\xda\x00\x08\x01", "\xff\xd9"
		depthAndSize, onePlane = 5, 4 // bytes in a frame
	)
	var file []byte
	for i, plane := range planes {
		var grey bytes.Buffer
		if err := jpeg.Encode(&grey, plane, &jpeg.Options{Quality: 98}); err != nil {
			return err
		}
		tables, rest, _ := bytes.Cut(grey.Bytes(), []byte(greyFrame))
		codes, scan, _ := bytes.Cut(rest[depthAndSize+onePlane:], []byte(scanOfOne))
		if i == 0 {
			file = slices.Concat(tables, []byte(colourFrame), rest[:depthAndSize], []byte(threeFullPlanes), codes)
		}
		scan[0] = byte(i + 1) // the plane's number
		file = slices.Concat(file, []byte(scanOfOne), bytes.TrimSuffix(scan, []byte(end)))
	}
	_, err := w.Write(append(file, end...))
	return err
}
