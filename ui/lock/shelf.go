package lock

import (
	"slices"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Allows reports whether the current player may see a level or a collection.
func Allows(app *core.App, id string) bool {
	return !app.Settings().ChildLock || app.Library.Shelves.Shows(app.Library.Players.Current().ID, id)
}

// SayShelved says that levels or collections have come on the shelf, with something to do
// next. If the lock hides them, it offers to show them instead.
func SayShelved(app *core.App, message string, ids []string, next shell.Item) {
	if slices.ContainsFunc(ids, func(id string) bool { return !Allows(app, id) }) {
		OfferToShow(app, ids...)
	} else {
		app.Messages.Offer(message, next)
	}
}

// OfferToShow offers to put what the lock hides on the current player's shelf.
func OfferToShow(app *core.App, ids ...string) {
	player := app.Library.Players.Current()
	show := shell.Item{Label: i18n.T("Show it"), Icon: paint.IconEye, Do: func() {
		app.Fail(app.Library.Shelves.Change(player.ID, func(shelf *model.Collection) { shelf.Add(ids...) }))
		app.Screens.Home()
	}}
	app.Messages.Offer(i18n.T("Saved, but the lock hides it from %s.", naming.OfPlayer(player)), show)
}
