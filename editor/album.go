package editor

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/photo"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func newPhotoGallery() *look.Gallery { return look.NewGallery(96, look.Square) }

func (e editor) thumbnail(id photo.ID) fyne.CanvasObject {
	return look.NewFace(e.Painter, game.Face{Photo: photo.Ref{ID: id}}, 0)
}

func phoneAdvice() string {
	if runtime.GOOS == "ios" {
		return look.T("Picnic reads photos from Files. In Photos, tap Share and then Save to Files first.")
	}
	return look.T("Photos stay on this device.")
}

// showAlbum shows every photo that was brought in.
func (e editor) showAlbum() {
	gallery := newPhotoGallery()
	empty := e.Empty("📷", look.T("No photos yet. Add some, and every game can use them."))
	fill := func() {
		album := e.Library.Album()
		look.SetVisible(empty, len(album) == 0)
		gallery.Set(len(album), func(i int) string { return fmt.Sprint(i, album[i]) }, func(i int) fyne.CanvasObject {
			return look.NewTappable(look.T("Photo %d", i+1), e.thumbnail(album[i]), func() { e.showPhoto(album[i]) })
		})
	}
	add := look.NewButton(look.T("Add photos"), paint.IconAdd, nil).As(look.Filled)
	take := func(files []shell.Source) {
		e.importPhotos(files, onUIThread(func([]photo.ID) {
			offerAnother(add)
			fill()
		}))
	}
	add.OnTapped = func() { e.browse(take) }
	foot := look.Narrow(440, look.Pad(12, look.Gap, withPhoneAdvice(add)))
	e.Push(&shell.Screen{
		Content: look.Frame(e.Bar(look.T("Photo album")), look.NewScroll(look.Pad(12, look.Gap, look.Column(0, gallery, empty))), foot),
		Foot:    foot, OnShow: fill, OnDrop: take,
	})
}

func withPhoneAdvice(add *look.Button) fyne.CanvasObject {
	if fyne.CurrentDevice().IsMobile() {
		return look.Column(4, add, look.Note(phoneAdvice()).Centred())
	}
	return add
}

// offerAnother words a button for phones, whose pickers give one photo at a time.
func offerAnother(add *look.Button) {
	if fyne.CurrentDevice().IsMobile() {
		add.Label = look.T("Add another")
		add.Refresh()
	}
}

// showPhoto shows one photo of the album, and the levels that use it.
func (e editor) showPhoto(id photo.ID) {
	use := look.T("No level uses it yet.")
	if users := e.PhotoUsers(id); users != "" {
		use = look.T("Used in: %s. They keep it if it leaves the album.", users)
	}
	picture := look.NewPicture(fyne.NewSize(0, 260), func(size image.Point) *image.RGBA { return e.Painter.Contained(id, size) })
	remove := look.NewButton(look.T("Remove"), paint.IconBin, nil)
	puzzle := look.NewButton(look.T("Make a puzzle"), paint.IconPuzzle, nil).As(look.Filled)
	sheet := e.Sheet(look.T("Photo"), look.Column(look.Gap, picture, look.Body(use)), remove, puzzle)
	refresh := e.Front().OnShow
	remove.OnTapped = sheet.Then(func() {
		e.Remove(library.PhotoItem(id), look.T("The photo is in the bin."), refresh)
	})
	puzzle.OnTapped = sheet.Then(func() {
		e.Task(look.T("Opening"), func(ctx context.Context, _ func(int, int)) (func(), error) { return e.levelOf(ctx, []photo.ID{id}) })
	})
}

// pickPhotos offers the album and the built-in pictures. Photos that are added meanwhile are chosen.
func (e editor) pickPhotos(several bool, chosen func([]photo.ID)) {
	picks, gallery := newPicks(e, several, chosen), newPhotoGallery()
	added := 0
	fill := func() {
		offered := append(e.Library.Album(), model.Scenes()...)
		gallery.Set(len(offered), func(i int) string { return fmt.Sprint(offered[i], added) }, func(i int) fyne.CanvasObject {
			return picks.cell(offered[i], look.T("Photo %d", i+1), e.thumbnail(offered[i]))
		})
	}
	fill()
	add := look.NewButton(look.T("Add photos"), paint.IconAdd, nil)
	add.OnTapped = func() {
		e.browse(func(files []shell.Source) {
			e.importPhotos(files, onUIThread(func(ids []photo.ID) {
				added++
				// A desk's browser has already let the person choose all that they want.
				if picks.tick(ids...); several && len(ids) > 0 && !fyne.CurrentDevice().IsMobile() {
					picks.finish()
				}
				offerAnother(add)
				fill()
			}))
		})
	}
	picks.open(look.T("Photos"), look.Column(12, withPhoneAdvice(add), gallery)).Widen(860)
}

// facesOf finds each photo's subject, and passes on a face for it.
func (e editor) facesOf(ids []photo.ID, use func([]game.Face)) {
	e.Task(look.T("Cropping"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		var faces []game.Face
		var failures []error
		for i, id := range ids {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			progress(i, len(ids))
			if face, err := model.PhotoFace(e.Library.Thumbnail, id); err != nil {
				failures = append(failures, err)
			} else {
				faces = append(faces, face)
			}
		}
		return func() { use(faces) }, errors.Join(failures...)
	})
}
