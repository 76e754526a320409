package library

import (
	"cmp"
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/problem"
)

// FirstPlayer is the id of the player that every library starts with.
const FirstPlayer = "first"

func unnamedPlayer(id string) model.Player {
	return model.Player{ID: id, Face: game.Face{Emoji: "🙂"}}
}

type playerList struct {
	Players []model.Player `json:"players"`
}

func (p *playerList) check(string) error {
	for _, player := range p.Players {
		if err := player.Validate(); err != nil {
			return err
		}
	}
	return p.checkIDs()
}

func (p *playerList) checkIDs() error {
	const mostPlayers = 1000
	if len(p.Players) > mostPlayers {
		return problem.New("Picnic has room for %d players. Remove some.", mostPlayers)
	}
	for i, player := range p.Players {
		if err := cmp.Or(model.CheckID(player.ID), model.CheckID(aliasOf(player))); err != nil {
			return err
		}
		if indexOfPlayer(p.Players, player.ID) != i {
			return problem.In("id", "Two players have the id %s.", player.ID)
		}
	}
	return nil
}

func (p playerList) photos() []photo.ID {
	var ids []photo.ID
	for _, player := range p.Players {
		ids = append(ids, player.Face.Photo.ID)
	}
	return ids
}

func indexOfPlayer(players []model.Player, id string) int {
	return slices.IndexFunc(players, func(p model.Player) bool { return p.ID == id })
}

// allPlayers returns at least one player, with those in the bin. Whoever has
// results or games is among them, even if the list of players has lost their name.
func (c *contents) allPlayers() []model.Player {
	players := slices.Clone(c.players.at(singleID).Players)
	if len(players) == 0 {
		players = append(players, unnamedPlayer(FirstPlayer))
	}
	owners := map[string]bool{}
	for id := range c.results.files {
		owners[id] = true
	}
	for _, save := range c.saves.files {
		owners[save.Player] = true
	}
	for _, id := range slices.Sorted(maps.Keys(owners)) {
		if indexOfPlayer(players, id) < 0 {
			players = append(players, unnamedPlayer(id))
		}
	}
	return players
}

// presentPlayers returns those who are not in the bin, of whom there may be none.
func (c *contents) presentPlayers() []model.Player {
	return slices.DeleteFunc(c.allPlayers(), func(p model.Player) bool { return c.inBin(Item{Player, p.ID}) })
}

// All returns at least one player, in the order they were added.
func (l Players) All() []model.Player {
	c := l.current()
	if present := c.presentPlayers(); len(present) > 0 {
		return present
	}
	return c.allPlayers()
}

// Current returns who is playing.
func (l Players) Current() model.Player {
	players := l.Players.All()
	return players[max(0, indexOfPlayer(players, l.Settings().Player))]
}

// Add keeps a new player, and returns them with their id.
func (l Players) Add(p model.Player) (model.Player, error) {
	p.ID, p.Alias = model.NewID(), ""
	return p, l.change(func(c *contents) error {
		return c.putPlayers(playerList{append(c.allPlayers(), p)})
	})
}

// Change changes a player. As with UpdateSettings, change must use only values of its own.
func (l Players) Change(id string, change func(*model.Player)) error {
	newAlias := model.NewID()
	return l.change(func(c *contents) error {
		list := playerList{c.allPlayers()}
		i := indexOfPlayer(list.Players, id)
		if i < 0 {
			return noSuchItem()
		}
		player := &list.Players[i]
		change(player)
		if id == FirstPlayer {
			player.Alias = cmp.Or(player.Alias, newAlias)
		}
		return c.putPlayers(list)
	})
}

// tellApart gives the first player an alias before they have stars or games, by which
// a restore can tell them from another family's.
func (l *Library) tellApart(player string) {
	if player != FirstPlayer {
		return
	}
	listed := l.current().players.at(singleID).Players
	if i := indexOfPlayer(listed, player); i < 0 || listed[i].Alias == "" {
		_ = l.Players.Change(player, func(*model.Player) {}) // without an alias, a restore goes by other signs
	}
}

func (c *contents) putPlayers(list playerList) error {
	c.players.put(singleID, list)
	return list.check(singleID)
}
