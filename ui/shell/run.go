package shell

import (
	"cmp"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/work"
)

// Run shows the window until the app quits, and then closes the library. It
// calls start to put the first screen up.
func (a *App) Run(start func()) error {
	onStarted := func() { go stopWorkOnSignal() }
	if !a.Device.Traits().OwnWindow {
		onStarted = sync.OnceFunc(start) // until its loop runs, a phone's driver does a fyne.Do on the goroutine that asks
	} else {
		a.Window.Resize(a.firstSize())
		// Reading the fonts takes about as long as opening the window, so both go on at once.
		waitForFonts := look.LoadFonts()
		a.Window.Show()
		waitForFonts()
		start()
	}
	fyne.CurrentApp().Lifecycle().SetOnStarted(onStarted)
	a.Window.SetCloseIntercept(a.Quit)
	a.Window.SetOnClosed(work.Stop)
	a.Window.ShowAndRun()
	if !a.closed { // by a signal, as when the system shuts down
		a.Background()
	}
	return a.Library.Close()
}

func (a *App) firstSize() fyne.Size {
	size := fyne.NewSize(cmp.Or(a.Settings().WindowWidth, 1100), cmp.Or(a.Settings().WindowHeight, 760))
	return size.Min(cmp.Or(a.Device.Traits().LargestWindow, size))
}

// stopWorkOnSignal waits for one of those on which Fyne quits.
func stopWorkOnSignal() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	<-signals
	work.Stop()
}

// IsBusy reports whether a task is under way.
func (a *App) IsBusy() bool { return a.taskTitle() != "" }

func (a *App) taskTitle() string {
	if i := slices.IndexFunc(a.sheets, func(s *Sheet) bool { return s.task != "" }); i >= 0 {
		return a.sheets[i].task
	}
	return ""
}

// Quit closes the window, but asks first if that would end a task or lose a change.
func (a *App) Quit() {
	if a.quitQuestion != nil {
		a.quitQuestion.Close()
	}
	if a.IsBusy() {
		a.askToQuit(Warning(i18n.T("This is not finished yet: %s. Closing Picnic cancels it.", a.taskTitle())))
		return
	}
	call(a.Front().OnAway)
	if err := a.Library.Flush(); err != nil {
		a.askToQuit(Warning(i18n.T("Your latest changes are not saved yet. Closing Picnic loses them.")), look.Note(i18n.Explain(err)))
		return
	}
	a.closeWindow()
}

func (a *App) askToQuit(reasons ...fyne.CanvasObject) {
	a.quitQuestion = a.Confirm(i18n.T("Close Picnic?"), look.Column(look.Gap, reasons...), Item{Label: i18n.T("Close anyway"), Do: a.closeWindow}).Lasting()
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

// Background hands everything to the library, and silences the app. It waits for nothing.
func (a *App) Background() {
	a.Sound.SetBackground(true)
	call(a.Front().OnAway)
	if a.Device.Traits().OwnWindow && !a.Window.FullScreen() {
		a.rememberSize()
	}
}

func (a *App) rememberSize() {
	size, settings := a.Window.Canvas().Size(), a.Settings()
	if size != fyne.NewSize(settings.WindowWidth, settings.WindowHeight) {
		a.ChangeSettings(func(s *model.Settings) { s.WindowWidth, s.WindowHeight = size.Width, size.Height })
	}
}

// Foreground undoes Background's silence.
func (a *App) Foreground() { a.Sound.SetBackground(false) }
