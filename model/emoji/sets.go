package emoji

import (
	"strings"

	"picnic/resources"
)

// Set is a named list of emoji that Picnic can draw.
type Set struct {
	// Name is in English, and the key of its translations.
	Name string
	// Sample stands for the set on a button.
	Sample string
	Emoji  []string
}

// Sets returns the ready sets, children's first. Each has at least 24 pictures
// that are easy to tell apart. The caller may change the result.
func Sets() []Set { return readSets(resources.EmojiSets) }

// Groups returns the picker's categories, which between them hold every emoji
// but the rude gesture and those with a skin tone; Parse takes these too. The
// caller may change the result.
func Groups() []Set { return readSets(resources.EmojiGroups) }

func readSets(table string) []Set {
	var sets []Set
	for line := range strings.Lines(table) {
		name, rest, _ := strings.Cut(line, "\t")
		sample, pictures, _ := strings.Cut(rest, "\t")
		sets = append(sets, Set{Name: name, Sample: sample, Emoji: strings.Fields(pictures)})
	}
	return sets
}
