package library

import (
	"slices"

	"picnic/model"
	"picnic/model/emoji"
)

// setList has the user's emoji sets, the most recently saved first.
type setList struct {
	Sets []model.EmojiSet `json:"sets"`
}

func (s *setList) check(string) error {
	for i := range s.Sets {
		set := &s.Sets[i]
		if set.ID == "" {
			set.ID = digestOf(set.Name)
		}
		if err := set.Validate(); err != nil {
			return err
		}
	}
	return nil
}

func indexOfSet(sets []model.EmojiSet, id string) int {
	return slices.IndexFunc(sets, func(set model.EmojiSet) bool { return set.ID == id })
}

func (c *contents) presentSets() []model.EmojiSet {
	return slices.DeleteFunc(slices.Clone(c.sets.at(singleID).Sets), func(set model.EmojiSet) bool { return c.inBin(Item{Set, set.ID}) })
}

// All returns the user's own sets, the most recently saved first.
func (l Sets) All() []model.EmojiSet {
	sets := l.current().presentSets()
	for i := range sets {
		sets[i].Pictures = slices.Clone(sets[i].Pictures)
	}
	return sets
}

// Save keeps a new set and returns it. Any that has its name goes to the bin.
func (l Sets) Save(name string, pictures []string) (model.EmojiSet, error) {
	set := model.EmojiSet{ID: model.NewID(), Name: name, Pictures: slices.Clone(pictures)}
	now := l.now()
	if err := set.Validate(); err != nil {
		return model.EmojiSet{}, err
	}
	return model.EmojiSet{ID: set.ID, Name: name, Pictures: pictures}, l.change(func(c *contents) error {
		if indexOfSet(c.sets.at(singleID).Sets, set.ID) >= 0 {
			return nil
		}
		for _, other := range c.presentSets() {
			if other.Name == name {
				c.putInBin(binFile{Item: Item{Set, other.ID}, Counted: now})
			}
		}
		c.sets.put(singleID, setList{slices.Concat([]model.EmojiSet{set}, c.sets.at(singleID).Sets)})
		return nil
	})
}

// mergeSets joins a set to the library's own of the same id or name, or else adds it.
func (m *merger) mergeSets() {
	sets := slices.Clone(m.own.sets.at(singleID).Sets)
	for _, theirs := range m.in.sets.at(singleID).Sets {
		item := Item{Set, theirs.ID}
		i := indexOfSet(sets, theirs.ID)
		if i < 0 && !m.in.inBin(item) {
			i = slices.IndexFunc(sets, func(own model.EmojiSet) bool { return own.Name == theirs.Name && !m.own.inBin(Item{Set, own.ID}) })
		}
		if i < 0 {
			sets = append(sets, theirs)
			m.added(item, theirs.ID)
		} else {
			sets[i].Pictures = joinEmoji(sets[i].Pictures, theirs.Pictures)
			m.found(item, sets[i].ID)
		}
		m.own.sets.put(singleID, setList{sets})
	}
}

// joinEmoji joins two lists into a new one, keeping the first of those that look the same.
func joinEmoji(a, b []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(a, b), func(picture string) bool {
		repeat := seen[emoji.Look(picture)]
		seen[emoji.Look(picture)] = true
		return repeat
	})
}
