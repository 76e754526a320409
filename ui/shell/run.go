package shell

import (
	"cmp"
	"sync"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/look"
)

// Run shows the window until the app quits, and then closes the library. It
// calls start, to put the first screen up, before the first frame.
func (a *App) Run(start func()) error {
	if fyne.CurrentDevice().IsMobile() {
		// Until its loop runs, that driver does a fyne.Do on the goroutine that asks.
		fyne.CurrentApp().Lifecycle().SetOnStarted(sync.OnceFunc(start))
	} else {
		a.Window.Resize(fyne.NewSize(cmp.Or(a.settings.WindowWidth, 1100), cmp.Or(a.settings.WindowHeight, 760)))
		// Reading the fonts takes about as long as opening the window, so both go on at once.
		var fonts sync.WaitGroup
		fonts.Go(func() {
			fyne.MeasureText(" ", 1, fyne.TextStyle{Bold: true})
			fyne.MeasureText(" ", 1, fyne.TextStyle{})
		})
		a.opened = func() {
			fonts.Wait()
			start()
		}
	}
	closed := false
	a.Window.SetCloseIntercept(func() {
		closed = true
		a.Home()
		a.Background()
		a.Window.Close()
	})
	a.Window.ShowAndRun()
	if !closed { // by a signal, as when the system shuts down
		a.Background()
	}
	return a.Library.Close()
}

// root is the window's content. It sets the smallest window, whatever is in it.
type root struct {
	look.Composite
	app   *App
	scale float32
}

// MinSize is Fyne's only call when a window has opened, and before each frame.
// It makes none when the window moves to a screen of another scale.
func (r *root) MinSize() fyne.Size {
	if opened := r.app.opened; opened != nil {
		r.app.opened, r.scale = nil, look.Scale()
		opened()
	}
	if scale := look.Scale(); scale != r.scale {
		r.scale = scale
		look.RefreshAll(r.Composite)
		for _, sheet := range r.app.sheets {
			look.RefreshAll(sheet)
		}
	}
	return fyne.NewSize(320, 280)
}

// Background saves everything at once, and silences the app. On a phone it is
// the last sure chance to.
func (a *App) Background() {
	a.Sound.SetBackground(true)
	call(a.Front().OnAway)
	size := a.Window.Canvas().Size()
	resized := size != fyne.NewSize(a.settings.WindowWidth, a.settings.WindowHeight)
	if resized && !a.Window.FullScreen() && !fyne.CurrentDevice().IsMobile() {
		a.Remember(func(s *model.Settings) { s.WindowWidth, s.WindowHeight = size.Width, size.Height })
	}
	a.writes.wait()
	_ = a.Library.Flush() // what fails here has failed before, and was reported then
}

// Foreground undoes Background's silence.
func (a *App) Foreground() { a.Sound.SetBackground(false) }
