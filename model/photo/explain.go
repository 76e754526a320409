package photo

import (
	"errors"
	"image/jpeg"
	"image/png"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/tiff"

	"picnic/model/photo/internal/codec"
	"picnic/model/problem"
)

// explain puts a decoder's error in a parent's words.
func (f format) explain(err error) error {
	switch {
	case is[*problem.Problem](err):
		return err
	case errors.Is(err, codec.ErrMissing):
		return problem.New("This copy of Picnic cannot read %s photos. Save the photo as a JPEG and add that.", f.name).Because(err)
	case errors.Is(err, errors.ErrUnsupported), is[jpeg.UnsupportedError](err), is[png.UnsupportedError](err),
		is[tiff.UnsupportedError](err), is[gobmp.UnsupportedError](err):
		return problem.New("This is a rare kind of %s that Picnic cannot read. Open it in another app, save it as an ordinary JPEG and add that.", f.name).Because(err)
	}
	return damaged().Because(err)
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func damaged() *problem.Problem {
	return problem.New("This picture is damaged or was only partly copied. Copy it again from the phone or camera. If another app shows all of it, save it there as a JPEG and add that.")
}

func unknownFormat(name string) error {
	return problem.New("This is a %s picture, which Picnic cannot read. Open it in an app that shows it, save or export it as a JPEG, and add that.", name)
}

func rawFile() error {
	return problem.New("This is a camera's RAW file. Export it as a JPEG and add that.")
}

func notStored() error {
	return problem.New("This is not a photo that Picnic stored. Add the photo again.")
}

func unreadable(cause error) error {
	return problem.New("This file could not be read. Check that its drive or card is still there, and try again.").Because(cause)
}
