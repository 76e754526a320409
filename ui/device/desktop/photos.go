//go:build !js

package desktop

import (
	"context"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"
	"golang.org/x/sync/semaphore"

	"picnic/model"
	"picnic/model/photo"
	"picnic/ui/device/internal/files"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// ChoosePhotos offers any number of a folder's thumbnails.
func (d *Device) ChoosePhotos(chosen func([]shell.File)) {
	var folder *folderView
	var dropped []shell.File
	picks := shell.NewPicks(d.app.Sheets, true, func(paths []string) {
		last := folder.path
		d.app.ChangeSettings(func(s *model.Settings) { s.PhotoFolder = last })
		chosen(append(files.AllAt(paths), dropped...))
	})
	ctx, cancel := context.WithCancel(context.Background())
	quick, slow := semaphore.NewWeighted(2), semaphore.NewWeighted(1)
	folder = d.newFolderView(wantedFiles{
		endings: files.PictureEndings,
		empty:   i18n.T("No pictures here. Open a folder, or type where your photos are."),
		cell: func(file string) fyne.CanvasObject {
			picture := filePreview(ctx, file)
			picture.DrawLimit = quick
			if slices.Contains(files.SlowEndings, strings.ToLower(filepath.Ext(file))) {
				picture.DrawLimit = slow
			}
			return picks.Cell(file, look.NewTappable(filepath.Base(file), labelled(file, picture), nil))
		},
		typed: func(path string) { // if it is no photo, the import says so
			picks.Tick(path)
			picks.Finish()
		},
	}, d.app.Settings().PhotoFolder, xdg.UserDirs.Pictures)
	all := picks.AllButton(func() []string { return folder.files }, folder.fill)
	sheet := picks.Open(i18n.T("Add photos"), folder.content, all).Widen(980)
	sheet.OnClosed = cancel
	sheet.OnDrop = func(photos []shell.File) {
		dropped = photos
		picks.Finish()
	}
}

func filePreview(ctx context.Context, file string) *look.Picture {
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		var small *image.RGBA
		err := files.At(file).Read(func(r io.Reader) (err error) {
			small, err = photo.Preview(ctx, r, 3*size.X/2)
			return err
		})
		if err != nil {
			return paint.Unreadable(size)
		}
		return paint.Framed(photo.Render(small, photo.Crop{}, size.X, size.Y), float64(size.X)/7)
	})
}
