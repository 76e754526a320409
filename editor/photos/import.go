package photos

import (
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/shell"
)

// Import takes files where photos are expected. Lists of words become a new level.
func Import(app *core.App, files []shell.File, use func(ids []photo.ID)) {
	if AreLists(files) {
		app.Editor.FromPhotos(files)
	} else {
		addToAlbum(app, files, use)
	}
}

// AreLists reports whether the files are lists of words, and nothing else.
func AreLists(files []shell.File) bool {
	return len(files) > 0 && !slices.ContainsFunc(files, func(file shell.File) bool { return !isListFile(file) })
}

func isListFile(file shell.File) bool {
	return slices.Contains([]string{".csv", ".tsv", ".txt", ".md"}, strings.ToLower(path.Ext(file.Name)))
}

// addToAlbum brings files and folders into the album, one photo at a time so
// that memory stays flat. One that fails is named afterwards, and the rest load.
// After a cancelled import, use gets none.
func addToAlbum(app *core.App, files []shell.File, use func(ids []photo.ID)) {
	app.Tasks.Run(i18n.T("Adding photos"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		files, failures := expandFolders(ctx, files)
		var ids []photo.ID
		for i, file := range files {
			progress(i, len(files))
			err := file.Read(func(r io.Reader) error {
				if isListFile(file) {
					return problem.New("This is no picture. If it is a list of word pairs, open it by itself.")
				}
				id, err := app.Library.Photos.Add(ctx, r)
				switch {
				case err != nil:
					return err
				case slices.Contains(ids, id):
					return problem.New("This is the same picture as another of them, so it is there once.")
				}
				ids = append(ids, id)
				return nil
			})
			if ctx.Err() != nil {
				ids, failures = nil, nil
				break
			}
			failures = append(failures, err)
		}
		app.Painter.RetryMissing()
		if len(ids) == 0 {
			return func() { use(nil) }, errors.Join(failures...)
		}
		return func() {
			use(ids)
			app.FailAs(i18n.T("Not all could be added"), errors.Join(failures...))
		}, nil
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

// ReadEach makes something of each photo or file in turn. It returns what could be made, or nothing once it is cancelled.
func ReadEach[Source, T any](ctx context.Context, sources []Source, progress func(done, total int), read func(Source) (T, error)) ([]T, error) {
	var all []T
	var failures []error
	for i, source := range sources {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		progress(i, len(sources))
		if made, err := read(source); err != nil {
			failures = append(failures, err)
		} else {
			all = append(all, made)
		}
	}
	return all, errors.Join(failures...)
}
