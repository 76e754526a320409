package form

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/games"
	"picnic/ui/look"
)

// Conversion turns a level of one photo into a level of another game.
type Conversion struct {
	From, To game.Kind
	Label    string
	// Convert is given the whole photo, in the background.
	Convert func(level model.Preset, whole *image.RGBA) (game.Level, error)
}

// conversionKeys returns a button for each game that the level can be turned into.
func (f *Form) conversionKeys() (keys []fyne.CanvasObject) {
	for _, maker := range f.workshop.Makers() {
		for _, c := range maker.Conversions {
			if c.From == f.level.Kind() {
				to := games.Of(c.To)
				key := look.NewButton(c.Label, to.Icon, f.onceWhole(func() { f.convert(c) })).In(to.Tone)
				f.OnChange(func() { key.SetEnabled(f.Playable()) })
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// convert is one step of undo, like any other edit.
func (f *Form) convert(c Conversion) {
	before := f.level
	of := func(_ photo.ID, whole *image.RGBA) (game.Level, error) { return c.Convert(before, whole) }
	f.workshop.makeOf(before.Photos()[0], of, func(level game.Level) {
		next := model.Preset{ID: f.level.ID, Revision: f.level.Revision, Name: f.level.Name}.With(level)
		if f.workshop.hasSuggestedName(f.level) {
			next.Name = f.workshop.FreeName(f.workshop.makerOf(c.To).Names[0])
		}
		f.push("", next)
		f.keepDraftSoon()
		f.showAnother()
	})
}
