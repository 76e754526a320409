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
	home   *home
	id     string
	screen *shell.Screen
	title  *look.Text
	cards  *look.Gallery
	play   *look.Button
	empty  fyne.CanvasObject
}

func (h *home) showCollection(id string) {
	app := h.app
	p := &collectionPage{home: h, id: id, title: look.Title("").Cut(1), cards: newCardGallery(), empty: app.Empty("🗂️", i18n.T("No levels are in this collection."))}
	p.play = look.NewButton(i18n.T("Play"), paint.IconPlay, func() { withEntry(app.Library, id, h.playThrough) }).As(look.Filled)
	bar := look.Row(app.BackButton(), p.title)
	if !app.Settings().ChildLock && !app.Library.Gifts.IsReceived(id) {
		showMenu := func(e entry) { app.Sheets.Menu(e.name(), h.collectionMenu(e)...) }
		bar.Add(look.NewButton(i18n.T("More"), paint.IconMore, func() { withEntry(app.Library, id, showMenu) }).As(look.Bare))
	}
	foot := look.Narrow(440, look.Pad(12, look.Gap, look.Stack(look.Space(0, 56), p.play)))
	page := look.NewScroll(look.Pad(12, look.Gap, look.Column(0, p.cards, p.empty)))
	p.screen = &shell.Screen{Content: look.Frame(look.Pad(4, 4, bar), page, foot), Foot: foot, Focus: p.play, Fill: p.fill}
	app.Screens.Push(p.screen)
}

func (p *collectionPage) fill() {
	h, app := p.home, p.home.app
	found := readEntries(app.Library).find(p.id)
	if len(found) == 0 {
		app.Screens.Close(p.screen)
		return
	}
	levels := found[0].inside
	p.title.SetText(found[0].name())
	p.play.SetEnabled(len(levels) > 0)
	look.SetVisible(p.empty, len(levels) == 0)
	p.cards.Set(len(levels), func(i int) string { return levels[i].key() }, func(i int) fyne.CanvasObject {
		id := levels[i].id()
		var more func()
		if !app.Settings().ChildLock {
			more = func() { withEntry(app.Library, id, p.showLevelMenu) }
		}
		return newCard(app, levels[i], func() { h.hostWithin(p.id).Play(id) }, more)
	})
}

func (p *collectionPage) showLevelMenu(e entry) {
	h := p.home
	collection, _ := h.app.Library.Collections.Find(p.id)
	order := orderMenu(h.app.Library.Levels.In(collection), e.id(), h.changer(p.id))
	h.app.Sheets.Menu(e.name(), slices.Insert(h.levelMenu(e, h.hostWithin(p.id)), 1, order...)...)
}

// collectionChanger makes a change to one collection.
type collectionChanger func(change func(*model.Collection))

func (h *home) changer(id string) collectionChanger {
	return func(change func(*model.Collection)) { h.app.Fail(h.app.Library.Collections.Change(id, change)) }
}

// orderMenu moves one of a collection's levels among those that are shown, or takes it out.
func orderMenu(shown []model.Preset, id string, change collectionChanger) (items menu) {
	at := slices.IndexFunc(shown, func(level model.Preset) bool { return level.ID == id })
	swapWith := func(other int) { change(func(c *model.Collection) { c.Swap(id, shown[other].ID) }) }
	items.offer(at > 0, i18n.T("Move earlier"), paint.IconBack, func() { swapWith(at - 1) })
	items.offer(at < len(shown)-1, i18n.T("Move later"), paint.IconNext, func() { swapWith(at + 1) })
	items.offer(true, i18n.T("Take it out"), paint.IconPutBack, func() { change(func(c *model.Collection) { c.TakeOut(id) }) })
	return items
}

func (h *home) hostWithin(collection string) play.Host {
	host := h.host
	host.Within = collection
	return host
}

// playThrough begins with the first level of a collection that is not won yet.
func (h *home) playThrough(e entry) {
	if len(e.inside) > 0 {
		first := max(0, slices.IndexFunc(e.inside, func(level entry) bool { return level.stars == 0 }))
		h.hostWithin(e.id()).Play(e.inside[first].id())
	}
}

func (h *home) collectionMenu(e entry) (items menu) {
	app, id, hasLevels := h.app, e.id(), len(e.inside) > 0
	change := h.changer(id)
	items.offer(hasLevels, i18n.T("Play"), paint.IconPlay, func() { withEntry(app.Library, id, h.playThrough) })
	items.offer(true, i18n.T("Add levels"), paint.IconAdd, func() { askToAddLevels(app, e.collection.Levels, change) })
	items.offer(hasLevels, i18n.T("Send"), paint.IconSend, func() { h.send(id) })
	items.offer(true, i18n.T("Show to"), paint.IconPerson, func() { h.showTo(id) })
	items.offer(true, i18n.T("Rename"), paint.IconWord, func() {
		app.Sheets.Ask(i18n.T("Rename"), e.name(), model.MaxName, func(name string) { change(func(c *model.Collection) { c.Name = nameOr(name, c.Name) }) })
	})
	items.offer(hasLevels, i18n.T("Take apart, and keep the levels"), paint.IconPutBack, func() {
		app.Remove(i18n.T("The levels are back on the shelf."), library.Item{Type: library.Collection, ID: id})
	})
	items.offer(true, i18n.T("Delete, with its levels"), paint.IconBin, func() { h.delete(id) })
	return items
}

func (h *home) giftMenu(e entry) (items menu) {
	id := e.id()
	items.offer(e.isReceived, i18n.T("Open"), paint.IconGift, func() { h.open(id) })
	items.offer(!e.isReceived, i18n.T("Change it, or send it again"), paint.IconEdit, func() { h.open(id) })
	items.offer(e.isReceived && len(presetsOf(e)) == len(e.inside), i18n.T("Its levels"), paint.IconFolder, func() { h.showCollection(id) })
	items.offer(true, i18n.T("Show to"), paint.IconPerson, func() { h.showTo(id) })
	items.offer(e.isReceived, i18n.T("Delete, with its levels"), paint.IconBin, func() { h.delete(id) })
	items.offer(!e.isReceived, i18n.T("Delete"), paint.IconBin, func() { h.delete(id) })
	return items
}
