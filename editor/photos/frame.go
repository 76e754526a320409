package photos

import (
	"image"

	"picnic/model/photo"
)

// mostZoom is how far the cropper zooms in.
const mostZoom = 8

// frame is a crop as the cropper moves it: a window of one shape over a turned photo.
type frame struct {
	stored image.Point // the photo's size before turning
	turns  int
	shape  float64 // the window's width over its height
	x, y   float64 // the window's centre, in fractions of the turned photo
	zoom   float64 // 1 is the largest window that fits
}

// frameOf returns the frame of a shape that has a crop's centre and zoom.
func frameOf(crop photo.Crop, stored image.Point, shape float64) frame {
	if crop.W == 0 {
		crop.W, crop.H = 1, 1
	}
	return frame{stored, crop.Turns, shape, crop.X + crop.W/2, crop.Y + crop.H/2, 1 / max(crop.W, crop.H)}.clamped()
}

// size returns the window's, in fractions of the turned photo.
func (f frame) size() (w, h float64) {
	aspect := float64(f.stored.X) / float64(f.stored.Y)
	if f.turns%2 == 1 {
		aspect = 1 / aspect
	}
	return min(1, f.shape/aspect) / f.zoom, min(1, aspect/f.shape) / f.zoom
}

// clamped returns the frame moved and zoomed until it lies within the photo.
func (f frame) clamped() frame {
	f.zoom = max(1, min(mostZoom, f.zoom))
	w, h := f.size()
	f.x, f.y = max(w/2, min(1-w/2, f.x)), max(h/2, min(1-h/2, f.y))
	return f
}

// panned returns the frame after the photo is dragged by fractions of the window.
func (f frame) panned(dx, dy float64) frame {
	w, h := f.size()
	f.x, f.y = f.x-dx*w, f.y-dy*h
	return f.clamped()
}

// zoomedAbout returns the frame zoomed so that one point of the photo stays where it is.
// That lies so many fractions of the window from its centre.
func (f frame) zoomedAbout(dx, dy, factor float64) frame {
	w, h := f.size()
	pointX, pointY := f.x+dx*w, f.y+dy*h
	f.zoom = max(1, min(mostZoom, f.zoom*factor))
	w, h = f.size()
	f.x, f.y = pointX-dx*w, pointY-dy*h
	return f.clamped()
}

// turned returns the frame after it turns a quarter clockwise with the photo.
func (f frame) turned() frame {
	f.turns, f.shape = (f.turns+1)%4, 1/f.shape
	f.x, f.y = 1-f.y, f.x
	return f.clamped()
}

func (f frame) crop() photo.Crop {
	w, h := f.size()
	return photo.Crop{X: max(0, f.x-w/2), Y: max(0, f.y-h/2), W: w, H: h, Turns: f.turns}
}

// Reshaped returns a crop of another shape, with the same centre and zoom.
func Reshaped(crop photo.Crop, stored image.Point, shape float64) photo.Crop {
	return frameOf(crop, stored, shape).crop()
}
