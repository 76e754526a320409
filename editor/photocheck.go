package editor

import (
	"context"
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
)

// The least pixels on a crop's shorter side for it to look sharp.
const (
	sharpPuzzle = 450
	sharpFace   = 160
)

func tooSmall(crop image.Point, sharp int) bool { return min(crop.X, crop.Y) < sharp }

func blurryAdvice() string {
	return i18n.T("This is too small to look sharp. If it is cropped, zoom out. If not, choose a larger photo.")
}

// checkPhotos points out photos that are missing, blurred, or too much alike.
func (l *faceList) checkPhotos(advice *look.Group) {
	var faces []game.Face
	var owner []int // the pair that each face is in
	for i, pair := range l.pairs() {
		for _, face := range []game.Face{pair.Face, pair.Partner} {
			if face.Photo.ID != "" {
				faces = append(faces, face)
				owner = append(owner, i)
			}
		}
	}
	painter := l.form.app.Painter
	advice.Hide()
	advice.Set() // its pictures lead to places in the list, which may have moved
	l.checking.Start(func(ctx context.Context) func() {
		var missing, blurry, alike []int
		prints := map[int]photo.Print{}
		for i := 0; i < len(faces) && ctx.Err() == nil; i++ {
			ref := faces[i].Photo
			small, err := painter.Thumbnail(ref.ID)
			if err != nil {
				missing = append(missing, i)
				continue
			}
			// Only a tight crop can be too small, so only then is the whole photo read.
			if tooSmall(ref.Crop.Size(small.Rect.Size()), sharpFace) {
				if whole, err := painter.Whole(ref.ID); err == nil && tooSmall(ref.Crop.Size(whole.Rect.Size()), sharpFace) {
					blurry = append(blurry, i)
				}
			}
			prints[i] = photo.Fingerprint(ref.Crop.Cut(small))
			for j := range i {
				if other, ok := prints[j]; ok && owner[i] != owner[j] && other.Near(prints[i]) {
					alike = append(alike, j, i)
					break
				}
			}
		}
		return func() {
			pointOut := func(text string, marked []int) {
				const most = 10
				var chips []fyne.CanvasObject
				for _, i := range marked[:min(most, len(marked))] {
					chips = append(chips, look.Fixed(fyne.NewSquareSize(look.Target), l.chip(owner[i], faces[i])))
				}
				if len(chips) > 0 {
					panel := warning(text, look.Flow(chips...))
					panel.Show()
					advice.Add(panel)
				}
			}
			pointOut(i18n.T("These photos are missing. Remove them, or choose others."), missing)
			pointOut(i18n.T("These photos look almost the same, so players may mix them up."), alike)
			pointOut(blurryAdvice(), blurry)
			look.SetVisible(advice, len(advice.Parts()) > 0)
		}
	})
}
