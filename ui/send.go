package ui

import (
	"context"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/problem"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Send offers to write saved levels as one file, or to wrap them as a gift.
func Send(app *shell.App, editor Editor, levels ...model.Preset) {
	offerToSend(app, editor, levels, nil)
}

// offerToSend is Send for levels that may be those of a collection.
func offerToSend(app *shell.App, editor Editor, levels []model.Preset, collection *model.Collection) {
	names := look.Label(namesOf(levels)).Cut(2)
	ids := func() []string { return idsOf(readEntries(app.Library).levels(levels)) }
	others := look.NewButton(i18n.T("Add more"), paint.IconAdd, func() {
		own := slices.DeleteFunc(readEntries(app.Library).levels(app.Library.Levels()), func(e entry) bool { return e.wrapped })
		chooseEntries(app, i18n.T("Levels to send"), own, ids(), func(ids []string) {
			if len(ids) > 0 {
				levels = app.Library.LevelsIn(model.Collection{Levels: ids})
			}
			names.SetText(namesOf(levels))
		})
	})
	privacy := look.Note(i18n.T("The file holds only the part of each photo that shows, and nothing about where or when it was taken."))
	form := look.Column(look.Gap, look.Row(names, others), privacy)
	wrap := look.NewButton(i18n.T("Wrap it as a gift"), paint.IconGift, nil)
	save := look.NewButton(i18n.T("Save the file"), paint.IconSave, nil).As(look.Filled)
	sheet := app.Sheet(i18n.T("Send"), form, wrap, save)
	for _, gift := range app.Library.Collections() {
		if gift.Card != nil && !app.Library.IsReceived(gift.ID) && slices.Contains(gift.Levels, levels[0].ID) {
			label := i18n.T("Carry on with the gift: %s", giftName(gift, false))
			form.Add(look.NewButton(label, paint.IconEdit, sheet.Then(func() { WriteGift(app, editor, gift) })).As(look.Line))
		}
	}
	wrap.OnTapped = sheet.Then(func() {
		gift := NewGift(app)
		gift.Add(ids()...)
		WriteGift(app, editor, gift)
	})
	save.OnTapped = func() {
		name := levels[0].Name
		if collection != nil {
			name = collection.Name
		}
		savePack(app, name, levels, collection, sheet.Close)
	}
}

func namesOf(levels []model.Preset) string {
	names := make([]string, len(levels))
	for i, level := range levels {
		names[i] = level.Name
	}
	return strings.Join(names, ", ")
}

// countingWriter counts the bytes that pass.
type countingWriter struct {
	io.Writer
	bytes int
}

func (w *countingWriter) Write(data []byte) (int, error) {
	w.bytes += len(data)
	return w.Writer.Write(data)
}

// savePack writes the file, and then gives the note to send with it.
func savePack(app *shell.App, name string, levels []model.Preset, collection *model.Collection, saved func()) {
	var file countingWriter
	greeting := i18n.T("I have made you a present: games to play, with a surprise inside!")
	if collection != nil && app.Library.WasSent(collection.ID) {
		greeting += " " + i18n.T("If you have it already, this brings it up to date, and keeps what you have won.")
	}
	app.Device.Save(shell.Export{
		Title: i18n.T("Packing"), Name: name,
		Write: func(ctx context.Context, w io.Writer, progress func(int, int)) error {
			file = countingWriter{Writer: w}
			return app.Library.Send(ctx, &file, levels, collection, progress)
		},
		Done: func(name string) {
			saved()
			report := i18n.T("Saved %s, %s. Send it as you would any file.", name, fileSize(file.bytes))
			if collection != nil && collection.Card != nil {
				showNote(app, report, file.bytes, greeting)
				return
			}
			app.AnnounceWith(report, shell.Item{Label: i18n.T("Note"), Icon: paint.IconCopy, Do: func() {
				showNote(app, report, file.bytes, i18n.T("Here are some picture games for you."))
			}})
		},
	})
}

func fileSize(bytes int) string { return i18n.T("%.1f\u00a0MB", max(0.1, float64(bytes)/1e6)) }

// showNote gives what to paste beside the file, for someone who has never heard of Picnic.
func showNote(app *shell.App, report string, bytes int, greeting string) {
	const mailBytes = 14_500_000 // which become 20 MB as an attachment
	steps := i18n.T("It opens in Picnic, a free app with no ads or accounts. Install that (I can help), save the attached file, tap “Open a gift” and choose the file.")
	if address := picnicAddress(app); address != "" {
		steps = i18n.T("Save the attached file. Then open %s in your browser, tap “Open a gift” and choose the file. There is nothing to install, and no account.", address)
	}
	note := greeting + "\n\n" + steps
	content := look.Column(look.Gap, look.Body(report))
	if bytes > mailBytes {
		content.Add(shell.Warning(i18n.T("That is too large for most mail. Use a chat or a USB stick.")))
	}
	content.Add(look.Label(i18n.T("Paste this note beside it:")), shell.Paper(look.Body(note)))
	copyNote := look.NewButton(i18n.T("Copy the note"), paint.IconCopy, nil).As(look.Filled)
	done := look.NewButton(i18n.T("Done"), "", nil)
	sheet := app.Sheet(i18n.T("The file is ready"), content, done, copyNote).Lasting()
	done.OnTapped = sheet.Close
	copyNote.OnTapped = func() {
		fyne.CurrentApp().Clipboard().SetContent(note)
		copyNote.Label, copyNote.Icon = i18n.T("Copied"), paint.IconCheck
		copyNote.Refresh()
	}
}

// askAboutDrafts passes on the levels of some entries. If any have unsaved changes, it first asks whether to save those.
func askAboutDrafts(app *shell.App, entries []entry, use func(levels []model.Preset)) {
	levels := presetsOf(entries...)
	var drafts []model.Draft
	for _, e := range entries {
		for _, level := range e.levels() {
			if level.draft != nil {
				drafts = append(drafts, *level.draft)
			}
		}
	}
	if len(drafts) == 0 {
		use(levels)
		return
	}
	saveDrafts := func() error {
		for _, draft := range drafts {
			saved, err := app.Library.SaveLevel(draft.Level, draft.ID)
			if err != nil {
				return problem.About(draft.Level.Name, err)
			}
			levels[slices.IndexFunc(levels, func(level model.Preset) bool { return level.ID == draft.Level.ID })] = saved
		}
		return nil
	}
	title := i18n.T("This level has unsaved changes")
	if len(levels) > 1 {
		title = i18n.T("Some of these have unsaved changes")
	}
	app.Menu(title,
		shell.Item{Label: i18n.T("Save them, and send it"), Icon: paint.IconCheck, Do: func() {
			app.Attempt(saveDrafts, func() {
				app.Front().OnShow()
				use(levels)
			})
		}},
		shell.Item{Label: i18n.T("Send it without them"), Icon: paint.IconSend, Do: func() { use(levels) }},
	)
}
