package ui

import (
	"context"
	"io"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

func (h *home) chooseFile() {
	h.app.ChooseFile(func(file shell.Source) { h.openFiles([]shell.Source{file}) })
}

// openFiles offers each pack in turn, whatever becomes of the others, and then
// makes a level of whatever else there is.
func (h *home) openFiles(files []shell.Source) {
	h.app.Task(look.T("Opening"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		var packs, photos []shell.Source
		for _, file := range files {
			head, file := file.Peek(library.SniffSize)
			if library.IsPack(head) {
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

func (h *home) openPack(file shell.Source) {
	h.app.Task(look.T("Opening"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		var pack *library.Pack
		err := file.Read(func(r io.Reader) (err error) {
			pack, err = h.app.Library.ReadPack(ctx, r, progress)
			return err
		})
		if err != nil {
			return nil, err
		}
		return func() { h.previewPack(pack) }, nil
	})
}

// previewPack shows what is inside a pack, without giving a gift away, and offers to add it.
func (h *home) previewPack(pack *library.Pack) {
	title, action, done := look.T("Levels for you"), look.T("Add to the shelf"), look.T("It is on the shelf.")
	content := look.Column(look.Gap)
	switch {
	case pack.Backup:
		title, action, done = look.T("A backup"), look.T("Restore"), look.T("The backup is restored.")
		content.Add(look.Body(look.T("Levels: %d. Photos: %d. Players: %d. With their drafts and games they join what is here, and nothing is replaced.",
			len(pack.Levels), pack.Photos, pack.Players)))
	case slices.ContainsFunc(pack.Levels, func(level library.PackLevel) bool { return level.Wrapped }):
		title = look.T("A gift for you")
	}
	if len(pack.Lost) > 0 {
		content.Add(look.Panel(
			shell.Warning(look.T("Part of this backup is lost. All the rest can be added.")),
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
	h.app.Task(look.T("Adding"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		if _, err := pack.Add(ctx); err != nil {
			return nil, err
		}
		return func() {
			h.app.Home()
			h.page.To(0)
			h.app.Say(done)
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
		}
		return shell.LineCard(play.Cover(painter, shown, level.Wrapped), level.Name, packNote(level))
	})
	return lines
}

func packNote(level library.PackLevel) string {
	switch {
	case level.Mends:
		return look.T("Brings back its photos")
	case level.Status == library.AlreadyHere:
		return look.T("You have this one already")
	case level.Status == library.Changed:
		return look.T("Changed: yours is kept too")
	case level.From != "":
		return look.T("From %s", level.From)
	}
	return play.GameOf(level.Kind).Name
}
