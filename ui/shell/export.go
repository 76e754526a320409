package shell

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"github.com/adrg/xdg"

	"picnic/model/library"
	"picnic/model/problem"
	"picnic/ui/look"
	"picnic/ui/paint"
)

const packEnding = ".picnic"

// Export is a pack to be written outside the library.
type Export struct {
	// Title heads the progress sheet, and Name, which is any text, suggests the file's.
	Title, Name string
	Write       func(ctx context.Context, w io.Writer, progress func(done, total int)) error
	Done        func(fileName string)
}

// Export asks where to put a pack, and writes it there.
func (a *App) Export(e Export) {
	if fyne.CurrentDevice().IsMobile() {
		picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
			if a.Fail(err); stream != nil && err == nil {
				a.ExportTo(stream, e)
			}
		}, a.Window)
		picker.SetFileName(fileStem(e.Name) + packEnding)
		picker.Show()
		return
	}
	folder := a.NewFolder(FileKind{Typed: func(path string) {
		a.Fail(problem.About(path, problem.New("There is no such folder.")))
	}}, a.exportFolder, xdg.UserDirs.Documents)
	name := look.NewEntry(look.T("File name"), fileStem(e.Name), nil)
	save := look.NewButton(look.T("Save here"), paint.IconSave, nil).As(look.Filled)
	sheet := a.Sheet(look.T("Where shall the file go?"), folder.Content, look.Grid(260, look.Row(name), save)).Widen(860)
	save.OnTapped = sheet.Then(func() {
		a.exportFolder = folder.Path
		a.exportInto(folder.Path, fileStem(strings.TrimSuffix(name.Text, packEnding)), e)
	})
	name.OnSubmitted = func(string) { save.OnTapped() }
}

// fileStem makes text safe as a file's name on every system.
func fileStem(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r != '-' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	letters := []rune(strings.Join(words, " "))
	stem := strings.TrimSpace(string(letters[:min(len(letters), 56)]))
	if len(stem) <= len("COM1") { // none so short, as Windows keeps such names for devices
		stem = strings.TrimSpace("Picnic " + stem)
	}
	return stem
}

// ExportTo fills and closes a stream, as a phone gives. It leaves no half-written file.
func (a *App) ExportTo(stream fyne.URIWriteCloser, e Export) {
	a.Task(e.Title, func(ctx context.Context, progress func(done, total int)) (func(), error) {
		name := stream.URI().Name()
		err := a.Library.ExportStream(ctx, stream, func(w io.Writer) error { return e.Write(ctx, w, progress) })
		if err := errors.Join(err, stream.Close()); err != nil {
			_ = storage.Delete(stream.URI()) // a phone may not allow it; the message stands either way
			return nil, problem.About(name, err)
		}
		return func() { e.Done(name) }, nil
	})
}

// exportInto writes a new file whole or not at all, and never over another.
func (a *App) exportInto(folder, stem string, e Export) {
	a.Task(e.Title, func(ctx context.Context, progress func(done, total int)) (func(), error) {
		path := library.FreePath(filepath.Join(folder, stem+packEnding))
		if err := library.ExportFile(path, func(w io.Writer) error { return e.Write(ctx, w, progress) }); err != nil {
			return nil, err
		}
		return func() { e.Done(path) }, nil
	})
}
