package ui

import (
	"context"
	"io"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library/pack"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/lock"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func (h *home) chooseFile() {
	h.app.Device.ChoosePack(func(file shell.File) { h.openFiles([]shell.File{file}) })
}

// openFiles offers each pack in turn, whatever becomes of the others, and then
// makes a level of whatever else there is.
func (h *home) openFiles(files []shell.File) {
	h.app.Tasks.Run(i18n.T("Opening"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		var packs, photos []shell.File
		for _, file := range files {
			var head []byte
			if !file.IsPack {
				head, file = file.Peek(pack.SniffSize)
			}
			if file.IsPack || pack.Sniff(head) {
				packs = append(packs, file)
			} else {
				photos = append(photos, file)
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
		return func() {
			for _, file := range packs {
				h.app.Sheets.WhenFree(func() { h.openPack(file) })
			}
			if len(photos) > 0 {
				h.app.Sheets.WhenFree(func() { h.editor.FromPhotos(photos) })
			}
		}, nil
	})
}

func (h *home) openPack(file shell.File) {
	h.app.Tasks.Run(i18n.T("Opening"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		var opened *pack.Pack
		err := file.Read(func(r io.Reader) (err error) {
			opened, err = h.app.Library.Packs.Read(ctx, r, progress)
			return err
		})
		if err != nil {
			return nil, err
		}
		if ctx.Err() != nil {
			opened.Close()
			return nil, ctx.Err()
		}
		if isOwnCorrected := opened.OwnGift != "" && opened.IsCorrection; opened.Gift == "" && !isOwnCorrected {
			return func() { h.previewPack(opened) }, nil
		}
		if _, err := opened.Add(ctx); err != nil {
			return nil, err
		}
		h.app.Painter.RetryMissing()
		return func() { h.presentGift(opened) }, nil
	})
}

// presentGift shows a gift that has just been put on the shelf.
func (h *home) presentGift(opened *pack.Pack) {
	if opened.OwnGift != "" {
		h.app.Screens.Home()
		WriteGift(h.app, h.editor, opened.OwnGift)
		h.sayCorrected(opened, i18n.T("Your gift is brought up to date."))
		return
	}
	h.host.ShowGift(opened.Gift)
	switch {
	case !lock.Allows(h.app, opened.Gift):
		lock.OfferToShow(h.app, opened.Gift)
	case opened.IsOutdated:
		h.app.Messages.Say(i18n.T("That was an older copy. This is the newer one that you have."))
	case opened.IsCorrection:
		h.sayCorrected(opened, i18n.T("This gift is brought up to date. What you had won is kept."))
	case slices.ContainsFunc(opened.Levels, func(level pack.Level) bool { return level.Mends }):
		h.app.Messages.Say(i18n.T("Its missing photos are back."))
	}
}

func (h *home) sayCorrected(opened *pack.Pack, news string) {
	if opened.BinsWords {
		news += " " + i18n.T("Its earlier words are in the bin.")
	}
	h.app.Messages.Say(news)
}

// previewPack shows what is inside a pack, without giving a gift away, and offers to add it.
func (h *home) previewPack(opened *pack.Pack) {
	title, action, done := i18n.T("Levels for you"), i18n.T("Add to the shelf"), i18n.T("It is on the shelf.")
	content := look.Column(look.Gap)
	if len(opened.Levels) > 1 {
		done = i18n.T("They are on the shelf.")
	}
	if opened.Backup {
		title, action, done = i18n.T("A backup"), i18n.T("Restore"), i18n.T("The backup is restored.")
		content.Add(look.Body(i18n.T("Levels: %d. Photos: %d. Players: %d. With their drafts and games they join what is here, and nothing is replaced.",
			len(opened.Levels), opened.Photos, opened.Players)))
	}
	if opened.BinsWords {
		content.Add(look.Body(i18n.T("A gift is kept in its later form. Its earlier words go to the bin.")))
	}
	if len(opened.Lost) > 0 {
		content.Add(look.Panel(
			shell.Warning(i18n.T("Part of this backup is lost. All the rest can be added.")),
			look.Note(explainLosses(opened.Lost))))
	}
	content.Add(packLines(opened))

	add := look.NewButton(action, paint.IconAdd, nil).As(look.Filled)
	sheet := h.app.Sheets.Open(title, content, add).Lasting()
	sheet.OnClosed = func() { go opened.Close() }
	add.OnTapped = func() {
		sheet.OnClosed = nil
		sheet.Close()
		h.addPack(opened, done)
	}
}

func (h *home) addPack(opened *pack.Pack, done string) {
	h.app.Tasks.Run(i18n.T("Adding"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		ids, err := opened.Add(ctx)
		if err != nil {
			return nil, err
		}
		h.app.Painter.RetryMissing()
		return func() {
			h.app.Screens.Home()
			h.page.To(0)
			lock.SayShelved(h.app, done, ids, shell.OK())
		}, nil
	})
}

func packLines(opened *pack.Pack) fyne.CanvasObject {
	painter, lines := paint.New(opened.Thumbnail, opened.Thumbnail), shell.NewLines()
	lines.Set(len(opened.Levels), strconv.Itoa, func(i int) fyne.CanvasObject {
		level := opened.Levels[i]
		var shown model.Preset
		if level.Preview != nil {
			shown = *level.Preview
		} else {
			level.Name = i18n.T("A surprise")
		}
		return shell.LineCard(games.Cover(painter, shown, level.Wrapped), level.Name, packNote(level))
	})
	return lines
}

func packNote(level pack.Level) string {
	switch {
	case level.Mends:
		return i18n.T("Brings back its photos")
	case level.Status == pack.AlreadyHere:
		return i18n.T("You have this one already")
	case level.Status == pack.InBin:
		return i18n.T("Stays in the bin")
	case level.Status == pack.Changed:
		return i18n.T("Changed: yours is kept too")
	case level.From != "":
		return i18n.T("From %s", level.From)
	}
	return games.Of(level.Kind).Name
}
