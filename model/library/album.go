package library

import (
	"slices"

	"picnic/model"
	"picnic/model/internal/lists"
	"picnic/model/photo"
	"picnic/model/problem"
)

// photoList gives the album its order, newest first. A photo that it lacks is in
// the album all the same.
type photoList struct {
	Photos []photo.ID `json:"photos"`
}

func (p *photoList) check(string) error {
	for _, id := range p.Photos {
		if !id.IsStored() {
			return problem.In("photos", "“%.40s” is not the id of a photo.", string(id))
		}
	}
	return nil
}

// knownPhotos returns those that are listed, and then any others that have a file.
func (c *contents) knownPhotos() []photo.ID {
	return lists.Distinct(c.album.at(only).Photos, c.photoFiles)
}

// surprises returns the photos that would give a wrapped gift away.
func (c *contents) surprises() map[photo.ID]bool {
	hidden := map[photo.ID]bool{}
	for _, f := range c.levels.files {
		if f.History.Wrapped {
			for _, id := range f.Photos() {
				hidden[id] = true
			}
		}
	}
	for _, damaged := range c.damaged { // which may be such a gift
		for _, id := range damaged.mentions {
			hidden[id] = true
		}
	}
	for _, id := range c.album.at(only).Photos {
		delete(hidden, id)
	}
	return hidden
}

// Album returns the user's photos, newest first.
func (l *Library) Album() []photo.ID {
	c := l.current()
	hidden := c.surprises()
	return slices.DeleteFunc(c.knownPhotos(), func(id photo.ID) bool { return hidden[id] || c.inBin(PhotoItem(id)) })
}

// addToAlbum puts stored photos at the front, and out of the bin.
func (c *contents) addToAlbum(ids ...photo.ID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id photo.ID) bool { return !id.IsStored() })
	if len(ids) == 0 {
		return
	}
	c.album.put(only, photoList{lists.Distinct(ids, c.album.at(only).Photos)})
	for _, id := range ids {
		c.takeFromBin(PhotoItem(id))
	}
}

// LevelsUsing returns the levels on the shelf that show a photo, apart from
// wrapped gifts.
func (l *Library) LevelsUsing(id photo.ID) []model.Preset {
	return presetsOf(slices.DeleteFunc(l.current().shelf(), func(f levelFile) bool {
		return f.History.Wrapped || !slices.Contains(f.Photos(), id)
	}))
}

// mergeAlbum lists a backup's photos after the library's own.
func (m *merger) mergeAlbum() {
	if m.source == fromGift {
		return
	}
	had := map[photo.ID]bool{}
	for _, id := range m.own.knownPhotos() {
		had[id] = true
	}
	hidden := m.in.surprises()
	for _, id := range m.in.knownPhotos() {
		switch {
		case hidden[id]:
		case had[id]:
			m.found(PhotoItem(id), string(id))
		default:
			m.added(PhotoItem(id), string(id))
		}
	}
	if theirs, found := m.in.album.get(only); found {
		for _, id := range m.in.photoFiles {
			had[id] = true
		}
		arrived := slices.DeleteFunc(slices.Clone(theirs.Photos), func(id photo.ID) bool { return !had[id] })
		m.own.album.put(only, photoList{lists.Distinct(m.own.album.at(only).Photos, arrived)})
	}
}
