package model

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"

	"picnic/model/photo"
	"picnic/model/problem"
)

// Check verifies every file of the library in dir and changes none. It returns
// the levels on the shelf, and all that is wrong.
func Check(ctx context.Context, dir string) (levels []Preset, troubles []error) {
	files := os.DirFS(dir)
	if !slices.ContainsFunc([]string{lockFile, settingsFile, playersFile, albumFile, levelsFolder}, func(name string) bool {
		_, err := fs.Stat(files, name)
		return !errors.Is(err, fs.ErrNotExist)
	}) {
		return nil, []error{problem.New("This folder is not a Picnic library.")}
	}
	if _, err := fs.Stat(files, incomingFolder); err == nil {
		return nil, []error{problem.New("A pack was being added when Picnic stopped. Open Picnic to finish that.")}
	}
	c, faults := readContents(files)
	readSingle(files, settingsFile, (*Settings).check, &faults)
	aside, _ := fs.Glob(files, damagedFolder+"/[^.]*") // the pattern is well formed
	for _, name := range aside {
		faults = append(faults, fault{name, problem.New("This file was set aside as damaged. Mend it and put it back, or delete it.")})
	}
	photoFaults, err := checkPhotos(ctx, files, slices.Sorted(maps.Keys(c.photos())))
	if err != nil {
		return nil, []error{err}
	}
	for _, id := range slices.Sorted(maps.Keys(photoFaults)) {
		faults = append(faults, fault{photoName(id, pictureSuffix), photoFaults[id]})
	}
	for _, f := range faults {
		troubles = append(troubles, f.problem())
	}
	for _, s := range slices.SortedFunc(maps.Values(c.levels), newestFirst) {
		if s.binned() {
			continue
		}
		levels = append(levels, s.Preset)
		if slices.ContainsFunc(s.Photos(), func(id photo.ID) bool { return photoFaults[id] != nil || !hasPhoto(files, id) }) {
			troubles = append(troubles, problem.About(s.Name, missingPhoto()))
		}
	}
	return levels, troubles
}

// checkPhotos need not decode: a photo's name is the digest of a file that did.
func checkPhotos(ctx context.Context, files fs.FS, ids []photo.ID) (map[photo.ID]error, error) {
	var mu sync.Mutex
	faults := map[photo.ID]error{}
	return faults, inParallel(ctx, ids, nil, func(id photo.ID) error {
		if _, err := readPhoto(files, id); err != nil {
			mu.Lock()
			defer mu.Unlock()
			faults[id] = err
		}
		return nil
	})
}
