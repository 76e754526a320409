package editor

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// photoControls choose and crop the photo of a game that has just one.
type photoControls struct {
	content         *look.Group
	missing, blurry fyne.CanvasObject
}

func (f *form) photoControls(crop func()) photoControls {
	chooseButton := look.NewButton(i18n.T("Choose a photo"), paint.IconPhoto, f.pickPhoto).In(f.tone)
	cropButton := look.NewButton(i18n.T("Crop"), paint.IconCrop, crop).In(f.tone)
	f.onChange(func() { cropButton.SetEnabled(f.playable()) })
	c := photoControls{missing: warning(i18n.T("This photo is missing. Choose another.")), blurry: warning(blurryAdvice())}
	c.content = look.Column(12, look.Row(look.Stack(chooseButton), cropButton), f.message("photo"), c.missing, c.blurry)
	return c
}

func (f *form) pickPhoto() { f.editor.pickPhotos(false, f.part.takePhotos) }

func (c photoControls) showMissing() { look.SetVisible(c.missing, true) }

// showFound is for a photo that was read, and has so many pixels after its crop.
func (c photoControls) showFound(pixels image.Point) {
	look.SetVisible(c.missing, false)
	look.SetVisible(c.blurry, tooSmall(pixels, sharpPuzzle))
}

// placeUnderGrid gives a photo a crop. The grid turns with the picture, so its pieces keep their shape.
func placeUnderGrid(ref *photo.Ref, crop photo.Crop, columns, rows *int) {
	if crop.Turns%2 != ref.Crop.Turns%2 {
		*columns, *rows = *rows, *columns
	}
	ref.Crop = crop
}
