package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// showLevelMenu offers what can be done to a level. A wrapped gift can only be
// played or put away, since anything else would give it away.
func (h *home) showLevelMenu(e entry) {
	app, level, name := h.app, e.preset, shell.LevelName(e.preset)
	var items []shell.Item
	offer := func(when bool, label string, icon paint.Icon, do func()) {
		if when {
			items = append(items, shell.Item{Label: label, Icon: icon, Do: do})
		}
	}
	offer(true, i18n.T("Play"), paint.IconPlay, func() { h.host.Play(level) })
	offer(!e.wrapped && level.Gift != nil, i18n.T("Read the message"), paint.IconGift, func() {
		app.Sheet(name, shell.GiftCard(*level.Gift))
	})
	offer(!e.wrapped && level.IsBuiltIn(), i18n.T("Edit a copy"), paint.IconEdit, func() { h.editor.Edit(level) })
	offer(!e.wrapped && !level.IsBuiltIn(), i18n.T("Edit"), paint.IconEdit, func() { h.editor.Edit(level) })
	offer(!e.wrapped && !level.IsBuiltIn(), i18n.T("Send"), paint.IconSend, func() { Send(app, level) })
	offer(!e.wrapped, i18n.T("Duplicate"), paint.IconCopy, func() {
		_, err := app.Library.Duplicate(level.ID, shell.CopyName(level))
		app.Fail(err)
		h.reload()
		h.page.To(0)
	})
	offer(!level.IsBuiltIn(), i18n.T("Rename"), paint.IconWord, func() { h.rename(level, name) })
	offer(!level.IsBuiltIn(), i18n.T("Delete"), paint.IconBin, func() {
		app.Remove(library.Item{Type: library.Level, ID: level.ID}, i18n.T("%s is in the bin.", name), h.reload)
	})
	app.Menu(name, items...)
}

func (h *home) rename(level model.Preset, name string) {
	h.app.Ask(i18n.T("Rename"), name, model.MaxName, func(name string) {
		h.app.Fail(h.app.Library.Rename(level.ID, name))
		h.reload()
	})
}

// chooseLevels shows levels to tick, and passes on those ticked.
func chooseLevels(app *shell.App, title string, offered []entry, ticked []string, chosen func(ids []string)) {
	ticked = slices.Clone(ticked)
	shelf := newCardGallery()
	shelf.Set(len(offered), func(i int) string { return offered[i].preset.ID }, func(i int) fyne.CanvasObject {
		id := offered[i].preset.ID
		card := levelCard(app, offered[i], nil, nil)
		card.Selected = slices.Contains(ticked, id)
		card.OnTapped = func() {
			ticked = slices.DeleteFunc(ticked, func(other string) bool { return other == id })
			card.Selected = !card.Selected
			if card.Selected {
				ticked = append(ticked, id)
			}
			card.Refresh()
		}
		return card
	})
	app.Form(title, look.Pad(0, 4, shelf), i18n.T("Done"), paint.IconCheck, func() { chosen(ticked) }).Widen(860)
}
