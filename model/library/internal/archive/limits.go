package archive

import (
	"errors"
	"io"
	"path"

	"picnic/model/problem"
)

// A backup must hold whatever a library does, so its limits follow the size of its file.
const (
	// MaxEntryBytes is the size of the largest file that is unpacked.
	MaxEntryBytes = 32 << 20
	// Any pack may unpack to freeBytes, and to unpackRatio times its own size on top.
	freeBytes   = 32 << 20
	unpackRatio = 50
)

// The further limits of a gift.
const (
	maxGiftBytes      = 16 << 30
	maxGiftEntries    = 50_000
	maxGiftEntryBytes = 16 << 20
	maxGiftJSONBytes  = 32 << 20
	maxGiftName       = 512
)

func mostUnpacked(zipSize int64) uint64 { return freeBytes + unpackRatio*uint64(zipSize) }

func checkUnpackedSize(entries []entry, zipSize int64) error {
	var total uint64
	for _, e := range entries {
		if e.size <= MaxEntryBytes { // a larger one is never unpacked
			total += e.size
		}
	}
	if total > mostUnpacked(zipSize) {
		return unpacksTooLarge()
	}
	return nil
}

func unpacksTooLarge() error {
	return problem.New("A pack can unpack to at most %d MB and %d times its own size.", freeBytes>>20, unpackRatio)
}

func entryTooLarge(limit int) error {
	return problem.New("A file inside a pack can have at most %d MB.", limit>>20)
}

func tooManyEntries() error {
	return problem.New("A pack can hold at most %d files. Send fewer levels at a time.", maxGiftEntries)
}

// giftTally adds up entries against the limits of a gift.
type giftTally struct{ entries, bytes, json uint64 }

func (t *giftTally) add(name string, size uint64) error {
	t.entries++
	t.bytes += size
	if path.Ext(name) == ".json" {
		t.json += size
	}
	switch {
	case size > maxGiftEntryBytes:
		return entryTooLarge(maxGiftEntryBytes)
	case len(name) > maxGiftName:
		return problem.New("A file inside a pack can have a name of at most %d letters.", maxGiftName)
	case t.entries > maxGiftEntries:
		return tooManyEntries()
	case t.json > maxGiftJSONBytes:
		return problem.New("The levels in a pack can take at most %d MB. Send fewer at a time.", maxGiftJSONBytes>>20)
	case t.bytes > maxGiftBytes:
		return problem.New("A pack can hold at most %d GB. Send fewer levels at a time.", maxGiftBytes>>30)
	}
	return nil
}

// CheckGiftLimits reports, from the sizes that its entries state, a pack that is
// too large for anything but a backup.
func (a *Archive) CheckGiftLimits() error {
	var total giftTally
	for name, e := range a.entries {
		if err := total.add(name, e.size); err != nil {
			return err
		}
	}
	return nil
}

// longestDirectory bounds a zip's list of files, all of which is kept in memory.
// It has room for any gift's, and in a backup the files outweigh their list.
func longestDirectory(zipSize int64) int64 { return max(10<<20, zipSize/2) }

var errDirectoryTooLong = errors.New("zip directory too long")

const unlimited = 1 << 62

// limitedReaderAt stops the reading of a zip's directory once it is too long.
type limitedReaderAt struct {
	io.ReaderAt
	left int64
}

func (m *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	if m.left != unlimited {
		m.left -= int64(len(p))
	}
	if m.left < 0 {
		return 0, errDirectoryTooLong
	}
	return m.ReaderAt.ReadAt(p, offset)
}
