package model

import (
	"slices"
	"strings"

	"picnic/model/game"
	"picnic/model/problem"
)

// EmojiSet is a set of emoji that the user put together, known by its name.
type EmojiSet struct {
	Name     string   `json:"name"`
	Pictures []string `json:"pictures"`
}

type emojiSets struct {
	Sets []EmojiSet `json:"sets"`
}

func (e *emojiSets) check() error {
	for _, set := range e.Sets {
		switch {
		case strings.TrimSpace(set.Name) == "":
			return problem.In("name", "Give the set a name.")
		case len(set.Pictures) == 0:
			return problem.In("pictures", "Put at least one emoji in the set.")
		}
		if err := checkName("name", set.Name); err != nil {
			return err
		}
		if err := game.ValidateFaces("pictures", game.EmojiFaces(set.Pictures)); err != nil {
			return err
		}
	}
	return nil
}

func (e *emojiSets) remove(name string) {
	e.Sets = slices.DeleteFunc(e.Sets, func(set EmojiSet) bool { return set.Name == name })
}

// EmojiSets returns the user's own sets, the most recently saved first.
func (l *Library) EmojiSets() []EmojiSet {
	l.mu.RLock()
	defer l.mu.RUnlock()
	sets := slices.Clone(l.held.sets.Sets)
	for i := range sets {
		sets[i].Pictures = slices.Clone(sets[i].Pictures)
	}
	return sets
}

// SaveEmojiSet keeps a set, in place of any that has the same name.
func (l *Library) SaveEmojiSet(set EmojiSet) error {
	set.Pictures = slices.Clone(set.Pictures)
	return l.changeSets(func(e *emojiSets) {
		e.remove(set.Name)
		e.Sets = slices.Insert(e.Sets, 0, set)
	})
}

// RemoveEmojiSet forgets a set. Levels keep their own copy of its emoji.
func (l *Library) RemoveEmojiSet(name string) error {
	return l.changeSets(func(e *emojiSets) { e.remove(name) })
}

func (l *Library) changeSets(change func(*emojiSets)) error {
	return l.locked(func() error { return rewrite(l, setsFile, &l.held.sets, (*emojiSets).check, infallible(change)) })
}
