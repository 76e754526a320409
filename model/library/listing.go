package library

import (
	"context"
	"io"

	"picnic/model/library/internal/archive"
)

// Listing is what a pack's list of entries tells, with nothing unpacked.
type Listing struct {
	Backup bool
	names  []string
}

// ListPack reads the list of a pack's entries.
func ListPack(ctx context.Context, r io.ReaderAt, size int64) (Listing, error) {
	files, err := archive.Open(ctx, r, size)
	if err != nil {
		return Listing{}, err
	}
	m, _ := readManifest(files) // a backup is known without one too
	return Listing{Backup: m.Backup || files.IsBackup(), names: files.Names()}, nil
}

// HasAllOf reports whether the library still has every level and photo of a backup.
func (l Packs) HasAllOf(backup Listing) bool {
	c := l.current()
	for _, name := range backup.names {
		if id, isLevel := levelsKind.stemOf(name); isLevel && !c.levels.has(id) {
			return false
		}
		if id, isPhoto := photoNamed(name); isPhoto && !l.hasPhoto(id) {
			return false
		}
	}
	return true
}
