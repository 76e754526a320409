// Package ui is home and what leads from it: the shelf, gifts, players and settings.
package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// Editor is how home reaches the editor, which it may not import.
type Editor struct {
	New        func()
	Edit       func(level model.Preset)
	FromPhotos func(files []shell.Source)
	Album      func()
	ChooseFace func(chosen func(game.Face))
}

// Start shows home, loads the library behind it, and then opens any files.
func Start(app *shell.App, editor Editor, files []fyne.URI) {
	h := newHome(app, editor, play.Host{App: app, Edit: editor.Edit})
	app.Push(h.screen)
	if !fyne.CurrentDevice().IsMobile() {
		app.Window.SetMainMenu(h.menuBar())
	}
	app.Library.OnSaveFailed(func(err error) { fyne.Do(func() { app.Fail(err) }) })

	load := func() func() {
		troubles := app.Library.Load()
		return func() {
			h.loaded = true
			h.reload()
			h.report(troubles, func() {
				if app.Drop(files); len(files) == 0 {
					h.comeBack()
				}
			})
			app.Write(func() error {
				_ = app.Library.Tidy() // what cannot be removed now is tried again at the next start
				return nil
			}, nil)
		}
	}
	go fyne.Do(func() { look.Go(load) }) // after the first frame, which needs both cores

	lifecycle := fyne.CurrentApp().Lifecycle()
	lifecycle.SetOnExitedForeground(app.Background)
	lifecycle.SetOnEnteredForeground(func() {
		app.Foreground()
		h.catchUp()
	})
}

// catchUp loads what another running copy has changed.
func (h *home) catchUp() {
	if h.loaded && h.app.Resting() {
		look.Go(func() func() {
			troubles := h.app.Library.Load()
			return func() {
				h.reload()
				h.report(troubles, func() {})
			}
		})
	}
}

// comeBack reopens the game that was on screen when the app was ended.
func (h *home) comeBack() {
	library := h.app.Library
	if saved, ok := library.SavedGame(library.CurrentPlayer().ID, h.app.Settings().Playing); ok && h.app.Resting() {
		h.host.Continue(saved)
	}
}

// report lists the files that could not be loaded. What follows waits until that
// is read, since a new screen closes every sheet and a trouble is told only once.
func (h *home) report(troubles []error, then func()) {
	if len(troubles) == 0 {
		then()
		return
	}
	text := look.Explain(errors.Join(troubles...))
	lines := look.Column(look.Gap, look.Body(text), look.Note(look.T("Everything else is as you left it.")))
	h.app.Form(look.T("Some files could not be read"), lines, look.T("OK"), paint.IconCheck, func() {}).OnClosed = then
}
