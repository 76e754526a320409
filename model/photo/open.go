package photo

import (
	"context"
	"image"
	"image/draw"
	"image/gif"
	"io"

	"github.com/jsummers/gobmp"

	"picnic/model/photo/internal/codec"
	"picnic/model/photo/internal/heif"
	"picnic/model/photo/internal/scan"
)

func openHEIC(ctx context.Context, file *source, q request) (picture, error) {
	item, err := heif.Parse(file.all())
	if err == nil {
		err = tiledHEIC.check(item.Size())
	}
	if err != nil {
		return picture{}, err
	}
	p := picture{space: item.Space(), pose: item.Pose()}
	p.rows, err = item.Rows(ctx, wholeHEIC.check)
	if err != nil {
		return p, err
	}
	full := p.pose.Size(p.rows.Size)
	for _, thumb := range item.Thumbnails {
		rows, err := thumb.Rows(ctx, wholeHEIC.check)
		if err == nil && q.acceptsThumbnail(thumb.Pose().Size(rows.Size), full) && longSide(rows.Size) < longSide(p.rows.Size) {
			p.rows, p.pose = rows, thumb.Pose()
		}
	}
	return p, nil
}

func openAVIF(_ context.Context, file *source, _ request) (picture, error) {
	data := file.all()
	item, err := heif.Parse(data)
	if err != nil {
		item = &heif.Item{} // an animation need have no main picture
	} else if err := wholeAVIF.check(item.Size()); err != nil {
		return picture{}, err
	}
	heif.JoinPropertyLists(data)
	img, err := codec.AVIF(data, wholeAVIF.check)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(img).Cut(item.Visible(img.Rect.Size())), space: item.Space(), pose: item.Pose()}, nil
}

func openGIF(_ context.Context, file *source, _ request) (picture, error) {
	frame, size, err := decodeWhole(file, gif.DecodeConfig, gif.Decode)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(onCanvas(frame, frame.Bounds().Min, size))}, nil
}

// onCanvas puts an animation's first frame in its place, as it may not fill
// the picture.
func onCanvas(frame image.Image, at, size image.Point) image.Image {
	if frame.Bounds().Size() == size {
		return frame
	}
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(canvas, canvas.Rect.Add(at), frame, frame.Bounds().Min, draw.Src)
	return canvas
}

func openBMP(_ context.Context, file *source, _ request) (picture, error) {
	img, _, err := decodeWhole(file, gobmp.DecodeConfig, gobmp.Decode)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(img)}, nil
}

// decodeWhole runs a decoder that holds the whole picture, if the size in the
// header is within the limit. It also returns that size.
func decodeWhole(file *source, header func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) (image.Image, image.Point, error) {
	config, err := header(file.section())
	size := image.Pt(config.Width, config.Height)
	if err == nil {
		err = wholeImage.check(size)
	}
	if err != nil {
		return nil, size, err
	}
	// TIFF's decoder copies a file in which it cannot jump about.
	img, err := decode(struct {
		io.Reader
		io.ReaderAt
	}{file.buffered(), file})
	return img, size, err
}
