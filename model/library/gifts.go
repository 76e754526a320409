package library

import (
	"slices"

	"picnic/model"
)

// IsReceived reports whether a collection is a gift from someone else.
func (l *Library) IsReceived(id string) bool { return l.current().collections.at(id).History.Received }

// WasSent reports whether a gift that was written here has been sent.
func (l *Library) WasSent(id string) bool { return l.current().collections.at(id).History.Edition > 0 }

// IsTorn reports whether the paper is off a gift that was received.
func (l *Library) IsTorn(id string) bool { return l.current().collections.at(id).History.Torn }

// Tear takes the paper off a gift. Its levels stay wrapped until each is won.
func (l *Library) Tear(id string) {
	_ = l.change(func(c *contents) error { // nothing here is refused
		if f, found := c.collections.get(id); found {
			f.History.Torn = true
			c.collections.put(id, f)
		}
		return nil
	})
}

// Wrapped reports whether a level is a gift that has not been won yet.
func (l *Library) Wrapped(id string) bool { return l.current().levels.at(id).History.Wrapped }

// Unwrap opens a gift and puts its photos in the album. For any other level it
// does nothing.
func (l *Library) Unwrap(id string) {
	now := l.now()
	_ = l.change(func(c *contents) error { // nothing here is refused
		if f := c.levels.at(id); f.History.Wrapped {
			hidden := c.wrappedPhotos()
			for _, replaced := range f.History.Replaced {
				if hidden[replaced] && replaced.IsStored() {
					c.putInBin(binFile{Item: PhotoItem(replaced), Counted: now})
				}
			}
			f.History.Wrapped, f.History.Replaced = false, nil
			c.levels.put(id, f)
			c.addToAlbum(f.Photos()...)
		}
		return nil
	})
}

// ChangeCard changes one part of a gift's card, such as its "letter". Of the changes to
// one part that wait to be written, only the last is, so each must set the whole part.
func (l *Library) ChangeCard(id, part string, change func(*model.Card)) error {
	return l.changeLatest(part+" of "+id, changeCollection(id, func(gift *model.Collection) {
		if gift.Card != nil {
			change(gift.Card)
		}
	}))
}

// isEmptied reports whether a gift that was received has none of its levels left on the shelf.
func (c *contents) isEmptied(f collectionFile) bool {
	return f.History.Received && !slices.ContainsFunc(f.Levels, func(id string) bool { return c.levels.has(id) && !c.inBin(Item{Level, id}) })
}

// gatherGifts makes one gift of the levels that say they have the same sender and message,
// as those of format 1 do. It returns the ids of those levels, which then no longer say so.
func (c *contents) gatherGifts() (gathered []string) {
	var levels []levelFile
	for _, level := range c.levels.files {
		if level.Gift != nil {
			levels = append(levels, level)
		}
	}
	slices.SortFunc(levels, newestFirst)
	for _, level := range levels {
		id := digestOf(level.Gift)
		gift, found := c.collections.get(id)
		if !found {
			gift = collectionFile{*level.Gift.Collection(), collectionHistory{Added: level.History.Added, Received: true}}
			gift.ID = id
		}
		gift.Add(level.ID)
		gift.History.Torn = gift.History.Torn || !level.History.Wrapped
		gift.History.Sources = withSource(gift.History.Sources, level.ID, giftSource{level.ID, level.version()})
		level.Gift = nil
		c.collections.put(id, gift)
		c.levels.put(level.ID, level)
		gathered = append(gathered, level.ID)
	}
	return gathered
}

// gatherGifts leaves the files that it changes to be written anew.
func (r *reading) gatherGifts() {
	for _, id := range r.contents.gatherGifts() {
		delete(r.checksums, levelsKind.name(id))
		r.outdated = true
	}
	r.unwritten = append(r.unwritten, r.takeChanges()...)
}
