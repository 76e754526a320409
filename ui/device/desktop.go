//go:build !js

package device

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"picnic/model/library/pack"
	"picnic/model/problem"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// desktop browses folders in sheets of Picnic's own.
type desktop struct {
	installed
	app *core.App
	// packFolder is where the last pack went, or came from.
	packFolder string
}

func (*desktop) Traits() core.Traits {
	return core.Traits{OwnWindow: true, LargestWindow: largestWindow(), GivesClipboard: true, PhotoAdvice: i18n.T("You can also drop photos on this window.")}
}

func (d *desktop) ChoosePack(chosen func(shell.File)) {
	var sheet *shell.Sheet
	choose := func(path string) {
		sheet.Close()
		d.packFolder = filepath.Dir(path)
		chosen(fileAt(path))
	}
	folders := newFolderView(d.app, wantedFiles{
		endings: []string{packEnding, ".zip", ""},
		empty:   i18n.T("No gifts or backups here. Open a folder, or drop the file on this window."),
		cell: func(path string) fyne.CanvasObject {
			return look.NewTappable(filepath.Base(path), labelled(path, look.NewIcon(paint.IconGift, 48, look.Tomato)), func() { choose(path) })
		},
		typed: choose,
	}, d.packFolder, xdg.UserDirs.Download)
	sheet = d.app.Sheets.Open(i18n.T("Open a gift or a backup"), folders.content).Widen(860)
}

func (d *desktop) Save(export core.Export) {
	folders := newFolderView(d.app, wantedFiles{typed: func(path string) {
		d.app.Fail(problem.About(path, problem.New("There is no such folder.")))
	}}, d.packFolder, xdg.UserDirs.Documents)
	name := look.NewEntry(i18n.T("File name"), fileStem(export.Name), nil)
	save := look.NewButton(i18n.T("Save here"), paint.IconSave, nil).As(look.Filled)
	sheet := d.app.Sheets.Open(i18n.T("Where shall the file go?"), folders.content, look.Grid(260, look.Row(name), save)).Widen(860)
	save.OnTapped = sheet.Then(func() {
		d.packFolder = folders.path
		stem := fileStem(strings.TrimSuffix(name.Text, endingOf(export)))
		saveAs(d.app, filepath.Join(folders.path, stem+endingOf(export)), export)
	})
	name.OnSubmitted = func(string) { save.OnTapped() }
}

// saveAs writes a new file whole or not at all, and never over another.
func saveAs(app *core.App, wanted string, export core.Export) {
	app.Tasks.Run(export.Title, func(ctx context.Context, progress func(done, total int)) (func(), error) {
		path := pack.FreePath(wanted)
		if err := pack.ExportFile(path, func(w io.Writer) error { return writeUntilCancelled(ctx, export, w, progress) }); err != nil {
			return nil, err
		}
		if ctx.Err() != nil { // while a slow disk took the last of it
			return nil, cmp.Or(os.Remove(path), ctx.Err())
		}
		return func() { export.Done(path) }, nil
	})
}
