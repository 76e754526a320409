package editor

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// showPair offers what can be done with one face and its partner.
func (l *faceList) showPair(i int) {
	f, pair := l.f, l.pairs()[i]
	update := func(control string, change func(pair *memory.Pair)) {
		l.change(control, func(pairs []memory.Pair) []memory.Pair {
			if i < len(pairs) {
				change(&pairs[i])
			}
			return pairs
		})
	}
	column := look.Column(look.Gap, look.Fixed(fyne.NewSquareSize(96), look.NewFace(f.Painter, pair.Face, 0)))
	sheet := f.Form(look.T("This picture"), column, look.T("Done"), paint.IconCheck, func() {})
	sheet.OnClosed = func() { f.editing = "" }
	word := func(label string, face func(pair *memory.Pair) *game.Face) {
		field := look.NewEntry(label, face(&pair).Word, func(text string) {
			if strings.TrimSpace(text) == "" {
				text = ""
			}
			update(label, func(pair *memory.Pair) { *face(pair) = game.Face{Word: text} })
		})
		field.Most, field.OnSubmitted = game.MaxWord, func(string) { sheet.Close() }
		column.Add(field)
		if !fyne.CurrentDevice().IsMobile() {
			field.TakeFocus()
		}
	}
	var items []shell.Item
	crop := func(label string, face func(pair *memory.Pair) *game.Face) {
		if ref := face(&pair).Photo; ref.ID != "" {
			items = append(items, shell.Item{Label: label, Icon: paint.IconCrop, Do: func() {
				f.crop(ref, image.Pt(1, 1), func(crop photo.Crop) { update("", func(pair *memory.Pair) { face(pair).Photo.Crop = crop }) })
			}})
		}
	}
	own, partner := func(pair *memory.Pair) *game.Face { return &pair.Face }, func(pair *memory.Pair) *game.Face { return &pair.Partner }
	crop(look.T("Crop"), own)
	crop(look.T("Crop its partner"), partner)
	if pair.Face.Word != "" {
		word(look.T("Word"), own)
	}
	if l.words {
		word(look.T("Pair it with a name or a word"), partner)
		items = append(items, shell.Item{Label: look.T("Pair it with another picture"), Icon: paint.IconSwap, Do: func() {
			f.chooseFace(func(face game.Face) { update("", func(pair *memory.Pair) { pair.Partner = face }) })
		}})
	} else if i > 0 {
		items = append(items, shell.Item{Label: look.T("Move to the front"), Icon: paint.IconBack, Do: func() {
			l.change("", func(pairs []memory.Pair) []memory.Pair { return slices.Insert(slices.Delete(pairs, i, i+1), 0, pair) })
		}})
	}
	if !pair.Partner.IsZero() {
		items = append(items, shell.Item{Label: look.T("Pair it with itself"), Icon: paint.IconCopy, Do: func() {
			update("", func(pair *memory.Pair) { pair.Partner = game.Face{} })
		}})
	}
	items = append(items, shell.Item{Label: look.T("Remove"), Icon: paint.IconBin, Do: func() {
		l.change("", func(pairs []memory.Pair) []memory.Pair { return slices.Delete(pairs, i, i+1) })
	}})
	column.Add(look.Column(0, shell.Lines(sheet, items...)...))
}
