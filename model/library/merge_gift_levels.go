package library

import (
	"cmp"
	"maps"
	"slices"

	"picnic/model/internal/lists"
	"picnic/model/pace"
	"picnic/model/photo"
)

// givenLevel is a level of a gift, as one of two sides has it.
type givenLevel struct {
	levelFile
	// sent is its version as it was last sent, if that is known.
	sent string
}

// seen is the version of what a level's game shows, which is all that travels.
func (f levelFile) seen() string { return f.inPlay().version() }

// isLaterThan reports whether f was made by changing another level, and not the other way round.
func (f levelFile) isLaterThan(other levelFile) bool {
	return slices.Contains(f.History.Past, other.seen()) && !slices.Contains(other.History.Past, f.seen())
}

// isEdited reports whether a person has changed the level since it was sent.
func (l givenLevel) isEdited() bool {
	return !l.History.Wrapped && l.seen() != l.sent && l.version() != l.sent // format 1 sent a level whole
}

// placeLevels finds one level here for each that either side has or had. inside are those
// that the gift is to hold.
func (g *meeting) placeLevels(inside []string) {
	g.matchFormat1Levels()
	isInside, wasInside := lists.Set(inside), lists.Set(g.ours.Levels)
	for _, given := range lists.Distinct(inside, slices.Sorted(maps.Keys(joinSources(g.ours.sources, g.theirs.sources)))) {
		pace.Yield()
		ours, isKnown := g.ours.sources[given]
		wasWrapped := g.own.levels.at(ours.ID).History.Wrapped
		switch {
		case g.source != fromGift, isInside[given] && g.isNewsOrHere(ours):
			g.places[given] = g.placeLevel(ours, g.theirs.sources[given])
		case isKnown:
			g.places[given] = ours
		}
		id := g.placeOf(given)
		if isInside[given] && !g.isReceived {
			g.unwrap(id)
		}
		wasWonElsewhere := wasWrapped && !g.own.levels.at(id).History.Wrapped
		if !wasInside[given] && (isInside[given] || wasWonElsewhere) {
			g.bringBack(id)
		}
	}
}

// isNewsOrHere keeps an older file from adding a level in an earlier form.
func (g *meeting) isNewsOrHere(ours giftSource) bool {
	return g.edition.is(g.theirs.History.Edition) || g.own.levels.has(ours.ID)
}

// matchFormat1Levels finds the levels that format 1 kept under other ids, without saying so.
func (g *meeting) matchFormat1Levels() {
	if !g.isOneUnmarkedEdition() || g.edition.wasSent() {
		return
	}
	unmatched := map[string]string{}
	for given, source := range g.ours.sources {
		level, found := g.own.levels.get(source.ID)
		if _, isMatched := g.theirs.sources[given]; found && !isMatched {
			for _, version := range slices.Concat(level.History.Past, []string{level.seen()}) {
				unmatched[version] = given
			}
		}
	}
	for given, source := range g.theirs.sources {
		level, found := g.in.levels.get(source.ID)
		if _, isMatched := g.ours.sources[given]; found && !isMatched {
			if other := cmp.Or(unmatched[level.seen()], unmatched[level.version()]); other != "" {
				g.ours.sources[given] = g.ours.sources[other]
			}
		}
	}
}

// placeLevel returns the level here that stands for one of the gift.
func (g *meeting) placeLevel(ours, theirs giftSource) giftSource {
	had, isHere := g.own.anyLevel(ours.ID)
	in, arrives := g.in.levels.get(theirs.ID)
	if arrives && g.source == fromGift {
		theirs.Version = in.version()
	}
	sent := cmp.Or(ours.Version, theirs.Version)
	if g.theirsWins {
		sent = cmp.Or(theirs.Version, ours.Version)
	}
	switch {
	case arrives && isHere:
		return g.chooseLevel(givenLevel{had, ours.Version}, givenLevel{in, theirs.Version}, sent)
	case arrives:
		return giftSource{g.takeLevel(in), theirs.Version}
	case g.source == fromGift && g.own.wentTogether(Item{Level, ours.ID}, Item{Collection, g.ours.ID}):
		g.own.takeFromBin(Item{Level, ours.ID}) // even an older file brings the whole gift back
	}
	return giftSource{cmp.Or(ours.ID, theirs.ID), sent}
}

// chooseLevel returns the later of two forms of a level, unwrapped if either was. The other
// is kept too if a person made it. sent is the version in the later edition.
func (g *meeting) chooseLevel(had, in givenLevel, sent string) giftSource {
	id := had.ID
	_, hasArrived := g.arrivals[Item{Level, in.ID}]
	differs := had.seen() != in.seen()
	switch {
	case differs && g.prefersTheirs(had, in):
		sent = cmp.Or(in.sent, sent)
		if g.isReceived && !had.isEdited() && !in.isEdited() && !hasArrived {
			g.replaceLevel(had.levelFile, in.levelFile)
		} else {
			id = g.takeLevel(in.levelFile)
		}
	case differs && in.isEdited():
		g.takeLevel(in.levelFile)
	case !hasArrived:
		g.found(Item{Level, in.ID}, id)
	}
	if !had.History.Wrapped || !in.History.Wrapped {
		g.unwrap(had.ID)
		g.unwrap(id)
	}
	if g.source != fromGift { // a backup brings all its photos
		g.own.hideOtherForm(id, in.levelFile)
	}
	return giftSource{id, sent}
}

// prefersTheirs goes by the winning side, unless the other has gone on to edit that very level.
func (g *meeting) prefersTheirs(had, in givenLevel) bool {
	switch {
	case had.isEdited() && had.isLaterThan(in.levelFile):
		return false
	case in.isEdited() && in.isLaterThan(had.levelFile):
		return true
	case g.isOneUnmarkedEdition():
		return !in.isEdited() && !had.isLaterThan(in.levelFile) && had.sent != in.sent && in.Revision >= had.Revision
	case g.source == fromGift && g.edition.is(g.theirs.History.Edition):
		return g.theirsWins || !had.isEdited()
	}
	return g.theirsWins
}

// takeLevel adds an arriving level unless it is here, and returns its id. Each gift
// that is received has levels of its own, as they are unwrapped apart from any other's.
func (g *meeting) takeLevel(in levelFile) string {
	item := Item{Level, in.ID}
	if arrival, isTaken := g.arrivals[item]; isTaken {
		return arrival.id
	}
	if !g.isReceived {
		return g.mergeLevel(in, func(own levelFile) bool { return own.seen() == in.seen() })
	}
	id, _ := g.own.placeFor(in, func(own levelFile) bool { return g.source != fromGift && own.isSameFile(in) })
	if g.own.levels.has(id) {
		g.found(item, id)
	} else {
		g.addLevel(in, id)
	}
	return id
}

func (m *merger) unwrap(level string) { m.shown = append(m.shown, m.own.unwrap(level)...) }

// replaceLevel gives a level of a gift its later form. It keeps its id, its wrapping and its stars.
func (m *merger) replaceLevel(had, in levelFile) {
	m.arrivals[Item{Level, in.ID}] = arrival{id: had.ID, isUpdated: true}
	in.ID = had.ID
	next := had.revised(in.Preset)
	next.History.Origin = in.History.Origin
	next.History.Replaced = lists.Without(had.hiddenPhotos(), in.Photos())
	if !next.History.Wrapped {
		m.shown = append(m.shown, in.Photos()...)
	}
	m.edits = append(m.edits, levelEdit{had.Preset, next.Preset})
	m.own.levels.put(next.ID, next)
}

// hideOtherForm keeps out of sight what another form of a level hid, unless the level shows it.
func (c *contents) hideOtherForm(level string, other levelFile) {
	c.hideWith(level, lists.Without(other.hiddenPhotos(), c.levels.at(level).Photos()))
}

// hideWith keeps photos out of sight for as long as a level is in the library.
func (c *contents) hideWith(level string, photos []photo.ID) {
	if f, found := c.levels.get(level); found && len(photos) > 0 {
		f.History.Replaced = lists.Distinct(f.History.Replaced, photos)
		c.levels.put(level, f)
	}
}

// bringBack undoes withdraw. A backup brings a level no further than its gift, if that is in the bin.
func (g *meeting) bringBack(id string) {
	level, found := g.own.levels.get(id)
	if !found || !g.isReceived || g.ours.ID == "" {
		return
	}
	level.History.Replaced = level.takenBack()
	g.own.levels.put(id, level)
	g.own.takeFromBin(Item{Level, id})
	if g.source != fromGift {
		g.own.putInBinWith(Item{Level, id}, Item{Collection, g.ours.ID}, g.now)
	}
}

// withdraw puts in the bin each wrapped level that either side had in the gift, and that it lacks now.
func (g *meeting) withdraw(next collectionFile) {
	var before []string
	for _, given := range slices.Concat(g.ours.Levels, g.theirs.Levels) {
		if place, found := g.places[given]; found {
			before = append(before, place.ID)
		}
	}
	for _, id := range lists.Without(before, next.Levels) {
		if level := g.own.levels.at(id); level.History.Wrapped && !g.own.inBin(Item{Level, id}) {
			g.own.hideWith(id, level.Photos())
			g.own.putInBin(binFile{Item: Item{Level, id}, Counted: g.now})
		}
	}
}

// mergeStrayOfGift reports whether a stray is a form of a received gift's level that needs no
// place of its own. One copy of the library may have won the level while another corrected it.
func (m *merger) mergeStrayOfGift(in levelFile) bool {
	had, found := m.own.levels.get(in.ID)
	if !found || !m.own.receivedLevels()[in.ID] {
		return false
	}
	switch {
	case had.seen() == in.seen(), had.isLaterThan(in):
		m.found(Item{Level, in.ID}, had.ID)
	case in.isLaterThan(had):
		m.replaceLevel(had, in)
	default:
		return false
	}
	if !in.History.Wrapped {
		m.unwrap(had.ID)
	}
	m.own.hideOtherForm(had.ID, in)
	return true
}
