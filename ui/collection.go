package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// collectionPage shows the levels of a collection in their order.
type collectionPage struct {
	home  *home
	id    string
	entry entry

	title *look.Text
	cards *look.Gallery
	play  *look.Button
	empty fyne.CanvasObject
}

func (h *home) showCollection(id string) {
	app := h.app
	p := &collectionPage{home: h, id: id, title: look.Title("").Cut(1), cards: newCardGallery(), empty: app.Empty("🗂️", i18n.T("No levels are in this collection."))}
	p.play = look.NewButton(i18n.T("Play"), paint.IconPlay, func() { h.playThrough(p.entry) }).As(look.Filled)
	bar := look.Row(app.BackButton(), p.title)
	if !app.Settings().ChildLock && !app.Library.IsReceived(id) {
		bar.Add(look.NewButton(i18n.T("More"), paint.IconMore, func() { app.Menu(p.entry.name(), h.collectionMenu(p.entry, p.fill)...) }).As(look.Bare))
	}
	foot := look.Narrow(440, look.Pad(12, look.Gap, look.Stack(look.Space(0, 56), p.play)))
	page := look.NewScroll(look.Pad(12, look.Gap, look.Column(0, p.cards, p.empty)))
	app.Push(&shell.Screen{Content: look.Frame(look.Pad(4, 4, bar), page, foot), Foot: foot, Focus: p.play, OnShow: p.fill})
}

func (p *collectionPage) fill() {
	h, app := p.home, p.home.app
	collection, found := app.Library.Collection(p.id)
	if !found {
		app.Home()
		return
	}
	p.entry = readEntries(app.Library).collections(collection)[0]
	levels := p.entry.inside
	p.title.SetText(p.entry.name())
	p.play.SetEnabled(len(levels) > 0)
	look.SetVisible(p.empty, len(levels) == 0)
	p.cards.Set(len(levels), func(i int) string { return levels[i].key() }, func(i int) fyne.CanvasObject {
		id := levels[i].id()
		var more func()
		if !app.Settings().ChildLock {
			more = func() { p.showLevelMenu(id) }
		}
		level := levels[i].preset
		return newCard(app, levels[i], func() { h.hostWithin(p.entry).Play(level) }, more)
	})
}

func (p *collectionPage) showLevelMenu(id string) {
	h, ids := p.home, idsOf(p.entry.inside)
	order := orderMenu(ids, id, func(change func(*model.Collection)) {
		h.app.Fail(h.app.Library.ChangeCollection(p.id, change))
		p.fill()
	})
	e := p.entry.inside[slices.Index(ids, id)]
	h.app.Menu(e.name(), slices.Insert(h.levelMenu(e, h.hostWithin(p.entry), p.fill), 1, order...)...)
}

// orderMenu moves one of a collection's levels among those that are shown, or takes it out.
func orderMenu(shown []string, id string, change func(func(*model.Collection))) (items menu) {
	at := slices.Index(shown, id)
	items.offer(at > 0, i18n.T("Move earlier"), paint.IconBack, func() { change(func(c *model.Collection) { c.Swap(id, shown[at-1]) }) })
	items.offer(at < len(shown)-1, i18n.T("Move later"), paint.IconNext, func() { change(func(c *model.Collection) { c.Swap(id, shown[at+1]) }) })
	items.offer(true, i18n.T("Take it out"), paint.IconPutBack, func() { change(func(c *model.Collection) { c.TakeOut(id) }) })
	return items
}

func (h *home) hostWithin(e entry) play.Host {
	host := h.host
	host.Within = e.collection
	return host
}

// playThrough begins with the first level of a collection that is not won yet.
func (h *home) playThrough(e entry) {
	if len(e.inside) > 0 {
		first := max(0, slices.IndexFunc(e.inside, func(level entry) bool { return level.stars == 0 }))
		h.hostWithin(e).Play(e.inside[first].preset)
	}
}

func (h *home) collectionMenu(e entry, changed func()) (items menu) {
	app, id, hasLevels := h.app, e.id(), len(e.inside) > 0
	change := func(change func(*model.Collection)) {
		app.Fail(app.Library.ChangeCollection(id, change))
		changed()
	}
	items.offer(hasLevels, i18n.T("Play"), paint.IconPlay, func() { h.playThrough(e) })
	items.offer(true, i18n.T("Add levels"), paint.IconAdd, func() {
		askToAddLevels(app, *e.collection, slices.Concat(h.contents.own, h.contents.builtIn), change)
	})
	items.offer(hasLevels, i18n.T("Send"), paint.IconSend, func() { h.send([]entry{e}) })
	items.offer(true, i18n.T("Show to"), paint.IconPerson, func() { h.showTo([]entry{e}) })
	items.offer(true, i18n.T("Rename"), paint.IconWord, func() {
		app.Ask(i18n.T("Rename"), e.name(), model.MaxName, func(name string) { change(func(c *model.Collection) { c.Name = nameOr(name, c.Name) }) })
	})
	items.offer(hasLevels, i18n.T("Take apart, and keep the levels"), paint.IconPutBack, func() {
		app.Remove(library.Item{Type: library.Collection, ID: id}, i18n.T("The levels are back on the shelf."), changed)
	})
	items.offer(true, i18n.T("Delete, with its levels"), paint.IconBin, func() { h.delete([]entry{e}, changed) })
	return items
}

func (h *home) giftMenu(e entry) (items menu) {
	items.offer(e.isReceived, i18n.T("Open"), paint.IconGift, func() { h.open(e) })
	items.offer(!e.isReceived, i18n.T("Change it, or send it again"), paint.IconEdit, func() { h.open(e) })
	items.offer(e.isReceived && len(presetsOf(e)) == len(e.inside), i18n.T("Its levels"), paint.IconFolder, func() { h.showCollection(e.id()) })
	items.offer(true, i18n.T("Show to"), paint.IconPerson, func() { h.showTo([]entry{e}) })
	remove := func() { h.delete([]entry{e}, h.reload) }
	items.offer(e.isReceived, i18n.T("Delete, with its levels"), paint.IconBin, remove)
	items.offer(!e.isReceived, i18n.T("Delete"), paint.IconBin, remove)
	return items
}
