package shell

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/look"
)

// LevelName returns a level's name as it is shown.
func LevelName(level model.Preset) string {
	if level.IsBuiltIn() {
		return look.Named(level.Name)
	}
	return level.Name
}

// PlayerName returns a player's name as it is shown.
func PlayerName(player model.Player) string { return cmp.Or(player.Name, look.T("Me")) }

// Shows reports whether the child lock lets a level be seen.
func (a *App) Shows(level model.Preset) bool {
	settings := a.Settings()
	return !settings.ChildLock || len(settings.OnlyLevels) == 0 || slices.Contains(settings.OnlyLevels, level.ID)
}

// GiftCard shows who a gift is from, and its message.
func GiftCard(gift model.Gift) fyne.CanvasObject {
	var lines []fyne.CanvasObject
	if gift.Message != "" {
		lines = append(lines, look.Heading(gift.Message).Centred())
	}
	if gift.From != "" {
		lines = append(lines, look.Label(look.T("From %s", gift.From)).Centred().In(look.Tomato))
	}
	return look.Stack(look.Plate(look.Sunken, look.Radius), look.Pad(12, 12, look.Column(4, lines...)))
}

// CopyName returns the name for a copy of a level.
func CopyName(level model.Preset) string {
	name := []rune(LevelName(level))
	room := model.MaxName - len([]rune(look.T("%s (copy)", "")))
	return look.T("%s (copy)", string(name[:min(len(name), room)]))
}
