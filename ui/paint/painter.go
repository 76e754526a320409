package paint

import (
	"image"
	"math"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"picnic/model/game"
	"picnic/model/pace"
	"picnic/model/photo"
)

// CacheBytes holds a few whole photos and a screen or two of small pictures.
var CacheBytes = 64 << 20

// Painter draws whatever needs a photo or a font, and remembers recent results.
type Painter struct {
	picture, thumbnail photo.Reader
	words              typesetter
	larger             atomic.Bool
	// missed is set once a photo could not be read, and retries counts the times that they were tried again.
	missed  atomic.Bool
	retries atomic.Int32

	mu    sync.Mutex
	cache *simplelru.LRU[key, *image.RGBA]
	bytes int
}

// key names a cached image.
type key struct {
	what string
	face game.Face
	size image.Point
}

// New returns a painter for the photos of a library or a pack.
func New(picture, thumbnail photo.Reader) *Painter {
	p := &Painter{picture: picture, thumbnail: thumbnail}
	// The only error is for a size below one; the real bound is in bytes.
	p.cache, _ = simplelru.NewLRU(math.MaxInt, func(_ key, img *image.RGBA) { p.bytes -= len(img.Pix) })
	return p
}

// SetLargerText makes words and numbers larger, or ordinary again, in all that is drawn from now on.
func (p *Painter) SetLargerText(larger bool) {
	if p.larger.Swap(larger) != larger {
		p.forget()
	}
}

// RetryMissing has the photos that could not be read tried again, as some may have come back.
func (p *Painter) RetryMissing() {
	if p.missed.Swap(false) {
		p.forget()
		p.retries.Add(1)
	}
}

// Retries changes whenever what was drawn earlier may be out of date.
func (p *Painter) Retries() int { return int(p.retries.Load()) }

func (p *Painter) forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cache.Purge()
}

// cached returns the image for k, drawing it if need be. A nil image is not kept.
func (p *Painter) cached(k key, draw func() *image.RGBA) *image.RGBA {
	p.mu.Lock()
	img, ok := p.cache.Get(k)
	p.mu.Unlock()
	if ok {
		return img
	}
	pace.Yield()
	img = draw()
	if img == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cache.Remove(k)
	p.cache.Add(k, img)
	for p.bytes += len(img.Pix); p.bytes > CacheBytes && p.cache.Len() > 1; {
		p.cache.RemoveOldest()
	}
	return img
}

// Whole returns a stored photo at full size.
func (p *Painter) Whole(id photo.ID) (*image.RGBA, error) {
	return p.stored("whole", id, p.picture)
}

// Thumbnail returns a stored photo's small copy.
func (p *Painter) Thumbnail(id photo.ID) (*image.RGBA, error) {
	return p.stored("thumbnail", id, p.thumbnail)
}

func (p *Painter) stored(what string, id photo.ID, read photo.Reader) (img *image.RGBA, err error) {
	img = p.cached(key{what: what, face: game.Face{Photo: photo.Ref{ID: id}}}, func() (img *image.RGBA) {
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

// Unreadable stands in for a photo that cannot be read.
func Unreadable(size image.Point) *image.RGBA { return placeholder(IconWarning, size) }

// Unfinished stands for a level that cannot be played yet.
func Unfinished(size image.Point) *image.RGBA { return placeholder(IconEdit, size) }

func placeholder(icon Icon, size image.Point) *image.RGBA {
	dst := Blank(size)
	Rounded{Rectangle: dst.Rect}.Fill(dst, Mix(Ivory, Ink, 0.15))
	stampCentred(dst, icon.Draw(shorter(size)/2, Ink), dst.Rect)
	return dst
}

// Contained draws all of a photo, as large as fits a size, on a clear ground.
func (p *Painter) Contained(id photo.ID, size image.Point) *image.RGBA {
	small, err := p.Thumbnail(id)
	if err != nil {
		return Unreadable(size)
	}
	shape := small.Rect.Size()
	fit := image.Pt(max(1, min(size.X, size.Y*shape.X/shape.Y)), max(1, min(size.Y, size.X*shape.Y/shape.X)))
	dst := Blank(size)
	Rounded{centred(fit, dst.Rect), float64(shorter(fit)) / 20}.Picture(dst, p.Photo(photo.Ref{ID: id}, fit))
	return dst
}

// sharpEnough allows a slight enlargement, which nobody sees and which spares
// reading the whole photo.
func sharpEnough(have, want image.Point) bool {
	return have.X*5 >= want.X*4 && have.Y*5 >= want.Y*4
}
