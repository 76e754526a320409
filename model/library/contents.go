package library

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
)

// contents is what a library or a pack holds, with a table for each kind of file.
// It is a value: changing a copy leaves the original as it was.
type contents struct {
	settings    table[model.Settings]
	players     table[playerList]
	album       table[photoList]
	sets        table[setList]
	sent        table[sentList]
	levels      table[levelFile]
	collections table[collectionFile]
	portraits   table[portraitList]
	drafts      table[model.Draft]
	saves       table[model.Save]
	results     table[results]
	bin         table[binFile]

	// photoFiles are the photos that have a file, and damaged the files that were set aside.
	photoFiles []photo.ID
	damaged    []damagedFile
}

// table holds the files of one kind by their ids. Its values are replaced, never changed.
type table[T any] struct {
	files map[string]T
	// changed has the ids that were put or removed since takeChanges. While it is
	// nil, files may be shared with other tables, so the first change copies it.
	changed map[string]bool
}

// singleID is the id of a kind's single file, such as album.json.
const singleID = ""

func (t *table[T]) get(id string) (T, bool) {
	value, found := t.files[id]
	return value, found
}

func (t *table[T]) has(id string) bool {
	_, found := t.files[id]
	return found
}

// at returns a file, or the zero value.
func (t *table[T]) at(id string) T { return t.files[id] }

func (t *table[T]) put(id string, value T) {
	t.noteChange(id)
	t.files[id] = value
}

func (t *table[T]) remove(id string) {
	t.noteChange(id)
	delete(t.files, id)
}

func (t *table[T]) noteChange(id string) {
	if t.changed == nil {
		t.files, t.changed = maps.Clone(t.files), map[string]bool{}
	}
	if t.files == nil {
		t.files = map[string]T{}
	}
	t.changed[id] = true
}

// file is one of the JSON files of a library, which may not exist.
type file struct {
	kind fileKind
	id   string
}

func (f file) name() string { return f.kind.name(f.id) }

// takeChanges returns the files that were put or removed. After it, c can be copied again.
func (c *contents) takeChanges() []file {
	var changed []file
	for _, kind := range kinds {
		for id := range kind.takeChanges(c) {
			changed = append(changed, file{kind, id})
		}
	}
	return changed
}

// photosInUse returns the stored photos that a level, draft, game or player shows.
func (c *contents) photosInUse() map[photo.ID]bool {
	used := map[photo.ID]bool{}
	for _, kind := range kinds {
		for _, id := range kind.photosIn(c) {
			if id.IsStored() {
				used[id] = true
			}
		}
	}
	return used
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// digestOf returns an id that is equal for equal values.
func digestOf[T any](value T) string { return digest(jsonfile.Canonical(value)) }
