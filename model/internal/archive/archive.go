// Package archive is the zip around a pack. It holds reader and writer to the
// same limits, so that whatever was written can be opened.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"

	"picnic/model/problem"
)

// Manifest is the file that marks the root of a pack.
const Manifest = "manifest.json"

// The limits of a pack.
const (
	// MaxBytes holds for the file and for all that it unpacks to.
	MaxBytes      int64 = 16 << 30
	MaxEntries          = 50_000
	MaxEntryBytes       = 16 << 20
	// MaxJSONBytes holds for all JSON files together, which stay in memory.
	MaxJSONBytes = 32 << 20

	maxName      = 512
	maxDirectory = 10 << 20
)

// Sniff reports whether the first four bytes of a file are those of a zip.
func Sniff(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

// NotAPack is the error for any other kind of file.
func NotAPack() error {
	return problem.New("This is not a Picnic pack. Choose a file that was made with Send or Back up.")
}

// TooLarge is the error for a pack of more than MaxBytes.
func TooLarge() error {
	return problem.New("A pack can hold at most %d GB. Send fewer levels at a time.", MaxBytes>>30)
}

// Broken is the error for a zip that cannot be read.
func Broken(cause error) error {
	return problem.New("This pack is damaged or was not copied to the end. Ask for it to be sent again.").Because(cause)
}

func tooManyEntries() error {
	return problem.New("A pack can hold at most %d files. Send fewer levels at a time.", MaxEntries)
}

// tally adds up entries against the limits.
type tally struct{ entries, bytes, json uint64 }

func (t *tally) add(name string, size uint64) error {
	t.entries++
	t.bytes += size
	if path.Ext(name) == ".json" {
		t.json += size
	}
	switch {
	case size > MaxEntryBytes:
		return problem.New("A file inside a pack can have at most %d MB.", MaxEntryBytes>>20)
	case len(name) > maxName:
		return problem.New("A file inside a pack can have a name of at most %d letters.", maxName)
	case t.entries > MaxEntries:
		return tooManyEntries()
	case t.json > MaxJSONBytes:
		return problem.New("The levels and games in a pack can take at most %d MB. Send fewer at a time.", MaxJSONBytes>>20)
	case t.bytes > uint64(MaxBytes-2*maxDirectory): // room for the zip's own headers
		return TooLarge()
	}
	return nil
}

// Open returns the files of a pack, from the folder that holds its manifest:
// zipping an unpacked pack again often puts a folder around it. No entry yields
// more than the size it states, for archive/zip sees to that.
func Open(r io.ReaderAt, size int64) (fs.FS, error) {
	metered := &meter{r, maxDirectory}
	zipped, err := zip.NewReader(metered, size)
	switch {
	case metered.left < 0:
		return nil, tooManyEntries()
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no entry's name is used as a path
		return nil, Broken(err)
	}
	metered.left = unmetered
	var total tally
	var roots []string
	for _, file := range zipped.File {
		if err := total.add(file.Name, file.UncompressedSize64); err != nil {
			return nil, err
		}
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as PowerShell writes them
		if path.Base(file.Name) == Manifest {
			roots = append(roots, path.Dir(file.Name))
		}
	}
	if len(roots) > 1 {
		return nil, problem.New("This zip holds several packs. Zip each on its own.")
	}
	if len(roots) == 0 || !fs.ValidPath(roots[0]) {
		return nil, NotAPack()
	}
	return fs.Sub(zipped, roots[0])
}

const unmetered = 1 << 62

// meter stops the reading of a zip's directory, all of which is kept in
// memory, once it is longer than any pack's.
type meter struct {
	io.ReaderAt
	left int64
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.left != unmetered {
		if m.left -= int64(len(p)); m.left < 0 {
			return 0, zip.ErrFormat
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// Writer writes a pack to a stream. It is safe for concurrent use.
type Writer struct {
	mu      sync.Mutex
	zipped  *zip.Writer
	total   tally
	written map[string]bool
}

// NewWriter starts a pack.
func NewWriter(w io.Writer) *Writer {
	return &Writer{zipped: zip.NewWriter(w), written: map[string]bool{}}
}

// Add writes a file, unless one of that name is there already.
func (w *Writer) Add(name string, data []byte) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.written[name] {
		return nil
	}
	w.written[name] = true
	if err := w.total.add(name, uint64(len(data))); err != nil {
		return err
	}
	header := &zip.FileHeader{Name: name, Modified: time.Now().UTC()}
	if path.Ext(name) == ".json" { // photos are compressed already
		header.Method = zip.Deflate
	}
	entry, err := w.zipped.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(data)
	}
	return err
}

// Close ends the pack, but not its stream.
func (w *Writer) Close() error { return w.zipped.Close() }
