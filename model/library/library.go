// Package library keeps what a family makes and plays: levels, drafts, photos,
// players and their games, and the packs that carry them between devices.
package library

import (
	"sync"
	"time"

	"picnic/model/library/internal/store"
)

// Library is safe for concurrent use, also by several running copies of Picnic.
//
// Unless a method says that it waits for the disk, it answers at once from memory,
// with values that are the caller's to change. A change shows at once too, and
// returns an error only if it is not allowed. It is written in the background,
// again and again if need be: see Flush and OnUnsaved.
type Library struct {
	Levels      Levels
	Drafts      Drafts
	Collections Collections
	Shelves     Shelves
	Gifts       Gifts
	Players     Players
	Games       Games
	Results     Results
	Photos      Photos
	Portraits   Portraits
	Sets        Sets
	Bin         Bin
	Packs       Packs

	store store.Store
	now   func() time.Time

	// writing guards keeper, and is held across calls to the disk.
	writing sync.Mutex
	keeper  keeper

	// mu guards the rest. It is never held across a call to the disk.
	mu sync.Mutex
	// view is what the store holds, with the queue's edits made to it.
	view      contents
	queue     queue
	onChanged func()
}

// Open returns the library in dir, which need not exist or be writable. It
// reads only the settings: call Load for the rest. In a browser, dir names a database.
func Open(dir string) (*Library, error) {
	files, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	return openIn(files), nil
}

func openIn(files store.Store) *Library {
	l := &Library{store: files, now: newClock()}
	first := readFiles(files, []string{settingsKind.name(singleID)}, nil) // Load reports what is wrong
	l.keeper = keeper{store: files, now: func() time.Time { return l.now() }, stored: first}
	l.view = first.contents
	l.Levels = Levels{l}
	l.Drafts = Drafts{l}
	l.Collections = Collections{l}
	l.Shelves = Shelves{l}
	l.Gifts = Gifts{l}
	l.Players = Players{l}
	l.Games = Games{l}
	l.Results = Results{l}
	l.Photos = Photos{l}
	l.Portraits = Portraits{l}
	l.Sets = Sets{l}
	l.Bin = Bin{l}
	l.Packs = Packs{l}
	return l
}

// current returns a snapshot of the library, which later changes do not affect.
func (l *Library) current() *contents {
	l.mu.Lock()
	defer l.mu.Unlock()
	return new(l.view)
}

// OnChanged sets what is called, on any goroutine, when what the library holds may have
// changed. It must not call the library.
func (l *Library) OnChanged(tell func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.onChanged = tell
}

// setView needs l.mu.
func (l *Library) setView(next contents) {
	l.view = next
	if l.onChanged != nil {
		l.onChanged()
	}
}

// Load waits for the disk. It reads the whole library and puts right what it can,
// and may be called again to see another program's changes. It returns the troubles
// that it has not returned before, such as a damaged file. Everything else loads.
func (l *Library) Load() []error {
	l.writing.Lock()
	defer l.writing.Unlock()
	defer l.updateView()
	unlock, err := l.store.Lock()
	if err != nil {
		l.keeper.look()
		return l.keeper.takeReports()
	}
	defer unlock()
	_ = l.keeper.repair() // the next change tries again, and shows as unsaved if that fails
	return l.keeper.takeReports()
}

// LoadUnchanged is Load for a library that is to stay exactly as it is.
func (l *Library) LoadUnchanged() []error {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.look()
	return l.keeper.takeReports()
}

// CheckReach waits for the disk. It reports a part of the library that is out of reach.
func (l *Library) CheckReach() error { return l.store.Check() }

// look reloads without changing the store. It needs l.writing.
func (l *Library) look() {
	if unlock, err := l.store.Lock(); err == nil { // if it cannot be locked, nobody is writing either
		defer unlock()
	}
	l.keeper.look()
	l.updateView()
}

// withLock writes what is waiting, reloads, and runs work as the only writer.
func (l *Library) withLock(work func(*keeper) error) error {
	_ = l.Flush() // what fails there stays in the queue
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.withStoreLocked(func() error {
		if err := l.keeper.repair(); err != nil {
			return err
		}
		return work(&l.keeper)
	})
}

// withStoreLocked runs write under the store's lock, and then updates the view. It needs l.writing.
func (l *Library) withStoreLocked(write func() error) error {
	unlock, err := l.store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	defer l.updateView()
	return write()
}

// Close waits for the disk. It tries once more to write what is waiting, and stops trying.
func (l *Library) Close() error {
	l.mu.Lock()
	l.queue.closed, l.onChanged = true, nil
	l.queue.stopRetrying()
	l.mu.Unlock()
	err := l.Flush()
	l.writing.Lock()
	defer l.writing.Unlock()
	l.store.Close()
	return err
}
