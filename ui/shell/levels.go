package shell

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"picnic/model"
	"picnic/model/library"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/paint"
)

// LevelName returns a level's name as it is shown.
func LevelName(level model.Preset) string {
	if level.IsBuiltIn() || level.IsDaily() {
		return i18n.Named(level.Name)
	}
	return level.Name
}

// PlayerName returns a player's name as it is shown.
func PlayerName(player model.Player) string {
	if player.ID == library.FirstPlayer {
		return cmp.Or(player.Name, i18n.T("Me"))
	}
	return cmp.Or(player.Name, i18n.T("No name yet"))
}

// Moment returns a date and a time of day, to tell like things apart by.
func Moment(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

// PhotoUsers lists what shows a photo. It leaves out what may not be named, such as an unopened gift.
func (a *App) PhotoUsers(id photo.ID) string {
	var names []string
	for _, user := range a.Library.UsersOf(id) {
		name := cmp.Or(user.Name, i18n.T("No name yet"))
		switch user.Type {
		case library.Draft:
			name = i18n.T("the draft “%s”", name)
		case library.Game:
			name = i18n.T("an unfinished game of “%s”", name)
		case library.Player:
			name = i18n.T("the player “%s”", name)
		}
		if user.InBin {
			name = i18n.T("%s (in the bin)", name)
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

// LockAllows reports whether the child lock lets the current player see a level or a collection.
func (a *App) LockAllows(id string) bool {
	return !a.Settings().ChildLock || a.Library.IsOnShelf(a.Library.CurrentPlayer().ID, id)
}

// SayShelved says that levels or collections have come on the shelf, with something to do
// next. If the lock hides them, it offers to show them instead.
func (a *App) SayShelved(message string, ids []string, next Item) {
	if !slices.ContainsFunc(ids, func(id string) bool { return !a.LockAllows(id) }) {
		a.Offer(message, next)
		return
	}
	player := a.Library.CurrentPlayer()
	a.Offer(i18n.T("Saved, but the lock hides it from %s.", PlayerName(player)), Item{Label: i18n.T("Show it"), Icon: paint.IconEye, Do: func() {
		a.Fail(a.Library.ChangeShelf(player.ID, func(shelf *model.Collection) { shelf.Add(ids...) }))
		a.Home()
	}})
}

// AgeName returns the name of an age group.
func AgeName(age model.Age) string {
	return map[model.Age]string{
		model.Toddler: i18n.T("Toddler"), model.Child: i18n.T("Child"), model.Teenager: i18n.T("Teenager"),
		model.GrownUp: i18n.T("Grown-up"), model.Grandparent: i18n.T("Grandparent"),
	}[age]
}

// CopyName returns the name for a copy of a level.
func CopyName(level model.Preset) string {
	name := []rune(LevelName(level))
	room := model.MaxName - len([]rune(i18n.T("%s (copy)", "")))
	return i18n.T("%s (copy)", string(name[:min(len(name), room)]))
}
