package shell

import (
	"cmp"
	"slices"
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
		a.Window.Resize(fyne.NewSize(cmp.Or(a.Settings().WindowWidth, 1100), cmp.Or(a.Settings().WindowHeight, 760)))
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
	a.Window.SetCloseIntercept(a.Quit)
	a.Window.ShowAndRun()
	if !a.closed { // by a signal, as when the system shuts down
		a.Background()
	}
	return a.Library.Close()
}

// Quit closes the window, but asks first if that would end a task or lose a change.
func (a *App) Quit() {
	if a.quitQuestion != nil {
		a.quitQuestion.Close()
	}
	if i := slices.IndexFunc(a.sheets, func(s *Sheet) bool { return s.task != "" }); i >= 0 {
		a.askToQuit(Warning(look.T("This is not finished yet: %s. Closing Picnic cancels it.", a.sheets[i].task)))
		return
	}
	call(a.Front().OnAway)
	if err := a.Library.Flush(); err != nil {
		a.askToQuit(Warning(look.T("Your latest changes are not saved yet. Closing Picnic loses them.")), look.Note(look.Explain(err)))
		return
	}
	a.closeWindow()
}

func (a *App) askToQuit(reasons ...fyne.CanvasObject) {
	a.quitQuestion = a.Confirm(look.T("Close Picnic?"), look.Column(look.Gap, reasons...), Item{Label: look.T("Close anyway"), Do: a.closeWindow}).Lasting()
}

func (a *App) closeWindow() {
	a.closed = true
	a.waiting = nil
	for _, sheet := range slices.Backward(slices.Clone(a.sheets)) {
		sheet.remove()
	}
	a.Home()
	a.Background()
	a.Window.Close()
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

// Background saves everything, and silences the app.
func (a *App) Background() {
	a.Sound.SetBackground(true)
	call(a.Front().OnAway)
	if fyne.CurrentDevice().IsMobile() {
		_ = a.Library.Flush() // it is the last sure chance, and a failure shows in the banner
	} else if !a.Window.FullScreen() {
		a.rememberSize()
	}
}

func (a *App) rememberSize() {
	size, settings := a.Window.Canvas().Size(), a.Settings()
	if size != fyne.NewSize(settings.WindowWidth, settings.WindowHeight) {
		a.Change(func(s *model.Settings) { s.WindowWidth, s.WindowHeight = size.Width, size.Height })
	}
}

// Foreground undoes Background's silence.
func (a *App) Foreground() { a.Sound.SetBackground(false) }
