package merge

import (
	"cmp"
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/library/internal/contents"
)

// mergeCollections takes the shelves last, as they mention the others.
func (m *Merger) mergeCollections() {
	arriving := slices.SortedFunc(maps.Values(m.in.Collections.Files), func(a, b contents.CollectionFile) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.ID, b.ID))
	})
	m.mergeGifts()
	for _, theirs := range arriving {
		if theirs.Card == nil {
			m.mergeCollection(contents.Collection.Item(theirs.ID), m.withOwnIDs(theirs))
		}
	}
}

// mergeCollection joins two lists of levels.
func (m *Merger) mergeCollection(item contents.Item, theirs contents.CollectionFile) {
	if m.source == FromGift {
		theirs.History.Added = m.now
	}
	theirs.ID = m.idForCollection(theirs.Collection)
	own, found := m.own.Collections.Get(theirs.ID)
	if !found {
		m.own.Collections.Put(theirs.ID, theirs)
		m.added(item, theirs.ID)
		return
	}
	own.Add(theirs.Levels...)
	m.own.Collections.Put(own.ID, own)
	m.found(item, own.ID)
}

// idForCollection keeps a gift and a plain collection apart, even if a file gives them one id.
func (m *Merger) idForCollection(arriving model.Collection) string {
	for id := arriving.ID; ; id = contents.DigestOf(id) {
		if own, found := m.own.Collections.Get(id); !found || (own.Card == nil) == (arriving.Card == nil) {
			return id
		}
	}
}

// withOwnIDs returns an arriving collection with the library's ids for what it mentions.
func (m *Merger) withOwnIDs(theirs contents.CollectionFile) contents.CollectionFile {
	theirs.Collection = theirs.WithIDs(func(id string) string { return m.IDOf(contents.Level, m.IDOf(contents.Collection, id)) })
	if theirs.Player != "" {
		theirs.Player = m.IDOf(contents.Player, theirs.Player)
		theirs.ID = contents.ShelfID(theirs.Player)
	}
	return theirs
}
