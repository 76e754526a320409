package ui

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Send offers to write a saved level, and any others, as one file to give away.
func Send(app *shell.App, first model.Preset) {
	levels, wrap := []model.Preset{first}, true
	gift := model.Gift{From: app.Library.CurrentPlayer().Name}
	from := look.NewEntry(look.T("Who is it from?"), gift.From, func(text string) { gift.From = text })
	message := look.NewEntry(look.T("A message to find by winning"), "", func(text string) { gift.Message = text }).Tall(3)
	from.Most, message.Most = model.MaxName, model.MaxMessage
	fields := look.Column(look.Gap, from, message)
	wrapping := look.NewSwitch(look.T("Wrap it as a gift"), wrap, func(on bool) {
		wrap = on
		look.SetVisible(fields, on)
	})

	names := look.Label(first.Name).Cut(2)
	others := look.NewButton(look.T("Add more"), paint.IconAdd, func() {
		own := slices.DeleteFunc(entries(app.Library, "", app.Library.Levels()), func(e entry) bool { return e.wrapped })
		var ids []string
		for _, level := range levels {
			ids = append(ids, level.ID)
		}
		chooseLevels(app, look.T("Levels to send"), own, ids, func(ids []string) {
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
	privacy := look.Note(look.T("The file holds only the part of each photo that shows, and nothing about where or when it was taken."))
	form := look.Column(look.Gap, look.Row(names, others), wrapping, fields, privacy)

	save := look.NewButton(look.T("Save the file"), paint.IconSave, nil).As(look.Filled)
	sheet := app.Sheet(look.T("Send"), form, save)
	// The sheet stays until the file is written, so that a message is never lost.
	save.OnTapped = func() {
		levels, wrapped := levels, new(gift)
		if !wrap {
			wrapped = nil
		}
		app.Export(shell.Export{
			Title: look.T("Packing"), Name: first.Name,
			Write: func(ctx context.Context, w io.Writer, progress func(int, int)) error {
				return app.Library.Send(ctx, w, levels, wrapped, progress)
			},
			Done: func(name string) {
				sheet.Close()
				app.Offer(look.T("Saved %s. Send it as you would any file.", name), shell.OK())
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

func backUp(app *shell.App, done func()) {
	now := time.Now()
	var lacks []error
	app.Export(shell.Export{
		Title: look.T("Backing up"), Name: look.T("Picnic backup %s", now.Format(time.DateOnly)),
		Write: func(ctx context.Context, w io.Writer, progress func(int, int)) (err error) {
			lacks, err = app.Library.Backup(ctx, w, progress)
			return err
		},
		Done: func(name string) {
			app.Remember(func(s *model.Settings) { s.LastBackup = now })
			if len(lacks) > 0 {
				app.Form(look.T("The backup is not complete"), look.Body(look.Explain(errors.Join(lacks...))), look.T("OK"), "", func() {})
			} else {
				app.Offer(look.T("Saved %s. Keep it somewhere other than this device.", name), shell.OK())
			}
			done()
		},
	})
}

func (h *home) chooseFile() {
	h.app.ChooseFile(func(file shell.Source) { h.openFiles([]shell.Source{file}) })
}

// openFiles opens each pack in turn, and then makes a level of whatever else there is.
func (h *home) openFiles(files []shell.Source) {
	h.app.Task(look.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		var packs, photos []shell.Source
		for _, file := range files {
			if head, file := file.Peek(model.SniffSize); model.IsPack(head) {
				packs = append(packs, file)
			} else {
				photos = append(photos, file)
			}
		}
		return func() { h.openPacks(packs, photos) }, nil
	})
}

func (h *home) openPacks(packs, photos []shell.Source) {
	if len(packs) == 0 {
		if len(photos) > 0 {
			h.editor.FromPhotos(photos)
		}
		return
	}
	rest := func() { h.openPacks(packs[1:], photos) }
	h.app.Task(look.T("Opening"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		var pack *model.Pack
		err := packs[0].Read(func(r io.Reader) (err error) {
			pack, err = h.app.Library.ReadPack(ctx, r, progress)
			return err
		})
		if err != nil {
			return nil, err
		}
		return func() { h.previewPack(pack, rest) }, nil
	})
}

// previewPack shows what is inside a pack, without giving a gift away, and offers to add it.
func (h *home) previewPack(pack *model.Pack, then func()) {
	painter, lines := paint.New(pack.Thumbnail, pack.Thumbnail), shell.NewLines()
	lines.Set(len(pack.Levels), strconv.Itoa, func(i int) fyne.CanvasObject {
		level := pack.Levels[i]
		var shown model.Preset
		if level.Preview != nil {
			shown = *level.Preview
		}
		return shell.LineCard(shell.Cover(painter, shown, level.Preview == nil), level.Name, packNote(level))
	})
	title, content := look.T("Levels for you"), look.Column(look.Gap, lines)
	switch {
	case pack.Backup:
		title = look.T("A backup")
		content.Set(look.Body(look.T("Levels: %d. Photos: %d. Players: %d. They join what is here, and nothing is replaced.",
			len(pack.Levels), pack.Photos, pack.Players)), lines)
	case slices.ContainsFunc(pack.Levels, func(level model.PackLevel) bool { return level.Wrapped }):
		title = look.T("A gift for you")
	}

	add := look.NewButton(look.T("Add to the shelf"), paint.IconAdd, nil).As(look.Filled)
	sheet := h.app.Sheet(title, content, add)
	sheet.OnClosed = func() {
		h.app.Write(func() error { pack.Close(); return nil }, then)
	}
	add.OnTapped = func() {
		sheet.OnClosed = nil
		sheet.Close()
		h.app.Task(look.T("Adding"), func(ctx context.Context, _ func(int, int)) (func(), error) {
			if _, err := pack.Add(ctx); err != nil {
				return nil, err
			}
			return func() {
				h.app.Home()
				h.page.To(0)
				h.app.Say(look.T("It is on the shelf."))
				then()
			}, nil
		})
	}
}

func packNote(level model.PackLevel) string {
	switch {
	case level.Status == model.AlreadyHere:
		return look.T("You have this one already")
	case level.Status == model.Changed:
		return look.T("Changed: yours is kept too")
	case level.From != "":
		return look.T("From %s", level.From)
	}
	return shell.GameOf(level.Kind).Name
}
