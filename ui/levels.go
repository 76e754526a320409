package ui

import (
	"slices"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/naming"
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
		_, err := app.Library.Levels.Duplicate(level.ID, naming.OfCopy(level), host.Within)
		app.Fail(err)
		if host.Within == "" || app.Library.Gifts.IsReceived(host.Within) {
			app.Screens.Home()
			h.page.To(0)
		}
	})
	items.offer(!e.wrapped && isOwn, i18n.T("Rename"), paint.IconWord, func() {
		app.Sheets.Ask(i18n.T("Rename"), name, model.MaxName, func(name string) { app.Fail(app.Library.Levels.Rename(level.ID, name)) })
	})
	items.offer(isOwn, i18n.T("Delete"), paint.IconBin, func() { h.delete(level.ID) })
	return items
}

// delete puts entries in the bin. A collection takes along the levels that nothing else
// holds, unless it is a gift being written.
func (h *home) delete(ids ...string) {
	lib := h.app.Library
	entries := readEntries(lib).find(ids...)
	var items []library.Item
	var emptied []string
	for _, e := range entries {
		switch {
		case e.collection == nil && !e.preset.IsBuiltIn():
			items = append(items, library.Item{Type: library.Level, ID: e.id()})
		case e.collection != nil:
			items = append(items, library.Item{Type: library.Collection, ID: e.id()})
		}
		if e.collection != nil && !e.isBeingWritten() {
			emptied = append(emptied, e.id())
		}
	}
	for _, id := range lib.Collections.Alone(emptied...) {
		if !slices.Contains(ids, id) {
			items = append(items, library.Item{Type: library.Level, ID: id})
		}
	}
	if len(items) > 0 {
		h.app.Remove(deletionNote(lib, entries, items), items...)
	}
}

// deletionNote says what is about to go in the bin for some entries, and what that means for the rest.
func deletionNote(lib *library.Library, entries []entry, items []library.Item) string {
	note := i18n.T("%s is in the bin.", entries[0].name())
	if len(items) > 1 {
		note = i18n.T("%d things are in the bin.", len(items))
	}
	isGoing := map[string]bool{}
	for _, item := range items {
		isGoing[item.ID] = true
	}
	isSpared := func(level entry) bool { return !level.preset.IsBuiltIn() && !isGoing[level.id()] }
	if slices.ContainsFunc(entries, func(e entry) bool { return !e.isBeingWritten() && slices.ContainsFunc(e.inside, isSpared) }) {
		note += " " + i18n.T("Levels that are also used elsewhere stay.")
	}
	for _, gift := range lib.Collections.All() {
		isBeingWritten := gift.Card != nil && !lib.Gifts.IsReceived(gift.ID) && !isGoing[gift.ID]
		if isBeingWritten && slices.ContainsFunc(gift.Levels, func(id string) bool { return isGoing[id] }) {
			note += " " + i18n.T("The gift “%s” has less in it now.", giftName(gift, false))
		}
	}
	return note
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
