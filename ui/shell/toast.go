package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
	"picnic/ui/paint"
)

// toast is a short message: on a phone over the title, clear of the board, the
// tools and the way back, and on a desk at the bottom.
type toast struct {
	holder *look.Group
	timer  look.Timer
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

// Hush removes the message.
func (a *App) Hush() {
	a.toast.timer.Stop()
	a.toast.holder.Set()
}

func (t *toast) show(duration time.Duration, items ...fyne.CanvasObject) {
	t.holder.Set(look.Plate(look.Ink, look.Radius), look.Pad(12, 4, look.Space(0, 40), look.Row(items...)))
	t.arrange(look.Canvas().Content().Size())
	t.timer.After(duration, func() { t.holder.Set() })
}

func (t *toast) arrange(window fyne.Size) {
	const back = look.Target + look.Gap
	width := min(460, window.Width-back-4)
	height, y := t.holder.HeightFor(width), float32(4)
	if window.Width >= 800 && window.Width > window.Height && window.Height >= 480 {
		y = window.Height - height - look.Margin
	}
	look.Place(t.holder, max(back, (window.Width-width)/2), y, width, height)
}

// Undo is the offer to take something back.
func Undo(do func()) Item { return Item{Label: look.T("Undo"), Icon: paint.IconUndo, Do: do} }

// OK keeps a message up for longer, until it is dismissed.
func OK() Item { return Item{Label: look.T("OK"), Do: func() {}} }
