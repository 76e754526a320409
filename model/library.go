package model

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"picnic/model/internal/disk"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
	"picnic/model/problem"
)

// The parts of a library that no backup holds.
const (
	lockFile       = "lock"
	scratchFolder  = "tmp"
	incomingFolder = "incoming"
	damagedFolder  = "damaged"
)

// Library is a family's folder of files. It is safe for concurrent use, also
// by several running copies of Picnic.
//
// A method that returns an error may wait for the disk. Unless it says so, one
// that does not answers at once from memory, with values that are the caller's
// to change.
type Library struct {
	dir     string
	files   fs.FS
	scratch string // this copy's own folder for unfinished files
	now     func() time.Time

	// writing is held, with the lock file, by whoever changes the folder.
	writing sync.Mutex
	lock    *flock.Flock
	running *flock.Flock // tells other copies that scratch is in use
	told    map[string]bool
	untold  []error

	// mu is never held across a call to the disk. All of held but its saves
	// changes only under writing as well, so either lock lets it be read.
	mu       sync.RWMutex
	settings Settings
	held     contents
	seen     map[photo.ID]bool // photos that an open screen might still use
	queue    saveQueue
}

// Open returns the library in dir, which need not exist or be writable. It
// reads only the settings and the players: call Load for the rest.
func Open(dir string) (*Library, error) {
	if info, err := os.Stat(dir); dir == "" || err == nil && !info.IsDir() {
		return nil, problem.About(dir, problem.New("This is not a folder, so Picnic cannot keep its library here."))
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	scratch := filepath.Join(dir, scratchFolder, newID())
	l := &Library{
		dir: dir, files: os.DirFS(dir), scratch: scratch, now: time.Now,
		lock: flock.New(filepath.Join(dir, lockFile)), running: flock.New(scratch + ".lock"),
		told: map[string]bool{}, held: newContents(), seen: map[photo.ID]bool{},
		queue: saveQueue{waiting: map[saveKey]*saveChange{}},
	}
	// Load reports what is wrong with these two.
	l.settings, _ = readFile(l.files, settingsFile, (*Settings).check)
	l.held.family, _ = readFile(l.files, playersFile, (*family).checkIDs)
	return l, nil
}

// Load reads the whole library, and may be called again to see another running
// copy's changes. It returns the troubles that it has not returned before, such
// as a damaged file that was set aside. Everything else still loads.
func (l *Library) Load() []error {
	l.refresh()
	l.writing.Lock()
	defer l.writing.Unlock()
	troubles := l.untold
	l.untold = nil
	return troubles
}

// refresh reloads, also where the folder cannot be written.
func (l *Library) refresh() (unread []fault) {
	l.writing.Lock()
	defer l.writing.Unlock()
	release, err := l.acquire()
	if err == nil {
		defer release()
	}
	return l.reload(err == nil)
}

// Close writes what is waiting and removes this copy's temporary files.
func (l *Library) Close() error {
	err := l.Flush()
	l.writing.Lock()
	defer l.writing.Unlock()
	if l.running.Locked() {
		// Whatever stays behind goes with the next Tidy.
		_ = errors.Join(os.RemoveAll(l.scratch), l.running.Unlock(), os.Remove(l.running.Path()))
	}
	return err
}

// reload replaces what is in memory, and returns the files that it could
// neither read nor set aside.
func (l *Library) reload(writable bool) (unread []fault) {
	held, faults := readContents(l.files)
	settings, err := readFile(l.files, settingsFile, (*Settings).check)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		faults = append(faults, fault{settingsFile, err})
	}
	for _, f := range faults {
		if writable && l.setAside(f) {
			l.rebuild(f.name, &held)
		} else {
			l.tell(f.problem())
			unread = append(unread, f)
		}
	}
	aside, _ := l.list(damagedFolder) // one of these may be a wrapped gift, whose photos are a surprise
	for _, id := range l.photosInView(held) {
		if len(aside) == 0 && isStored(id) && !slices.Contains(held.album.Photos, id) && !slices.Contains(held.album.Removed, id) {
			held.album.Photos = append(held.album.Photos, id)
		}
	}
	used := held.photos()

	l.mu.Lock()
	defer l.mu.Unlock()
	for key, change := range l.queue.waiting {
		change.apply(held.saves, key)
	}
	l.held = held
	if writable && err == nil { // or else memory has the user's latest choices
		l.settings = settings
	}
	for id := range used {
		l.seen[id] = true
	}
	return unread
}

// acquire shuts out other running copies, and finishes adding a pack if a
// crash interrupted that.
func (l *Library) acquire() (release func(), err error) {
	if err := disk.MakeFolder(l.dir); err != nil {
		return nil, err
	}
	if err := l.lock.Lock(); err != nil {
		return nil, err
	}
	release = func() { _ = l.lock.Unlock() }
	if !l.running.Locked() {
		if err = disk.MakeFolder(l.scratch); err == nil {
			err = l.running.Lock()
		}
	}
	if err == nil {
		err = disk.Merge(l.path(incomingFolder), l.dir)
	}
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// locked runs change as the only writer of the folder.
func (l *Library) locked(change func() error) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	release, err := l.acquire()
	if err != nil {
		return disk.Explain(err)
	}
	defer release()
	return disk.Explain(change())
}

// snapshot returns what is in memory, which later changes leave as it is.
func (l *Library) snapshot() contents {
	l.mu.RLock()
	defer l.mu.RUnlock()
	c := l.held
	c.levels, c.drafts, c.saves, c.results = maps.Clone(c.levels), maps.Clone(c.drafts), maps.Clone(c.saves), maps.Clone(c.results)
	c.family.Players = c.family.all()
	return c
}

// publish makes a change to memory.
func (l *Library) publish(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
}

func (l *Library) path(name string) string { return filepath.Join(l.dir, filepath.FromSlash(name)) }

// current reads a file that is about to change, since another copy may have
// written it. It fails if the file must be left alone.
func current[T any](l *Library, name string, check func(*T) error) (value T, found bool, err error) {
	value, err = readFile(l.files, name, check)
	f := fault{name, err}
	if err == nil || errors.Is(err, fs.ErrNotExist) || l.setAside(f) {
		return value, err == nil, nil
	}
	return value, false, f.problem()
}

// replaceable fails if a file must be left alone. It does not look at values.
func (l *Library) replaceable(name string) error {
	_, _, err := current(l, name, func(*jsonfile.Unread) error { return nil })
	return err
}

func store[T any](l *Library, name string, value T) error {
	data, err := jsonfile.Encode(value)
	if err != nil {
		return err
	}
	return disk.Write(l.scratch, l.path(name), data)
}

// rewrite changes a file, and then its copy in memory. If the file is gone or
// damaged, it starts from that copy.
func rewrite[T any](l *Library, name string, inMemory *T, check, change func(*T) error) error {
	value, found, err := current(l, name, check)
	if err == nil && !found {
		value, err = jsonfile.Copy(*inMemory)
	}
	if err != nil {
		return err
	}
	if err := change(&value); err != nil {
		return err
	}
	if err := check(&value); err != nil {
		return err
	}
	if err := store(l, name, value); err != nil {
		return err
	}
	l.publish(func() { *inMemory = value })
	return nil
}

func infallible[T any](change func(*T)) func(*T) error {
	return func(value *T) error {
		change(value)
		return nil
	}
}
