// Package archive is the zip around a pack. It holds reader and writer to the
// same limits, so that whatever was written can be opened.
package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"picnic/model/problem"
)

// Manifest is the first file of a pack, and marks its root.
const Manifest = "manifest.json"

// backupMark is a file that every backup has at its root, and no gift.
const backupMark = "players.json"

// SniffSize is how many of a file's first bytes Sniff needs.
const SniffSize = headerSize + len(Manifest)

// Sniff reports whether a file begins as a zip does, or as a pack whose very
// first bytes are damaged.
func Sniff(head []byte) bool {
	return bytes.HasPrefix(head, []byte(headerSignature)) || len(head) >= SniffSize && string(head[headerSize:SniffSize]) == Manifest
}

// NotAPack is the error for any other kind of file.
func NotAPack() error {
	return problem.New("This is not a Picnic pack. Choose a file that was made with Send or Back up.")
}

// Broken is the error for a zip that cannot be read.
func Broken(cause error) error {
	return problem.New("This pack is damaged or was not copied to the end. Ask for it to be sent again.").Because(cause)
}

// entry is a file in a zip. It yields no more than the size that it states.
type entry struct {
	name string
	size uint64
	open func() (io.ReadCloser, error)
}

// Archive is the files of a pack, named from the folder that holds its manifest:
// zipping an unpacked pack again often puts a folder around it.
type Archive struct {
	// Salvaged is set if the zip's own list of files was of no use, as when its end
	// is missing. Those that could be found are here.
	Salvaged bool
	// Inner is set, in place of any files, for a zip that has a pack inside it.
	Inner func() (io.ReadCloser, error)

	entries map[string]entry
}

// Open lists the files of a pack. It unpacks none but the manifest.
func Open(ctx context.Context, r io.ReaderAt, size int64) (*Archive, error) {
	entries, directoryErr := readDirectory(r, size)
	if errors.Is(directoryErr, errDirectoryTooLong) {
		return nil, tooManyEntries()
	}
	if directoryErr == nil {
		a, err := findPack(entries, size)
		if err != nil || a.Inner != nil {
			return a, err
		}
		_, directoryErr = a.Read(Manifest, MaxEntryBytes)
		if directoryErr == nil {
			return a, nil
		}
	}
	entries, err := salvage(ctx, r, size)
	if err != nil {
		return nil, err
	}
	a, err := findPack(entries, size)
	if err != nil || a.Inner != nil {
		return nil, Broken(directoryErr)
	}
	a.Salvaged = true
	return a, nil
}

func readDirectory(r io.ReaderAt, size int64) ([]entry, error) {
	limited := &limitedReaderAt{r, longestDirectory(size)}
	zipped, err := zip.NewReader(limited, size)
	switch {
	case limited.left < 0:
		return nil, errDirectoryTooLong
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no entry's name is used as a path
		return nil, err
	}
	limited.left = unlimited
	entries := make([]entry, len(zipped.File))
	for i, file := range zipped.File {
		entries[i] = entry{file.Name, file.UncompressedSize64, file.Open}
	}
	return entries, nil
}

// findPack finds the pack among a zip's entries. Their names may be in any encoding.
func findPack(entries []entry, zipSize int64) (*Archive, error) {
	for i := range entries {
		entries[i].name = strings.ReplaceAll(entries[i].name, `\`, "/") // as PowerShell writes them
	}
	entries = slices.DeleteFunc(entries, func(e entry) bool { return isClutter(e.name) })
	if err := checkUnpackedSize(entries, zipSize); err != nil {
		return nil, err
	}
	roots := foldersWith(entries, Manifest)
	if len(roots) == 0 {
		roots = foldersWith(entries, backupMark)
	}
	switch len(roots) {
	case 0:
		return findInnerPack(entries, zipSize)
	case 1:
		a := &Archive{entries: make(map[string]entry, len(entries))}
		for _, e := range entries {
			if name, inside := strings.CutPrefix(e.name, roots[0]); inside {
				a.entries[name] = e
			}
		}
		return a, nil
	}
	return nil, severalPacks()
}

// isClutter reports a folder, or a file that a system hides in one.
func isClutter(name string) bool {
	_, file := path.Split(name)
	return file == "" || file[0] == '.' || strings.EqualFold(file, "Thumbs.db") || strings.EqualFold(file, "desktop.ini")
}

func foldersWith(entries []entry, wanted string) []string {
	var folders []string
	for _, e := range entries {
		if folder, file := path.Split(e.name); file == wanted {
			folders = append(folders, folder)
		}
	}
	return folders
}

// findInnerPack finds the one pack in a zip that a mail program put around it.
func findInnerPack(entries []entry, zipSize int64) (*Archive, error) {
	const mostAttachments = 100
	if len(entries) > mostAttachments {
		return nil, NotAPack()
	}
	zips := slices.DeleteFunc(entries, func(e entry) bool {
		head, _ := e.read(SniffSize) // what cannot be read is no pack
		return !Sniff(head)
	})
	switch {
	case len(zips) == 0:
		return nil, NotAPack()
	case len(zips) > 1:
		return nil, severalPacks()
	case zips[0].size > mostUnpacked(zipSize):
		return nil, unpacksTooLarge()
	}
	return &Archive{Inner: zips[0].open}, nil
}

func severalPacks() error {
	return problem.New("This zip holds several packs. Unzip it, and open each on its own.")
}

// read returns the entry, or limit bytes of it and one more.
func (e entry) read(limit int) ([]byte, error) {
	r, err := e.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	var data bytes.Buffer
	data.Grow(int(min(e.size, uint64(limit))) + bytes.MinRead)
	_, err = data.ReadFrom(io.LimitReader(r, int64(limit)+1))
	return data.Bytes(), err
}

// Names returns the names of all the files, in order.
func (a *Archive) Names() []string { return slices.Sorted(maps.Keys(a.entries)) }

// IsBackup tells a backup from a gift without its manifest.
func (a *Archive) IsBackup() bool { return a.Has(backupMark) }

// Has reports whether there is a file of a name.
func (a *Archive) Has(name string) bool {
	_, found := a.entries[name]
	return found
}

// Read returns a file, or fs.ErrNotExist. Of a file longer than limit, it returns
// one byte more than that.
func (a *Archive) Read(name string, limit int) ([]byte, error) {
	e, found := a.entries[name]
	switch {
	case !found:
		return nil, fs.ErrNotExist
	case e.size > MaxEntryBytes:
		return nil, entryTooLarge(MaxEntryBytes)
	}
	return e.read(limit)
}
