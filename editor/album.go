package editor

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func newPhotoGallery() *look.Gallery { return look.NewGallery(96, look.Square) }

func (e editor) thumbnail(id photo.ID) fyne.CanvasObject {
	return look.NewFace(e.app.Painter, game.Face{Photo: photo.Ref{ID: id}}, 0)
}

// fillGallery gives a gallery a cell for each photo.
func (e editor) fillGallery(gallery *look.Gallery, ids []photo.ID, tapped func(photo.ID)) {
	key := func(i int) string { return fmt.Sprint(i, ids[i], e.app.Painter.Retries()) }
	gallery.Set(len(ids), key, func(i int) fyne.CanvasObject {
		return look.NewTappable(i18n.T("Photo %d", i+1), e.thumbnail(ids[i]), func() { tapped(ids[i]) })
	})
}

// showAlbum shows every photo that was brought in.
func (e editor) showAlbum() {
	gallery := newPhotoGallery()
	empty := e.app.Empty("📷", i18n.T("No photos yet. Add some, and every game can use them."))
	fill := func() {
		album := e.app.Library.Photos.Album()
		look.SetVisible(empty, len(album) == 0)
		e.fillGallery(gallery, album, e.showPhoto)
	}
	add := look.NewButton(i18n.T("Add photos"), paint.IconAdd, nil).As(look.Filled)
	take := func(files []shell.File) {
		e.importPhotos(files, func([]photo.ID) {
			e.offerAnother(add)
			fill()
		})
	}
	add.OnTapped = func() { e.app.Device.ChoosePhotos(take) }
	foot := look.Narrow(440, look.Pad(12, look.Gap, e.withAdvice(add)))
	e.app.Screens.Push(&shell.Screen{
		Content: look.Frame(e.app.Bar(i18n.T("Photo album")), look.NewScroll(look.Pad(12, look.Gap, look.Column(0, gallery, empty))), foot),
		Foot:    foot, Fill: fill, OnDrop: take,
	})
}

// withAdvice adds a word on photos, where they cannot just be dropped on the window.
func (e editor) withAdvice(add *look.Button) fyne.CanvasObject {
	if traits := e.app.Device.Traits(); traits.Handheld {
		return look.Column(4, add, look.Note(traits.PhotoAdvice).Centred())
	}
	return add
}

// offerAnother relabels the button, if the picker gives one photo at a time.
func (e editor) offerAnother(add *look.Button) {
	if e.app.Device.Traits().OnePhotoAtATime {
		add.Label = i18n.T("Add another")
		add.Refresh()
	}
}

// showPhoto shows one photo of the album, and the levels that use it.
func (e editor) showPhoto(id photo.ID) {
	use := i18n.T("No level uses it yet.")
	if users := naming.OfUsers(e.app.Library, id); users != "" {
		use = i18n.T("Used in: %s. They keep it if it leaves the album.", users)
	}
	picture := look.NewPicture(fyne.NewSize(0, 260), func(size image.Point) *image.RGBA { return e.app.Painter.Contained(photo.Ref{ID: id}, size) })
	remove := look.NewButton(i18n.T("Remove"), paint.IconBin, nil)
	puzzle := look.NewButton(i18n.T("Make a puzzle"), paint.IconPuzzle, nil).As(look.Filled)
	name, complaint := e.photoNameField(id)
	closeCrop := look.NewButton(i18n.T("Close-up"), paint.IconCrop, nil)
	sheet := e.app.Sheets.Open(i18n.T("Photo"), look.Column(look.Gap, picture, look.Row(name, closeCrop), complaint, look.Body(use)), remove, puzzle)
	nameAtFirst := name.Text
	sheet.OnClosed = func() { e.offerToCorrect(id, nameAtFirst) }
	name.OnSubmitted = func(string) { sheet.Close() }
	remove.OnTapped = sheet.Then(func() {
		e.app.Remove(i18n.T("The photo is in the bin."), library.PhotoItem(id))
	})
	puzzle.OnTapped = sheet.Then(func() { e.puzzleOf(id) })
	closeCrop.OnTapped = sheet.Then(func() { e.cropPortrait(id) })
}

// cropPortrait sets the close crop that a photo has on cards, on tiles and as a player's face.
func (e editor) cropPortrait(id photo.ID) {
	e.facesOf([]photo.ID{id}, func(faces []game.Face) {
		for _, face := range faces {
			e.crop(face.Photo, image.Pt(1, 1), func(crop photo.Crop) { e.app.Fail(e.app.Library.Portraits.Remember(id, model.Portrait{Crop: crop})) })
		}
	})
}
