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

// isPlaced tells a crop that a person chose from one that only trims a photo to a grid.
func isPlaced(crop photo.Crop) bool {
	return crop.Turns != 0 || crop.W != 0 && max(crop.W, crop.H) < 0.99
}
