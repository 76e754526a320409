package emoji

import (
	"slices"
	"strings"
	"testing"
)

func TestSetsAreLargeAndDistinct(t *testing.T) {
	var names []string
	for _, set := range Sets() {
		distinct, err := Parse(strings.Join(set.Emoji, " "))
		if err != nil || !slices.Equal(distinct, set.Emoji) || len(distinct) < 24 {
			t.Errorf("%s has %d distinct pictures of %d, %v", set.Name, len(distinct), len(set.Emoji), err)
		}
		if !slices.Contains(set.Emoji, set.Sample) || slices.Contains(names, set.Name) {
			t.Errorf("%s has a stray sample or a name in use", set.Name)
		}
		names = append(names, set.Name)
	}
	if len(names) < 14 {
		t.Errorf("only %d sets", len(names))
	}
	for _, forAdults := range []string{"Food", "Travel", "Sport", "Flags"} {
		if !slices.Contains(names, forAdults) {
			t.Errorf("no set called %s", forAdults)
		}
	}
}

func TestGroupsHoldEachEmojiOnceInOrder(t *testing.T) {
	seen := map[string]bool{}
	for _, group := range Groups() {
		if !slices.Contains(group.Emoji, group.Sample) {
			t.Errorf("%s has a stray sample", group.Name)
		}
		for _, picture := range group.Emoji {
			if Check(picture) != nil || seen[picture] || strings.ContainsAny(picture, "🏻🏼🏽🏾🏿") {
				t.Errorf("%s should not offer %s", group.Name, picture)
			}
			seen[picture] = true
		}
	}
	// Emoji 15.0 has 1,870 without a skin tone, of which one is rude.
	if len(seen) != 1869 {
		t.Errorf("%d emoji on offer", len(seen))
	}
	if got := strings.Join(Groups()[1].Emoji[:5], ""); got != "🍇🍈🍉🍊🍋" {
		t.Errorf("food starts with %s", got)
	}
}
