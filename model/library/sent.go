package library

import (
	"picnic/model/internal/lists"
)

// giftList has the ids of the latest gifts that were sent from a library and are not kept in it, to know them again.
type giftList struct {
	Gifts []string `json:"gifts"`
}

func (g *giftList) check(string) error {
	*g = latestGifts(g.Gifts)
	return nil
}

func latestGifts(digests ...[]string) giftList {
	const kept = 1000
	all := lists.Distinct(digests...)
	return giftList{all[:min(len(all), kept)]}
}

func (m *merger) mergeSent() {
	if theirs, found := m.in.sent.get(only); found {
		m.own.sent.put(only, latestGifts(m.own.sent.at(only).Gifts, theirs.Gifts))
	}
}

// noteSent keeps one's own gift from opening as a new one.
func (c *contents) noteSent(sent collectionFile) {
	own, found := c.collections.get(sent.ID)
	if !found {
		c.sent.put(only, latestGifts([]string{sent.ID}, c.sent.at(only).Gifts))
		return
	}
	own.History.Edition = sent.History.Edition
	c.collections.put(own.ID, own)
}
