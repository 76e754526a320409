// Package editor makes levels: a form for each game beside its live board, and
// the album, pickers and cropper that they use.
package editor

import (
	"picnic/ui"
	"picnic/ui/i18n"
	"picnic/ui/shell"
)

// editor is what the forms and the pickers share.
type editor struct{ app *shell.App }

// For returns an app's editor.
func For(app *shell.App) ui.Editor {
	e := editor{app}
	return ui.Editor{New: e.start, Edit: e.edit, FromPhotos: e.fromPhotos, Album: e.showAlbum, ChooseFace: e.chooseFace}
}

// edit opens a level, with any changes that were left unsaved.
func (e editor) edit(id string) {
	level, found := e.app.Library.Level(id)
	if !found {
		e.app.Say(i18n.T("This level is no longer in the library."))
		return
	}
	if e.app.Library.Wrapped(id) {
		return
	}
	form := newForm(e, forEditing(level))
	e.app.Push(form.screen)
	if form.resumed {
		e.app.Offer(i18n.T("Your unsaved changes are back."), shell.Undo(form.undo))
	}
}
