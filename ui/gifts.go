package ui

import (
	"context"
	"io"
	"slices"
	"strings"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Send offers to write a saved level, and any others, as one file to give away.
func Send(app *shell.App, _ Editor, levels ...model.Preset) {
	first, wrap := levels[0], true
	gift := model.Gift{From: app.Library.CurrentPlayer().Name}
	from := look.NewEntry(i18n.T("Who is it from?"), gift.From, func(text string) { gift.From = text })
	message := look.NewEntry(i18n.T("A message to find by winning"), "", func(text string) { gift.Message = text }).Tall(3)
	from.Most, message.Most = model.MaxName, model.MaxMessage
	fields := look.Column(look.Gap, from, message)
	wrapping := look.NewSwitch(i18n.T("Wrap it as a gift"), wrap, func(on bool) {
		wrap = on
		look.SetVisible(fields, on)
	})

	names := look.Label(namesOf(levels)).Cut(2)
	others := look.NewButton(i18n.T("Add more"), paint.IconAdd, func() {
		own := slices.DeleteFunc(readEntries(app.Library).levels(app.Library.Levels()), func(e entry) bool { return e.wrapped })
		var ids []string
		for _, level := range levels {
			ids = append(ids, level.ID)
		}
		chooseEntries(app, i18n.T("Levels to send"), own, ids, func(ids []string) {
			if len(ids) > 0 {
				levels = nil
			}
			for _, id := range ids {
				if level, ok := app.Library.Level(id); ok {
					levels = append(levels, level)
				}
			}
			names.SetText(namesOf(levels))
		})
	})
	privacy := look.Note(i18n.T("The file holds only the part of each photo that shows, and nothing about where or when it was taken."))
	form := look.Column(look.Gap, look.Row(names, others), wrapping, fields, privacy)

	save := look.NewButton(i18n.T("Save the file"), paint.IconSave, nil).As(look.Filled)
	sheet := app.Sheet(i18n.T("Send"), form, save)
	// The sheet stays until the file is written, so that a message is never lost.
	save.OnTapped = func() {
		levels, wrapped := levels, new(gift)
		if !wrap {
			wrapped = nil
		}
		app.Device.Save(shell.Export{
			Title: i18n.T("Packing"), Name: first.Name,
			Write: func(ctx context.Context, w io.Writer, progress func(int, int)) error {
				return app.Library.Send(ctx, w, levels, wrapped, progress)
			},
			Done: func(name string) {
				sheet.Close()
				app.Announce(i18n.T("Saved %s. Send it as you would any file.", name))
			},
		})
	}
}

func namesOf(levels []model.Preset) string {
	names := make([]string, len(levels))
	for i, level := range levels {
		names[i] = level.Name
	}
	return strings.Join(names, ", ")
}
