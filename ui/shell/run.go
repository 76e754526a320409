package shell

import (
	"cmp"

	"fyne.io/fyne/v2"

	"picnic/model"
)

// Run shows the window until the app quits, and then closes the library.
func (a *App) Run() error {
	if !fyne.CurrentDevice().IsMobile() {
		a.Window.Resize(fyne.NewSize(cmp.Or(a.settings.WindowWidth, 1100), cmp.Or(a.settings.WindowHeight, 760)))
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
