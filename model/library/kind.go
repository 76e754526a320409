package library

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
)

// kind describes the files that each hold a T.
type kind[T any] struct {
	// Its files are FOLDER/ID.json, or else there is one, SINGLE.json.
	folder, single string
	limit          jsonfile.Limit
	notBackedUp    bool
	table          func(*contents) *table[T]
	// id returns the id that a value says it has. A single file has none.
	id func(T) string
	// check may complete a value from the stem of its file's name.
	check func(value *T, stem string) error
	// photos returns those that a value shows. It may be nil.
	photos func(T) []photo.ID
	merge  func(*merger)
	// read takes the place of jsonfile.DecodeWithFormat. It is nil if that will do.
	read func(data []byte) (value T, format int, err error)
	// fromFormat1 reads a file of format 1. It is nil if that had the same keys.
	fromFormat1 func(data []byte, stem string) (T, []binFile, error)
}

// fileKind is a kind of any T.
type fileKind interface {
	// folderName is "" for a single file, which lies at the top.
	folderName() string
	name(id string) string
	// stemOf reports whether a file is of this kind, whatever else its name says.
	stemOf(name string) (string, bool)
	mostBytes() int
	inBackups() bool

	// decode puts what a file holds into c, and returns the id that it has there.
	decode(data []byte, stem string, c *contents) (id string, outdated bool, err error)
	// encode returns a file of c, or nil if c has none of that id.
	encode(c *contents, id string) ([]byte, error)
	// copyFile reports whether there was such a file to copy.
	copyFile(id string, from, to *contents) bool
	ids(c *contents) []string
	photosIn(c *contents) []photo.ID
	takeChanges(c *contents) map[string]bool
	mergeWith(m *merger)
}

// kindOf returns the kind of a file, and the stem of its name.
func kindOf(name string) (kind fileKind, stem string, ok bool) {
	for _, kind := range kinds {
		if stem, ok := kind.stemOf(name); ok {
			return kind, stem, true
		}
	}
	return nil, "", false
}

func (k *kind[T]) folderName() string  { return k.folder }
func (k *kind[T]) mostBytes() int      { return k.limit.Bytes }
func (k *kind[T]) inBackups() bool     { return !k.notBackedUp }
func (k *kind[T]) mergeWith(m *merger) { k.merge(m) }

func (k *kind[T]) prefix() string {
	if k.folder == "" {
		return k.single
	}
	return k.folder + "/"
}

func (k *kind[T]) name(id string) string { return k.prefix() + id + ".json" }

func (k *kind[T]) stemOf(name string) (string, bool) {
	stem, inPlace := strings.CutPrefix(name, k.prefix())
	stem, isJSON := strings.CutSuffix(stem, ".json")
	// A sync tool's "album (1).json" is an album. "albumin.json" is not.
	if k.folder == "" && stem != "" && !strings.ContainsAny(stem[:1], " .-_(") {
		return "", false
	}
	return stem, inPlace && isJSON && !strings.Contains(stem, "/")
}

func (k *kind[T]) decode(data []byte, stem string, c *contents) (id string, outdated bool, err error) {
	value, format, err := k.readCurrent(data)
	var binned []binFile
	isFormat1 := errors.Is(err, jsonfile.ErrOlder)
	switch {
	case isFormat1 && k.fromFormat1 != nil:
		value, binned, err = k.fromFormat1(data, stem)
	case isFormat1:
		value, err = jsonfile.DecodeAs[T](format1, data, k.limit)
	}
	if err != nil {
		return "", false, err
	}
	if err := k.check(&value, stem); err != nil {
		return "", false, jsonfile.Damaged(err)
	}
	if k.id != nil {
		id = k.id(value)
	}
	k.table(c).put(id, value)
	for _, f := range binned {
		c.putInBin(f)
	}
	return id, format != jsonfile.Format, nil
}

func (k *kind[T]) readCurrent(data []byte) (value T, format int, err error) {
	if k.read != nil {
		return k.read(data)
	}
	return jsonfile.DecodeWithFormat[T](data, k.limit)
}

func (k *kind[T]) encode(c *contents, id string) ([]byte, error) {
	value, found := k.table(c).get(id)
	if !found {
		return nil, nil
	}
	return jsonfile.Encode(value, k.limit)
}

func (k *kind[T]) copyFile(id string, from, to *contents) bool {
	value, found := k.table(from).get(id)
	if found {
		k.table(to).put(id, value)
	}
	return found
}

func (k *kind[T]) ids(c *contents) []string { return slices.Sorted(maps.Keys(k.table(c).files)) }

func (k *kind[T]) photosIn(c *contents) []photo.ID {
	if k.photos == nil {
		return nil
	}
	var ids []photo.ID
	for _, value := range k.table(c).files {
		ids = append(ids, k.photos(value)...)
	}
	return ids
}

func (k *kind[T]) takeChanges(c *contents) map[string]bool {
	changed := k.table(c).changed
	k.table(c).changed = nil
	return changed
}
