package editor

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

// conversion turns a level of one game into a level of another.
type conversion struct {
	from, to game.Kind
	label    string
	// convert waits for the disk.
	convert func(pictures photo.Reader, level model.Preset) (game.Level, error)
}

// conversionKeys returns a button for each game that the level can be turned into.
func (f *form) conversionKeys() (keys []fyne.CanvasObject) {
	for _, maker := range makers() {
		for _, c := range maker.conversions {
			if c.from == f.preset.Kind() {
				to := games.Of(c.to)
				key := look.NewButton(c.label, to.Icon, func() { f.convert(c) }).In(to.Tone)
				f.onChange(func() { key.SetEnabled(f.playable()) })
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// convert is one step of undo, like any other edit.
func (f *form) convert(c conversion) {
	before := f.preset
	f.app.Tasks.Run(i18n.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		level, err := c.convert(f.app.Painter.Whole, before)
		if err != nil {
			return nil, err
		}
		return func() {
			next := model.Preset{Name: before.Name}.With(level)
			if f.preset.ID == "" && isSuggestedName(before.Name) {
				next.Name = f.editor.freeName(makerOf(c.to).name)
			}
			f.earlier, f.later = append(f.earlier, f.preset), nil
			f.goTo(next)
		}, nil
	})
}
