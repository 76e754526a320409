package library

import (
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/internal/lists"
)

// One rule merges gifts, whether they come as a file, in a backup or as a sync tool's copy:
// the later edition wins whole, what was unwrapped stays unwrapped, and the words that the
// winner lacks go to the bin.
//
// Ada sends Ben a gift of the levels A, B and C. He wins A, and edits it. She changes A, B
// and the letter, takes C out, and sends it again, which is a later edition.
//
//   - His A differs from what she gave, so it stays, on his shelf. Hers takes its place in
//     the gift, unwrapped as his was.
//   - His B is as she gave it, so it is replaced, and keeps its id, its wrapping and its stars.
//   - C was still wrapped, and goes to the bin. Had he won it, it would stay on his shelf.
//   - The first card goes to the bin too, as a gift of its own.
//
// Opening her first file after that changes nothing. A backup that he made before the
// correction adds only what he had won and played.

// giftSource is the id that a gift's level has here, and its version as it was sent.
type giftSource struct {
	ID      string `json:"id"`
	Version string `json:"version"`
}

// joinSources returns a new map, in which the later of two entries counts.
func joinSources(earlier, later map[string]giftSource) map[string]giftSource {
	all := map[string]giftSource{}
	maps.Copy(all, earlier)
	maps.Copy(all, later)
	return all
}

// givenIDs returns what gives, for a level's id here, the one under which it travels in the gift.
func (f collectionFile) givenIDs() func(id string) string {
	given, isInside := map[string]string{}, lists.Set(f.Levels)
	for _, givenID := range slices.Sorted(maps.Keys(f.History.Sources)) {
		isTaken := f.isWrittenHere() && isInside[givenID] // the writer has put both forms of a level in
		if !isTaken {
			given[f.History.Sources[givenID].ID] = givenID
		}
	}
	return func(id string) string {
		if givenID, found := given[id]; found {
			return givenID
		}
		return id
	}
}

// receivedLevels returns the ids of the levels that came in any edition of a gift from someone else.
func (c *contents) receivedLevels() map[string]bool {
	var ids []string
	for _, f := range c.collections.files {
		if f.Card != nil && f.History.Received {
			ids = append(ids, f.Levels...)
			for _, source := range f.History.Sources {
				ids = append(ids, source.ID)
			}
		}
	}
	return lists.Set(ids)
}

// giftSide is one of two copies of a gift that meet. Its collections name levels by the ids
// under which they travel, which are all that the two sides have in common.
type giftSide struct {
	collectionFile
	// sources has every level that the copy holds, or once held.
	sources map[string]giftSource
}

func sideOf(f collectionFile) giftSide {
	side, givenID := giftSide{f, map[string]giftSource{}}, f.givenIDs()
	maps.Copy(side.sources, f.History.Sources)
	for _, id := range f.Levels {
		given := givenID(id)
		side.sources[given] = giftSource{id, f.History.Sources[given].Version}
	}
	side.collectionFile = f.withIDs(givenID)
	return side
}

// withIDs returns a gift that has other ids for its levels, also as it was last sent.
func (f collectionFile) withIDs(idFor func(string) string) collectionFile {
	f.Collection = f.WithIDs(idFor)
	if f.History.AsSent != nil {
		f.History.AsSent = new(f.History.AsSent.WithIDs(idFor))
	}
	return f
}

// giftOutcome is what merging did to a gift.
type giftOutcome struct{ isCorrection, isOutdated, binsWords bool }

// meeting merges an arriving gift with the library's copy, which is empty if it has none.
type meeting struct {
	*merger
	ours, theirs giftSide
	// edition is the later of the two.
	edition edition
	// theirsWins is set if the arriving copy is the later.
	theirsWins bool
	// isReceived is set unless either copy is the writer's own.
	isReceived bool
	// places has what the gift's sources will be.
	places map[string]giftSource
}

// mergeGifts takes those without sources last: an earlier card only borrows the levels of its gift.
func (m *merger) mergeGifts() {
	var withoutSources []collectionFile
	for _, id := range slices.Sorted(maps.Keys(m.in.collections.files)) {
		switch theirs := m.in.collections.at(id); {
		case theirs.Card == nil:
		case len(theirs.History.Sources) > 0:
			m.mergeGift(theirs)
		default:
			withoutSources = append(withoutSources, theirs)
		}
	}
	for _, theirs := range withoutSources {
		m.mergeGift(theirs)
	}
	m.own.keepResultsApart(m.edits...)
}

func (m *merger) mergeGift(theirs collectionFile) {
	item, id := Item{Collection, theirs.ID}, m.own.idForCollection(theirs.Collection)
	own, isKnown := m.own.collections.get(id)
	g := &meeting{merger: m, ours: sideOf(own), theirs: sideOf(theirs), places: map[string]giftSource{}}
	g.edition, g.theirsWins = theirs.History.Edition, true
	if isKnown {
		g.edition = own.History.Edition.meet(theirs.History.Edition, m.source)
		g.theirsWins = g.isTheirsLater()
	}
	g.isReceived = theirs.History.Received && !own.isWrittenHere()
	wasFinished := m.own.isFinished(own) || m.in.isFinished(theirs)

	winner, loser := g.winnerAndLoser()
	g.placeLevels(winner.Levels)
	next := winner.withIDs(g.placeOf)
	next.ID, next.History = id, g.historyOf(next)
	g.withdraw(next)
	next.History.Finished = next.History.Finished || g.isReceived && wasFinished && !m.own.isFinished(next)
	m.own.collections.put(id, next)

	if !isKnown {
		m.added(item, id)
		m.gifts[item.ID] = giftOutcome{}
		return
	}
	m.found(item, id)
	outcome := giftOutcome{isCorrection: !jsonfile.Equal(own.Collection, next.Collection), isOutdated: !g.edition.is(theirs.History.Edition)}
	if g.theirsWins || m.source != fromGift { // an older file changes nothing, and keeps its words itself
		outcome.binsWords = g.keepWords(loser.withIDs(g.placeOf), next)
	}
	m.gifts[item.ID] = outcome
}

// isTheirsLater goes by the editions, and within one edition by how much was written since.
func (g *meeting) isTheirsLater() bool {
	ours, theirs := g.ours.History, g.theirs.History
	switch {
	case !ours.Edition.is(theirs.Edition):
		return g.edition.is(theirs.Edition)
	case ours.Received != theirs.Received:
		return ours.Received
	}
	return theirs.Changes > ours.Changes
}

// isOneUnmarkedEdition reports whether the two copies may differ though neither is later.
// Gifts of format 1 have no edition, and several files may share a sender and a message.
func (g *meeting) isOneUnmarkedEdition() bool {
	return g.isReceived && g.edition.Mark == "" && g.ours.History.Edition.is(g.theirs.History.Edition)
}

func (g *meeting) winnerAndLoser() (winner, loser giftSide) {
	if g.theirsWins {
		winner = g.theirs
		winner.Levels = slices.DeleteFunc(slices.Clone(winner.Levels), g.wasRemovedByWriter)
		return winner, g.ours
	}
	winner = g.ours
	if g.isOneUnmarkedEdition() {
		winner.Add(g.theirs.Levels...)
	}
	return winner, g.theirs
}

// wasRemovedByWriter reports whether a backup's gift lists a level that its writer has deleted.
// That level is still on this shelf, and would otherwise be sent again.
func (g *meeting) wasRemovedByWriter(given string) bool {
	isWritersBackup := g.source == fromBackup && g.theirs.isWrittenHere()
	return isWritersBackup && g.own.isPresent(g.ours.sources[given].ID) && !g.in.isPresent(g.theirs.sources[given].ID)
}

// placeOf returns the id that a level of the gift has here.
func (g *meeting) placeOf(given string) string {
	if place, found := g.places[given]; found {
		return place.ID
	}
	return given
}

// historyOf returns the winner's history, with what became of the gift on either side.
func (g *meeting) historyOf(winner collectionFile) collectionHistory {
	ours, theirs, next := g.ours.History, g.theirs.History, winner.History
	next.Edition, next.Received = g.edition, g.isReceived
	next.Torn = g.isReceived && (ours.Torn || theirs.Torn)
	next.Finished = g.isReceived && (ours.Finished || theirs.Finished)
	switch {
	case g.ours.ID != "":
		next.Added = ours.Added
	case g.source == fromGift:
		next.Added = g.now
	}
	next.Sources = maps.Clone(g.places)
	maps.DeleteFunc(next.Sources, func(given string, place giftSource) bool { return place == giftSource{ID: given} })
	return next
}

// keepWords puts the losing card in the bin as a gift of its own, unless its words are
// kept already. The levels that were withdrawn come back with it.
func (g *meeting) keepWords(loser, winner collectionFile) (binned bool) {
	if winner.Card.Says(*loser.Card) {
		return false
	}
	for _, other := range g.own.collections.files {
		if other.Card != nil && other.Card.Says(*loser.Card) {
			return false
		}
	}
	earlier := collectionFile{Collection: loser.Collection}
	earlier.ID = digestOf(model.Collection{ID: winner.ID, Card: loser.Card})
	for g.own.collections.has(earlier.ID) { // it was brought back, and has been changed since
		earlier.ID = digestOf(earlier.ID)
	}
	earlier.History = collectionHistory{Added: winner.History.Added, Received: g.isReceived, Torn: winner.History.Torn}
	earlier.History.Finished = g.own.isFinished(winner)
	g.own.collections.put(earlier.ID, earlier)
	g.own.putInBin(binFile{Item: Item{Collection, earlier.ID}, Counted: g.now})
	return true
}
