package paint

import (
	"image"

	"picnic/model/game"
	"picnic/model/photo"
)

// Whole returns a stored photo at full size.
func (p *Painter) Whole(id photo.ID) (*image.RGBA, error) {
	return p.stored("whole", id, p.picture)
}

// Thumbnail returns a stored photo's small copy.
func (p *Painter) Thumbnail(id photo.ID) (*image.RGBA, error) {
	return p.stored("thumbnail", id, p.thumbnail)
}

func (p *Painter) stored(what string, id photo.ID, read photo.Reader) (img *image.RGBA, err error) {
	img = p.Cached(what, game.Face{Photo: photo.Ref{ID: id}}, image.Point{}, func() (img *image.RGBA) {
		img, err = read(id)
		return img
	})
	if err != nil {
		p.missed.Store(true)
	}
	return img, err
}

// Photo fills a size with a photo's crop. A photo that cannot be read shows as Unreadable.
func (p *Painter) Photo(ref photo.Ref, size image.Point) *image.RGBA {
	src, err := p.Thumbnail(ref.ID)
	if err != nil || !sharpEnough(ref.Crop.Size(src.Rect.Size()), size) {
		src, err = p.Whole(ref.ID)
	}
	if err == nil {
		return photo.Render(src, ref.Crop, size.X, size.Y)
	}
	return Unreadable(size)
}

// sharpEnough allows a slight enlargement, which nobody sees and which spares
// reading the whole photo.
func sharpEnough(have, want image.Point) bool {
	return have.X*5 >= want.X*4 && have.Y*5 >= want.Y*4
}

// Contained draws all of a photo's crop, as large as fits a size, on a clear ground.
func (p *Painter) Contained(ref photo.Ref, size image.Point) *image.RGBA {
	small, err := p.Thumbnail(ref.ID)
	if err != nil {
		return Unreadable(size)
	}
	shape := ref.Crop.Size(small.Rect.Size())
	fit := image.Pt(max(1, min(size.X, size.Y*shape.X/shape.Y)), max(1, min(size.Y, size.X*shape.Y/shape.X)))
	dst := Blank(size)
	Rounded{Centred(fit, dst.Rect), float64(Shorter(fit)) / 20}.Picture(dst, p.Photo(ref, fit))
	return dst
}

// Unreadable stands in for a photo that cannot be read.
func Unreadable(size image.Point) *image.RGBA { return placeholder(IconWarning, size) }

// Unfinished stands for a level that cannot be played yet.
func Unfinished(size image.Point) *image.RGBA { return placeholder(IconEdit, size) }

func placeholder(icon Icon, size image.Point) *image.RGBA {
	dst := Blank(size)
	Rounded{Rectangle: dst.Rect}.Fill(dst, Mix(Ivory, Ink, 0.15))
	StampCentred(dst, icon.Draw(Shorter(size)/2, Ink), dst.Rect)
	return dst
}
