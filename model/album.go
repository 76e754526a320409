package model

import (
	"slices"

	"picnic/model/photo"
	"picnic/model/problem"
)

// album lists photos, newest first.
type album struct {
	Photos []photo.ID `json:"photos"`
	// Removed are those that a person took out. No other is ever erased.
	Removed []photo.ID `json:"removed,omitempty"`
}

func (a *album) check() error {
	for _, id := range a.Photos {
		if !isStored(id) {
			return problem.In("photos", "“%.40s” is not the id of a photo.", string(id))
		}
	}
	return nil
}

// add puts stored photos at the front.
func (a *album) add(ids ...photo.ID) {
	a.Photos = distinct(slices.DeleteFunc(slices.Clone(ids), func(id photo.ID) bool { return !isStored(id) }), a.Photos)
	a.Removed = slices.DeleteFunc(slices.Clone(a.Removed), func(id photo.ID) bool { return slices.Contains(ids, id) })
}

// distinct joins lists into a new one, keeping the first of equal values.
func distinct[T comparable](lists ...[]T) []T {
	all := slices.Concat(lists...)
	seen := make(map[T]bool, len(all))
	return slices.DeleteFunc(all, func(value T) bool {
		repeat := seen[value]
		seen[value] = true
		return repeat
	})
}

// Album returns the user's photos, newest first.
func (l *Library) Album() []photo.ID {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.Clone(l.held.album.Photos)
}

// RemoveFromAlbum takes a photo out of the album. Whatever uses it keeps it.
func (l *Library) RemoveFromAlbum(id photo.ID) error {
	l.publish(func() { l.seen[id] = true })
	return l.locked(func() error {
		return l.changeAlbum(func(a *album) {
			a.Photos = slices.DeleteFunc(a.Photos, func(other photo.ID) bool { return other == id })
			a.Removed = distinct(a.Removed, []photo.ID{id})
		})
	})
}

// ReturnToAlbum undoes RemoveFromAlbum, which it can for as long as Picnic runs.
func (l *Library) ReturnToAlbum(id photo.ID) error {
	return l.locked(func() error {
		if !hasPhoto(l.files, id) {
			return missingPhoto()
		}
		return l.addToAlbum(id)
	})
}

// LevelsUsing returns the levels on the shelf that show a photo, apart from
// wrapped gifts.
func (l *Library) LevelsUsing(id photo.ID) []Preset {
	return presetsOf(l.shelf(func(s shelved) bool {
		return !s.binned() && !s.Shelf.Wrapped && slices.Contains(s.Photos(), id)
	}))
}

func (l *Library) addToAlbum(ids ...photo.ID) error {
	return l.changeAlbum(func(a *album) { a.add(ids...) })
}

func (l *Library) changeAlbum(change func(*album)) error {
	return rewrite(l, albumFile, &l.held.album, (*album).check, infallible(change))
}
