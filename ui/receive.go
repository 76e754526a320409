package ui

import (
	"context"
	"io"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

func (h *home) chooseFile() {
	h.app.Device.ChoosePack(func(file shell.File) { h.openFiles([]shell.File{file}) })
}

// openFiles offers each pack in turn, whatever becomes of the others, and then
// makes a level of whatever else there is.
func (h *home) openFiles(files []shell.File) {
	h.app.Task(i18n.T("Opening"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		var packs, photos []shell.File
		for _, file := range files {
			var head []byte
			if !file.IsPack {
				head, file = file.Peek(library.SniffSize)
			}
			if file.IsPack || library.IsPack(head) {
				packs = append(packs, file)
			} else {
				photos = append(photos, file)
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
		return func() {
			for _, pack := range packs {
				h.app.WhenFree(func() { h.openPack(pack) })
			}
			if len(photos) > 0 {
				h.app.WhenFree(func() { h.editor.FromPhotos(photos) })
			}
		}, nil
	})
}

func (h *home) openPack(file shell.File) {
	h.app.Task(i18n.T("Opening"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		var pack *library.Pack
		err := file.Read(func(r io.Reader) (err error) {
			pack, err = h.app.Library.ReadPack(ctx, r, progress)
			return err
		})
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			pack.Close()
			return nil, ctx.Err()
		}
		if isOwnCorrected := pack.OwnGift != "" && pack.IsCorrection; pack.Gift == "" && !isOwnCorrected {
			return func() { h.previewPack(pack) }, nil
		}
		if _, err := pack.Add(ctx); err != nil {
			return nil, err
		}
		h.app.Painter.RetryMissing()
		return func() { h.presentGift(pack) }, nil
	})
}

// presentGift shows a gift that has just been put on the shelf.
func (h *home) presentGift(pack *library.Pack) {
	if pack.OwnGift != "" {
		h.app.Home()
		WriteGift(h.app, h.editor, pack.OwnGift)
		h.sayCorrected(pack, i18n.T("Your gift is brought up to date."))
		return
	}
	h.host.ShowGift(pack.Gift)
	switch {
	case !h.app.LockAllows(pack.Gift):
		h.app.SayShelved("", []string{pack.Gift}, shell.OK())
	case pack.IsOutdated:
		h.app.Say(i18n.T("That was an older copy. This is the newer one that you have."))
	case pack.IsCorrection:
		h.sayCorrected(pack, i18n.T("This gift is brought up to date. What you had won is kept."))
	case slices.ContainsFunc(pack.Levels, func(level library.PackLevel) bool { return level.Mends }):
		h.app.Say(i18n.T("Its missing photos are back."))
	}
}

func (h *home) sayCorrected(pack *library.Pack, news string) {
	if pack.BinsWords {
		news += " " + i18n.T("Its earlier words are in the bin.")
	}
	h.app.Say(news)
}

// previewPack shows what is inside a pack, without giving a gift away, and offers to add it.
func (h *home) previewPack(pack *library.Pack) {
	title, action, done := i18n.T("Levels for you"), i18n.T("Add to the shelf"), i18n.T("It is on the shelf.")
	content := look.Column(look.Gap)
	if len(pack.Levels) > 1 {
		done = i18n.T("They are on the shelf.")
	}
	if pack.Backup {
		title, action, done = i18n.T("A backup"), i18n.T("Restore"), i18n.T("The backup is restored.")
		content.Add(look.Body(i18n.T("Levels: %d. Photos: %d. Players: %d. With their drafts and games they join what is here, and nothing is replaced.",
			len(pack.Levels), pack.Photos, pack.Players)))
	}
	if pack.BinsWords {
		content.Add(look.Body(i18n.T("A gift is kept in its later form. Its earlier words go to the bin.")))
	}
	if len(pack.Lost) > 0 {
		content.Add(look.Panel(
			shell.Warning(i18n.T("Part of this backup is lost. All the rest can be added.")),
			look.Note(explainLosses(pack.Lost))))
	}
	content.Add(packLines(pack))

	add := look.NewButton(action, paint.IconAdd, nil).As(look.Filled)
	sheet := h.app.Sheet(title, content, add).Lasting()
	sheet.OnClosed = func() { go pack.Close() }
	add.OnTapped = func() {
		sheet.OnClosed = nil
		sheet.Close()
		h.addPack(pack, done)
	}
}

func (h *home) addPack(pack *library.Pack, done string) {
	h.app.Task(i18n.T("Adding"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		ids, err := pack.Add(ctx)
		if err != nil {
			return nil, err
		}
		h.app.Painter.RetryMissing()
		return func() {
			h.app.Home()
			h.page.To(0)
			h.app.SayShelved(done, ids, shell.OK())
		}, nil
	})
}

func packLines(pack *library.Pack) fyne.CanvasObject {
	painter, lines := paint.New(pack.Thumbnail, pack.Thumbnail), shell.NewLines()
	lines.Set(len(pack.Levels), strconv.Itoa, func(i int) fyne.CanvasObject {
		level := pack.Levels[i]
		var shown model.Preset
		if level.Preview != nil {
			shown = *level.Preview
		} else {
			level.Name = i18n.T("A surprise")
		}
		return shell.LineCard(play.Cover(painter, shown, level.Wrapped), level.Name, packNote(level))
	})
	return lines
}

func packNote(level library.PackLevel) string {
	switch {
	case level.Mends:
		return i18n.T("Brings back its photos")
	case level.Status == library.AlreadyHere:
		return i18n.T("You have this one already")
	case level.Status == library.InBin:
		return i18n.T("Stays in the bin")
	case level.Status == library.Changed:
		return i18n.T("Changed: yours is kept too")
	case level.From != "":
		return i18n.T("From %s", level.From)
	}
	return play.GameOf(level.Kind).Name
}
