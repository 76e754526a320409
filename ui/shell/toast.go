package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// toast is a short message, clear of the buttons of the screen that it is on.
type toast struct {
	holder *look.Group
	timer  work.Timer
	// stage is where the screen lies, and screen what it is.
	stage   look.Box
	screen  *Screen
	lasting bool
	// undo is what its button does, if that is to undo something.
	undo func()
}

// Say shows a short message for a few seconds.
func (a *App) Say(text string) { a.toast.show(4*time.Second, look.Body(text).In(look.Ground)) }

// Offer shows a short message with something to do about it, such as Undo.
func (a *App) Offer(text string, action Item) {
	button := look.NewButton(action.Label, action.Icon, func() {
		a.HideToast()
		action.Do()
	})
	a.toast.show(9*time.Second, look.Body(text).In(look.Ground).Cut(6), button)
	if action.Icon == paint.IconUndo {
		a.toast.undo = button.OnTapped
	}
}

// Announce says how long work ended. The message stays through a change of screen.
func (a *App) Announce(text string) { a.AnnounceWith(text, OK()) }

// AnnounceWith is Announce with something to do next.
func (a *App) AnnounceWith(text string, action Item) {
	a.Offer(text, action)
	a.toast.lasting = true
}

// Prompt says what to do next, until that is done or another message comes.
func (a *App) Prompt(text string, action Item) {
	a.Offer(text, action)
	a.toast.timer.Stop()
}

// HideToast removes the message.
func (a *App) HideToast() {
	a.toast.timer.Stop()
	a.toast.hide()
}

func (t *toast) hide() {
	t.undo = nil
	t.holder.Set()
}

func (t *toast) show(duration time.Duration, items ...fyne.CanvasObject) {
	t.lasting, t.undo = false, nil
	t.holder.Set(look.Plate(look.Ink, look.Radius), look.Pad(12, 4, look.Space(0, 40), look.Row(items...)))
	t.arrange()
	t.timer.After(duration, t.hide)
}

func (t *toast) arrange() {
	const widest = 460
	stage := t.stage
	if t.screen == nil {
		return
	}
	if t.screen.FillsWindow && (stage.Width < 800 || stage.Width <= stage.Height || stage.Height < 480) {
		const back = look.Target + look.Gap
		width := min(widest, stage.Width-back-4)
		look.Place(t.holder, max(back, (stage.Width-width)/2), stage.Y+4, width, t.holder.HeightFor(width))
		return
	}
	bottom := stage.Y + stage.Height
	look.Walk(t.screen.Content, func(object fyne.CanvasObject, at fyne.Position) bool {
		if object == t.screen.Foot && at.Y > stage.Height/2 {
			bottom = stage.Y + at.Y
		}
		return t.screen.Foot != nil
	})
	width := min(widest, stage.Width-2*look.Gap)
	height := t.holder.HeightFor(width)
	look.Place(t.holder, (stage.Width-width)/2, bottom-height-look.Gap, width, height)
}
