package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// toast is a short message: on a phone over the title, clear of the board, the
// tools and the way back, and on a desk at the bottom.
type toast struct {
	holder *look.Group
	timer  look.Timer
	// top is the height of the banner above it.
	top     float32
	lasting bool
}

// Say shows a short message for a few seconds.
func (a *App) Say(text string) { a.toast.show(4*time.Second, look.Body(text).In(look.Ground)) }

// Offer shows a short message with something to do about it, such as Undo.
func (a *App) Offer(text string, action Item) {
	button := look.NewButton(action.Label, action.Icon, func() {
		a.Hush()
		action.Do()
	})
	a.toast.show(9*time.Second, look.Body(text).In(look.Ground).Cut(6), button)
}

// Announce says how long work ended. The message stays through a change of screen.
func (a *App) Announce(text string) {
	a.Offer(text, Item{Label: look.T("OK"), Do: func() {}})
	a.toast.lasting = true
}

// Hush removes the message.
func (a *App) Hush() {
	a.toast.timer.Stop()
	a.toast.holder.Set()
}

func (t *toast) show(duration time.Duration, items ...fyne.CanvasObject) {
	t.lasting = false
	t.holder.Set(look.Plate(look.Ink, look.Radius), look.Pad(12, 4, look.Space(0, 40), look.Row(items...)))
	t.arrange(look.Canvas().Content().Size())
	t.timer.After(duration, func() { t.holder.Set() })
}

func (t *toast) arrange(window fyne.Size) {
	const back = look.Target + look.Gap
	width := min(460, window.Width-back-4)
	height, y := t.holder.HeightFor(width), t.top+4
	if window.Width >= 800 && window.Width > window.Height && window.Height >= 480 {
		y = window.Height - height - look.Margin
	}
	look.Place(t.holder, max(back, (window.Width-width)/2), y, width, height)
}

// Remove puts a thing in the bin, says so, and offers it back. It calls changed after each.
func (a *App) Remove(item library.Item, message string, changed func()) {
	if err := a.Library.Remove(item); err != nil {
		a.Fail(err)
		return
	}
	changed()
	a.Offer(message, Undo(func() {
		a.Fail(a.Library.Restore(item))
		changed()
	}))
}

// Undo is the offer to take something back.
func Undo(do func()) Item { return Item{Label: look.T("Undo"), Icon: paint.IconUndo, Do: do} }
