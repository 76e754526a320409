package editor

import (
	"context"
	"image"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/adrg/xdg"
	"golang.org/x/sync/semaphore"

	"picnic/model"
	"picnic/model/photo"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// browse asks for photo files: on a phone one, with the system's picker, and on
// a desk any number, from a folder's thumbnails.
func (e editor) browse(chosen func([]shell.Source)) {
	if fyne.CurrentDevice().IsMobile() {
		e.ChooseFile(func(file shell.Source) { chosen([]shell.Source{file}) })
		return
	}
	var folder *shell.Folder
	picks := newPicks(e, true, func(paths []string) {
		last := folder.Path
		e.Change(func(s *model.Settings) { s.PhotoFolder = last })
		var files []shell.Source
		for _, path := range paths {
			files = append(files, shell.SourceAt(storage.NewFileURI(path)))
		}
		chosen(files)
	})
	ctx, cancel := context.WithCancel(context.Background())
	quick, slow := semaphore.NewWeighted(2), semaphore.NewWeighted(1)
	folder = e.NewFolder(shell.FileKind{
		Endings: pictureEndings,
		Empty:   look.T("No pictures here. Open a folder, or type where your photos are."),
		Cell: func(file fyne.URI, label func(fyne.CanvasObject) fyne.CanvasObject) fyne.CanvasObject {
			picture := filePreview(ctx, file)
			if picture.Easels = quick; slices.Contains(slowEndings, strings.ToLower(file.Extension())) {
				picture.Easels = slow
			}
			return picks.cell(file.Path(), file.Name(), label(picture))
		},
		Typed: func(path string) { // if it is no photo, the import says so
			picks.tick(path)
			picks.finish()
		},
	}, e.Settings().PhotoFolder, xdg.UserDirs.Pictures)
	all := look.NewButton(look.T("Tick all"), "", func() {
		for _, file := range folder.Files {
			picks.tick(file.Path())
		}
		folder.Fill()
	})
	picks.open(look.T("Add photos"), folder.Content, all).Widen(980).OnClosed = cancel
}

func filePreview(ctx context.Context, file fyne.URI) *look.Picture {
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		var small *image.RGBA
		err := shell.SourceAt(file).Read(func(r io.Reader) (err error) {
			small, err = photo.Preview(ctx, r, 3*size.X/2)
			return err
		})
		if err != nil {
			return paint.Unreadable(size)
		}
		return paint.Framed(photo.Render(small, photo.Crop{}, size.X, size.Y), float64(size.X)/7)
	})
}
