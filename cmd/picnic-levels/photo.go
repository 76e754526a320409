package main

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"picnic/model/photo"
	"picnic/model/problem"
)

var photoCommand = command{
	name:     "photo",
	operands: "IN OUT",
	summary:  "Write a photo as Picnic imports it.",
	details: `IN is a JPEG, PNG, HEIC, WebP, AVIF, GIF, BMP or TIFF, or - for standard input.
OUT is upright, in sRGB, at most 2,048 pixels long and has no metadata. It is a
JPEG or a PNG, as its name ends in .jpg, .jpeg or .png.`,
	setup: func(*pflag.FlagSet) action { return convertPhoto },
}

func convertPhoto(ctx context.Context, args []string, term terminal) error {
	if len(args) != 2 {
		return usageError("name the photo to read and the file to write")
	}
	in, out := args[0], args[1]
	encode := photo.Encode
	switch strings.ToLower(filepath.Ext(out)) {
	case ".jpg", ".jpeg":
	case ".png":
		encode = func(w io.Writer, img *image.RGBA) error {
			return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, img)
		}
	default:
		return usageError("the file to write must end in .jpg, .jpeg or .png")
	}
	img, err := importPhoto(ctx, in, out, term.in)
	if err != nil {
		return problem.About(in, err)
	}
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		return err
	}
	if err := os.WriteFile(out, file.Bytes(), 0o666); err != nil {
		return problem.About(out, problem.New("This file could not be written. Check that its folder exists and has room.").Because(err))
	}
	return nil
}

// importPhoto reads the photo named in, unless writing out would destroy it.
func importPhoto(ctx context.Context, in, out string, stdin io.Reader) (*image.RGBA, error) {
	if in == "-" {
		return photo.Import(ctx, stdin)
	}
	file, err := os.Open(in)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, problem.New("There is no such file. Check its name.").Because(err)
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	source, _ := file.Stat()
	if target, err := os.Stat(out); err == nil && os.SameFile(source, target) {
		return nil, problem.New("The smaller copy would replace the original. Give the copy another name.")
	}
	return photo.Import(ctx, file)
}
