//go:build !js

package emoji

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestPastedSequencesStayWhole(t *testing.T) {
	want := []string{"❤️", "👍🏽", "🇬🇧", "👨‍👩‍👧", "1️⃣"}
	for _, separator := range []string{"", " ", ",", ", ", "\n", "\r\n", "\t", ";", "、", "，", " | ", " • ", "\u00a0", "\u200b", "\u200e", "\u200d ", " \ufe0f"} {
		got, err := Parse("\ufeff" + strings.Join(want, separator) + separator)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("with %+q between: %q, %v", separator, got, err)
		}
	}
	for _, picture := range want {
		if _, err := Image(picture); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryEmojiSurvivesOnePaste(t *testing.T) {
	var want []string
	seen := map[string]bool{}
	for _, group := range Groups() {
		for _, picture := range group.Emoji {
			if !seen[Look(picture)] {
				want, seen[Look(picture)] = append(want, picture), true
			}
		}
	}
	if got, err := Parse(strings.Join(want, "")); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d of %d, %v", len(got), len(want), err)
	}
}

func TestParseKeepsTheGoodAndNamesTheRest(t *testing.T) {
	for _, test := range []struct {
		text, want string
		mentions   []string
	}{
		{"", "", nil},
		{"❤❤️🐶❤ 🐶 🇫🇷🇲🇫", "❤ 🐶 🇫🇷", nil},
		{"‼️, ↔️ 〰️ #️⃣", "‼️ ↔️ 〰️ #️⃣", nil},
		{"🐶🫩🐱🫩", "🐶 🐱", []string{"yet: face with bags under eyes. "}},
		{"🍋‍🟩🍋\U0001FAFF", "🍋", []string{"lime, U+1FAFF"}},
		{"dog🐶cat, 12", "🐶", []string{"“dog cat 12”"}},
		{"hello 🐦‍🔥 🐦", "🐦", []string{"phoenix", "“hello”"}},
		{"🇿🇦🇿🇧🇿🇨🇿🇩🇿🇪🇿🇫🇿🇬", "🇿🇦", []string{", …"}},
		{strings.Repeat("🐶", MaxText), "", []string{"too long"}},
	} {
		got, err := Parse(test.text)
		if strings.Join(got, " ") != test.want || (err != nil) != (test.mentions != nil) {
			t.Errorf("Parse(%.40q) = %q, %v", test.text, got, err)
			continue
		}
		for _, mention := range test.mentions {
			if !strings.Contains(err.Error(), mention) {
				t.Errorf("%q lacks %q", err, mention)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("❤️👍🏽🇬🇧👨‍👩‍👧1️⃣, dog\xff🫩")
	f.Fuzz(func(t *testing.T, text string) {
		pictures, err := Parse(text)
		if err != nil && !utf8.ValidString(err.Error()) {
			t.Errorf("the message is not text: %q", err)
		}
		for _, picture := range pictures {
			if Check(picture) != nil || sharedShaper().bitmap(picture) == nil {
				t.Errorf("%+q cannot be drawn", picture)
			}
		}
		if again, err := Parse(strings.Join(pictures, " ")); err != nil || !slices.Equal(again, pictures) {
			t.Errorf("%+q became %+q, %v", pictures, again, err)
		}
	})
}

func TestCheckTextFindsANewEmojiAmongWords(t *testing.T) {
	if err := CheckText("★ Oma ❤️ 1 おばあちゃん ♪ 👨‍👩‍👧"); err != nil {
		t.Error(err)
	}
	for text, want := range map[string]string{"free ⛓️‍💥": "broken chain", "a\U0001FAFFb": "U+1FAFF"} {
		if err := CheckText(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("CheckText(%q) = %v, want %q", text, err, want)
		}
	}
}
