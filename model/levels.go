package model

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"picnic/model/problem"
)

// BinTime is how long a deleted level or a removed player can be brought back.
const BinTime = 30 * 24 * time.Hour

// shelved is a level's file: a preset, and what the library knows about it.
type shelved struct {
	Preset
	Shelf shelf `json:"shelf,omitzero"`
}

type shelf struct {
	Added   time.Time `json:"added,omitzero"`
	Deleted time.Time `json:"deleted,omitzero"`
	Wrapped bool      `json:"wrapped,omitzero"`
	// Origin marks the photos and crops as they were before a pack cut them.
	Origin string `json:"origin,omitempty"`
	// Past marks the latest earlier revisions.
	Past []string `json:"past,omitempty"`
}

func (s shelved) binned() bool { return !s.Shelf.Deleted.IsZero() }

func (s *shelved) check() error {
	s.Format, s.Name = Format, strings.TrimSpace(s.Name)
	return s.Validate()
}

func (s *shelved) checkAs(id string) error {
	if s.ID == "" {
		s.ID = id
	}
	switch err := s.check(); {
	case err != nil:
		return err
	case s.ID != id:
		return misnamed(s.ID)
	case id == "":
		return badID()
	}
	return nil
}

// Binned is a deleted level.
type Binned struct {
	Level Preset
	// Expires is when Tidy removes it for good.
	Expires time.Time
}

// Levels returns the user's own levels, the most recently added first.
func (l *Library) Levels() []Preset {
	return presetsOf(l.shelf(func(s shelved) bool { return !s.binned() }))
}

// Bin returns the deleted levels, the most recently deleted first.
func (l *Library) Bin() []Binned {
	var bin []Binned
	for _, s := range l.shelf(shelved.binned) {
		bin = append(bin, Binned{s.Clone(), s.Shelf.Deleted.Add(BinTime)})
	}
	return bin
}

func (l *Library) shelf(wanted func(shelved) bool) []shelved {
	l.mu.RLock()
	levels := make([]shelved, 0, len(l.held.levels))
	for _, s := range l.held.levels {
		levels = append(levels, s)
	}
	l.mu.RUnlock()
	levels = slices.DeleteFunc(levels, func(s shelved) bool { return !wanted(s) })
	slices.SortFunc(levels, newestFirst)
	return levels
}

func newestFirst(a, b shelved) int {
	return cmp.Or(b.Shelf.Deleted.Compare(a.Shelf.Deleted), b.Shelf.Added.Compare(a.Shelf.Added), cmp.Compare(a.ID, b.ID))
}

func presetsOf(levels []shelved) []Preset {
	presets := make([]Preset, len(levels))
	for i, s := range levels {
		presets[i] = s.Clone()
	}
	return presets
}

// Level returns a level that is built in or on the shelf.
func (l *Library) Level(id string) (Preset, bool) {
	if s, ok := l.shelved(id); ok && !s.binned() {
		return s.Clone(), true
	}
	p, ok := findBuiltIn(id)
	return p.Clone(), ok
}

func (l *Library) shelved(id string) (shelved, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	s, ok := l.held.levels[id]
	return s, ok
}

// SaveLevel keeps a level and returns it as kept; go on editing from that. A
// level that was saved before gets its next revision. One without an id, a
// built-in one, and one that was changed elsewhere since p was read from it get
// a new id, so that nothing is overwritten.
func (l *Library) SaveLevel(p Preset) (saved Preset, err error) {
	if err := p.Validate(); err != nil {
		return Preset{}, err
	}
	if p = p.Clone(); p.ID == "" || p.IsBuiltIn() {
		p.ID = newID()
	}
	err = l.locked(func() error {
		old, found, err := l.currentLevel(p.ID)
		if err != nil {
			return err
		}
		next := shelved{p, shelf{Added: l.now()}}
		next.Revision = 1
		switch {
		case found && (old.Revision == p.Revision || sameContent(old.Preset, p)):
			next = old.revised(p)
		case found:
			next.ID = newID()
		}
		saved, err = l.put(next)
		return err
	})
	return saved, err
}

func sameContent(a, b Preset) bool {
	a.Format, a.Revision = b.Format, b.Revision
	return mark(a) == mark(b)
}

// revised returns s with the content of p, out of the bin.
func (s shelved) revised(p Preset) shelved {
	const pastKept = 50
	s.Shelf.Deleted = time.Time{}
	if sameContent(s.Preset, p) {
		return s
	}
	s.Shelf.Past = slices.Concat([]string{s.inPlay().version()}, s.Shelf.Past[:min(len(s.Shelf.Past), pastKept-1)])
	if !reflect.DeepEqual(s.refs(), p.refs()) {
		s.Shelf.Origin = ""
	}
	p.Revision = s.Revision + 1
	s.Preset = p
	return s
}

// Duplicate saves a copy of a level, built in or not, under another name.
func (l *Library) Duplicate(id, name string) (copied Preset, err error) {
	p, ok := l.Level(id)
	if !ok {
		return Preset{}, noSuchLevel()
	}
	p.ID, p.Revision, p.Name = newID(), 1, name
	err = l.locked(func() error {
		copied, err = l.put(shelved{p, shelf{Added: l.now(), Wrapped: l.Wrapped(id)}})
		return err
	})
	return copied, err
}

// Rename gives one of the user's levels another name.
func (l *Library) Rename(id, name string) error {
	var before, after Preset
	err := l.changeLevel(id, func(s *shelved) error {
		before, after = s.Preset, s.Preset
		after.Name = name
		*s = s.revised(after)
		after = s.Preset
		return nil
	})
	if d, ok := l.Draft(id); err == nil && ok && d.Revision == before.Revision {
		// Left behind, the draft would later be saved as a conflicting edit.
		d.Name, d.Revision = after.Name, after.Revision
		return l.SaveDraft(d)
	}
	return err
}

// Delete moves one of the user's levels to the bin. Its games in progress stay.
func (l *Library) Delete(id string) error {
	return l.changeLevel(id, func(s *shelved) error {
		s.Shelf.Deleted = l.now()
		return nil
	})
}

// Restore brings a level back from the bin, to its old place on the shelf.
func (l *Library) Restore(id string) error {
	return l.changeLevel(id, func(s *shelved) error {
		s.Shelf.Deleted = time.Time{}
		return nil
	})
}

// Wrapped reports whether a level is a gift that has not been won yet.
func (l *Library) Wrapped(id string) bool {
	s, _ := l.shelved(id)
	return s.Shelf.Wrapped
}

// Unwrap opens a gift and puts its photos in the album. For any other level it
// does nothing.
func (l *Library) Unwrap(id string) error {
	if !l.Wrapped(id) {
		return nil
	}
	return l.changeLevel(id, func(s *shelved) error {
		s.Shelf.Wrapped = false
		return l.addToAlbum(s.Photos()...)
	})
}

func (l *Library) changeLevel(id string, change func(*shelved) error) error {
	if !validID(id) {
		return noSuchLevel()
	}
	if _, ok := findBuiltIn(id); ok {
		return problem.New("This level comes with Picnic and cannot be changed. Make a copy of it instead.")
	}
	return l.locked(func() error {
		s, found, err := l.currentLevel(id)
		if err != nil {
			return err
		}
		if !found {
			if s, found = l.held.levels[id]; !found {
				return noSuchLevel()
			}
		}
		if err := change(&s); err != nil {
			return err
		}
		_, err = l.put(s)
		return err
	})
}

func (l *Library) currentLevel(id string) (shelved, bool, error) {
	s, found, err := current(l, jsonName(levelsFolder, id), func(s *shelved) error { return s.checkAs(id) })
	if found {
		l.publish(func() { l.held.levels[id] = s })
	}
	return s, found, err
}

func (l *Library) put(s shelved) (Preset, error) {
	if err := s.check(); err != nil {
		return Preset{}, err
	}
	if err := store(l, jsonName(levelsFolder, s.ID), s); err != nil {
		return Preset{}, err
	}
	l.publish(func() { l.held.levels[s.ID] = s })
	return s.Clone(), nil
}

func noSuchLevel() error { return problem.New("This level is no longer in the library.") }
