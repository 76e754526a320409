package model

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Tidy loads the library, and removes what has been in the bin for BinTime,
// what a crash left behind, and removed photos that nothing uses.
//
// A screen may hold a photo that no file mentions yet. So a photo stays if it
// was in use at any time since Open, and all stay while another copy of Picnic
// is running, or while any file is unreadable or set aside.
func (l *Library) Tidy() error {
	return l.locked(func() error {
		unread := l.reload(true)
		if err := errors.Join(l.emptyBin(), l.forgetPlayers()); err != nil {
			return err
		}
		alone := l.clearScratch()
		aside, err := l.list(damagedFolder)
		if !alone || len(unread) > 0 || len(aside) > 0 || err != nil {
			return err
		}
		return l.removeUnusedPhotos()
	})
}

func (l *Library) expired(deleted time.Time) bool {
	return !deleted.IsZero() && l.now().Sub(deleted) >= BinTime
}

func (l *Library) emptyBin() error {
	for _, s := range l.shelf(func(s shelved) bool { return l.expired(s.Shelf.Deleted) }) {
		if err := errors.Join(l.dropDraft(s.ID), l.remove(jsonName(levelsFolder, s.ID))); err != nil {
			return err
		}
		l.publish(func() { delete(l.held.levels, s.ID) })
	}
	return nil
}

func (l *Library) forgetPlayers() error {
	for _, player := range l.RemovedPlayers() {
		if !l.expired(player.Removed) {
			continue
		}
		for _, save := range l.Saves(player.ID) {
			if err := l.remove(jsonName(savesFolder, string(save.key()))); err != nil {
				return err
			}
			l.publish(func() { delete(l.held.saves, save.key()) })
		}
		if err := l.remove(jsonName(resultsFolder, player.ID)); err != nil {
			return err
		}
		l.publish(func() { delete(l.held.results, player.ID) })
		err := rewrite(l, playersFile, &l.held.family, (*family).check, infallible(func(f *family) {
			f.Players = slices.DeleteFunc(f.Players, func(p Player) bool { return p.ID == player.ID })
		}))
		if err != nil {
			return err
		}
	}
	return nil
}

// clearScratch removes the temporary files of copies that have ended, and
// reports whether this is the only one running.
func (l *Library) clearScratch() (alone bool) {
	names, err := l.list(scratchFolder)
	alone = err == nil
	for _, name := range names {
		folder := filepath.Join(l.dir, scratchFolder, strings.TrimSuffix(name, ".lock"))
		if folder == l.scratch {
			continue
		}
		running := flock.New(folder + ".lock")
		if ended, _ := running.TryLock(); !ended {
			alone = false
			continue
		}
		_ = errors.Join(os.RemoveAll(folder), running.Unlock(), os.Remove(running.Path())) // or else next time
	}
	return alone
}

func (l *Library) removeUnusedPhotos() error {
	names, err := l.list(photosFolder)
	for _, name := range names {
		id := photoOf(name)
		l.mu.RLock()
		unused := slices.Contains(l.held.album.Removed, id) && !l.seen[id]
		l.mu.RUnlock()
		if unused {
			err = errors.Join(err, os.Remove(filepath.Join(l.dir, photosFolder, name)))
		}
	}
	return err
}

// list returns the names in one of the library's folders, but for hidden ones.
func (l *Library) list(folder string) ([]string, error) {
	entries, err := os.ReadDir(l.path(folder))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
