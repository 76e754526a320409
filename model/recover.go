package model

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"picnic/model/internal/disk"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
	"picnic/model/problem"
)

// setAside moves a damaged file out of the way, and reports whether it did.
func (l *Library) setAside(f fault) bool {
	if !errors.Is(f.err, jsonfile.ErrDamaged) {
		return false
	}
	folder, name := l.path(damagedFolder), newID()[:8]+"-"+strings.ReplaceAll(f.name, "/", "-")
	if disk.Move(l.path(f.name), filepath.Join(folder, name)) != nil {
		return false
	}
	l.untold = append(l.untold, problem.About(f.name, problem.New("This file is damaged, so Picnic set it aside in %s.", folder)), f.problem())
	return true
}

// tell queues a trouble that stays, for Load to return once.
func (l *Library) tell(trouble error) {
	if !l.told[trouble.Error()] {
		l.told[trouble.Error()] = true
		l.untold = append(l.untold, trouble)
	}
}

// rebuild replaces a list that was set aside, if without it other files would
// be out of the family's reach.
func (l *Library) rebuild(name string, c *contents) {
	// If a write fails, the next change to the list writes it from memory.
	switch name {
	case albumFile:
		c.album.add(slices.Concat(l.held.album.Photos, l.photosInView(*c))...)
		_ = store(l, name, c.album)
	case playersFile:
		c.family = l.held.family.withOwners(*c)
		_ = store(l, name, c.family)
	}
}

// photosInView returns the photos on disk that give no gift away.
func (l *Library) photosInView(c contents) []photo.ID {
	var hidden, ids []photo.ID
	for _, s := range c.levels {
		if s.Shelf.Wrapped {
			hidden = append(hidden, s.Photos()...)
		}
	}
	names, _ := l.list(photosFolder) // as many as can be found
	for _, name := range names {
		if id := photoOf(name); !slices.Contains(hidden, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// withOwners returns the players that are still valid, and an unnamed one for
// anyone else who has results or games in c.
func (f *family) withOwners(c contents) family {
	found := family{f.all()}
	if found.check() != nil {
		found.Players = []Player{unnamedPlayer()}
	}
	owners := slices.Collect(maps.Keys(c.results))
	for _, save := range c.saves {
		owners = append(owners, save.Player)
	}
	for _, id := range slices.Sorted(slices.Values(owners)) {
		if found.index(id) < 0 {
			found.Players = append(found.Players, Player{ID: id, Face: unnamedPlayer().Face})
		}
	}
	return found
}
