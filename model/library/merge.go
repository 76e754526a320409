package library

import "time"

// mergeSource is where arriving contents come from.
type mergeSource int

const (
	fromGift mergeSource = iota
	fromBackup
	// fromStray is a file of this very library.
	fromStray
)

// merger joins arriving contents to a library's own, and replaces none of those.
// kinds.go names the method that merges each kind of file.
type merger struct {
	own    *contents
	in     contents
	source mergeSource
	now    time.Time
	// arrivals says what became of each arriving thing.
	arrivals map[Item]arrival
}

type arrival struct {
	// id is the one that it has in the library.
	id string
	// isNew is set unless the library had it already.
	isNew bool
	// isUpdated is set for a gift, or a level of one, that a later edition has changed.
	isUpdated bool
}

func newMerger(own *contents, in contents, source mergeSource, now time.Time) *merger {
	return &merger{own: own, in: in, source: source, now: now, arrivals: map[Item]arrival{}}
}

func merge(own *contents, in contents, source mergeSource, now time.Time) *merger {
	m := newMerger(own, in, source, now)
	m.in.gatherGifts()
	if source == fromGift {
		m.mergeGifts()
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
