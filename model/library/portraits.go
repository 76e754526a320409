package library

import (
	"cmp"
	"maps"
	"strings"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
)

// portraitList has what photos remember. It never travels in a gift.
type portraitList struct {
	Photos map[photo.ID]model.Portrait `json:"photos"`
}

func (p *portraitList) check(string) error {
	for id, portrait := range p.Photos {
		if err := portrait.Validate(id); err != nil {
			return err
		}
	}
	return nil
}

// changePortraits lets change alter a copy of the list.
func (c *contents) changePortraits(change func(map[photo.ID]model.Portrait)) {
	before := c.portraits.at(singleID).Photos
	after := map[photo.ID]model.Portrait{}
	maps.Copy(after, before)
	change(after)
	if !maps.Equal(before, after) {
		c.portraits.put(singleID, portraitList{after})
	}
}

// Of returns what a photo remembers, which may be nothing.
func (l Portraits) Of(id photo.ID) model.Portrait {
	return l.current().portraits.at(singleID).Photos[id]
}

// Remember has a photo remember a name, a crop or both. What is left out stays as it was.
func (l Portraits) Remember(id photo.ID, given model.Portrait) error {
	return l.change(func(c *contents) error {
		c.changePortraits(func(all map[photo.ID]model.Portrait) { all[id] = fillBlanks(given, all[id]) })
		return given.Validate(id)
	})
}

// Name has a photo remember another name, or none.
func (l Portraits) Name(id photo.ID, name string) error {
	return l.changeLatest("name of "+string(id), func(c *contents) error {
		named := model.Portrait{Name: strings.TrimSpace(name), Crop: c.portraits.at(singleID).Photos[id].Crop}
		c.changePortraits(func(all map[photo.ID]model.Portrait) { all[id] = named })
		return named.Validate(id)
	})
}

func fillBlanks(portrait, from model.Portrait) model.Portrait {
	return model.Portrait{Name: cmp.Or(portrait.Name, from.Name), Crop: cmp.Or(portrait.Crop, from.Crop)}
}

// Face waits for the disk. It returns a photo with the square crop that it remembers, or else a first one.
func (l Photos) Face(id photo.ID) (game.Face, error) {
	thumb, err := l.Photos.Thumbnail(id)
	if err != nil {
		return game.Face{}, err
	}
	crop := l.Portraits.Of(id).Crop
	if crop == (photo.Crop{}) {
		crop = photo.FirstCrop(thumb, 1)
	}
	return game.Face{Photo: photo.Ref{ID: id, Crop: crop}}, nil
}

func (m *merger) mergePortraits() {
	m.own.changePortraits(func(all map[photo.ID]model.Portrait) {
		for id, theirs := range m.in.portraits.at(singleID).Photos {
			all[id] = fillBlanks(all[id], theirs)
		}
	})
}
