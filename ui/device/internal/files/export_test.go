package files

import (
	"strings"
	"testing"
)

func TestAnyTextGivesASafeFileName(t *testing.T) {
	for text, want := range map[string]string{
		"Beach day": "Beach day", "../For: Grandma?": "For Grandma", "CON": "Picnic CON", "": "Picnic", "a\x00b/c\\d.": "a b c d",
		"外婆家的小狗": "外婆家的小狗", strings.Repeat("😀é", 100): strings.TrimSpace(strings.Repeat("é ", 28)),
	} {
		if got := Stem(text); got != want {
			t.Errorf("%q gives %q, not %q", text, got, want)
		}
	}
}
