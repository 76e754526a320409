//go:build !js

package desktop

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"picnic/model/problem"
)

const (
	noteEnding = ".files"
	// noteSeparator is in no path.
	noteSeparator = '\x00'
	// A mailbox is looked into this often. Unlike a watch, that cannot be refused.
	lookEvery = 100 * time.Millisecond
	// patience is how long a later start waits for the first, which may itself still be starting.
	patience = 30 * time.Second
)

var errNoAnswer = problem.New("Picnic is already open, but does not answer. Close it, and start it again.")

// Mailbox is a folder where the starts on one library meet. The first holds its lock, which ends
// with the process, and each later one leaves a note of its files there. It is no part
// of the library, which may be read-only, or shared with another computer.
type Mailbox struct {
	folder string
	lock   *flock.Flock
	// taken has the notes whose files are open. A virus scanner may keep one from being removed at once.
	taken map[string]bool
}

// openMailbox returns the mailbox of a library, within a folder of this computer's own.
func openMailbox(local, library string) (*Mailbox, error) {
	library, err := filepath.Abs(library)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256([]byte(withoutLinks(library)))
	folder := filepath.Join(local, hex.EncodeToString(digest[:8]))
	box := &Mailbox{folder: folder, lock: flock.New(filepath.Join(folder, "lock")), taken: map[string]bool{}}
	return box, os.MkdirAll(folder, 0o700)
}

// withoutLinks gives every way to a folder one name, also before the folder exists.
func withoutLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(withoutLinks(parent), filepath.Base(path))
	}
	return path
}

// takeOrHandOver waits until this start is the first, or the first has taken its files.
func (m *Mailbox) takeOrHandOver(paths []string) (isFirst bool, err error) {
	if isFirst, err := m.lock.TryLock(); isFirst || err != nil {
		return isFirst, err
	}
	letAnotherComeToFront()
	note := filepath.Join(m.folder, rand.Text()+noteEnding)
	if err := atomic.WriteFile(note, strings.NewReader(strings.Join(paths, string(noteSeparator)))); err != nil {
		return false, err
	}
	defer func() { _ = os.Remove(note) }() // unless it was taken

	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		time.Sleep(lookEvery)
		if _, err := os.Stat(note); errors.Is(err, fs.ErrNotExist) {
			return false, nil
		}
		if isFirst, err := m.lock.TryLock(); isFirst || err != nil { // the first was closing
			return isFirst, err
		}
	}
	return false, errNoAnswer
}

// collect gives take the files of the starts that are waiting, if there are any, and then lets
// those end. They come together, as a file manager may start Picnic once for each file.
func (m *Mailbox) collect(take func(paths []string)) {
	notes := m.readNotes()
	var paths []string
	isAnyNew := false
	for note, files := range notes {
		if !m.taken[note] {
			m.taken[note], isAnyNew = true, true
			paths = append(paths, files...)
		}
	}
	if isAnyNew {
		take(paths)
	}
	for note := range notes {
		_ = os.Remove(note) // or else next time
	}
}

// readNotes returns the paths in each note. What cannot be read now is read next time.
func (m *Mailbox) readNotes() map[string][]string {
	notes := map[string][]string{}
	entries, _ := os.ReadDir(m.folder)
	for _, entry := range entries {
		note := filepath.Join(m.folder, entry.Name())
		if filepath.Ext(note) != noteEnding {
			continue
		}
		if text, err := os.ReadFile(note); err == nil {
			notes[note] = strings.FieldsFunc(string(text), func(r rune) bool { return r == noteSeparator })
		}
	}
	return notes
}
