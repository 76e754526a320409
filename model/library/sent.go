package library

import (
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

// noteSent keeps one's own gift from opening as a new one.
func (c *contents) noteSent(sent collectionFile) {
	own, found := c.collections.get(sent.ID)
	if !found {
		c.sent.put(singleID, latestGifts([]string{sent.ID}, c.sent.at(singleID).Gifts))
		return
	}
	own.History.Edition = sent.History.Edition
	c.collections.put(own.ID, own)
}
