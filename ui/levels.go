package ui

import (
	"slices"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// menu gathers the lines of a menu.
type menu []shell.Item

func (m *menu) offer(when bool, label string, icon paint.Icon, do func()) {
	if when {
		*m = append(*m, shell.Item{Label: label, Icon: icon, Do: do})
	}
}

// levelMenu has what can be done to a level. A wrapped gift
// can only be played or put away, since anything else would give it away.
func (h *home) levelMenu(e entry, host play.Host) (items menu) {
	app, level, name := h.app, e.preset, e.name()
	isOwn := !level.IsBuiltIn()
	items.offer(true, i18n.T("Play"), paint.IconPlay, func() { host.Play(level.ID) })
	items.offer(!e.wrapped && !isOwn, i18n.T("Edit a copy"), paint.IconEdit, func() { h.editor.Edit(level.ID) })
	items.offer(!e.wrapped && isOwn, i18n.T("Edit"), paint.IconEdit, func() { h.editor.Edit(level.ID) })
	items.offer(!e.wrapped && isOwn, i18n.T("Send"), paint.IconSend, func() { h.send(level.ID) })
	items.offer(!e.wrapped, i18n.T("Duplicate"), paint.IconCopy, func() {
		_, err := app.Library.Duplicate(level.ID, shell.CopyName(level))
		app.Fail(err)
		app.Home()
		h.page.To(0)
	})
	items.offer(!e.wrapped && isOwn, i18n.T("Rename"), paint.IconWord, func() {
		app.Ask(i18n.T("Rename"), name, model.MaxName, func(name string) { app.Fail(app.Library.Rename(level.ID, name)) })
	})
	items.offer(isOwn, i18n.T("Delete"), paint.IconBin, func() { h.delete(level.ID) })
	return items
}

// delete puts entries in the bin. A collection takes its levels along, unless it is a gift being written.
func (h *home) delete(ids ...string) {
	entries := readEntries(h.app.Library).find(ids...)
	if len(entries) == 0 {
		return
	}
	var items []library.Item
	for _, e := range entries {
		if e.collection != nil {
			items = append(items, library.Item{Type: library.Collection, ID: e.id()})
		}
		for _, level := range e.levels() {
			if !level.preset.IsBuiltIn() && !e.isBeingWritten() {
				items = append(items, library.Item{Type: library.Level, ID: level.id()})
			}
		}
	}
	message := i18n.T("%s is in the bin.", entries[0].name())
	if len(items) > 1 {
		message = i18n.T("%d things are in the bin.", len(items))
	}
	for _, gift := range h.contents.gifts {
		isInside := func(id string) bool { return slices.ContainsFunc(entries, func(e entry) bool { return e.id() == id }) }
		if gift.isBeingWritten() && slices.ContainsFunc(gift.collection.Levels, isInside) {
			message += " " + i18n.T("The gift “%s” has less in it now.", gift.name())
		}
	}
	h.app.Remove(message, items...)
}

// send asks first about levels that have unsaved changes.
func (h *home) send(ids ...string) {
	entries, collection := readEntries(h.app.Library).find(ids...), ""
	if len(entries) == 1 && entries[0].collection != nil && !entries[0].isGift() {
		collection = entries[0].id()
	}
	levels := levelIDsOf(entries)
	askAboutDrafts(h.app, levels, toSend(), func() { offerToSend(h.app, h.editor, levels, collection) })
}
