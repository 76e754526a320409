package editor

import (
	"context"
	"errors"
	"io"
	"slices"

	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/ui/i18n"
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
func (e editor) importPhotos(files []shell.File, use photoUse) {
	e.app.Task(i18n.T("Adding photos"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		files, failures := expandFolders(ctx, files)
		var ids []photo.ID
		for i, file := range files {
			progress(i, len(files))
			err := file.Read(func(r io.Reader) error {
				id, err := e.app.Library.AddPhoto(ctx, r)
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
func expandFolders(ctx context.Context, chosen []shell.File) (files []shell.File, failures []error) {
	for _, file := range chosen {
		var pictures []shell.File
		isFolder := false
		if file.PicturesWithin != nil {
			pictures, isFolder = file.PicturesWithin(ctx)
		}
		switch {
		case !isFolder:
			files = append(files, file)
		case len(pictures) == 0:
			failures = append(failures, problem.About(file.Name, problem.New("This folder has no pictures in it.")))
		default:
			files = append(files, pictures...)
		}
	}
	return files, failures
}
