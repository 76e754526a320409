package photo

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"io"

	"picnic/model/photo/internal/icc"
	"picnic/model/photo/internal/scan"
)

const (
	// MaxSide is the longest side of an imported picture, in pixels.
	MaxSide = 2048
	// ThumbSize is the longest side of a stored thumbnail, in pixels.
	ThumbSize = 384
)

// Import reads a photo in any supported format and returns it upright, in
// sRGB, on white, and no larger than MaxSide. The same bytes always give the
// same picture. A refusal is a problem that names the cause; once ctx is done,
// the error is that of ctx. The picture may hold on to the memory of the whole
// photo: store it, and let it go.
func Import(ctx context.Context, r io.Reader) (*image.RGBA, error) {
	return load(ctx, r, request{maxSide: MaxSide})
}

// Preview is like Import, but takes the quickest way to a picture no larger
// than maxSide. That may be the file's own thumbnail, and a little smaller.
func Preview(ctx context.Context, r io.Reader, maxSide int) (*image.RGBA, error) {
	return load(ctx, r, request{maxSide: min(max(maxSide, 1), MaxSide), isPreview: true})
}

// Decode reads a copy that Encode wrote. It refuses any other format, and a
// picture larger than MaxSide before it decodes it.
func Decode(r io.Reader) (*image.RGBA, error) {
	return load(context.Background(), r, request{maxSide: MaxSide, stored: true})
}

// request says what is wanted of a file.
type request struct {
	maxSide int
	// isPreview lets a thumbnail in the file stand for the photo.
	isPreview bool
	// stored admits only what Encode writes.
	stored bool
}

// size returns the size that a picture is brought to. A whole-number shrink is
// much the quickest, so one that comes near MaxSide is preferred to it.
func (q request) size(full image.Point) image.Point {
	near := scan.Shrunk(full, (longSide(full)+MaxSide-1)/MaxSide)
	if q.maxSide == MaxSide && longSide(near) >= MaxSide*15/16 {
		return near
	}
	return fitted(full, q.maxSide)
}

// acceptsThumbnail reports whether a thumbnail may stand for the full picture: it is
// large enough, and has neither been padded nor left behind by a crop.
func (q request) acceptsThumbnail(thumb, full image.Point) bool {
	off := fitted(full, longSide(thumb)).Sub(thumb)
	return q.isPreview && 3*longSide(thumb) >= 2*q.maxSide && longSide(thumb) < longSide(full) && off.In(image.Rect(-2, -2, 3, 3))
}

// picture is an opened file. Its rows may be decoded only as they are read.
type picture struct {
	rows scan.Rows
	// toRGB converts rows that are luma and chroma; it is nil for others.
	toRGB func(row []scan.Pixel)
	space *icc.Space
	pose  scan.Pose
	// planes is what rows reads, if that is a colour JPEG.
	planes *image.YCbCr
}

func (p picture) render(ctx context.Context, q request) (*image.RGBA, error) {
	from, to := p.rows.Size, q.size(p.rows.Size)
	// A stored copy needs nothing but conversion, at which draw is quicker.
	if p.planes != nil && from == to && p.space == nil && p.pose == (scan.Pose{}) {
		img := image.NewRGBA(p.planes.Rect)
		draw.Draw(img, img.Rect, p.planes, image.Point{}, draw.Src)
		return img, nil
	}
	rows := p.rows.Scale(to).Until(ctx).Map(p.toRGB).Map(p.space.ToSRGB())
	// With no turn and a quarter of the pixels, writing never catches up with
	// reading, so the picture can take the place of the luma. A preview does
	// not, as it is kept, and would hold on to all of the photo's memory.
	if p.planes != nil && !q.isPreview && p.pose.Turns == 0 && 4*to.X*to.Y <= from.X*from.Y {
		return rows.CollectIn(p.planes.Y, p.pose)
	}
	return rows.Collect(p.pose)
}

func load(ctx context.Context, r io.Reader, q request) (*image.RGBA, error) {
	f, file, err := openSource(ctx, r)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	return f.run(ctx, file, q)
}

// run decodes a file, and returns at once if ctx is done. Some decoders cannot
// be stopped midway: they are left to reach their next check alone, and begin
// no further read.
func (f format) run(ctx context.Context, file *source, q request) (*image.RGBA, error) {
	var img *image.RGBA
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		img, err = f.decode(ctx, file, q)
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, f.explain(err)
	}
	return img, nil
}

func (f format) decode(ctx context.Context, file *source, q request) (img *image.RGBA, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("decoder panicked: %v", fault)
		}
	}()
	if q.stored && f.name != "JPEG" {
		return nil, notStored()
	}
	if img := f.decodeBySystem(file, q); img != nil {
		return img, nil
	}
	return f.decodeInGo(ctx, file, q)
}

func (f format) decodeInGo(ctx context.Context, file *source, q request) (*image.RGBA, error) {
	p, err := f.open(ctx, file, q)
	if file.fault != nil {
		return nil, file.fault
	}
	if err != nil {
		return nil, err
	}
	return p.render(ctx, q)
}
