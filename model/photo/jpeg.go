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
	thumb, err := jpeg.DecodeConfig(io.NewSectionReader(tags.thumbnail, 0, tags.thumbnail.Size()))
	thumbSize := image.Pt(thumb.Width, thumb.Height)
	if err == nil && q.acceptsThumbnail(thumbSize, size) && heavyJPEG.check(thumbSize) == nil {
		if img, err := decodeJPEG(tags.thumbnail); err == nil {
			return pictureOfJPEG(img, space, tags.pose), nil
		}
	}
	img, err := decodeJPEG(file.buffered())
	switch {
	case err == nil:
	case q.stored:
		return picture{}, err
	case survey.ended && survey.progressive && survey.restarts:
		return picture{}, errors.ErrUnsupported // image/jpeg miscounts the restarts of a scan of one component
	case survey.lastScanEnd < file.size: // a maker's trailer may stand where the end marker should
		img, err = decodeJPEG(io.NewSectionReader(file, 0, survey.lastScanEnd))
	default:
		img, err = decodeShortJPEG(file, size)
	}
	if err != nil {
		return picture{}, err
	}
	return pictureOfJPEG(img, space, tags.pose), nil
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
		if rows, hasProfile := space.FromInks(img); hasProfile {
			return picture{rows: rows, pose: pose}
		}
	}
	return picture{rows: scan.RGB(img), space: space, pose: pose}
}
