package photo

import (
	"bytes"
	"compress/zlib"
	"context"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/tiff"

	"picnic/model/photo/internal/baseline"
	"picnic/model/photo/internal/codec"
	"picnic/model/photo/internal/heif"
	"picnic/model/photo/internal/icc"
	"picnic/model/photo/internal/scan"
	"picnic/model/photo/internal/wire"
)

func openJPEG(ctx context.Context, data []byte, q request) (picture, error) {
	file, err := baseline.Parse(data)
	if err != nil {
		return picture{}, err
	}
	if q.stored && longSide(file.Size) > MaxSide {
		return picture{}, notStored()
	}
	most := wholeJPEG
	if file.Streams() {
		most = streamedJPEG
	}
	if err := most.check(file.Size); err != nil {
		return picture{}, err
	}
	if file.Unfinished() {
		return picture{}, io.ErrUnexpectedEOF
	}
	exif := firstDirectory(file.Exif)
	p := picture{toRGB: scan.BT601(false).ToRGB(), space: icc.Parse(file.Profile), pose: exif.pose(), full: file.Size}
	if thumb, err := baseline.Parse(exif.thumbnail()); err == nil && thumb.Streams() && q.settlesFor(thumb.Size, file.Size) {
		if img, err := thumb.Rows(1).Map(p.toRGB).Collect(scan.Pose{}); err == nil {
			return picture{rows: scan.RGB(img), space: p.space, pose: p.pose}, nil
		}
	}
	if file.Streams() {
		shrink := 8
		for longSide(scan.Shrunk(file.Size, shrink)) < longSide(q.size(file.Size)) {
			shrink /= 2
		}
		p.rows = file.Rows(shrink)
		return p, nil
	}
	// Viewers open a file that lacks only its end marker; a spare does no harm.
	img, err := jpeg.Decode(io.MultiReader(stoppable(ctx, data), bytes.NewReader([]byte{0xff, 0xd9})))
	if err != nil {
		return p, err
	}
	if planes, ok := img.(*image.YCbCr); ok {
		p.rows = scan.YCbCr(planes)
	} else {
		p.rows, p.toRGB = scan.RGB(img), nil
	}
	return p, nil
}

func openHEIC(ctx context.Context, data []byte, q request) (picture, error) {
	item, err := heif.Parse(data)
	if err == nil {
		err = tiledHEIC.check(item.Size())
	}
	if err != nil {
		return picture{}, err
	}
	p := picture{space: item.Space(), pose: item.Pose()}
	if p.rows, err = item.Rows(ctx, wholeHEIC.check); err != nil {
		return p, err
	}
	full := p.pose.Size(p.rows.Size)
	for _, thumb := range item.Thumbnails {
		rows, err := thumb.Rows(ctx, wholeHEIC.check)
		if err == nil && q.settlesFor(thumb.Pose().Size(rows.Size), full) && longSide(rows.Size) < longSide(p.rows.Size) {
			p.rows, p.pose = rows, thumb.Pose()
		}
	}
	return p, nil
}

func openAVIF(_ context.Context, data []byte, _ request) (picture, error) {
	item, err := heif.Parse(data)
	if err != nil {
		item = &heif.Item{} // an animation need have no main picture
	} else if err := wholeAVIF.check(item.Size()); err != nil {
		return picture{}, err
	}
	heif.Mend(data)
	img, err := codec.AVIF(data, wholeAVIF.check)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(img).Cut(item.Visible(img.Rect.Size())), space: item.Space(), pose: item.Pose()}, nil
}

func openPNG(ctx context.Context, data []byte, _ request) (picture, error) {
	img, _, err := decodeWhole(ctx, data, png.DecodeConfig, png.Decode)
	if err != nil {
		return picture{}, err
	}
	p := picture{rows: scan.RGB(img)}
	const signature, checksum = 8, 4
	for r := wire.NewReader(data[signature:]); !r.Short(); r.Bytes(checksum) {
		length, kind := r.Bits(32), string(r.Bytes(4))
		switch body := r.Bytes(length); kind {
		case "eXIf":
			p.pose = firstDirectory(body).pose()
		case "iCCP":
			p.space = icc.Parse(inflateProfile(body))
		}
	}
	return p, nil
}

// inflateProfile unpacks an iCCP chunk: a name, two zeros and the profile.
func inflateProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0})
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, _ := io.ReadAll(io.LimitReader(r, 4<<20)) // Parse passes over a broken one
	return profile
}

func openGIF(ctx context.Context, data []byte, _ request) (picture, error) {
	frame, size, err := decodeWhole(ctx, data, gif.DecodeConfig, gif.Decode)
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

func openBMP(ctx context.Context, data []byte, _ request) (picture, error) {
	img, _, err := decodeWhole(ctx, data, gobmp.DecodeConfig, gobmp.Decode)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(img)}, nil
}

func openTIFF(ctx context.Context, data []byte, _ request) (picture, error) {
	tags := firstDirectory(data)
	if tags.isRaw() {
		return picture{}, rawFile()
	}
	img, _, err := decodeWhole(ctx, data, tiff.DecodeConfig, tiff.Decode)
	if err != nil {
		return picture{}, err
	}
	return picture{rows: scan.RGB(img), space: icc.Parse(tags.profile()), pose: tags.pose()}, nil
}

// decodeWhole runs a decoder that holds the whole picture, if the size in the
// header is within the limit. It also returns that size.
func decodeWhole(ctx context.Context, data []byte, header func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) (image.Image, image.Point, error) {
	config, err := header(bytes.NewReader(data))
	size := image.Pt(config.Width, config.Height)
	if err == nil {
		err = wholeImage.check(size)
	}
	if err != nil {
		return nil, size, err
	}
	img, err := decode(stoppable(ctx, data))
	return img, size, err
}

// stoppable returns a reader of data that fails once ctx is done, which stops
// the decoder that reads from it.
func stoppable(ctx context.Context, data []byte) io.Reader {
	return io.NewSectionReader(readerAt(func(p []byte, offset int64) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return bytes.NewReader(data).ReadAt(p, offset)
	}), 0, int64(len(data)))
}

type readerAt func(p []byte, offset int64) (int, error)

func (read readerAt) ReadAt(p []byte, offset int64) (int, error) { return read(p, offset) }
