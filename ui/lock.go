package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// showShelves lists the players, each with what they see under the lock.
func (h *home) showShelves() {
	app, list := h.app, look.Column(look.Gap)
	var fill func()
	fill = func() {
		var lines []fyne.CanvasObject
		for _, player := range app.Library.Players() {
			lines = append(lines, h.shelfOwnerCard(player, func() { h.chooseShelf(player, fill) }))
		}
		list.Set(lines...)
	}
	fill()
	add := look.NewButton(i18n.T("Add a player"), paint.IconAdd, func() { addPlayer(app, h.editor, fill) })
	advice := look.Body(i18n.T("Under the lock, each player sees only their own shelf. Tap one to choose what is on it.")).In(look.SoftInk)
	app.Push(app.Page(i18n.T("Shelves"), advice, list, add))
}

func (h *home) shelfOwnerCard(player model.Player, tapped func()) fyne.CanvasObject {
	name := shell.PlayerName(player)
	card := shell.LineCard(look.NewFace(h.app.Painter, player.Face, 0), name, h.shelfNote(player))
	return look.NewTappable(name, card, tapped)
}

func (h *home) shelfNote(player model.Player) string {
	shelf := h.app.Library.Shelf(player.ID)
	switch {
	case !slices.Contains(playersUnderLock(h.app.Library), player):
		return i18n.T("Not offered under the lock")
	case len(shelf) == 0:
		return i18n.T("Sees every level")
	}
	return i18n.T("On the shelf: %d", len(entriesWith(shelf, h.contents.all())))
}

func (h *home) chooseShelf(player model.Player, changed func()) {
	shelf := h.app.Library.Shelf(player.ID)
	onShelf := setOf(shelf)
	offered := slices.DeleteFunc(h.contents.all(), func(e entry) bool { return e.wrapped && !onShelf[e.id()] })
	ticked := idsOf(entriesWith(shelf, offered))
	chooseEntries(h.app, i18n.T("Tick the levels to show, or none for all"), offered, ticked, func(ids []string) {
		h.app.Fail(h.app.Library.ChangeShelf(player.ID, func(shelf *model.Collection) { shelf.Levels = slices.Clone(ids) }))
		changed()
	})
}

// showTo puts entries on the shelf of a player.
func (h *home) showTo(entries []entry) {
	app, ids, choices := h.app, idsOf(entries), look.Column(look.Gap)
	sheet := app.Sheet(i18n.T("Whose shelf, under the child lock?"), choices)
	for _, player := range app.Library.Players() {
		choices.Add(h.shelfOwnerCard(player, sheet.Then(func() {
			app.Fail(app.Library.ChangeShelf(player.ID, func(shelf *model.Collection) { shelf.Add(ids...) }))
			app.Offer(shell.PlayerName(player)+" · "+h.shelfNote(player), shell.Item{Label: i18n.T("Lock now"), Icon: paint.IconLock, Do: func() {
				app.ChangeSettings(func(s *model.Settings) { s.ChildLock = true })
				app.Home()
			}})
		})))
	}
	choices.Add(look.NewButton(i18n.T("Add a player"), paint.IconAdd, sheet.Then(func() { addPlayer(app, h.editor, func() { h.showTo(entries) }) })))
}

// pinSwitch sets a PIN, which is tapped twice, or takes it away.
func pinSwitch(app *shell.App) fyne.CanvasObject {
	var toggle *look.Switch
	set := func(digest string) {
		app.ChangeSettings(func(s *model.Settings) { s.PIN, s.PINForgotten = digest, time.Time{} })
		toggle.Set(digest != "")
	}
	toggle = look.NewSwitch(i18n.T("Ask for a PIN"), app.Settings().PIN != "", func(on bool) {
		set("")
		if !on {
			return
		}
		app.AskDigits(i18n.T("Choose a PIN of four digits"), look.Note(i18n.T("If you forget it, there is a way back in after a day.")).Centred(), func(first string) {
			app.AskDigits(i18n.T("Tap the PIN again"), look.Space(0, 0), func(second string) {
				if first == second {
					set(model.PINDigest(first))
				} else {
					app.Say(i18n.T("The two were not the same, so no PIN is set."))
				}
			})
		})
	})
	return toggle
}
