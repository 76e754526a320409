package library

import (
	"context"
	"io"
	"maps"
	"slices"
	"strings"

	"picnic/model/internal/lists"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/store"
	"picnic/model/photo"
	"picnic/model/problem"
)

// Backup waits for the disk, and changes nothing on it. It writes everything but
// the settings as a pack, with whole photos and with changes that are not saved
// yet. It returns what that lacks; after an error, what was written is of no use.
func (l Packs) Backup(ctx context.Context, w io.Writer, progress Progress) (lacks []error, err error) {
	all, faults := l.reloadAll()
	for _, f := range faults {
		if belongsInBackup(f.name) {
			lacks = append(lacks, f.problem())
		}
	}
	all.players.put(singleID, playerList{all.allPlayers()}) // this file marks a backup that has lost its manifest
	var files []file
	var names []string
	for _, kind := range kinds {
		if kind.inBackups() {
			for _, id := range kind.ids(all) {
				files = append(files, file{kind, id})
				names = append(names, kind.name(id))
			}
		}
	}

	// The small files go first, so that a copy which is cut short has most of them.
	out := archive.NewWriter(w, true)
	if err := writeManifest(out, manifest{Backup: true, Files: names}); err != nil {
		return nil, err
	}
	for _, f := range files {
		data, err := f.kind.encode(all, f.id)
		if err != nil {
			lacks = append(lacks, problem.About(f.name(), err))
		} else if err := out.Add(f.name(), data); err != nil {
			return nil, store.Explain(err)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	lostPhotos, err := all.eachPhoto(ctx, l.store, progress, func(id photo.ID, data []byte) error { return out.Add(pictureName(id), data) })
	if err == nil {
		err = out.Close()
	}
	if err != nil {
		return nil, store.Explain(err)
	}
	return append(lacks, lostPhotos...), nil
}

// belongsInBackup reports whether a backup is incomplete without the file or folder of a name.
func belongsInBackup(name string) bool {
	kind, _, isJSON := kindOf(name)
	return !isJSON || kind.inBackups()
}

// reloadAll returns the library with its unsaved changes, and the files that could not be read.
func (l *Library) reloadAll() (*contents, []fault) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.look()
	return l.current(), l.keeper.stored.allFaults(l.store)
}

// allFaults returns what could not be read, now or earlier.
func (r *reading) allFaults(files store.Store) []fault {
	faults := slices.Clone(r.faults)
	for _, damaged := range r.damaged {
		if belongsInBackup(damaged.original) {
			faults = append(faults, damaged.fault())
		}
	}
	if len(format1PackFiles(files)) > 0 {
		faults = append(faults, fault{format1Incoming, problem.New("A pack was being added when Picnic stopped. Open Picnic to finish that.")})
	}
	return faults
}

// eachPhoto passes use the file of every photo that c has or shows, a few at a time.
// It returns those that cannot be read, except unused ones in the bin.
func (c *contents) eachPhoto(ctx context.Context, from source, progress Progress, use func(photo.ID, []byte) error) (lost []error, err error) {
	used := c.photosInUse()
	ids := lists.Distinct(c.knownPhotos(), slices.Sorted(maps.Keys(used)))
	unread := make([]bool, len(ids))
	err = inParallel(ctx, len(ids), progress, func(i int) error {
		data, err := readPhoto(from, ids[i])
		if err != nil {
			unread[i] = true
			return nil
		}
		return use(ids[i], data)
	})
	var shownIn map[photo.ID][]string
	for i, id := range ids {
		if unread[i] && (used[id] || !c.inBin(PhotoItem(id))) {
			if shownIn == nil {
				shownIn = c.levelNamesByPhoto()
			}
			lost = append(lost, lostPhoto(id, shownIn[id]))
		}
	}
	return lost, err
}

func (c *contents) levelNamesByPhoto() map[photo.ID][]string {
	names := map[photo.ID][]string{}
	for _, level := range slices.SortedFunc(maps.Values(c.levels.files), newestFirst) {
		for _, id := range level.Photos() {
			names[id] = append(names[id], level.Name)
		}
	}
	return names
}

// LostPhoto is the cause of the error for a photo that a library or a backup lacks.
type LostPhoto struct {
	// Levels are the names of those that show it.
	Levels []string
}

func (LostPhoto) Error() string { return ErrMissingPhoto.Error() }
func (LostPhoto) Unwrap() error { return ErrMissingPhoto }

func lostPhoto(id photo.ID, levels []string) error {
	lost := problem.New("This photo is missing or damaged.")
	if len(levels) > 0 {
		lost = problem.New("This photo is missing or damaged. It belongs to: %s.", strings.Join(levels, ", "))
	}
	return problem.About(pictureName(id), lost.Because(LostPhoto{levels}))
}
