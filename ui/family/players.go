// Package family is the players, what each sees under the child lock, and its PIN.
package family

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/keeping"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// members are the players, and those who were removed but can come back.
type members struct {
	players []model.Player
	removed []library.Binned
}

func readMembers(lib *library.Library) members {
	removed := slices.DeleteFunc(lib.Bin.All(), func(b library.Binned) bool { return b.Type != library.Player })
	for i := range removed {
		removed[i].Left = removed[i].Left.Round(time.Hour) // or it would never be the same twice
	}
	return members{lib.Players.All(), removed}
}

// ShowPlayers lists the family, to be changed.
func ShowPlayers(app *core.App) {
	list := look.Column(look.Gap)
	add := look.NewButton(i18n.T("Add a player"), paint.IconAdd, func() { addPlayer(app, func() {}) }).As(look.Filled)
	screen := app.Page(i18n.T("Players"), look.Body(i18n.T("Each player has their own stars and games in progress.")).In(look.SoftInk), list, add)
	screen.Fill = shell.Following(func() members { return readMembers(app.Library) }, func(f members) {
		var lines []fyne.CanvasObject
		for _, player := range f.players {
			name := naming.OfPlayer(player)
			var after []fyne.CanvasObject
			if len(f.players) > 1 {
				item := library.Item{Type: library.Player, ID: player.ID}
				after = append(after, app.RemoveButton(i18n.T("Remove %s", name), paint.IconBin, item, i18n.T("%s is in the bin.", name)))
			}
			card := shell.LineCard(look.NewFace(app.Painter, player.Face, 0), name, cmp.Or(naming.OfAge(player.Age), i18n.T("Tap to change")), after...)
			lines = append(lines, look.NewTappable(name, card, func() { editPlayer(app, player, func() {}) }))
		}
		for _, binned := range f.removed {
			lines = append(lines, keeping.BinCard(app, binned))
		}
		list.Set(lines...)
	})
	app.Screens.Push(screen)
}

func addPlayer(app *core.App, saved func()) {
	faces := []string{"🦊", "🐼", "🐸", "🦁", "🐙", "🦄"}
	count := len(app.Library.Players.All())
	editPlayer(app, model.Player{Face: game.Face{Emoji: faces[count%len(faces)]}}, saved)
}

func editPlayer(app *core.App, before model.Player, saved func()) {
	player := before
	name := look.NewEntry(i18n.T("Name"), player.Name, nil)
	name.Most = model.MaxName
	face := look.Stack(look.NewFace(app.Painter, player.Face, 0))
	change := look.NewButton(i18n.T("Choose a face"), paint.IconSmile, func() {
		app.Editor.ChooseFace(func(chosen game.Face) {
			player.Face = chosen
			face.Set(look.NewFace(app.Painter, chosen, 0))
			name.SetText(cmp.Or(name.Text, app.Library.Portraits.Of(chosen.Photo.ID).Name))
		})
	})
	var groups []string
	for _, age := range model.Ages() {
		groups = append(groups, naming.OfAge(age))
	}
	age := look.NewChoice(groups, 100, slices.Index(model.Ages(), player.Age), func(i int) { player.Age = model.Ages()[i] })
	years := look.Note(i18n.T("A toddler is up to about four, and a child up to about eleven."))
	form := look.Column(12, name, look.Row(look.Fixed(fyne.NewSquareSize(64), face), look.Stack(change)), look.Label(i18n.T("Age group, to suit new levels to")), age, years)
	app.Sheets.Form(i18n.T("Player"), form, i18n.T("Save"), paint.IconCheck, func() {
		player.Name = model.NameOr(name.Text, "")
		if id := player.Face.Photo.ID; id.IsStored() && app.Library.Portraits.Of(id).Name == "" {
			_ = app.Library.Portraits.Name(id, player.Name) // a name too long for a card is not kept
		}
		app.Fail(savePlayer(app.Library, before, player))
		saved()
	})
	if player.ID == "" {
		name.TakeFocus()
	}
}

// savePlayer adds a player, or writes what differs between two forms of one.
func savePlayer(lib *library.Library, before, after model.Player) error {
	if after.ID == "" {
		after.Name = cmp.Or(after.Name, i18n.T("Player %d", len(lib.Players.All())+1))
		_, err := lib.Players.Add(after)
		return err
	}
	return lib.Players.Change(after.ID, func(p *model.Player) {
		if after.Name != before.Name {
			p.Name = after.Name
		}
		if after.Face != before.Face {
			p.Face = after.Face
		}
		if after.Age != before.Age {
			p.Age = after.Age
		}
	})
}
