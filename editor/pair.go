package editor

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// showPair offers what can be done with one face and its partner.
func (l *faceList) showPair(i int) {
	f, pair := l.form, l.pairs()[i]
	update := func(control string, change func(pair *memory.Pair)) { l.update(i, control, change) }
	column := look.Column(look.Gap, look.Fixed(fyne.NewSquareSize(96), look.NewFace(f.app.Painter, pair.Face, 0)))
	sheet := f.app.Sheets.Form(i18n.T("This picture"), column, i18n.T("Done"), paint.IconCheck, func() {})
	sheet.OnClosed = f.endUndoStep
	addWordField := func(label string, face func(pair *memory.Pair) *game.Face) {
		field := look.NewEntry(label, face(&pair).Word, func(text string) {
			update(label, func(pair *memory.Pair) { *face(pair) = wordFace(text) })
		})
		field.Most, field.OnSubmitted = game.MaxWord, func(string) { sheet.Close() }
		column.Add(field)
		if !f.app.Device.Traits().Handheld {
			field.TakeFocus()
		}
	}
	var items []shell.Item
	offerCrop := func(label string, face func(pair *memory.Pair) *game.Face) {
		if ref := face(&pair).Photo; ref.ID != "" {
			items = append(items, shell.Item{Label: label, Icon: paint.IconCrop, Do: func() {
				f.editor.crop(ref, image.Pt(1, 1), func(crop photo.Crop) {
					update("", func(pair *memory.Pair) { face(pair).Photo.Crop = crop })
					f.flushDraft()
				})
			}})
		}
	}
	own := func(pair *memory.Pair) *game.Face { return &pair.Face }
	partner := func(pair *memory.Pair) *game.Face { return &pair.Partner }
	offerCrop(i18n.T("Crop"), own)
	offerCrop(i18n.T("Crop its partner"), partner)
	if pair.Face.Word != "" {
		addWordField(i18n.T("Word"), own)
	}
	if l.words {
		addWordField(i18n.T("Pair it with a name or a word"), partner)
		items = append(items, shell.Item{Label: i18n.T("Pair it with another picture"), Icon: paint.IconSwap, Do: func() {
			f.editor.chooseFace(func(face game.Face) { update("", func(pair *memory.Pair) { pair.Partner = face }) })
		}})
	} else if i > 0 {
		items = append(items, shell.Item{Label: i18n.T("Move to the front"), Icon: paint.IconBack, Do: func() {
			l.change("", func(pairs []memory.Pair) []memory.Pair { return slices.Insert(slices.Delete(pairs, i, i+1), 0, pair) })
		}})
	}
	if !pair.Partner.IsZero() {
		items = append(items, shell.Item{Label: i18n.T("Pair it with itself"), Icon: paint.IconCopy, Do: func() {
			update("", func(pair *memory.Pair) { pair.Partner = game.Face{} })
		}})
	}
	items = append(items, shell.Item{Label: i18n.T("Remove"), Icon: paint.IconBin, Do: func() {
		l.change("", func(pairs []memory.Pair) []memory.Pair { return slices.Delete(pairs, i, i+1) })
	}})
	column.Add(look.Column(0, shell.Lines(sheet, items...)...))
}

// wordFace returns what a field's text shows on a card, which may be nothing.
func wordFace(text string) game.Face {
	if model.IsBlank(text) {
		return game.Face{}
	}
	return game.Face{Word: text}
}
