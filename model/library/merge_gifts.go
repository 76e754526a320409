package library

import (
	"maps"
	"slices"
	"time"

	"picnic/model/internal/lists"
	"picnic/model/photo"
)

// How a gift is corrected. Ada sends Ben a gift of the levels A, B and C. He wins A, and
// edits it. She changes A and B, takes C out, and sends it again, which is a later edition.
//
//   - His A differs from what she gave, so it stays, on his shelf. Hers takes its place in
//     the gift, unwrapped as his was.
//   - His B is as she gave it, so it is replaced, and keeps its id, its wrapping and its stars.
//   - C was still wrapped, and goes to the bin. Had he won it, it would stay on his shelf.
//
// Opening her first file after that changes nothing.

// giftSource is the id that a gift's level has here, and its version as it came.
type giftSource struct {
	ID      string `json:"id"`
	Version string `json:"version"`
}

func withSource(sources map[string]giftSource, given string, source giftSource) map[string]giftSource {
	all := map[string]giftSource{}
	maps.Copy(all, sources)
	all[given] = source
	return all
}

// mergeGifts takes in the gifts of a pack, with their levels. One that was sent from here is only its levels.
func (m *merger) mergeGifts() {
	for _, id := range collectionsKind.ids(&m.in) {
		theirs := m.in.collections.at(id)
		own, isKnown := m.own.collections.get(id)
		switch {
		case theirs.Card == nil:
		case isKnown && !own.History.Received, slices.Contains(m.own.sent.at(singleID).Gifts, id):
			m.takeAsOwn(theirs, isKnown)
		case isKnown && own.History.Edition > theirs.History.Edition:
			m.keepLaterEdition(own, theirs)
		default:
			m.takeGift(own, theirs, isKnown)
		}
	}
}

func (m *merger) takeAsOwn(theirs collectionFile, isKnown bool) {
	for _, id := range theirs.Levels {
		level := m.in.levels.at(id)
		level.History.Wrapped = false
		m.in.levels.put(id, level)
	}
	m.in.collections.remove(theirs.ID)
	if isKnown {
		m.found(Item{Collection, theirs.ID}, theirs.ID)
	}
}

func (m *merger) keepLaterEdition(own, theirs collectionFile) {
	m.found(Item{Collection, own.ID}, own.ID)
	for _, given := range theirs.Levels {
		if id := own.History.Sources[given].ID; slices.Contains(own.Levels, id) {
			m.found(Item{Level, given}, id)
		}
	}
}

func (m *merger) takeGift(own, theirs collectionFile, isKnown bool) {
	next := collectionFile{History: own.History}
	next.History.Received, next.History.Edition = true, theirs.History.Edition
	isLater := theirs.History.Edition > own.History.Edition
	for i, given := range theirs.Levels {
		level := m.in.levels.at(given)
		level.History.Added = m.now.Add(-time.Duration(i))
		id := m.takeGiftLevel(own, level, isLater)
		next.History.Sources = withSource(next.History.Sources, given, giftSource{id, level.version()})
	}
	next.Collection = theirs.WithIDs(func(given string) string { return next.History.Sources[given].ID })
	if !isKnown {
		next.History.Added = m.now
		m.own.collections.put(next.ID, next)
		m.added(Item{Collection, next.ID}, next.ID)
		return
	}
	if !isLater { // gifts of format 1 have no edition, and two may share a message
		next.Levels = lists.Distinct(own.Levels, next.Levels)
	}
	for _, id := range own.Levels {
		if !slices.Contains(next.Levels, id) && m.own.levels.at(id).History.Wrapped {
			m.own.putInBin(binFile{Item: Item{Level, id}, Counted: m.now})
		}
	}
	m.own.collections.put(next.ID, next)
	m.arrivals[Item{Collection, next.ID}] = arrival{id: next.ID, isUpdated: digestOf(own.Collection) != digestOf(next.Collection)}
}

// takeGiftLevel returns the id under which the library now has a level of a gift.
func (m *merger) takeGiftLevel(gift collectionFile, in levelFile, isLater bool) string {
	item, source := Item{Level, in.ID}, gift.History.Sources[in.ID]
	had, found := m.own.levels.get(source.ID)
	if found && source.Version == in.version() {
		m.found(item, had.ID)
		return had.ID
	}
	if found && isLater && had.version() == source.Version {
		m.own.replaceGiftLevel(had, in)
		m.arrivals[item] = arrival{id: had.ID, isUpdated: true}
		return had.ID
	}
	for _, id := range gift.Levels { // as format 1 left them
		if own, isThere := m.own.levels.get(id); isThere && !isLater && own.covers(in, fromGift) {
			m.found(item, id)
			return id
		}
	}
	for m.own.levels.has(in.ID) || in.IsBuiltIn() {
		in.ID = digestOf([]string{in.ID, in.version(), gift.ID})
	}
	in.History.Wrapped = !found || had.History.Wrapped
	m.own.levels.put(in.ID, in)
	if !in.History.Wrapped {
		m.own.addToAlbum(in.Photos()...)
	}
	m.added(item, in.ID)
	return in.ID
}

func (c *contents) replaceGiftLevel(had, in levelFile) {
	in.ID = had.ID
	next := had.revised(in.Preset)
	next.History.Origin = in.History.Origin
	if next.History.Wrapped {
		next.History.Replaced = slices.DeleteFunc(had.hiddenPhotos(), func(id photo.ID) bool { return slices.Contains(in.Photos(), id) })
	} else {
		c.addToAlbum(in.Photos()...)
	}
	c.keepResultsApart(had.Preset, next.Preset)
	c.levels.put(next.ID, next)
}
