package editor

import (
	"context"
	"errors"
	"io"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/ui/look"
	"picnic/ui/shell"
)

// photoUse is what to do with imported photos. It runs off the UI thread, and
// returns what to do on it. After a cancelled import it gets none.
type photoUse func(ctx context.Context, ids []photo.ID) (apply func(), err error)

func onUIThread(use func(ids []photo.ID)) photoUse {
	return func(_ context.Context, ids []photo.ID) (func(), error) { return func() { use(ids) }, nil }
}

// importPhotos brings files and folders into the album, one photo at a time so
// that memory stays flat. One that fails is named afterwards, and the rest load.
func (e editor) importPhotos(files []shell.Source, use photoUse) {
	e.Task(look.T("Adding photos"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		files, failures := expandFolders(ctx, files)
		var ids []photo.ID
		for i, file := range files {
			progress(i, len(files))
			err := file.Read(func(r io.Reader) error {
				id, err := e.Library.AddPhoto(ctx, r)
				if err == nil && !slices.Contains(ids, id) {
					ids = append(ids, id)
				}
				return err
			})
			if ctx.Err() != nil {
				ids, failures = nil, nil
				break
			}
			failures = append(failures, err)
		}
		apply, err := use(ctx, ids)
		return apply, errors.Join(append(failures, err)...)
	})
}

// expandFolders puts the pictures within each folder in its place.
func expandFolders(ctx context.Context, sources []shell.Source) (files []shell.Source, failures []error) {
	for _, source := range sources {
		if source.URI == nil || !shell.IsFolder(source.URI) {
			files = append(files, source)
			continue
		}
		pictures := picturesUnder(ctx, source.URI, 0)
		if len(pictures) == 0 {
			failures = append(failures, problem.About(source.Name, problem.New("This folder has no pictures in it.")))
		}
		for _, picture := range pictures {
			files = append(files, shell.SourceAt(picture))
		}
	}
	return files, failures
}

func picturesUnder(ctx context.Context, folder fyne.URI, depth int) []fyne.URI {
	const deepest = 6 // which also ends a loop of links
	folders, pictures, _ := shell.List(folder, pictureEndings)
	for _, inner := range folders {
		if depth < deepest && ctx.Err() == nil {
			pictures = append(pictures, picturesUnder(ctx, inner, depth+1)...)
		}
	}
	return pictures
}

// The endings only narrow down a folder. What a file is, its content decides.
var (
	slowEndings    = []string{".heic", ".heif", ".hif", ".avif"}
	pictureEndings = append([]string{".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff"}, slowEndings...)
)
