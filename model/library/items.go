package library

import (
	"cmp"

	"picnic/model/game"
	"picnic/model/photo"
)

// itemType is how the bin shows one type of thing, and how it erases one.
type itemType struct {
	// describe also reports whether the library has such a thing.
	describe func(c *contents, id string) (Binned, bool)
	erase    func(e *eraser, id string)
}

// itemTypes has every type but DamagedFile, which nobody puts in the bin.
var itemTypes = map[ItemType]itemType{
	Level:      {describeLevel, (*eraser).eraseLevel},
	Collection: {describeCollection, func(e *eraser, id string) { e.collections.remove(id) }},
	Draft:      {describeDraft, func(e *eraser, id string) { e.drafts.remove(id) }},
	Game:       {describeGame, func(e *eraser, id string) { e.saves.remove(id) }},
	Photo:      {describePhoto, (*eraser).erasePhoto},
	Player:     {describePlayer, (*eraser).erasePlayer},
	Set:        {describeSet, (*eraser).eraseSet},
}

func describeLevel(c *contents, id string) (Binned, bool) {
	f, found := c.levels.get(id)
	return Binned{Name: f.Name, Level: f.Clone()}, found
}

func describeCollection(c *contents, id string) (Binned, bool) {
	f, found := c.collections.get(id)
	if f.Card != nil {
		return Binned{Name: cmp.Or(f.Card.To, f.Card.From), Face: game.Face{Emoji: "🎁"}}, found
	}
	return Binned{Name: f.Name, Face: game.Face{Emoji: "🗂️"}}, found
}

func describeDraft(c *contents, id string) (Binned, bool) {
	d, found := c.drafts.get(id)
	return Binned{Name: d.Level.Name, Level: d.Level.Clone()}, found
}

func describeGame(c *contents, id string) (Binned, bool) {
	save, found := c.saves.get(id)
	return Binned{Name: save.Level.Name, Level: save.Level.Clone(), Played: save.Played}, found
}

// describePhoto leaves it to holdings to say whether there is one, which takes a search.
func describePhoto(_ *contents, id string) (Binned, bool) {
	return Binned{Face: game.Face{Photo: photo.Ref{ID: photo.ID(id)}}}, true
}

func describePlayer(c *contents, id string) (Binned, bool) {
	players := c.allPlayers()
	i := indexOfPlayer(players, id)
	if i < 0 {
		return Binned{}, false
	}
	return Binned{Name: players[i].Name, Face: players[i].Face}, true
}

func describeSet(c *contents, id string) (Binned, bool) {
	sets := c.sets.at(singleID).Sets
	i := indexOfSet(sets, id)
	if i < 0 {
		return Binned{}, false
	}
	return Binned{Name: sets[i].Name, Face: game.Face{Emoji: sets[i].Pictures[0]}}, true
}
