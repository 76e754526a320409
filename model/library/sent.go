package library

import (
	"slices"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/internal/lists"
)

// sentList has the ids of the latest gifts that were sent without being kept as a
// collection. If one comes back, the library knows it for its own.
type sentList struct {
	Gifts []string `json:"gifts"`
}

func (g *sentList) check(string) error {
	*g = latestGifts(g.Gifts)
	return nil
}

func latestGifts(digests ...[]string) sentList {
	const kept = 1000
	all := lists.Distinct(digests...)
	return sentList{all[:min(len(all), kept)]}
}

func (m *merger) mergeSent() {
	if theirs, found := m.in.sent.get(singleID); found {
		m.own.sent.put(singleID, latestGifts(m.own.sent.at(singleID).Gifts, theirs.Gifts))
	}
}

// noteSent records the edition that a gift was sent as. before is that gift, with this library's ids.
func (c *contents) noteSent(before model.Collection, sent edition, sources map[string]giftSource) {
	own, found := c.collections.get(before.ID)
	if !found {
		c.sent.put(singleID, latestGifts([]string{before.ID}, c.sent.at(singleID).Gifts))
		return
	}
	own.History.Edition = sent.after(own.History.Edition)
	own.History.Sources = joinSources(own.History.Sources, sources)
	own.History.Changes, own.History.AsSent = 0, nil
	if !jsonfile.Equal(before, own.Collection) { // it was changed while it was being packed
		own.History.Changes, own.History.AsSent = 1, &before
	}
	c.collections.put(own.ID, own)
}

// unpackGifts leaves only the levels of gifts that were sent from here without being kept.
func (c *contents) unpackGifts(sent []string) {
	for id, gift := range c.collections.files {
		if gift.Card == nil || !slices.Contains(sent, id) {
			continue
		}
		for _, levelID := range gift.Levels {
			c.unwrap(levelID)
		}
		c.collections.remove(id)
	}
}
