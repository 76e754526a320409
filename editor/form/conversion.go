package form

import (
	"context"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
)

// Conversion turns a level of one game into a level of another.
type Conversion struct {
	From, To game.Kind
	Label    string
	// Convert waits for the disk.
	Convert func(pictures photo.Reader, level model.Preset) (game.Level, error)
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
	f.App.Tasks.Run(i18n.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		level, err := c.Convert(f.App.Painter.Whole, before)
		if err != nil {
			return nil, err
		}
		return func() {
			next := model.Preset{ID: f.level.ID, Revision: f.level.Revision, Name: before.Name}.With(level)
			if f.workshop.hasSuggestedName(f.level) {
				next.Name = f.workshop.FreeName(f.workshop.makerOf(c.To).Names[0])
			}
			f.push("", next)
			f.keepDraftSoon()
			f.showAnother()
		}, nil
	})
}
