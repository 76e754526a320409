package home

import (
	"slices"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/family"
	"picnic/ui/gift"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shelf"
	"picnic/ui/shell"
)

// selection is the shelf's mode for doing something to several entries.
type selection struct {
	app   *core.App
	isOn  bool
	ticks shell.Ticks[string]
	// turned is called when it begins or ends.
	turned func()
	bar    *look.Group
}

func newSelection(app *core.App, turned func()) *selection {
	s := &selection{app: app, turned: turned}
	key := func(label string, icon paint.Icon, do func(app *core.App, ids ...string)) *look.Button {
		return look.NewButton(label, icon, func() {
			ids := s.ticks.All()
			s.end()
			do(app, ids...)
		}).As(look.Stacked)
	}
	collect := look.NewButton(i18n.T("Collect"), paint.IconFolder, s.collect).As(look.Stacked)
	send, show, bin := key(i18n.T("Send"), paint.IconSend, gift.Send), key(i18n.T("Show to"), paint.IconPerson, family.ShowTo), key(i18n.T("Delete"), paint.IconBin, remove)
	count := look.Label("").Cut(1)
	s.ticks.OnChanged = func() {
		entries := s.entries()
		count.SetText(i18n.T("%d selected", len(entries)))
		if len(entries) == 0 {
			count.SetText(i18n.T("Tap the levels to select"))
		}
		hasUnwrapped := len(shelf.UnwrappedIDs(entries...)) > 0
		collect.SetEnabled(hasUnwrapped)
		send.SetEnabled(hasUnwrapped)
		show.SetEnabled(len(entries) > 0)
		bin.SetEnabled(slices.ContainsFunc(entries, func(e shelf.Entry) bool { return !e.Level.IsBuiltIn() }))
	}
	s.bar = look.Column(4, look.Row(count, look.NewButton(i18n.T("Cancel"), paint.IconClose, s.end).As(look.Bare)), look.Grid(64, collect, send, show, bin))
	s.bar.Hide()
	return s
}

func (s *selection) entries() []shelf.Entry { return shelf.Read(s.app.Library).Find(s.ticks.All()...) }

func (s *selection) begin(ids ...string) {
	s.isOn = true
	s.ticks.Tick(ids...)
	s.app.Messages.Hide()
	s.turned()
}

func (s *selection) end() {
	s.isOn = false
	s.ticks.Untick(s.ticks.All()...)
	s.turned()
}

// collect puts levels in a new collection, or in one that there is. A change of mind keeps the ticks.
func (s *selection) collect() {
	app, ids := s.app, shelf.UnwrappedIDs(s.entries()...)
	done := func(name string, err error) {
		s.end()
		app.Fail(err)
		if err == nil {
			app.Messages.Say(i18n.T("They are in %s.", name))
		}
	}
	var items shell.Items
	items.Offer(true, i18n.T("A new collection"), paint.IconAdd, func() {
		app.Sheets.Ask(i18n.T("A name for the collection"), i18n.T("Our collection"), model.MaxName, func(name string) {
			name = model.NameOr(name, i18n.T("Our collection"))
			_, err := app.Library.Collections.Add(model.Collection{Name: name, Levels: ids})
			done(name, err)
		})
	})
	for _, collection := range app.Library.Collections.All() {
		items.Offer(collection.Card == nil, collection.Name, paint.IconFolder, func() {
			done(collection.Name, app.Library.Collections.Change(collection.ID, func(c *model.Collection) { c.Add(ids...) }))
		})
	}
	if len(items) == 1 {
		items[0].Do()
		return
	}
	app.Sheets.Menu(i18n.T("Collect"), items...)
}
