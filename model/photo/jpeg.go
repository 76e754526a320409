package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"

	"github.com/bep/imagemeta"

	"picnic/model/photo/internal/icc"
	"picnic/model/photo/internal/scan"
)

func openJPEG(_ context.Context, file *source, q request) (picture, error) {
	config, err := jpeg.DecodeConfig(file.section())
	if err != nil {
		return picture{}, err
	}
	size := image.Pt(config.Width, config.Height)
	if q.stored && longSide(size) > MaxSide {
		return picture{}, notStored()
	}
	survey := surveyJPEG(file)
	if err := jpegLimit(config.ColorModel, survey.progressive).check(size); err != nil {
		return picture{}, err
	}
	if survey.unfinished {
		return picture{}, io.ErrUnexpectedEOF
	}
	tags := readExif(file, imagemeta.JPEG)
	space := icc.Parse(survey.profile())
	img := decodeThumbnail(tags.thumbnail, size, q)
	if img == nil {
		img, err = decodeJPEG(file.buffered())
	}
	if err != nil && !q.stored {
		img, err = decodeFaultyJPEG(file, survey, size)
	}
	if err != nil {
		return picture{}, err
	}
	return pictureOfJPEG(img, space, tags.pose), nil
}

// decodeThumbnail returns nil unless the thumbnail is sound and may stand for the full picture.
func decodeThumbnail(thumbnail *io.SectionReader, full image.Point, q request) image.Image {
	config, err := jpeg.DecodeConfig(io.NewSectionReader(thumbnail, 0, thumbnail.Size()))
	size := image.Pt(config.Width, config.Height)
	if err != nil || !q.acceptsThumbnail(size, full) || heavyJPEG.check(size) != nil {
		return nil
	}
	img, err := decodeJPEG(thumbnail)
	if err != nil {
		return nil
	}
	return img
}

// decodeFaultyJPEG is the second try at a file that image/jpeg refused.
func decodeFaultyJPEG(file *source, survey jpegSurvey, size image.Point) (image.Image, error) {
	switch {
	case survey.ended && survey.progressive && survey.restarts:
		return nil, errors.ErrUnsupported // image/jpeg miscounts the restarts of a scan of one component
	case survey.lastScanEnd < file.size: // a maker's trailer may stand where the end marker should
		return decodeJPEG(io.NewSectionReader(file, 0, survey.lastScanEnd))
	}
	return decodeShortJPEG(file, size)
}

func jpegLimit(colours color.Model, progressive bool) limit {
	if progressive || colours != color.YCbCrModel && colours != color.GrayModel {
		return heavyJPEG
	}
	return cameraJPEG
}

func decodeJPEG(r io.Reader) (image.Image, error) {
	// Viewers open a file that lacks only its end marker; a spare does no harm.
	return jpeg.Decode(io.MultiReader(r, bytes.NewReader([]byte{0xff, endOfImage})))
}

func pictureOfJPEG(img image.Image, space *icc.Space, pose scan.Pose) picture {
	switch img := img.(type) {
	case *image.YCbCr:
		return picture{rows: scan.YCbCr(img), toRGB: scan.BT601(false).ToRGB(), planes: img, space: space, pose: pose}
	case *image.CMYK:
		if rows, hasProfile := space.FromCMYK(img); hasProfile {
			return picture{rows: rows, pose: pose}
		}
	}
	return picture{rows: scan.RGB(img), space: space, pose: pose}
}

// decodeShortJPEG opens a file that lacks so few bytes that nobody would see it. It is decoded
// with two different made-up endings, and where the pictures differ is what it lacks.
func decodeShortJPEG(file *source, size image.Point) (image.Image, error) {
	const (
		madeUpBytes = 2048
		// The most that may be lacking is one row of blocks, in pixels, and one part in so many of the picture.
		highest, widest, oneIn = 32, 96, 300
	)
	bottom := image.Rect(0, max(0, size.Y-3*highest), size.X, size.Y)
	var img image.Image
	var bottoms [2]*image.RGBA
	for i, filler := range []byte{0x00, 0xaa} {
		ending := bytes.NewReader(bytes.Repeat([]byte{filler}, madeUpBytes))
		var err error
		img, err = decodeJPEG(io.MultiReader(file.buffered(), ending))
		if err != nil {
			return nil, io.ErrUnexpectedEOF
		}
		bottoms[i] = image.NewRGBA(bottom)
		draw.Draw(bottoms[i], bottom, img, bottom.Min, draw.Src)
	}
	lacking := differing(bottoms[0], bottoms[1])
	if lacking.Empty() {
		return img, nil
	}
	lacking.Max = size
	if lacking.Dy() > highest || lacking.Dx() > widest || lacking.Dx()*lacking.Dy() > size.X*size.Y/oneIn {
		return nil, io.ErrUnexpectedEOF
	}
	return patched{img, lacking}, nil
}

// differing returns the smallest rectangle outside which two pictures of one size are the same.
func differing(a, b *image.RGBA) (area image.Rectangle) {
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// patched is a picture in which a hole shows the row above it.
type patched struct {
	image.Image
	hole image.Rectangle
}

func (p patched) At(x, y int) color.Color {
	if image.Pt(x, y).In(p.hole) {
		y = max(0, p.hole.Min.Y-1)
	}
	return p.Image.At(x, y)
}
