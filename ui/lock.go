package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/lock"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// shelfOwner is a player, with a word on what they see under the lock.
type shelfOwner struct {
	model.Player
	note string
}

func readShelfOwners(lib *library.Library) (owners []shelfOwner) {
	for _, player := range lib.Players.All() {
		owners = append(owners, shelfOwner{player, shelfNote(lib, player)})
	}
	return owners
}

// showShelves lists the players, each with what they see under the lock.
func (h *home) showShelves() {
	app, list := h.app, look.Column(look.Gap)
	add := look.NewButton(i18n.T("Add a player"), paint.IconAdd, func() { addPlayer(app, h.editor, func() {}) })
	advice := look.Body(i18n.T("Under the lock, each player sees only their own shelf. Tap one to choose what is on it.")).In(look.SoftInk)
	screen := app.Page(i18n.T("Shelves"), advice, list, add)
	screen.Fill = shell.Following(func() []shelfOwner { return readShelfOwners(app.Library) }, func(owners []shelfOwner) {
		var lines []fyne.CanvasObject
		for _, owner := range owners {
			lines = append(lines, owner.card(app, func() { chooseShelf(app, owner.ID) }))
		}
		list.Set(lines...)
	})
	app.Screens.Push(screen)
}

func (o shelfOwner) card(app *core.App, tapped func()) fyne.CanvasObject {
	name := naming.OfPlayer(o.Player)
	return look.NewTappable(name, shell.LineCard(look.NewFace(app.Painter, o.Face, 0), name, o.note), tapped)
}

func shelfNote(lib *library.Library, player model.Player) string {
	shelf := lib.Shelves.Of(player.ID)
	switch {
	case !slices.Contains(playersUnderLock(lib), player):
		return i18n.T("Not offered under the lock")
	case len(shelf) == 0:
		return i18n.T("Sees every level")
	}
	return i18n.T("On the shelf: %d", len(readEntries(lib).find(shelf...)))
}

// chooseShelf changes only what is ticked or unticked, so what is in the bin keeps its place.
func chooseShelf(app *core.App, player string) {
	shelf := app.Library.Shelves.Of(player)
	onShelf := setOf(shelf)
	offered := slices.DeleteFunc(readShelf(app.Library).all(), func(e entry) bool { return e.wrapped && !onShelf[e.id()] })
	before := idsOf(entriesWith(shelf, offered))
	chooseEntries(app, i18n.T("Tick the levels to show, or none for all"), offered, before, func(after []string) {
		if slices.Equal(before, after) {
			return
		}
		wasTicked, isTicked := setOf(before), setOf(after)
		app.Fail(app.Library.Shelves.Change(player, func(shelf *model.Collection) {
			// With no tick left all levels are to show, which only an empty shelf does.
			shelf.Levels = slices.DeleteFunc(shelf.Levels, func(id string) bool { return len(after) == 0 || wasTicked[id] && !isTicked[id] })
			shelf.Add(after...)
		}))
	})
}

// showTo puts entries on the shelf of a player.
func (h *home) showTo(ids ...string) {
	app, choices := h.app, look.Column(look.Gap)
	sheet := app.Sheets.Open(i18n.T("Whose shelf, under the child lock?"), choices)
	for _, owner := range readShelfOwners(app.Library) {
		player := owner.Player
		choices.Add(owner.card(app, sheet.Then(func() {
			app.Fail(app.Library.Shelves.Change(player.ID, func(shelf *model.Collection) { shelf.Add(ids...) }))
			app.Messages.Offer(naming.OfPlayer(player)+" · "+shelfNote(app.Library, player), shell.Item{Label: i18n.T("Lock now"), Icon: paint.IconLock, Do: func() {
				app.ChangeSettings(func(s *model.Settings) { s.ChildLock = true })
				app.Screens.Home()
			}})
		})))
	}
	choices.Add(look.NewButton(i18n.T("Add a player"), paint.IconAdd, sheet.Then(func() { addPlayer(app, h.editor, func() { h.showTo(ids...) }) })))
}

// pinSwitch sets a PIN, which is tapped twice, or takes it away.
func pinSwitch(app *core.App) *look.Switch {
	set := func(digest string) {
		app.ChangeSettings(func(s *model.Settings) { s.PIN, s.PINForgotten = digest, time.Time{} })
	}
	return look.NewSwitch(i18n.T("Ask for a PIN"), app.Settings().PIN != "", func(on bool) {
		set("")
		if !on {
			return
		}
		lock.AskDigits(app, i18n.T("Choose a PIN of four digits"), look.Note(i18n.T("If you forget it, there is a way back in after a day.")).Centred(), func(first string) {
			lock.AskDigits(app, i18n.T("Tap the PIN again"), look.Space(0, 0), func(second string) {
				if first == second {
					set(model.PINDigest(first))
				} else {
					app.Messages.Say(i18n.T("The two were not the same, so no PIN is set."))
				}
			})
		})
	})
}
