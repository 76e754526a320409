package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// showPlayers lists the family, and those who were removed but can come back.
func showPlayers(app *shell.App, editor Editor) {
	list := look.Column(look.Gap)
	var fill func()
	fill = func() {
		players := app.Library.Players()
		var lines []fyne.CanvasObject
		for _, player := range players {
			name := shell.PlayerName(player)
			var after []fyne.CanvasObject
			if len(players) > 1 {
				item := library.Item{Type: library.Player, ID: player.ID}
				after = append(after, app.RemoveButton(i18n.T("Remove %s", name), paint.IconBin, item, i18n.T("%s is in the bin.", name), fill))
			}
			card := shell.LineCard(look.NewFace(app.Painter, player.Face, 0), name, cmp.Or(shell.AgeName(player.Age), i18n.T("Tap to change")), after...)
			lines = append(lines, look.NewTappable(name, card, func() { editPlayer(app, editor, player, fill) }))
		}
		for _, binned := range app.Library.Bin() {
			if binned.Type == library.Player {
				lines = append(lines, binCard(app, binned, fill))
			}
		}
		list.Set(lines...)
	}
	fill()
	add := look.NewButton(i18n.T("Add a player"), paint.IconAdd, func() { addPlayer(app, editor, fill) }).As(look.Filled)
	app.Push(app.Page(i18n.T("Players"), look.Body(i18n.T("Each player has their own stars and games in progress.")).In(look.SoftInk), list, add))
}

func addPlayer(app *shell.App, editor Editor, saved func()) {
	faces := []string{"🦊", "🐼", "🐸", "🦁", "🐙", "🦄"}
	count := len(app.Library.Players())
	editPlayer(app, editor, model.Player{Face: game.Face{Emoji: faces[count%len(faces)]}}, saved)
}

func editPlayer(app *shell.App, editor Editor, player model.Player, saved func()) {
	name := look.NewEntry(i18n.T("Name"), player.Name, nil)
	name.Most = model.MaxName
	face := look.Stack(look.NewFace(app.Painter, player.Face, 0))
	change := look.NewButton(i18n.T("Choose a face"), paint.IconSmile, func() {
		editor.ChooseFace(func(chosen game.Face) {
			player.Face = chosen
			face.Set(look.NewFace(app.Painter, chosen, 0))
			name.SetText(cmp.Or(name.Text, app.Library.Portrait(chosen.Photo.ID).Name))
		})
	})
	var groups []string
	for _, age := range model.Ages() {
		groups = append(groups, shell.AgeName(age))
	}
	age := look.NewChoice(groups, 100, slices.Index(model.Ages(), player.Age), func(i int) { player.Age = model.Ages()[i] })
	years := look.Note(i18n.T("A toddler is up to about four, and a child up to about eleven."))
	form := look.Column(12, name, look.Row(look.Fixed(fyne.NewSquareSize(64), face), look.Stack(change)), look.Label(i18n.T("Age group, to suit new levels to")), age, years)
	app.Form(i18n.T("Player"), form, i18n.T("Save"), paint.IconCheck, func() {
		player.Name = nameOr(name.Text, "")
		if id := player.Face.Photo.ID; id.IsStored() && app.Library.Portrait(id).Name == "" {
			_ = app.Library.NamePhoto(id, player.Name) // a name too long for a card is not kept
		}
		if player.ID == "" {
			player.Name = cmp.Or(player.Name, i18n.T("Player %d", len(app.Library.Players())+1))
		}
		_, err := app.Library.SavePlayer(player)
		app.Fail(err)
		saved()
	})
	if player.ID == "" {
		name.TakeFocus()
	}
}
