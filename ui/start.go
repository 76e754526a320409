// Package ui is home and what leads from it: the shelf, gifts, players and settings.
package ui

import (
	"errors"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// Editor is how home reaches the editor, which it may not import.
type Editor struct {
	New        func()
	Edit       func(level string)
	FromPhotos func(files []shell.File)
	Album      func()
	ChooseFace func(chosen func(game.Face))
}

// Start shows home, loads the library behind it, and then opens any files.
func Start(app *core.App, editor Editor, files []shell.File) {
	h := &home{app: app, editor: editor, host: Host(app, editor)}
	h.build()
	app.Library.OnUnsaved(func(err error) { work.Post(func() { showUnsaved(app, err) }) })

	load := func() func() {
		troubles := app.Library.Load()
		return func() {
			h.loaded = true
			h.showLoaded(troubles)
			if len(files) > 0 {
				app.ChangeSettings(func(s *model.Settings) { s.Playing = "" }) // or that game would reopen at some later start
				app.Open(files)
			} else {
				app.Sheets.WhenFree(h.reopenGame)
			}
			work.Go(func() func() {
				_ = app.Library.Bin.Tidy() // what cannot be erased now is tried again at the next start
				return nil
			})
		}
	}
	if app.Device.Traits().ShowsLoading {
		show := load()
		show()
	} else {
		go work.Post(func() { work.Go(load) }) // after the first frame, which needs both cores
	}

	app.Device.Watch(app.Background, func() {
		app.Sound.SetBackground(false)
		h.loadChanges()
	})
}

// loadChanges loads what the terminal or a sync tool has changed.
func (h *home) loadChanges() {
	if h.loaded {
		work.Go(func() func() {
			troubles := h.app.Library.Load()
			return func() { h.showLoaded(troubles) }
		})
	}
}

// reopenGame reopens the game that was on screen when the app was ended.
func (h *home) reopenGame() {
	lib := h.app.Library
	if saved, ok := lib.Games.Latest(lib.Players.Current().ID, h.app.Settings().Playing); ok && h.app.IsAtHome() {
		h.host.Continue(saved.ID)
	}
}

// showLoaded shows what the library has loaded, and lists the files that it could not.
func (h *home) showLoaded(troubles []error) {
	h.app.ApplySettings()
	h.reload()
	if len(troubles) > 0 {
		h.app.Sheets.Warn(i18n.T("Some files could not be read"), look.Body(i18n.Explain(errors.Join(troubles...))), look.Note(i18n.T("Everything else is as you left it.")))
	}
}
