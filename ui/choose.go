package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// chooseEntries shows entries to tick, and passes on those ticked.
func chooseEntries(app *core.App, title string, offered []entry, ticked []string, chosen func(ids []string)) {
	ticked = slices.Clone(ticked)
	shelf := newCardGallery()
	shelf.Set(len(offered), func(i int) string { return offered[i].id() }, func(i int) fyne.CanvasObject {
		id := offered[i].id()
		card := newCard(app, offered[i], nil, nil)
		card.Selected = slices.Contains(ticked, id)
		card.OnTapped = func() {
			ticked = toggled(ticked, id)
			card.SetSelected(slices.Contains(ticked, id))
		}
		return card
	})
	app.Sheets.Form(title, look.Pad(0, 4, shelf), i18n.T("Done"), paint.IconCheck, func() { chosen(ticked) }).Widen(860)
}

// toggled returns a list without an id, or with it at the end if it was not there.
func toggled(ids []string, id string) []string {
	if i := slices.Index(ids, id); i >= 0 {
		return slices.Delete(ids, i, i+1)
	}
	return append(ids, id)
}

// askToAddLevels offers the levels that a collection lacks, except those still wrapped.
func askToAddLevels(app *core.App, inside []string, change collectionChanger) {
	isInside := setOf(inside)
	levels := readEntries(app.Library).levels(slices.Concat(app.Library.Levels.All(), model.BuiltIn()))
	others := slices.DeleteFunc(levels, func(e entry) bool { return e.wrapped || isInside[e.id()] })
	chooseEntries(app, i18n.T("Add levels"), others, nil, func(ids []string) {
		if len(ids) > 0 {
			change(func(c *model.Collection) { c.Add(ids...) })
		}
	})
}
