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
		case players[i] == unnamedPlayer(players[i].ID):
			theirs.ID = players[i].ID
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

func goesBy(first model.Player, id string) bool {
	return id == first.Alias || id == digestOf(first.Name)
}

func (m *merger) isSameFirstPlayer(own, theirs model.Player) bool {
	arrivesAsAnother := slices.ContainsFunc(m.in.allPlayers(), func(p model.Player) bool { return goesBy(own, p.ID) })
	switch {
	case m.source == fromStray:
		return true
	case arrivesAsAnother:
		return false
	case own == unnamedPlayer(FirstPlayer):
		return !m.in.inBin(Item{Player, FirstPlayer})
	case theirs.Name == "" || theirs.Name == own.Name:
		return true
	case own.Alias != "" && theirs.Alias != "":
		return own.Alias == theirs.Alias
	}
	return m.sharesHistory()
}

// sharesHistory reports whether a backup was made of this very library. Each of
// these things is made on one device, and travels in no gift.
func (m *merger) sharesHistory() bool {
	for id, theirs := range m.in.levels.files {
		if own, found := m.own.levels.get(id); found && !own.History.Added.IsZero() && own.History.Added.Equal(theirs.History.Added) {
			return true
		}
	}
	for level, theirs := range m.in.results.at(FirstPlayer).Best {
		if own, found := m.own.results.at(FirstPlayer).Best[level]; found && own == theirs && own.Millis > 0 {
			return true
		}
	}
	own := m.own.players.at(singleID).Players
	return slices.ContainsFunc(m.in.players.at(singleID).Players, func(p model.Player) bool {
		return p.ID != FirstPlayer && indexOfPlayer(own, p.ID) >= 0
	})
}
