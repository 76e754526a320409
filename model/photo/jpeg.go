package photo

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"io"

	"github.com/bep/imagemeta"
	"github.com/kovidgoyal/imaging/prism/meta/jpegmeta"

	"picnic/model/photo/internal/scan"
	"picnic/model/photo/internal/wire"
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
	p := picture{space: readSpace(file.buffered(), jpegmeta.ExtractMetadata), pose: tags.pose}
	thumb, err := jpeg.DecodeConfig(io.NewSectionReader(tags.thumbnail, 0, tags.thumbnail.Size()))
	thumbSize := image.Pt(thumb.Width, thumb.Height)
	if err == nil && q.acceptsThumbnail(thumbSize, size) && heavyJPEG.check(thumbSize) == nil && p.decodeJPEG(tags.thumbnail) == nil {
		return p, nil
	}
	err = p.decodeJPEG(file.buffered())
	return p, err
}

func jpegLimit(colours color.Model, progressive bool) limit {
	if progressive || colours != color.YCbCrModel && colours != color.GrayModel {
		return heavyJPEG
	}
	return cameraJPEG
}

// decodeJPEG gives the picture its rows.
func (p *picture) decodeJPEG(r io.Reader) error {
	// Viewers open a file that lacks only its end marker; a spare does no harm.
	img, err := jpeg.Decode(io.MultiReader(r, bytes.NewReader([]byte{0xff, endOfImage})))
	if err != nil {
		return err
	}
	if planes, ok := img.(*image.YCbCr); ok {
		p.rows, p.toRGB, p.planes = scan.YCbCr(planes), scan.BT601(false).ToRGB(), planes
	} else {
		p.rows = scan.RGB(img)
	}
	return nil
}

// Markers of ITU-T T.81. Those from firstRestart to endOfImage have no body.
const (
	baselineFrame    = 0xc0
	progressiveFrame = 0xc2
	firstRestart     = 0xd0
	endOfImage       = 0xd9
	startOfScan      = 0xda
)

// jpegSurvey is what neither image/jpeg nor the metadata libraries tell of a file.
type jpegSurvey struct {
	progressive bool
	// ended is set if it has its end marker.
	ended bool
	// unfinished is set for what decoding would not show. A file may stop between two
	// scans, or end in zeros, as a copy does that was given its full length and then broken off.
	unfinished bool
}

func surveyJPEG(file *source) jpegSurvey {
	progressive := false
	const zeros = 64
	awaited := 0 // components whose last scan has not begun
	for r := file.buffered(); ; {
		if _, err := r.ReadSlice(0xff); errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		head, _ := r.Peek(3) // the marker, and the length of its segment
		if len(head) > 0 && head[0] == endOfImage {
			return jpegSurvey{progressive: progressive, ended: true}
		}
		if len(head) < 3 {
			endsInZeros := bytes.Equal(file.part(file.size-zeros, zeros), make([]byte, zeros))
			return jpegSurvey{progressive: progressive, unfinished: awaited > 0 || endsInZeros}
		}
		marker, length := head[0], int(head[1])<<8|int(head[2])
		if marker == 0 || marker == 0xff || marker >= firstRestart && marker < endOfImage {
			continue
		}
		segment, _ := r.Peek(1 + length)
		body := wire.NewReader(segment)
		body.Skip(24)
		switch {
		case marker >= baselineFrame && marker <= progressiveFrame:
			body.Skip(40) // depth and size
			progressive, awaited = progressive || marker == progressiveFrame, body.Bits(8)
		case marker == startOfScan:
			components := body.Bits(8)
			body.Skip(16*components + 8)
			if lastCoefficient, lowestBit := body.Bits(8), body.Bits(8)&15; !progressive || lastCoefficient == 63 && lowestBit == 0 {
				awaited -= components
			}
		}
		_, _ = r.Discard(len(segment)) // they are in the buffer
	}
}
