package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// home is the first screen: a shelf of every level.
type home struct {
	app    *shell.App
	editor Editor
	host   play.Host
	screen *shell.Screen

	loaded   bool
	loading  work.Job
	contents shelfContents
	kind     game.Kind // the filter, or "" for every game
	query    string

	page            *look.Scroll
	search          *look.Entry
	settings        *look.Button
	players         *look.Group
	risk, today     *look.Group
	actions         *look.Group
	savedGames, own section
	builtInSections []section
	nothing         fyne.CanvasObject
}

// shelfContents is what the shelf shows, as read from the library.
type shelfContents struct {
	players      []model.Player
	player       model.Player
	saves        []model.Save
	own, builtIn []entry
	stickers     int
	// isTodayPlayed is set once anyone has won the day's level.
	isTodayPlayed bool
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
	h := &home{app: app, editor: editor, host: host, players: look.Flow(), risk: look.Stack(), today: look.Stack()}
	h.risk.Hide()
	h.search = look.NewEntry(i18n.T("Search by name"), "", func(text string) {
		h.query = strings.ToLower(strings.TrimSpace(text))
		h.fill()
		h.page.To(0)
	})
	h.search.Hide()
	h.savedGames = newSection(i18n.T("Continue"), paint.IconPlay, look.Gold, shell.NewLines())
	h.own = newSection(i18n.T("Our own levels"), paint.IconHome, look.Tomato, newCardGallery())
	h.nothing = app.Empty("🔍", i18n.T("No level has that name. Try fewer letters, or another game."))
	h.nothing.Hide()

	items := []fyne.CanvasObject{h.players, h.filter(), h.today, h.savedGames.Group, h.own.Group, h.risk}
	for _, game := range play.Games() {
		h.builtInSections = append(h.builtInSections, newSection(game.Name, game.Icon, game.Tone, newCardGallery()))
		items = append(items, h.builtInSections[len(h.builtInSections)-1].Group)
	}
	h.page = look.NewScroll(look.Pad(12, look.Gap, look.Column(14, append(items, h.nothing)...)))
	h.screen = &shell.Screen{
		Content: h.frame(), OnShow: h.reload, OnBack: h.closeSearch,
		OnDrop: func(files []shell.File) { app.Gate(func() { h.openFiles(files) }) },
	}
	h.screen.Foot = h.actions
	return h
}

// frame puts the shelf under the title, with the grown-ups' buttons in reach of
// a thumb, or beside the title in a wide window.
func (h *home) frame() fyne.CanvasObject {
	h.settings = look.NewButton(i18n.T("Settings"), paint.IconSettings, h.app.Gated(h.showSettings)).As(look.Bare)
	find := look.NewButton(i18n.T("Search"), paint.IconSearch, h.toggleSearch).As(look.Bare)
	name := look.Title("Picnic").In(look.Tomato).Cut(1)
	name.Scale = 1.8
	logo := look.NewFace(h.app.Painter, game.Face{Emoji: "🧺"}, 38)
	title := look.Pad(4, 4, look.Row(look.Space(1, 56), logo, name, find, h.app.MuteButton(), h.settings))
	top := look.Column(0, title, look.Narrow(680, look.Pad(12, 0, h.search)))

	makeLevel := look.NewButton(i18n.T("Make a level"), paint.IconAdd, h.editor.New).As(look.Filled)
	h.actions = look.Grid(100, look.NewButton(i18n.T("Open a gift"), paint.IconGift, h.chooseFile), look.Stack(look.Space(0, 56), makeLevel))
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
		name.Text = "Picnic"
		if above && h.actions.Visible() && size.Width-width-toolRoom < logoRoom+nameRoom {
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
	games := slices.Insert(play.Games(), 0, play.Game{Name: i18n.T("All"), Icon: paint.IconStarEmpty, Tone: look.Ink})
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
		s := shelfContents{players: lib.Players(), player: lib.CurrentPlayer()}
		s.saves = lib.Saves(s.player.ID)
		s.own, s.builtIn = entries(lib, s.player.ID, lib.Levels()), entries(lib, s.player.ID, model.BuiltIn())
		s.stickers = len(lib.Won(s.player.ID))
		s.isTodayPlayed = slices.ContainsFunc(s.players, func(p model.Player) bool {
			_, won := lib.Best(p.ID, model.Daily(time.Now()))
			return won
		})
		return func() {
			h.contents = s
			h.showPlayers()
			h.showRisk()
			h.today.Set(h.todayCards())
			h.fill()
		}
	})
	h.settings.Icon = paint.IconSettings
	if h.app.Settings().ChildLock {
		h.settings.Icon = paint.IconLock
	}
	h.settings.Refresh()
}

func (h *home) wanted(level model.Preset) bool {
	return h.app.LockAllows(level) && (h.kind == "" || level.Kind() == h.kind) &&
		(h.query == "" || strings.Contains(strings.ToLower(shell.LevelName(level)), h.query))
}

// fill shows the levels that the filter, the search and the child lock let through.
func (h *home) fill() {
	total := h.fillSavedGames() + h.fillSection(h.own, h.contents.own, "")
	for i, game := range play.Games() {
		total += h.fillSection(h.builtInSections[i], h.contents.builtIn, game.Kind)
	}
	look.SetVisible(h.today, h.kind == "" && h.query == "" && h.app.LockAllows(model.Daily(time.Now())))
	look.SetVisible(h.nothing, total == 0)
	h.page.Refresh()
}

func (h *home) fillSection(s section, all []entry, kind game.Kind) int {
	shown := slices.DeleteFunc(slices.Clone(all), func(e entry) bool { return !h.wanted(e.preset) || kind != "" && e.preset.Kind() != kind })
	locked := h.app.Settings().ChildLock
	s.gallery.Set(len(shown), func(i int) string { return shown[i].key(locked) }, func(i int) fyne.CanvasObject {
		e := shown[i]
		var more func()
		if !locked {
			more = func() { h.showLevelMenu(e) }
		}
		return levelCard(h.app, e, func() { h.host.Play(e.preset) }, more)
	})
	look.SetVisible(s.Group, len(shown) > 0)
	return len(shown)
}

// fillSavedGames shows the latest games in progress. An older one is left out if it
// resumes from its level on the shelf.
func (h *home) fillSavedGames() int {
	const latest = 3
	var shown []model.Save
	gamesOf := map[string]int{}
	for _, save := range h.contents.saves {
		_, onShelf := h.app.Library.Level(save.Level.ID)
		if h.wanted(save.Level) && (len(shown) < latest || !onShelf || gamesOf[save.Level.ID] > 0) {
			shown = append(shown, save)
		}
		gamesOf[save.Level.ID]++
	}
	h.savedGames.gallery.Set(len(shown), func(i int) string {
		return fmt.Sprint(shown[i].ID, shown[i].Played, gamesOf[shown[i].Level.ID], h.app.Settings().ChildLock)
	}, func(i int) fyne.CanvasObject { return h.saveCard(shown[i], gamesOf[shown[i].Level.ID] > 1) })
	look.SetVisible(h.savedGames.Group, len(shown) > 0)
	return len(shown)
}

// showPlayers offers each player with one tap, if there are several.
func (h *home) showPlayers() {
	var chips []fyne.CanvasObject
	for _, player := range h.contents.players {
		name := look.Label(shell.PlayerName(player)).Cut(1)
		width := min(name.Width(), 120) + 66
		content := look.Stack(look.Plate(look.Surface, look.Radius),
			look.Pad(look.Gap, 0, look.Row(look.NewFace(h.app.Painter, player.Face, 34), name)))
		chip := look.NewTappable(name.Text, look.Fixed(fyne.NewSize(width, look.Target), content), h.app.Gated(func() {
			h.app.ChangeSettings(func(s *model.Settings) { s.Player = player.ID })
			h.reload()
		}))
		chip.Selected = player.ID == h.contents.player.ID
		chips = append(chips, chip)
	}
	h.players.Set(chips...)
	look.SetVisible(h.players, len(chips) > 1)
}
