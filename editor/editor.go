// Package editor makes levels: a form for each game beside its live board, and
// the album, pickers and cropper that they use.
package editor

import (
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/shell"
)

// editor is what the forms and the pickers share.
type editor struct{ app *core.App }

// For returns an app's editor.
func For(app *core.App) core.Editor {
	e := editor{app}
	return core.Editor{New: e.start, Edit: e.edit, FromPhotos: e.fromPhotos, Album: e.showAlbum, ChooseFace: e.chooseFace}
}

// edit opens a level, with any changes that were left unsaved.
func (e editor) edit(id string) {
	level, found := e.app.Library.Levels.Find(id)
	if !found {
		e.app.Messages.Say(i18n.T("This level is no longer in the library."))
		return
	}
	if e.app.Library.Gifts.IsWrapped(id) {
		return
	}
	form := newForm(e, forEditing(level))
	e.app.Screens.Push(form.screen)
	if form.resumed {
		e.app.Messages.Offer(i18n.T("Your unsaved changes are back."), shell.Undo(form.undo))
	}
}
