package library

import (
	"time"

	"picnic/model/photo"
)

// mergeSource is where arriving contents come from.
type mergeSource int

const (
	fromGift mergeSource = iota
	fromBackup
	// fromStray is a file of this very library.
	fromStray
)

// merger joins arriving contents to a library's own. It replaces only a gift, by a later edition.
// kinds.go names the method that merges each kind of file.
type merger struct {
	own    *contents
	in     contents
	source mergeSource
	now    time.Time
	// arrivals says what became of each arriving thing.
	arrivals map[Item]arrival
	// gifts says more of each arriving gift, by the id that it came with.
	gifts map[string]giftOutcome
	// shown are the photos that are to go into the album.
	shown []photo.ID
	// edits are those that later editions of gifts have made to levels.
	edits []levelEdit
	// takesOver is set if a received gift becomes its writer's, and copies are the levels that give way then.
	takesOver bool
	copies    map[string]givenCopy
	// parcels has the received levels, if a gift stays received though its writer's copy arrives.
	parcels map[string]bool
}

type arrival struct {
	// id is the one that it has in the library.
	id string
	// isNew is set unless the library had it already.
	isNew bool
	// isBeside is set for a new level that differs from one on the shelf.
	isBeside bool
	// isUpdated is set for a level that a later edition of its gift has changed.
	isUpdated bool
}

func merge(own *contents, in contents, source mergeSource, now time.Time) *merger {
	m := &merger{own: own, in: in, source: source, now: now, arrivals: map[Item]arrival{}, gifts: map[string]giftOutcome{}, copies: map[string]givenCopy{}}
	m.in.gatherGifts()
	if source == fromGift {
		m.in.unpackGifts(own.sent.at(singleID).Gifts)
	}
	if source == fromBackup {
		m.settleWriters()
	}
	for _, kind := range kinds {
		kind.mergeWith(m)
	}
	return m
}

func (m *merger) added(theirs Item, id string) { m.arrivals[theirs] = arrival{id: id, isNew: true} }
func (m *merger) found(theirs Item, id string) { m.arrivals[theirs] = arrival{id: id} }

// idOf returns the id in the library of a thing that the arriving contents mention.
func (m *merger) idOf(itemType ItemType, theirs string) string {
	if arrival, found := m.arrivals[Item{itemType, theirs}]; found {
		return arrival.id
	}
	return theirs
}
