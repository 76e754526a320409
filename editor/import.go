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

// importPhotos takes files where photos are expected. Lists of words become a new level.
func (e editor) importPhotos(files []shell.File, use func(ids []photo.ID)) {
	e.importFiles(files, use, func(text string) { e.openWordPairs().takeList(text) })
}

// importFiles takes lists of words if there is nothing else, and otherwise photos.
func (e editor) importFiles(files []shell.File, usePhotos func(ids []photo.ID), useList func(text string)) {
	isNoList := func(file shell.File) bool { return !isListFile(file) }
	if len(files) == 0 || slices.ContainsFunc(files, isNoList) {
		e.addToAlbum(files, usePhotos)
	} else {
		e.readLists(files, useList)
	}
}

// addToAlbum brings files and folders into the album, one photo at a time so
// that memory stays flat. One that fails is named afterwards, and the rest load.
// After a cancelled import, use gets none.
func (e editor) addToAlbum(files []shell.File, use func(ids []photo.ID)) {
	e.app.Tasks.Run(i18n.T("Adding photos"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		files, failures := expandFolders(ctx, files)
		var ids []photo.ID
		for i, file := range files {
			progress(i, len(files))
			err := file.Read(func(r io.Reader) error {
				if isListFile(file) {
					return problem.New("This is no picture. If it is a list of word pairs, open it by itself.")
				}
				id, err := e.app.Library.Photos.Add(ctx, r)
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
		e.app.Painter.RetryMissing()
		if len(ids) == 0 {
			return func() { use(nil) }, errors.Join(failures...)
		}
		return func() {
			use(ids)
			e.app.FailAs(i18n.T("Not all could be added"), errors.Join(failures...))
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
