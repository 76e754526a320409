package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// shelfView is home without the lock.
type shelfView struct {
	kind         game.Kind // the filter, or "" for every game
	query        string
	showAllGames func()

	shelf, foot             fyne.CanvasObject
	page                    *look.Scroll
	search                  *look.Entry
	players, risk, today    *look.Group
	riskHolder              *look.Group
	savedGames              section
	gifts, collections, own section
	builtInSections         []section
	nothing                 fyne.CanvasObject
}

// section is a heading over a gallery.
type section struct {
	*look.Group
	gallery *look.Gallery
}

func newSection(title string, icon paint.Icon, tone look.Tone, gallery *look.Gallery, tools ...fyne.CanvasObject) section {
	heading := look.Row(look.NewIcon(icon, 26, tone), look.Heading(title))
	heading.Add(tools...)
	s := section{look.Column(look.Gap, look.Pad(2, 2, heading), gallery), gallery}
	s.Hide()
	return s
}

func (h *home) buildShelf() {
	h.shelfView = shelfView{players: look.Flow(), risk: look.Stack(), today: look.Stack()}
	h.risk.Hide()
	h.riskHolder = look.Stack(h.risk)
	h.search = look.NewEntry(i18n.T("Search by name"), "", func(text string) {
		h.query = searchable(text)
		h.fill()
		h.page.To(0)
	})
	h.search.Hide()
	h.savedGames = newSection(i18n.T("Continue"), paint.IconPlay, look.Gold, shell.NewLines())
	h.gifts = newSection(i18n.T("Gifts"), paint.IconGift, look.Tomato, newCardGallery())
	h.collections = newSection(i18n.T("Collections"), paint.IconFolder, look.Gold, newCardGallery())
	h.own = newSection(i18n.T("Our own levels"), paint.IconHome, look.Tomato, newCardGallery(),
		look.NewButton(i18n.T("Select"), "", func() { h.beginSelection(h.selection.ids...) }))
	h.nothing = h.app.Empty("🔍", i18n.T("No level has that name. Try fewer letters, or another game."))
	h.nothing.Hide()

	items := []fyne.CanvasObject{h.players, h.filter(), h.today, h.savedGames.Group, h.gifts.Group, h.collections.Group, h.own.Group, h.riskHolder}
	for _, game := range games.All() {
		s := newSection(game.Name, game.Icon, game.Tone, newCardGallery())
		h.builtInSections = append(h.builtInSections, s)
		items = append(items, s.Group)
	}
	h.page = look.NewScroll(look.Pad(12, look.Gap, look.Column(14, append(items, h.nothing)...)))
	h.shelf = h.frame()
}

// frame puts the shelf under the title, with the grown-ups' buttons in reach of
// a thumb, or beside the title in a wide window.
func (h *home) frame() fyne.CanvasObject {
	settings := look.NewButton(i18n.T("Settings"), paint.IconSettings, h.showSettings).As(look.Bare)
	find := look.NewButton(i18n.T("Search"), paint.IconSearch, h.toggleSearch).As(look.Bare)
	name := look.Title("Picnic").In(look.Tomato).Cut(1)
	name.Scale = 1.8
	logo := look.NewFace(h.app.Painter, game.Face{Emoji: "🧺"}, 38)
	title := look.Pad(4, 4, look.Row(look.Space(1, 56), logo, name, find, h.app.MuteButton(), settings))
	top := look.Column(0, title, look.Narrow(680, look.Pad(12, 0, h.search)))

	makeLevel := look.NewButton(i18n.T("Make a level"), paint.IconAdd, h.editor.New).As(look.Filled)
	actions := look.Grid(100, look.NewButton(i18n.T("Open a gift"), paint.IconGift, h.chooseFile), look.Stack(look.Space(0, 56), makeLevel))
	foot, body := look.Stack(actions, h.selection.bar), look.Frame(top, h.page, nil)
	h.foot = foot
	return look.Custom(func(size fyne.Size) {
		look.SetVisible(actions, !h.selection.isOn)
		look.SetVisible(h.selection.bar, h.selection.isOn)
		const logoRoom, nameRoom, toolRoom = 64, 110, 180
		// A phone on its side has no height to spare, so there the name makes way.
		above := !h.selection.isOn && (size.Width >= 800 || size.Width >= 600 && size.Height < 480)
		width := min(size.Width-24, 440)
		if above {
			width = min(width, size.Width-logoRoom-toolRoom)
		}
		name.Text = "Picnic"
		if above && size.Width-width-toolRoom < logoRoom+nameRoom {
			name.Text = ""
		}
		name.Refresh()
		height := foot.HeightFor(width)
		if above {
			look.Place(foot, size.Width-width-toolRoom, 4, width, height)
		} else {
			size.Height -= height + 2*look.Gap
			look.Place(foot, (size.Width-width)/2, size.Height+look.Gap, width, height)
		}
		foot.Refresh()
		body.Resize(size)
	}, foot, body) // Tab reaches the buttons before the whole shelf
}

func (h *home) filter() fyne.CanvasObject {
	filters := slices.Insert(games.All(), 0, play.Game{Name: i18n.T("All"), Icon: paint.IconStarEmpty, Tone: look.Ink})
	var names []string
	for _, game := range filters {
		names = append(names, game.Name)
	}
	choice := look.NewChoice(names, 60, 0, func(i int) {
		h.kind = filters[i].Kind
		h.fill()
	})
	for i, button := range choice.Buttons {
		button.Style, button.Tone, button.Icon = look.Stacked, filters[i].Tone, filters[i].Icon
	}
	h.showAllGames = choice.Buttons[0].OnTapped
	return look.Narrow(560, choice)
}

// fill shows the entries that the filter and the search let through.
func (h *home) fill() {
	isUnfiltered, own := h.kind == "" && h.query == "", h.contents.loose
	if h.query != "" {
		own = h.contents.own
	}
	total := h.fillSavedGames()
	total += h.fillSection(h.gifts, h.contents.gifts, "")
	total += h.fillSection(h.collections, h.contents.collections, "")
	total += h.fillSection(h.own, own, "")
	for i, game := range games.All() {
		total += h.fillSection(h.builtInSections[i], h.contents.builtIn, game.Kind)
	}
	look.SetVisible(h.today, isUnfiltered && !h.selection.isOn)
	look.SetVisible(h.riskHolder, isUnfiltered && h.risk.Visible())
	look.SetVisible(h.nothing, total == 0)
	h.page.Refresh()
}

func (h *home) fillSection(s section, all []entry, kind game.Kind) int {
	shown := slices.DeleteFunc(slices.Clone(all), func(e entry) bool { return !h.wanted(e) || kind != "" && e.preset.Kind() != kind })
	key := func(i int) string { return fmt.Sprint(shown[i].key(), h.selection.isOn, h.app.Painter.Retries()) }
	s.gallery.Set(len(shown), key, func(i int) fyne.CanvasObject { return h.shelfCard(shown[i]) })
	look.SetVisible(s.Group, len(shown) > 0)
	return len(shown)
}

func (h *home) shelfCard(e entry) fyne.CanvasObject {
	id := e.id()
	if !h.selection.isOn {
		return newCard(h.app, e, func() { h.open(id) }, func() { withEntry(h.app.Library, id, h.showMenu) })
	}
	card := newCard(h.app, e, nil, nil)
	card.Selected = slices.Contains(h.selection.ids, id)
	card.OnTapped = func() {
		h.toggleSelected(id)
		card.SetSelected(slices.Contains(h.selection.ids, id))
	}
	return card
}

func (h *home) showMenu(e entry) {
	var items menu
	switch {
	case e.isGift():
		items = h.giftMenu(e)
	case e.collection != nil:
		items = h.collectionMenu(e)
	default:
		items = h.levelMenu(e, h.host)
	}
	items.offer(true, i18n.T("Select"), paint.IconCheck, func() { h.beginSelection(e.id()) })
	h.app.Sheets.Menu(e.name(), items...)
}

// fillSavedGames shows the latest games in progress. An older one is left out if it
// resumes from its level on the shelf.
func (h *home) fillSavedGames() int {
	const latest = 3
	var shown []model.Save
	gamesOf := map[string]int{}
	for _, save := range h.contents.saves {
		_, onShelf := h.app.Library.Levels.Find(save.Level.ID)
		resumesFromShelf := onShelf && gamesOf[save.Level.ID] == 0
		level := entry{preset: save.Level, wrapped: h.app.Library.Gifts.IsWrapped(save.Level.ID)}
		if h.wanted(level) && (len(shown) < latest || !resumesFromShelf) {
			shown = append(shown, save)
		}
		gamesOf[save.Level.ID]++
	}
	h.savedGames.gallery.Set(len(shown), func(i int) string {
		return fmt.Sprint(shown[i].ID, shown[i].Played, gamesOf[shown[i].Level.ID], h.saveName(shown[i]))
	}, func(i int) fyne.CanvasObject { return h.saveCard(shown[i], gamesOf[shown[i].Level.ID] > 1) })
	look.SetVisible(h.savedGames.Group, len(shown) > 0 && !h.selection.isOn)
	return len(shown)
}

// showPlayerChips offers each player with one tap, if there are several.
func (h *home) showPlayerChips() {
	var chips []fyne.CanvasObject
	for _, player := range h.contents.players {
		name := look.Label(naming.OfPlayer(player)).Cut(1)
		width := min(name.Width(), 160) + 78
		content := look.Stack(look.Plate(look.Surface, look.Radius),
			look.Pad(look.Gap, 0, look.Row(look.NewFace(h.app.Painter, player.Face, 34), name)))
		chip := look.NewTappable(name.Text, look.Fixed(fyne.NewSize(width, look.Target), content), func() { h.switchTo(player) })
		chip.Selected = player.ID == h.contents.player.ID
		chips = append(chips, chip)
	}
	h.players.Set(chips...)
	look.SetVisible(h.players, len(chips) > 1)
}
