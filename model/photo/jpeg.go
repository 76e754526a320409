package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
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
