package library

import (
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/internal/lists"
	"picnic/model/photo"
)

// IsReceived reports whether a collection is a gift from someone else.
func (l Gifts) IsReceived(id string) bool { return l.current().collections.at(id).History.Received }

// WasSent reports whether a gift that was written here has been sent.
func (l Gifts) WasSent(id string) bool {
	_, wasSent := l.Gifts.SentTo(id)
	return wasSent
}

// SentTo returns whom a gift that was written here was for, when it was last sent.
func (l Gifts) SentTo(id string) (to string, wasSent bool) {
	f := l.current().collections.at(id)
	if !f.wasSentFromHere() {
		return "", false
	}
	return f.asSent().Card.To, true
}

// SplitOff makes a gift, as it now is, a new one that was never sent, and puts the
// original back as it was last sent. The two share their levels.
func (l Gifts) SplitOff(id string) (newID string, err error) {
	splitID, now := model.NewID(), l.now()
	err = l.change(func(c *contents) error {
		original := c.collections.at(id)
		if !original.wasSentFromHere() {
			return noSuchItem()
		}
		split := collectionFile{original.Clone(), collectionHistory{Added: now}}
		split.ID = splitID
		c.collections.put(splitID, split)
		original.Collection, original.History.AsSent = original.asSent(), nil
		original.History.Changes++
		c.collections.put(id, original)
		return nil
	})
	if err != nil {
		return "", err
	}
	return splitID, nil
}

// CheckLengths reports a text that is too long in a gift as it would be sent.
func (l Gifts) CheckLengths(giftID string) error {
	c := l.current()
	gift := c.collections.at(giftID).Collection
	gift.Levels = slices.DeleteFunc(slices.Clone(gift.Levels), func(id string) bool {
		return !c.isPresent(id) && !model.Preset{ID: id}.IsBuiltIn()
	})
	return gift.CheckLengths()
}

func (f collectionFile) isWrittenHere() bool { return f.Card != nil && !f.History.Received }

func (f collectionFile) wasSentFromHere() bool {
	return f.isWrittenHere() && f.History.Edition.wasSent()
}

// asSent returns a gift without the changes that were made since it was last sent.
func (f collectionFile) asSent() model.Collection {
	if f.History.AsSent == nil || f.History.AsSent.Card == nil {
		return f.Collection
	}
	sent := *f.History.AsSent
	sent.ID = f.ID
	return sent
}

// IsLetterOpen reports whether a gift that was received has ever been finished.
func (l Gifts) IsLetterOpen(id string) bool {
	c := l.current()
	return c.isFinished(c.collections.at(id))
}

// isFinished does not wait for a level that is in the bin.
func (c *contents) isFinished(gift collectionFile) bool {
	isToBeWon := func(id string) bool { return c.isPresent(id) && c.levels.at(id).History.Wrapped }
	isWon := func(id string) bool { return c.levels.has(id) && !c.levels.at(id).History.Wrapped }
	isDone := slices.ContainsFunc(gift.Levels, isWon) && !slices.ContainsFunc(gift.Levels, isToBeWon)
	return gift.History.Received && (gift.History.Finished || isDone)
}

// IsTorn reports whether the paper is off a gift that was received.
func (l Gifts) IsTorn(id string) bool { return l.current().collections.at(id).History.Torn }

// Tear takes the paper off a gift. Its levels stay wrapped until each is won.
func (l Gifts) Tear(id string) {
	_ = l.change(func(c *contents) error { // nothing here is refused
		if f, found := c.collections.get(id); found {
			f.History.Torn = true
			c.collections.put(id, f)
		}
		return nil
	})
}

// IsWrapped reports whether a level is a gift that has not been won yet.
func (l Gifts) IsWrapped(id string) bool { return l.current().levels.at(id).History.Wrapped }

// Unwrap opens a gift and puts its photos in the album. For any other level it
// does nothing.
func (l Gifts) Unwrap(id string) {
	_ = l.change(func(c *contents) error { // nothing here is refused
		c.addToAlbum(c.unwrap(id)...)
		return nil
	})
}

// unwrap returns the photos that now belong in the album.
func (c *contents) unwrap(id string) []photo.ID {
	f := c.levels.at(id)
	if !f.History.Wrapped {
		return nil
	}
	f.History.Wrapped, f.History.Replaced = false, f.takenBack()
	c.levels.put(id, f)
	return f.Photos()
}

// ChangeCard changes one part of a gift's card, such as its "letter". Of the changes to
// one part that wait to be written, only the last is, so each must set the whole part.
func (l Gifts) ChangeCard(id, part string, change func(*model.Card)) error {
	return l.changeLatest(part+" of "+id, changeCollection(id, func(gift *model.Collection) {
		if gift.Card != nil {
			change(gift.Card)
		}
	}))
}

// isEmptied reports whether a gift that was received has none of its levels left on the shelf.
func (c *contents) isEmptied(f collectionFile) bool {
	return f.History.Received && !slices.ContainsFunc(f.Levels, c.isPresent)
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
	byGift := map[model.Gift][]levelFile{}
	for _, level := range levels {
		byGift[*level.Gift] = append(byGift[*level.Gift], level)
		gathered = append(gathered, level.ID)
	}
	for short, levels := range byGift {
		c.gatherGift(short, levels)
	}
	return gathered
}

func (c *contents) gatherGift(short model.Gift, levels []levelFile) {
	gift, found := c.collections.get(digestOf(short))
	if !found {
		gift = collectionFile{*short.Collection(), collectionHistory{Added: levels[0].History.Added, Received: true}}
		gift.ID = digestOf(short)
	}
	var ids []string
	sources := map[string]giftSource{}
	maps.Copy(sources, gift.History.Sources)
	for _, level := range levels {
		ids = append(ids, level.ID)
		sources[level.ID] = giftSource{level.ID, level.version()}
		gift.History.Torn = gift.History.Torn || !level.History.Wrapped
		level.Gift = nil
		c.levels.put(level.ID, level)
	}
	gift.Levels, gift.History.Sources = lists.Distinct(gift.Levels, ids), sources
	c.collections.put(gift.ID, gift)
}

// gatherGifts leaves the files that it changes to be written anew.
func (r *reading) gatherGifts() {
	for _, id := range r.contents.gatherGifts() {
		delete(r.checksums, levelsKind.name(id))
		r.outdated = true
	}
	r.unwritten = append(r.unwritten, r.takeChanges()...)
}
