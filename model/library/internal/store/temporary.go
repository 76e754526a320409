package store

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"
)

// stagedPrefix begins the name of a file that waits beside the one it will replace.
const stagedPrefix = ".tmp-"

// temporaryName matches the name of a temporary file, and captures its owner.
var temporaryName = regexp.MustCompile(`^(?:\.tmp-)?([0-9a-f]{32})(?:-\d+|\.lock)?$`)

func newOwner() string {
	var owner [16]byte
	_, _ = rand.Read(owner[:]) // it never fails
	return hex.EncodeToString(owner[:])
}

func (f *Folder) runningFile(owner string) string {
	return f.path(scratchFolder + "/" + owner + ".lock")
}

// claim marks this copy as running, and clears up after those that are not. It needs the lock.
func (f *Folder) claim() error {
	if f.claimed.Load() {
		return nil
	}
	if err := makeFolder(f.path(scratchFolder)); err != nil {
		return err
	}
	if err := f.running.Lock(); err != nil {
		return err
	}
	f.claimed.Store(true)
	f.removeLeftovers()
	return nil
}

// ensureClaimed may be called with or without the lock, as Lock has claimed already.
func (f *Folder) ensureClaimed() error {
	if f.claimed.Load() {
		return nil
	}
	unlock, err := f.Lock()
	if err == nil {
		unlock()
	}
	return err
}

// Close implements Store.
func (f *Folder) Close() {
	f.writer.Lock()
	defer f.writer.Unlock()
	if f.claimed.Swap(false) {
		_ = errors.Join(f.running.Unlock(), os.Remove(f.running.Path())) // or else the next start does
	}
}

// removeLeftovers removes the temporary files of copies that have ended. What it
// cannot remove waits for the next start.
func (f *Folder) removeLeftovers() {
	top, _ := f.List("")
	for _, folder := range append(top, "") {
		entries, _ := os.ReadDir(f.path(folder)) // a file has none
		for _, entry := range entries {
			if folder != scratchFolder && !strings.HasPrefix(entry.Name(), stagedPrefix) {
				continue
			}
			if match := temporaryName.FindStringSubmatch(entry.Name()); match != nil && !f.isRunning(match[1]) {
				_ = os.RemoveAll(filepath.Join(f.path(folder), entry.Name()))
			}
		}
	}
}

func (f *Folder) isRunning(owner string) bool {
	running := flock.New(f.runningFile(owner), flock.SetFlag(os.O_RDWR))
	free, err := running.TryLock()
	_ = running.Unlock() // closing the file frees it in any case
	return !free && !errors.Is(err, os.ErrNotExist)
}

// stage writes a hidden file beside target, and so on the same disk, and returns its path.
func (f *Folder) stage(target string, content io.Reader) (string, error) {
	if err := makeFolder(filepath.Dir(target)); err != nil {
		return "", err
	}
	return writeTemporary(filepath.Dir(target), stagedPrefix+f.owner+"-", func(file *os.File) error {
		_, err := io.Copy(file, content)
		return err
	})
}

// Scratch implements Store.
func (f *Folder) Scratch() (Scratch, error) {
	if err := f.ensureClaimed(); err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(f.path(scratchFolder), f.owner+"-")
	if err != nil {
		return nil, Explain(err)
	}
	return scratchFile{file}, nil
}

type scratchFile struct{ *os.File }

func (s scratchFile) Close() error { return errors.Join(s.File.Close(), os.Remove(s.Name())) }
