package ui

import (
	"slices"
	"strings"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// selection is the shelf's mode for doing something to several entries.
type selection struct {
	isOn bool
	ids  []string // in the order that they were ticked

	bar     *look.Group
	count   *look.Text
	actions []*look.Button
}

func (h *home) buildSelectionBar() {
	s := &h.selection
	s.count, s.actions = look.Label("").Cut(1), nil
	keys := look.Grid(64)
	for _, action := range []struct {
		label string
		icon  paint.Icon
		do    func(ids ...string)
		// asksFirst is set if it ends the selection itself, so that a change of mind keeps the ticks.
		asksFirst bool
	}{
		{i18n.T("Collect"), paint.IconFolder, h.collect, true},
		{i18n.T("Send"), paint.IconSend, h.send, false},
		{i18n.T("Show to"), paint.IconPerson, h.showTo, false},
		{i18n.T("Delete"), paint.IconBin, h.delete, false},
	} {
		key := look.NewButton(action.label, action.icon, func() {
			ids := h.selection.ids
			if !action.asksFirst {
				h.endSelection()
			}
			action.do(ids...)
		}).As(look.Stacked)
		s.actions = append(s.actions, key)
		keys.Add(key)
	}
	s.bar = look.Column(4, look.Row(s.count, look.NewButton(i18n.T("Cancel"), paint.IconClose, h.endSelection).As(look.Bare)), keys)
	s.bar.Hide()
}

func (h *home) selected() []entry { return entriesWith(h.selection.ids, h.contents.all()) }

func (h *home) beginSelection(ids ...string) {
	h.selection.isOn, h.selection.ids = true, ids
	h.app.Messages.Hide()
	h.showSelection()
}

func (h *home) endSelection() {
	h.selection.isOn, h.selection.ids = false, nil
	h.showSelection()
}

func (h *home) toggleSelected(id string) {
	h.selection.ids = toggled(h.selection.ids, id)
	h.showSelectedCount()
}

func (h *home) showSelection() {
	h.showSelectedCount()
	h.followMode()
	h.fill()
	h.screen.Content.Refresh()
	h.shelf.Refresh()
}

func (h *home) showSelectedCount() {
	s, entries := &h.selection, h.selected()
	s.count.SetText(i18n.T("%d selected", len(entries)))
	if len(entries) == 0 {
		s.count.SetText(i18n.T("Tap the levels to select"))
	}
	hasUnwrapped := len(presetsOf(entries...)) > 0
	hasOwn := slices.ContainsFunc(entries, func(e entry) bool { return !e.preset.IsBuiltIn() })
	for i, allowed := range []bool{hasUnwrapped, hasUnwrapped, len(entries) > 0, hasOwn} { // in the order of the bar
		s.actions[i].SetEnabled(allowed)
	}
}

// collect puts levels in a new collection, or in one that there is.
func (h *home) collect(selected ...string) {
	ids := levelIDsOf(readEntries(h.app.Library).find(selected...))
	done := func(name string, err error) {
		h.endSelection()
		h.app.Fail(err)
		h.page.To(0)
		if err == nil {
			h.app.Messages.Say(i18n.T("They are in %s.", name))
		}
	}
	var items menu
	items.offer(true, i18n.T("A new collection"), paint.IconAdd, func() {
		h.app.Sheets.Ask(i18n.T("A name for the collection"), i18n.T("Our collection"), model.MaxName, func(name string) {
			name = nameOr(name, i18n.T("Our collection"))
			_, err := h.app.Library.Collections.Add(model.Collection{Name: name, Levels: ids})
			done(name, err)
		})
	})
	for _, e := range h.contents.collections {
		items.offer(true, e.name(), paint.IconFolder, func() {
			done(e.name(), h.app.Library.Collections.Change(e.id(), func(c *model.Collection) { c.Add(ids...) }))
		})
	}
	if len(items) == 1 {
		items[0].Do()
		return
	}
	h.app.Sheets.Menu(i18n.T("Collect"), items...)
}

func nameOr(typed, otherwise string) string {
	if model.IsBlank(typed) {
		return otherwise
	}
	return strings.TrimSpace(typed)
}
