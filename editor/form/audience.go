package form

import (
	"reflect"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
)

// audience is who a level is for: an age group, or a player who is in one.
type audience struct {
	name   string
	age    model.Age
	player string
}

func audiences(app *core.App) (all []audience) {
	for _, player := range app.Library.Players.All() {
		if player.Age != "" {
			all = append(all, audience{naming.OfPlayer(player), player.Age, player.ID})
		}
	}
	for _, age := range model.Ages() {
		all = append(all, audience{name: naming.OfAge(age), age: age})
	}
	return all
}

// audienceChoice returns the one-tap choice of who something is for, under its heading.
func audienceChoice(all []audience, tone look.Tone, chosen func(i int, who audience)) (*look.Choice, fyne.CanvasObject) {
	var names []string
	for _, who := range all {
		names = append(names, who.name)
	}
	choice := look.NewChoice(names, 100, -1, func(i int) { chosen(i, all[i]) })
	for i, button := range choice.Buttons {
		button.In(tone)
		if all[i].player != "" {
			button.Icon = paint.IconPerson
		}
	}
	return choice, look.Column(look.Gap, look.Heading(i18n.T("Who is it for?")), choice)
}

// AudienceChoice asks who the level is for. It stays marked until something that it set is changed.
func (f *Form) AudienceChoice() fyne.CanvasObject {
	chosen := -1
	var settings game.Level // as the chosen audience left them
	choice, content := audienceChoice(audiences(f.App), f.Tone, func(i int, who audience) {
		f.Edit("", func(level *model.Preset) {
			f.part.ApplyAge(level, who.age)
			f.clamp(level)
			chosen, settings = i, f.settingsOf(*level)
			f.audience = who
		})
	})
	f.OnChange(func() {
		if reflect.DeepEqual(settings, f.settingsOf(f.level)) {
			choice.Choose(chosen)
		} else {
			choice.Choose(-1)
		}
	})
	return content
}

// settingsOf returns a level without its name and its pictures.
func (f *Form) settingsOf(level model.Preset) game.Level {
	level = level.Clone()
	f.part.DropPictures(&level)
	return level.Game()
}

// shelve puts what was made for a player on their shelf, if they have one.
func (who audience) shelve(app *core.App, id string) {
	if who.player != "" && len(app.Library.Shelves.Of(who.player)) > 0 {
		app.Fail(app.Library.Shelves.Change(who.player, func(shelf *model.Collection) { shelf.Add(id) }))
	}
}
