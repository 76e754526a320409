// Package editor makes levels: a form for each game beside its live board, and
// the album, pickers and cropper that they use.
package editor

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// editor is what the forms and the pickers share.
type editor struct{ app *shell.App }

// For returns an app's editor.
func For(app *shell.App) ui.Editor {
	e := editor{app}
	return ui.Editor{New: e.start, Edit: e.edit, FromPhotos: e.fromPhotos, Album: e.showAlbum, ChooseFace: e.chooseFace}
}

// start asks what to make.
func (e editor) start() {
	offer := func(level model.Preset, title, note string, do func()) fyne.CanvasObject {
		return look.NewTappable(title, shell.LineCard(play.Cover(e.app.Painter, level, false), title, note), do)
	}
	items := []fyne.CanvasObject{e.draftList()}
	fromPhoto := look.NewButton(i18n.T("Start from a photo"), paint.IconPhoto, func() { e.app.Device.ChoosePhotos(e.fromPhotos) }).As(look.Filled)
	advice := e.app.Device.Traits().PhotoAdvice
	items = append(items, look.Stack(look.Space(0, 64), fromPhoto), look.Note(advice).Centred(), look.Heading(i18n.T("Or choose a game")))

	for _, game := range play.Games() {
		level := e.sample(game.Kind)
		items = append(items, offer(level, game.Name, makerOf(game.Kind).summary, func() {
			form := newForm(e, level)
			form.hasSamples = true
			e.app.Replace(form.screen)
		}))
	}
	screen := e.app.Page(i18n.T("Make a level"), items...)
	screen.Focus = fromPhoto
	e.app.Push(screen)
}

// edit opens a level, with any changes that were left unsaved.
func (e editor) edit(level model.Preset) {
	if e.app.Library.Wrapped(level.ID) {
		return
	}
	if level.IsBuiltIn() {
		level.Name = shell.CopyName(level)
	}
	form := newForm(e, level)
	e.app.Push(form.screen)
	drafts := e.app.Library.Drafts()
	if i := slices.IndexFunc(drafts, func(d model.Draft) bool { return isEditOf(d, level) }); i >= 0 {
		form.bringBack(drafts[i])
	}
}

// fromPhotos makes a finished level of some files: a puzzle of one photo, a memory game of several.
func (e editor) fromPhotos(files []shell.File) { e.importPhotos(files, e.levelOf) }

func (e editor) levelOf(_ context.Context, ids []photo.ID) (apply func(), err error) {
	var level model.Preset
	switch len(ids) {
	case 0:
		return nil, nil
	case 1:
		level, err = model.NewPuzzle(e.app.Library.Picture, e.freeName(puzzle.Kind), ids[0], 0, 0)
	default:
		level, err = model.NewMemory(e.app.Library.Thumbnail, e.freeName(memory.Kind), ids[:min(len(ids), memory.MaxPairs)])
	}
	if err != nil {
		return nil, err
	}
	return func() {
		form := newForm(e, level)
		e.app.Home()
		e.app.Push(form.screen)
		form.saved = model.Preset{}
		form.keepDraft()
	}, nil
}
