package shell

import (
	"time"

	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// RemoveButton returns a button for Remove in a list. There the next line moves
// under the finger, so the second half of a double tap does nothing.
func (a *App) RemoveButton(label string, icon paint.Icon, item library.Item, message string, changed func()) *look.Button {
	const doubleTap = 600 * time.Millisecond
	return look.NewButton(label, icon, func() {
		if time.Since(a.lastRemoval) > doubleTap {
			a.lastRemoval = time.Now()
			a.Remove(item, message, changed)
		}
	}).As(look.Bare)
}

// Remove puts a thing in the bin, says so, and offers it back. It calls changed after each.
func (a *App) Remove(item library.Item, message string, changed func()) {
	a.RemoveAll([]library.Item{item}, message, changed)
}

// RemoveAll is Remove for several things.
func (a *App) RemoveAll(items []library.Item, message string, changed func()) {
	err := a.Library.Remove(items...)
	changed()
	if err != nil {
		a.Fail(err)
		return
	}
	a.Offer(message, Undo(func() {
		a.Fail(a.Library.Restore(items...))
		changed()
	}))
}
