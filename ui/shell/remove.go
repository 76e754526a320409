package shell

import (
	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// RemoveButton returns a button for Remove in a list.
func (a *App) RemoveButton(label string, icon paint.Icon, item library.Item, message string) *look.Button {
	return look.NewButton(label, icon, func() { a.Remove(message, item) }).As(look.Bare)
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
