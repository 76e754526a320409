package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// home is the first screen: a shelf of every level.
type home struct {
	app    *shell.App
	editor Editor
	host   play.Host
	screen *shell.Screen

	loaded  bool
	loading look.Job
	stock   stock
	kind    game.Kind // the filter, or "" for every game
	query   string

	page          *look.Scroll
	search        *look.Entry
	settings      *look.Button
	players       *look.Group
	actions       *look.Group
	underWay, own section
	ladders       []section
	nothing       fyne.CanvasObject
}

// stock is what the shelf shows, as read from the library.
type stock struct {
	players      []model.Player
	player       model.Player
	saves        []model.Save
	own, builtIn []entry
}

// section is a heading over a gallery.
type section struct {
	*look.Group
	gallery *look.Gallery
}

func newSection(title string, icon paint.Icon, tone look.Tone, gallery *look.Gallery) section {
	heading := look.Row(look.NewIcon(icon, 26, tone), look.Heading(title))
	s := section{look.Column(look.Gap, look.Pad(2, 2, heading), gallery), gallery}
	s.Hide()
	return s
}

func newHome(app *shell.App, editor Editor, host play.Host) *home {
	h := &home{app: app, editor: editor, host: host, players: look.Flow()}
	h.search = look.NewEntry(look.T("Search by name"), "", func(text string) {
		h.query = strings.ToLower(strings.TrimSpace(text))
		h.fill()
		h.page.To(0)
	})
	h.search.Hide()
	h.underWay = newSection(look.T("Continue"), paint.IconPlay, look.Gold, shell.NewLines())
	h.own = newSection(look.T("Our own levels"), paint.IconHome, look.Tomato, newShelf())
	h.nothing = app.Empty("🔍", look.T("No level has that name. Try fewer letters, or another game."))
	h.nothing.Hide()

	items := []fyne.CanvasObject{h.players, h.filter(), h.underWay.Group, h.own.Group}
	for _, game := range play.Games() {
		h.ladders = append(h.ladders, newSection(game.Name, game.Icon, game.Tone, newShelf()))
		items = append(items, h.ladders[len(h.ladders)-1].Group)
	}
	h.page = look.NewScroll(look.Pad(12, look.Gap, look.Column(14, append(items, h.nothing)...)))
	h.screen = &shell.Screen{
		Content: h.frame(), OnShow: h.reload, OnBack: h.closeSearch,
		OnDrop: func(files []shell.Source) { app.Gate(func() { h.openFiles(files) }) },
	}
	h.screen.Foot = h.actions
	return h
}

// frame puts the shelf under the title, with the grown-ups' buttons in reach of
// a thumb, or beside the title in a wide window.
func (h *home) frame() fyne.CanvasObject {
	h.settings = look.NewButton(look.T("Settings"), paint.IconSettings, h.app.Gated(h.showSettings)).As(look.Bare)
	find := look.NewButton(look.T("Search"), paint.IconSearch, h.toggleSearch).As(look.Bare)
	name := look.Title("Picnic").In(look.Tomato).Cut(1)
	name.Scale = 1.8
	logo := look.NewFace(h.app.Painter, game.Face{Emoji: "🧺"}, 38)
	title := look.Pad(4, 4, look.Row(look.Space(1, 56), logo, name, find, h.app.MuteButton(), h.settings))
	top := look.Column(0, title, look.Narrow(680, look.Pad(12, 0, h.search)))

	makeLevel := look.NewButton(look.T("Make a level"), paint.IconAdd, h.editor.New).As(look.Filled)
	h.actions = look.Grid(100, look.NewButton(look.T("Open a gift"), paint.IconGift, h.chooseFile), look.Stack(look.Space(0, 56), makeLevel))
	body := look.Frame(top, h.page, nil)
	return look.Custom(func(size fyne.Size) {
		look.SetVisible(h.actions, !h.app.Settings().ChildLock)
		const logoRoom, nameRoom, toolRoom = 64, 110, 180
		// A phone on its side has no height to spare, so there the name makes way.
		above := size.Width >= 800 || size.Width >= 600 && size.Height < 480
		width := min(size.Width-24, 440)
		if above {
			width = min(width, size.Width-logoRoom-toolRoom)
		}
		if name.Text = "Picnic"; above && h.actions.Visible() && size.Width-width-toolRoom < logoRoom+nameRoom {
			name.Text = ""
		}
		name.Refresh()
		height := h.actions.HeightFor(width)
		switch {
		case !h.actions.Visible():
		case above:
			look.Place(h.actions, size.Width-width-toolRoom, 4, width, height)
		default:
			size.Height -= height + 2*look.Gap
			look.Place(h.actions, (size.Width-width)/2, size.Height+look.Gap, width, height)
		}
		body.Resize(size)
	}, h.actions, body) // Tab reaches the buttons before the whole shelf
}

func (h *home) filter() fyne.CanvasObject {
	games := slices.Insert(play.Games(), 0, play.Game{Name: look.T("All"), Icon: paint.IconStarEmpty, Tone: look.Ink})
	var names []string
	for _, game := range games {
		names = append(names, game.Name)
	}
	choice := look.NewChoice(names, 60, 0, func(i int) {
		h.kind = games[i].Kind
		h.fill()
	})
	for i, button := range choice.Buttons {
		button.As(look.Stacked).In(games[i].Tone).Icon = games[i].Icon
	}
	return look.Narrow(560, choice)
}

func (h *home) toggleSearch() {
	if !h.closeSearch() {
		look.SetVisible(h.search, true)
		h.search.TakeFocus()
	}
}

// closeSearch reports whether the search was open.
func (h *home) closeSearch() bool {
	open := h.search.Visible()
	if open {
		h.app.Window.Canvas().Unfocus()
		h.search.SetText("")
		look.SetVisible(h.search, false)
	}
	return open
}

// reload reads the shelf from the library again.
func (h *home) reload() {
	lib := h.app.Library
	h.loading.Start(func(context.Context) func() {
		s := stock{players: lib.Players(), player: lib.CurrentPlayer()}
		s.saves = lib.Saves(s.player.ID)
		s.own, s.builtIn = entries(lib, s.player.ID, lib.Levels()), entries(lib, s.player.ID, model.BuiltIn())
		return func() {
			h.stock = s
			h.showPlayers()
			h.fill()
		}
	})
	if h.settings.Icon = paint.IconSettings; h.app.Settings().ChildLock {
		h.settings.Icon = paint.IconLock
	}
	h.settings.Refresh()
}

func (h *home) wanted(level model.Preset) bool {
	return h.app.Shows(level) && (h.kind == "" || level.Kind() == h.kind) &&
		(h.query == "" || strings.Contains(strings.ToLower(shell.LevelName(level)), h.query))
}

// fill shows the levels that the filter, the search and the child lock let through.
func (h *home) fill() {
	total := h.fillUnderWay() + h.fillShelf(h.own, h.stock.own, "")
	for i, game := range play.Games() {
		total += h.fillShelf(h.ladders[i], h.stock.builtIn, game.Kind)
	}
	look.SetVisible(h.nothing, total == 0)
	h.page.Refresh()
}

func (h *home) fillShelf(s section, all []entry, kind game.Kind) int {
	shown := slices.DeleteFunc(slices.Clone(all), func(e entry) bool { return !h.wanted(e.level) || kind != "" && e.level.Kind() != kind })
	locked := h.app.Settings().ChildLock
	s.gallery.Set(len(shown), func(i int) string { return shown[i].key(locked) }, func(i int) fyne.CanvasObject {
		e := shown[i]
		var more func()
		if !locked {
			more = func() { h.showLevelMenu(e) }
		}
		return levelCard(h.app, e, func() { h.host.Play(e.level) }, more)
	})
	look.SetVisible(s.Group, len(shown) > 0)
	return len(shown)
}

// fillUnderWay shows the latest games in progress. An older one is left out if it
// resumes from its level on the shelf.
func (h *home) fillUnderWay() int {
	const latest = 3
	var shown []model.Save
	gamesOf := map[string]int{}
	for _, save := range h.stock.saves {
		_, onShelf := h.app.Library.Level(save.Level.ID)
		if h.wanted(save.Level) && (len(shown) < latest || !onShelf || gamesOf[save.Level.ID] > 0) {
			shown = append(shown, save)
		}
		gamesOf[save.Level.ID]++
	}
	h.underWay.gallery.Set(len(shown), func(i int) string {
		return fmt.Sprint(shown[i].ID, shown[i].Played, gamesOf[shown[i].Level.ID], h.app.Settings().ChildLock)
	}, func(i int) fyne.CanvasObject { return h.saveCard(shown[i], gamesOf[shown[i].Level.ID] > 1) })
	look.SetVisible(h.underWay.Group, len(shown) > 0)
	return len(shown)
}

// showPlayers offers each player with one tap, if there are several.
func (h *home) showPlayers() {
	var chips []fyne.CanvasObject
	for _, player := range h.stock.players {
		name := look.Label(shell.PlayerName(player)).Cut(1)
		width := min(name.Width(), 120) + 66
		content := look.Stack(look.Plate(look.Surface, look.Radius),
			look.Pad(look.Gap, 0, look.Row(look.NewFace(h.app.Painter, player.Face, 34), name)))
		chip := look.NewTappable(name.Text, look.Fixed(fyne.NewSize(width, look.Target), content), h.app.Gated(func() {
			h.app.Change(func(s *model.Settings) { s.Player = player.ID })
			h.reload()
		}))
		chip.Selected = player.ID == h.stock.player.ID
		chips = append(chips, chip)
	}
	h.players.Set(chips...)
	look.SetVisible(h.players, len(chips) > 1)
}
