package shell

import (
	"time"

	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// RemoveButton returns a button for Remove in a list. There the next line moves
// under the finger, so the second half of a double tap does nothing.
func (a *App) RemoveButton(label string, icon paint.Icon, item library.Item, message string) *look.Button {
	const doubleTap = 600 * time.Millisecond
	return look.NewButton(label, icon, func() {
		if time.Since(a.lastRemoval) > doubleTap {
			a.lastRemoval = time.Now()
			a.Remove(message, item)
		}
	}).As(look.Bare)
}

// Remove puts things in the bin, says so, and offers them back.
func (a *App) Remove(message string, items ...library.Item) {
	err := a.Library.Remove(items...)
	a.fill() // a screen that closes now would take the message along
	if err != nil {
		a.Fail(err)
		return
	}
	a.Offer(message, Undo(func() { a.Fail(a.Library.Restore(items...)) }))
}
