package photo

import (
	"context"
	"image"
	"image/jpeg"
	_ "image/png" // registers the decoder
	"io"

	"picnic/model/photo/internal/scan"
	"picnic/model/problem"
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
// the error is that of ctx.
func Import(ctx context.Context, r io.Reader) (*image.RGBA, error) {
	return Preview(ctx, r, MaxSide)
}

// Preview is like Import, but takes the quickest way to a picture no larger
// than maxSide.
func Preview(ctx context.Context, r io.Reader, maxSide int) (*image.RGBA, error) {
	img, _, err := image.Decode(r)
	if err != nil {
		return nil, problem.New("This is not a picture that Picnic can read.").Because(err)
	}
	return scan.RGB(img).Until(ctx).Scale(fitted(img.Bounds().Size(), maxSide)).Collect(scan.Pose{})
}

// Encode writes the library's copy of a picture: a JPEG with no metadata.
func Encode(w io.Writer, img *image.RGBA) error {
	return jpeg.Encode(w, img, &jpeg.Options{Quality: 90})
}

// Decode reads a copy that Encode wrote.
func Decode(r io.Reader) (*image.RGBA, error) {
	return Import(context.Background(), r)
}
