package look

import "fyne.io/fyne/v2"

// Pinchable is a widget that two fingers can zoom.
type Pinchable interface {
	// Pinched reports that the point between the fingers has moved, and their distance grown by a factor.
	Pinched(about, moved fyne.Position, factor float32)
}

// Pinch hands a pinch about a point of the window to the widget there. Fyne reports none, so the device does.
func Pinch(about, moved fyne.Position, factor float32) {
	Walk(Front(), func(object fyne.CanvasObject, at fyne.Position) bool {
		if widget, ok := object.(Pinchable); ok && (Box{at, object.Size()}).Holds(about) {
			widget.Pinched(about.Subtract(at), moved, factor)
			return false
		}
		return true
	})
}
