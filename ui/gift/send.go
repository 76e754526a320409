package gift

import (
	"context"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/model/lists"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shelf"
	"picnic/ui/shell"
)

// Send offers to write levels or a collection as one file, or to wrap them as a gift. It asks
// first about levels that have unsaved changes.
func Send(app *core.App, ids ...string) {
	entries, collection := shelf.Read(app.Library).Find(ids...), ""
	if len(entries) == 1 && entries[0].Collection != nil && !entries[0].IsGift() {
		collection = entries[0].ID()
	}
	levels := shelf.UnwrappedIDs(entries...)
	askAboutDrafts(app, levels, toSend(), func() { offerToSend(app, levels, collection) })
}

func offerToSend(app *core.App, ids []string, collection string) {
	levels := func() []model.Preset { return app.Library.Levels.In(model.Collection{Levels: ids}) }
	if len(levels()) == 0 {
		return
	}
	names := look.Label(namesOf(levels())).Cut(2)
	take := func(ticked []string) {
		askAboutDrafts(app, lists.Without(ticked, ids), toSend(), func() {
			ids = ticked
			names.SetText(namesOf(levels()))
		})
	}
	others := look.NewButton(i18n.T("Add more"), paint.IconAdd, func() {
		own := slices.DeleteFunc(shelf.Read(app.Library).Levels(app.Library.Levels.All()), func(e shelf.Entry) bool { return e.IsWrapped })
		shelf.Choose(app, i18n.T("Levels to send"), own, ids, func(ticked []string) {
			if len(ticked) > 0 {
				take(ticked)
			}
		})
	})
	privacy := look.Note(i18n.T("The file holds only the part of each photo that shows, and nothing about where or when it was taken."))
	form := look.Column(look.Gap, look.Row(names, others), privacy)
	wrap := look.NewButton(i18n.T("Wrap it as a gift"), paint.IconGift, nil)
	save := look.NewButton(i18n.T("Save the file"), paint.IconSave, nil).As(look.Filled)
	sheet := app.Sheets.Open(i18n.T("Send"), form, wrap, save)
	for _, gift := range app.Library.Collections.All() {
		if app.Library.Gifts.IsWrittenHere(gift.ID) && slices.Contains(gift.Levels, ids[0]) {
			label := i18n.T("Carry on with the gift: %s", naming.OfGift(gift, false))
			form.Add(look.NewButton(label, paint.IconEdit, sheet.Then(func() { Write(app, gift.ID) })).As(look.Line))
		}
	}
	wrap.OnTapped = sheet.Then(func() { begin(app, ids) })
	save.OnTapped = func() { savePack(app, ids, collection, sheet.Close) }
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

// packName suggests a name for the file of some levels.
func packName(levels []model.Preset, as *model.Collection) string {
	switch {
	case as != nil && as.Card != nil:
		return naming.OfGift(*as, false)
	case as != nil:
		return as.Name
	case len(levels) > 0:
		return levels[0].Name
	}
	return ""
}

// readPack returns levels as they are now, and their collection if they have one.
func readPack(lib *library.Library, ids []string, collection string) ([]model.Preset, *model.Collection) {
	levels := lib.Levels.In(model.Collection{Levels: ids})
	if as, found := lib.Collections.Find(collection); found {
		return levels, &as
	}
	return levels, nil
}

// savePack writes the file, and then gives the note to send with it.
func savePack(app *core.App, ids []string, collection string, saved func()) {
	var file countingWriter
	levels, as := readPack(app.Library, ids, collection)
	isGift := as != nil && as.Card != nil
	greeting := i18n.T("I have made you a present: games to play, with a surprise inside!")
	if app.Library.Gifts.WasSent(collection) {
		greeting += " " + i18n.T("If you have it already, this brings it up to date, and keeps what you have won.")
	}
	app.Device.Save(core.Export{
		Title: i18n.T("Packing"), Name: packName(levels, as),
		Write: func(ctx context.Context, w io.Writer, progress func(int, int)) error {
			file = countingWriter{Writer: w}
			levels, as := readPack(app.Library, ids, collection) // choosing a place may have taken long
			return app.Library.Packs.Send(ctx, &file, levels, as, progress)
		},
		Done: func(name string) {
			saved()
			report := i18n.T("Saved %s, %s. Send it as you would any file.", name, fileSize(file.bytes))
			if isGift {
				showNote(app, report, file.bytes, greeting)
				return
			}
			app.Messages.AnnounceWith(report, shell.Item{Label: i18n.T("Note"), Icon: paint.IconCopy, Do: func() {
				showNote(app, report, file.bytes, i18n.T("Here are some picture games for you."))
			}})
		},
	})
}

func fileSize(bytes int) string { return i18n.T("%.1f\u00a0MB", max(0.1, float64(bytes)/1e6)) }

// showNote gives what to paste beside the file, for someone who has never heard of Picnic.
func showNote(app *core.App, report string, bytes int, greeting string) {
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
	sheet := app.Sheets.Open(i18n.T("The file is ready"), content, done, copyNote).Lasting()
	done.OnTapped = sheet.Close
	copyNote.OnTapped = func() {
		fyne.CurrentApp().Clipboard().SetContent(note)
		copyNote.Label, copyNote.Icon = i18n.T("Copied"), paint.IconCheck
		copyNote.Refresh()
	}
}
