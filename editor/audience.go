package editor

import (
	"reflect"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
)

// audience is who a level is for. Each game has its own values for each.
type audience int

const (
	toddler audience = iota
	child
	teenager
	grownUp
	grandparent
)

func audienceNames() []string {
	return []string{
		toddler: i18n.T("Toddler"), child: i18n.T("Child"), teenager: i18n.T("Teenager"),
		grownUp: i18n.T("Grown-up"), grandparent: i18n.T("Grandparent"),
	}
}

// audienceChoice returns the one-tap choice of who the level is for. It stays marked
// until something that it set is changed.
func (f *form) audienceChoice() fyne.CanvasObject {
	chosen := -1
	var suited game.Level
	choice := f.choice(audienceNames(), 100, func() int {
		if !reflect.DeepEqual(suited, f.settingsOf(f.preset)) {
			return -1
		}
		return chosen
	}, func(i int) {
		f.edit("", func(level *model.Preset) {
			f.part.applyAudience(level, audience(i))
			f.part.clamp(level)
			chosen, suited = i, f.settingsOf(*level)
		})
	})
	return look.Column(look.Gap, look.Heading(i18n.T("Who is it for?")), choice)
}

// settingsOf returns a level without its name and its pictures.
func (f *form) settingsOf(level model.Preset) game.Level {
	level = level.Clone()
	f.part.dropPictures(&level)
	return level.Game()
}
