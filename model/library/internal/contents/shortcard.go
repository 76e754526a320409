package contents

import (
	"slices"

	"picnic/model"
)

// shortCard is the "gift" key of a level, as it is written by hand and was by earlier releases.
// The levels that have the same one are gathered into a gift as soon as they are read.
type shortCard struct {
	From    string `json:"from"`
	Message string `json:"message"`
}

func (s shortCard) card() *model.Card { return &model.Card{From: s.From, Letter: s.Message} }

func (s *shortCard) check() error {
	if s == nil {
		return nil
	}
	return s.card().CheckSendable()
}

// WrapGifts wraps the levels of a file that has come as a gift, by either kind of card.
func (c *Tables) WrapGifts() {
	given := c.ReceivedLevels()
	for id, level := range c.Levels.Files {
		if given[id] {
			level.ShortCard = nil
		}
		level.History.Wrapped = given[id] || level.ShortCard != nil
		c.Levels.Put(id, level)
	}
	c.GatherGifts()
}

// GatherGifts makes one gift of the levels that have the same short card. It returns
// the ids of those levels, which then no longer have it.
func (c *Tables) GatherGifts() (gathered []string) {
	byCard := map[shortCard][]LevelFile{}
	for _, level := range c.Levels.Files {
		if level.ShortCard != nil {
			byCard[*level.ShortCard] = append(byCard[*level.ShortCard], level)
			gathered = append(gathered, level.ID)
		}
	}
	for short, levels := range byCard {
		slices.SortFunc(levels, NewestFirst)
		c.gatherGift(short, levels)
	}
	return gathered
}

func (c *Tables) gatherGift(short shortCard, levels []LevelFile) {
	gift, found := c.Collections.Get(DigestOf(short))
	if !found {
		gift.ID, gift.Card = DigestOf(short), short.card()
		gift.History = CollectionHistory{Added: levels[0].History.Added, Received: true}
	}
	var ids []string
	sources := map[string]GiftSource{}
	for _, level := range levels {
		ids = append(ids, level.ID)
		sources[level.ID] = GiftSource{level.ID, level.Version()}
		gift.History.Torn = gift.History.Torn || !level.History.Wrapped
		level.ShortCard = nil
		c.Levels.Put(level.ID, level)
	}
	gift.Add(ids...)
	gift.History.Sources = JoinSources(gift.History.Sources, sources)
	c.Collections.Put(gift.ID, gift)
}
