package editor

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// pickPhotos offers the album and the built-in pictures. Photos that are added meanwhile are chosen.
func (e editor) pickPhotos(several bool, chosen func([]photo.ID)) {
	picks, gallery := shell.NewPicks(e.app.Sheets, several, chosen), newPhotoGallery()
	edition := 0 // changes when cells must be built again, to show new ticks
	fill := func() {
		offered := append(e.app.Library.Photos.Album(), model.Scenes()...)
		gallery.Set(len(offered), func(i int) string { return fmt.Sprint(offered[i], edition) }, func(i int) fyne.CanvasObject {
			return picks.Cell(offered[i], look.NewTappable(i18n.T("Photo %d", i+1), e.thumbnail(offered[i]), nil))
		})
	}
	fill()
	showTicks := func() {
		edition++
		fill()
	}
	add := look.NewButton(i18n.T("Add photos"), paint.IconAdd, nil)
	add.OnTapped = func() {
		e.app.Device.ChoosePhotos(func(files []shell.File) {
			e.importPhotos(files, func(ids []photo.ID) {
				picks.Tick(ids...)
				if several && len(ids) > 0 && !e.app.Device.Traits().OnePhotoAtATime {
					picks.Finish()
				}
				e.offerAnother(add)
				showTicks()
			})
		})
	}
	top := look.Column(12, e.withAdvice(add))
	if several && len(e.app.Library.Photos.Album()) > 1 {
		top.Add(picks.AllButton(e.app.Library.Photos.Album, showTicks))
	}
	sheet := picks.Open(i18n.T("Photos"), look.Column(12, top, gallery)).Widen(860)
	sheet.Fill = shell.Following(e.app.Library.Photos.Album, func([]photo.ID) { showTicks() })
	sheet.OnDrop = func(files []shell.File) {
		e.importPhotos(files, func(ids []photo.ID) {
			picks.Tick(ids...)
			showTicks()
		})
	}
}

// facesOf finds each photo's subject, and passes on a face for it.
func (e editor) facesOf(ids []photo.ID, use func([]game.Face)) {
	e.app.Tasks.Run(i18n.T("Cropping"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		faces, err := e.readFaces(ctx, ids, progress)
		if len(faces) == 0 {
			return nil, err
		}
		return func() { use(faces) }, err
	})
}

// readFaces waits for the disk. It returns the faces that could be read, or none once it is cancelled.
func (e editor) readFaces(ctx context.Context, ids []photo.ID, progress func(done, total int)) ([]game.Face, error) {
	var faces []game.Face
	var failures []error
	for i, id := range ids {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		progress(i, len(ids))
		if face, err := e.app.Library.Photos.Face(id); err != nil {
			failures = append(failures, err)
		} else {
			faces = append(faces, face)
		}
	}
	return faces, errors.Join(failures...)
}
