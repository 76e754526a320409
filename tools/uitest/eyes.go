package uitest

import (
	"fmt"
	"hash/crc32"
	"image"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/ui/look"
)

// Picture sums up what the window shows: where each picture and shape is, but for texts,
// which a clock changes.
func (w *Window) Picture() string {
	var parts strings.Builder
	look.Walk(look.Front(), func(object fyne.CanvasObject, at fyne.Position) bool {
		switch part := object.(type) {
		case *look.Text:
			return false
		case *canvas.Image:
			if pixels, drawn := part.Image.(*image.RGBA); drawn && pixels.Rect.Dx() > 1 {
				fmt.Fprintln(&parts, at, part.Size(), crc32.ChecksumIEEE(pixels.Pix))
			}
		case *canvas.Rectangle:
			fmt.Fprintln(&parts, at, part.Size())
		}
		return true
	})
	return parts.String()
}

// Watch lets time pass, and reports whether anything moved meanwhile.
func (w *Window) Watch(d time.Duration) (moved bool) {
	const glance = 50 * time.Millisecond
	for before := w.Picture(); d > 0; d -= glance {
		w.Wait(glance)
		moved = moved || w.Picture() != before
	}
	return moved
}
