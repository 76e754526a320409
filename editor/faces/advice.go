package faces

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/editor/form"
	"picnic/editor/photos"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// usedPhoto is a photo of the list, and the row of its pair.
type usedPhoto struct {
	ref photo.Ref
	row int
}

// Advice points out photos that are missing, blurred, or too much alike.
func (l *List) Advice() fyne.CanvasObject {
	advice := look.Column(look.Gap)
	advice.Hide()
	var checked []usedPhoto
	var checking work.Job
	l.WhenChanged(func(pairs []memory.Pair, areRedrawn bool) {
		used := photosIn(pairs)
		if !areRedrawn && slices.Equal(used, checked) { // typing a name changes none
			return
		}
		checked = used
		advice.Hide()
		advice.Set() // its pictures lead to places in the list, which may have moved
		checking.Start(func(ctx context.Context) func() {
			missing, alike, blurry := check(ctx, l.form.App.Painter, used)
			return func() {
				l.pointOut(advice, i18n.T("These photos are missing. Remove them, or choose others."), missing)
				l.pointOut(advice, i18n.T("These photos look almost the same, so players may mix them up."), alike)
				l.pointOut(advice, photos.BlurryAdvice(), blurry)
			}
		})
	})
	return advice
}

func photosIn(pairs []memory.Pair) (used []usedPhoto) {
	for row, pair := range pairs {
		for _, ref := range []photo.Ref{pair.Face.Photo, pair.Partner.Photo} {
			if ref.ID != "" {
				used = append(used, usedPhoto{ref, row})
			}
		}
	}
	return used
}

// check waits for the disk.
func check(ctx context.Context, painter *paint.Painter, used []usedPhoto) (missing, alike, blurry []usedPhoto) {
	isBlurry := func(ref photo.Ref, picture *image.RGBA) bool {
		return photos.TooSmall(ref.Crop.Size(picture.Rect.Size()), photos.SharpFace)
	}
	prints := map[int]photo.Print{}
	for i := 0; i < len(used) && ctx.Err() == nil; i++ {
		ref := used[i].ref
		small, err := painter.Thumbnail(ref.ID)
		if err != nil {
			missing = append(missing, used[i])
			continue
		}
		// Only a tight crop can be too small, so only then is the whole photo read.
		if isBlurry(ref, small) {
			if whole, err := painter.Whole(ref.ID); err == nil && isBlurry(ref, whole) {
				blurry = append(blurry, used[i])
			}
		}
		prints[i] = photo.Fingerprint(ref.Crop.Cut(small))
		for j := range i {
			if other, ok := prints[j]; ok && used[i].row != used[j].row && other.Near(prints[i]) {
				alike = append(alike, used[j], used[i])
				break
			}
		}
	}
	return missing, alike, blurry
}

func (l *List) pointOut(advice *look.Group, text string, marked []usedPhoto) {
	const most = 10
	if len(marked) == 0 {
		return
	}
	var chips []fyne.CanvasObject
	for _, used := range marked[:min(most, len(marked))] {
		chips = append(chips, look.Fixed(fyne.NewSquareSize(look.Target), l.Chip(used.row, game.Face{Photo: used.ref})))
	}
	panel := form.Warning(text, look.Flow(chips...))
	panel.Show()
	advice.Add(panel)
	look.SetVisible(advice, true)
}
