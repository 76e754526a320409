package library

import (
	"cmp"
	"slices"

	"picnic/model"
)

// aliasOf returns the id that a first player goes by in other libraries. One who
// was last changed in format 1 has no Alias, and goes by their name.
func aliasOf(p model.Player) string { return cmp.Or(p.Alias, digestOf(p.Name)) }

// mergePlayers adds those whom the library lacks. Every library's first player has
// the same id, so only they need to be told apart.
func (m *merger) mergePlayers() {
	list, found := m.in.players.get(singleID)
	if !found {
		return
	}
	players := m.own.allPlayers()
	for _, theirs := range list.Players {
		item := Item{Player, theirs.ID}
		i := m.findPlayer(players, theirs)
		switch {
		case i < 0:
			if indexOfPlayer(players, theirs.ID) >= 0 {
				theirs.ID, theirs.Alias = aliasOf(theirs), ""
			}
			players = append(players, theirs)
			m.added(item, theirs.ID)
		case isUnnamed(players[i]) && !m.in.isStandIn(theirs):
			theirs.ID, theirs.Alias = players[i].ID, cmp.Or(theirs.Alias, players[i].Alias)
			if theirs.ID != FirstPlayer {
				theirs.Alias = ""
			}
			players[i] = theirs
			m.found(item, theirs.ID)
		default:
			m.found(item, players[i].ID)
		}
	}
	m.own.players.put(singleID, playerList{players})
}

// findPlayer returns where an arriving player is among the library's own, or -1.
func (m *merger) findPlayer(players []model.Player, theirs model.Player) int {
	first := indexOfPlayer(players, FirstPlayer)
	if theirs.ID != FirstPlayer {
		if first >= 0 && goesBy(players[first], theirs.ID) {
			return first
		}
		return indexOfPlayer(players, theirs.ID)
	}
	if i := slices.IndexFunc(players, func(own model.Player) bool { return goesBy(theirs, own.ID) }); i >= 0 {
		return i
	}
	if first >= 0 && m.isSameFirstPlayer(players[first], theirs) {
		return first
	}
	return -1
}

// goesBy reports whether id is that of a first player in another library. Two who
// have no name are told apart by an alias, once they have one.
func goesBy(first model.Player, id string) bool {
	return id == aliasOf(first) || first.Name != "" && id == digestOf(first.Name)
}

func isUnnamed(p model.Player) bool {
	p.Alias = ""
	return p == unnamedPlayer(p.ID)
}

func (m *merger) isSameFirstPlayer(own, theirs model.Player) bool {
	arrivesAsAnother := slices.ContainsFunc(m.in.allPlayers(), func(p model.Player) bool { return goesBy(own, p.ID) })
	haveAliases := own.Alias != "" && theirs.Alias != ""
	switch {
	case m.source == fromStray, haveAliases && own.Alias == theirs.Alias:
		return true
	case arrivesAsAnother:
		return false
	case m.own.isUnused():
		return !m.in.inBin(Item{Player, FirstPlayer})
	case m.in.isStandIn(theirs), m.firstPlayersShareHistory():
		return true
	case haveAliases:
		return false
	}
	return own.Name != "" && own.Name == theirs.Name || m.librariesShareHistory()
}

// isUnused reports whether nobody has done more in a library than open gifts.
func (c *contents) isUnused() bool {
	players := c.allPlayers()
	if len(players) > 1 || !isUnnamed(players[0]) || len(c.results.files)+len(c.drafts.files) > 0 {
		return false
	}
	given := c.receivedLevels()
	for id := range c.levels.files {
		if !given[id] {
			return false
		}
	}
	for _, save := range c.saves.files {
		if !given[save.Level.ID] {
			return false
		}
	}
	return true
}

// isStandIn reports whether a player is the first of a library, and has nothing of their own.
func (c *contents) isStandIn(p model.Player) bool {
	return p == unnamedPlayer(FirstPlayer) && !c.results.has(p.ID) && len(c.savesOf(p.ID)) == 0 && !c.collections.has(shelfID(p.ID))
}

// firstPlayersShareHistory reports whether both have the very same win or game.
func (m *merger) firstPlayersShareHistory() bool {
	for level, theirs := range m.in.results.at(FirstPlayer).Best {
		if own, found := m.own.results.at(FirstPlayer).Best[level]; found && own == theirs && own.Millis > 0 {
			return true
		}
	}
	return slices.ContainsFunc(m.in.savesOf(FirstPlayer), func(theirs model.Save) bool {
		own := m.own.saves.at(theirs.ID)
		return own.Player == FirstPlayer && own.Played.Equal(theirs.Played)
	})
}

// librariesShareHistory reports whether a backup was made of this very library. Each of
// these things is made on one device, and travels in no gift.
func (m *merger) librariesShareHistory() bool {
	for id, theirs := range m.in.levels.files {
		if own, found := m.own.levels.get(id); found && !own.History.Added.IsZero() && own.History.Added.Equal(theirs.History.Added) {
			return true
		}
	}
	own := m.own.players.at(singleID).Players
	return slices.ContainsFunc(m.in.players.at(singleID).Players, func(p model.Player) bool {
		return p.ID != FirstPlayer && indexOfPlayer(own, p.ID) >= 0
	})
}
