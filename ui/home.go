package ui

import (
	"context"
	"reflect"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/ui/core"
	"picnic/ui/lock"
	"picnic/ui/look"
	"picnic/ui/play"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// home is the first screen: a shelf of every level or, under the lock, a child's own.
type home struct {
	app    *core.App
	editor Editor
	host   play.Host
	screen *shell.Screen

	loaded   bool
	loading  work.Job
	contents shelfContents

	child     childShelf
	selection selection
	shelfView
}

// shelfContents is what the shelf shows, as read from the library.
type shelfContents struct {
	players []model.Player
	player  model.Player
	saves   []model.Save
	// own has all the family's levels, and loose those that are in no collection.
	gifts, collections, own, loose, builtIn []entry
	stickers                                int
	// shelves are what each player sees under the lock, and today their wins of the day's level.
	shelves map[string][]string
	today   map[string]game.Result
	// The rest is all else that the shelf's look depends on.
	isLocked, hidesClock bool
	levelsWarnedOf       int
	// retries changes when a picture that was missing may be back.
	retries int
	daily   model.Preset
	// isLoaded is set if the library had been loaded when this was read.
	isLoaded bool
}

func (s shelfContents) all() []entry { return slices.Concat(s.gifts, s.collections, s.own, s.builtIn) }

func readShelf(lib *library.Library) shelfContents {
	s, entries := shelfContents{players: lib.Players.All(), player: lib.Players.Current()}, readEntries(lib)
	s.saves, s.stickers = lib.Games.Of(s.player.ID), len(lib.Results.Won(s.player.ID))
	for _, e := range entries.collections(lib.Collections.All()...) {
		if e.isGift() {
			s.gifts = append(s.gifts, e)
		} else {
			s.collections = append(s.collections, e)
		}
	}
	s.own, s.loose, s.builtIn = entries.levels(lib.Levels.All()), entries.levels(lib.Levels.Loose()), entries.levels(model.BuiltIn())
	settings := lib.Settings()
	s.isLocked, s.hidesClock, s.levelsWarnedOf = settings.ChildLock, settings.HideClock, settings.LevelsWarnedOf
	s.daily = model.Daily(time.Now())
	s.shelves, s.today = map[string][]string{}, map[string]game.Result{}
	for _, player := range s.players {
		s.shelves[player.ID] = lib.Shelves.Of(player.ID)
		if best, won := lib.Results.Best(player.ID, s.daily); won {
			s.today[player.ID] = best
		}
	}
	return s
}

// Host returns what opens games.
func Host(app *core.App, editor Editor) play.Host {
	host := play.Host{App: app, Edit: editor.Edit}
	host.ShowGift = func(gift string) {
		app.Screens.Home()
		showGift(host, gift)
	}
	return host
}

// build makes home anew in the current language, and closes all other screens.
func (h *home) build() {
	h.child, h.selection = childShelf{home: h, content: look.Stack()}, selection{}
	h.contents = shelfContents{}
	h.buildSelectionBar()
	h.buildShelf()
	h.screen = &shell.Screen{
		Content: look.Stack(h.shelf, h.child.content), Foot: h.foot, Fill: h.reload,
		OnDrop: func(files []shell.File) { lock.Gate(h.app, func() { h.openFiles(files) }) },
	}
	h.app.Screens.ReplaceAll(h.screen)
	if h.app.Device.Traits().OwnWindow {
		h.app.Window.SetMainMenu(h.menuBar())
	}
}

// reload reads the shelf from the library again.
func (h *home) reload() {
	locked := h.app.Settings().ChildLock
	look.SetVisible(h.shelf, !locked)
	look.SetVisible(h.child.content, locked)
	if locked && (h.selection.isOn || h.search.Visible()) {
		h.endSelection()
		h.closeSearch()
	}
	h.child.hasAsked = h.child.hasAsked && locked
	isLoaded, before := h.loaded, h.contents
	h.loading.Start(func(context.Context) func() {
		contents := readShelf(h.app.Library)
		contents.isLoaded, contents.retries = isLoaded, h.app.Painter.Retries()
		if reflect.DeepEqual(contents, before) {
			return nil
		}
		return func() { h.show(contents) }
	})
}

func (h *home) show(contents shelfContents) {
	before := h.contents
	h.contents = contents
	if contents.isLocked {
		h.child.fill()
		return
	}
	h.child.content.Set()
	h.showPlayerChips()
	h.showRisk()
	h.today.Set(h.todayCards())
	h.fill()
	h.revealWhatIsNew(before)
}

// revealWhatIsNew brings into view what has just been made or added, whatever the filter.
func (h *home) revealWhatIsNew(before shelfContents) {
	var grown section
	switch now := h.contents; {
	case !before.isLoaded:
		return
	case len(now.gifts) > len(before.gifts):
		grown = h.gifts
	case len(now.collections) > len(before.collections):
		grown = h.collections
	case len(now.own) > len(before.own):
		grown = h.own
	default:
		return
	}
	if h.kind != "" {
		h.showAllGames()
	}
	h.page.Refresh()
	look.Reveal(grown.Group)
}

func (h *home) switchTo(player model.Player) {
	h.app.ChangeSettings(func(s *model.Settings) { s.Player = player.ID })
}

// open plays a level, or shows a gift or a collection. Under the lock, a gift that was
// written here opens as its recipient will see it.
func (h *home) open(id string) {
	collection, isCollection := h.app.Library.Collections.Find(id)
	switch {
	case !isCollection:
		h.host.Play(id)
	case collection.Card == nil:
		h.showCollection(id)
	case h.app.Library.Gifts.IsReceived(id):
		showGift(h.host, id)
	case h.app.Settings().ChildLock:
		rehearseGift(h.host, id)
	default:
		WriteGift(h.app, h.editor, id)
	}
}
