package library

import (
	"cmp"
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
	return lists.Distinct(c.album.at(singleID).Photos, c.photoFiles)
}

// wrappedPhotos returns the photos that would give a wrapped gift away, and those that a giver took back.
func (c *contents) wrappedPhotos() map[photo.ID]bool {
	hidden := map[photo.ID]bool{}
	for _, f := range c.levels.files {
		for _, id := range f.hiddenPhotos() {
			hidden[id] = true
		}
	}
	for _, damaged := range c.damaged { // which may be such a gift
		for _, id := range damaged.mentions {
			hidden[id] = true
		}
	}
	for _, id := range c.album.at(singleID).Photos {
		delete(hidden, id)
	}
	return hidden
}

// Album returns the user's photos, newest first.
func (l Photos) Album() []photo.ID {
	c := l.current()
	hidden := c.wrappedPhotos()
	return slices.DeleteFunc(c.knownPhotos(), func(id photo.ID) bool { return hidden[id] || c.inBin(PhotoItem(id)) })
}

// addToAlbum puts stored photos at the front, and out of the bin.
func (c *contents) addToAlbum(ids ...photo.ID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id photo.ID) bool { return !id.IsStored() })
	if len(ids) == 0 {
		return
	}
	c.album.put(singleID, photoList{lists.Distinct(ids, c.album.at(singleID).Photos)})
	for _, id := range ids {
		c.takeFromBin(PhotoItem(id))
	}
}

// UsersOf returns what shows a photo, in the bin or not, apart from wrapped gifts.
func (l Photos) UsersOf(id photo.ID) []User {
	c := l.current()
	var users []User
	add := func(item Item, level model.Preset) {
		if slices.Contains(level.Photos(), id) && !c.levels.at(level.ID).History.Wrapped {
			users = append(users, User{item.Type, level.Name, c.inBin(item)})
		}
	}
	for _, f := range c.levels.files {
		add(Item{Level, f.ID}, f.Preset)
	}
	for _, d := range c.drafts.files {
		add(Item{Draft, d.ID}, d.Level)
	}
	for _, save := range c.saves.files {
		add(Item{Game, save.ID}, save.Level)
	}
	for _, player := range c.allPlayers() {
		if player.Face.Photo.ID == id {
			users = append(users, User{Player, player.Name, c.inBin(Item{Player, player.ID})})
		}
	}
	slices.SortStableFunc(users, func(a, b User) int { return cmp.Compare(a.Name, b.Name) })
	return lists.Distinct(users)
}

// User is a thing that shows a photo.
type User struct {
	Type  ItemType
	Name  string
	InBin bool
}

// mergeAlbum lists a backup's photos after the library's own.
func (m *merger) mergeAlbum() {
	m.own.addToAlbum(m.shown...)
	if m.source == fromGift {
		return
	}
	had := map[photo.ID]bool{}
	for _, id := range m.own.knownPhotos() {
		had[id] = true
	}
	hidden := m.in.wrappedPhotos()
	for _, id := range m.in.knownPhotos() {
		switch {
		case hidden[id]:
		case had[id]:
			m.found(PhotoItem(id), string(id))
		default:
			m.added(PhotoItem(id), string(id))
		}
	}
	if theirs, found := m.in.album.get(singleID); found {
		for _, id := range m.in.photoFiles {
			had[id] = true
		}
		arrived := slices.DeleteFunc(slices.Clone(theirs.Photos), func(id photo.ID) bool { return !had[id] })
		m.own.album.put(singleID, photoList{lists.Distinct(m.own.album.at(singleID).Photos, arrived)})
	}
}
