package emoji

import (
	"slices"
	"strings"
	"testing"

	"picnic/resources"
)

func TestSearchPutsTheObviousFirst(t *testing.T) {
	for query, want := range map[string]string{
		"dog": "🐕", " DOGS ": "🐕", "face dog": "🐶", "heart red": "❤️", "red hea": "❤️",
		"cherry": "🍒", "strawberries": "🍓", "foxes": "🦊", "tomatoes": "🍅", "wolves": "🐺",
		"mice": "🐁", "buses": "🚌", "car": "🚗", "football": "⚽", "ladyb": "🐞", "orange": "🍊",
		"pinata": "🪅", "Côte d'Ivoire": "🇨🇮", "flag japan": "🇯🇵", "ＤＯＧ": "🐕", "👍🏽": "👍🏽",
	} {
		if got := Search(query); len(got) == 0 || got[0] != want {
			t.Errorf("Search(%q) = %q, want %s first", query, got, want)
		}
	}
	if got := Search("birds"); !slices.Contains(got, "🦉") || got[0] != "🐦" {
		t.Errorf("birds are %q", got)
	}
	for _, query := range []string{"", " ,", "zzzzq", "dog banana", "phoenix", strings.Repeat("dog ", 999)} {
		if got := Search(query); got != nil {
			t.Errorf("Search(%.20q) = %q", query, got)
		}
	}
}

func TestEveryNameAndKeywordFindsItsEmoji(t *testing.T) {
	for _, group := range Groups() {
		for _, picture := range group.Emoji {
			if !slices.Contains(Search(Name(picture)), picture) {
				t.Errorf("%q does not find %s", Name(picture), picture)
			}
		}
	}
	for line := range strings.Lines(resources.EmojiKeywords) {
		if picture, keywords, _ := strings.Cut(line, " "); !slices.Contains(Search(keywords), picture) {
			t.Errorf("%q does not find %s", keywords, picture)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	queries := []string{"r", "re", "red", "red h", "red hearts", "f", "face", "animals"}
	searchIndex()
	for i := 0; b.Loop(); i++ {
		Search(queries[i%len(queries)])
	}
}

func TestChineseFindsEveryEmojiOfTheSets(t *testing.T) {
	names := map[string]string{}
	for line := range strings.Lines(resources.ChineseEmojiKeywords) {
		names[strings.Fields(line)[0]] = strings.Fields(line)[1]
	}
	for _, set := range Sets() {
		for _, picture := range set.Emoji {
			if !slices.Contains(Search(names[picture]), picture) {
				t.Errorf("%q does not find %s", names[picture], picture)
			}
		}
	}
	if found := Search("猫"); found[0] != "🐱" || !slices.Contains(found, "🐼") {
		t.Errorf("猫 finds %q", found)
	}
}
