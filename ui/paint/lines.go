package paint

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// BreakLines breaks a text where Unicode allows, and within a word that is wider than a
// line. With most above zero, the last of so many lines is cut short.
func BreakLines(text string, fits func(line string) bool, most int) []string {
	lines := []string{""}
	add := func(piece string) {
		if last := &lines[len(lines)-1]; *last == "" || fits(*last+piece) {
			*last += piece
		} else {
			lines = append(lines, piece)
		}
	}
	for state := -1; text != "" && (most == 0 || len(lines) <= most); {
		var word string
		var ends bool
		word, text, ends, state = uniseg.FirstLineSegmentInString(text, state)
		word = strings.Map(printable, word)
		if len(lines) != most && fits(word) {
			add(word)
		} else {
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				add(letters.Str())
			}
		}
		if ends && text != "" {
			lines = append(lines, "")
		}
	}
	if most > 0 && len(lines) > most {
		lines = lines[:most]
		lines[most-1] = shortened(lines[most-1], fits)
	}
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// shortened ends a line with an ellipsis, dropping letters to make room.
func shortened(line string, fits func(string) bool) string {
	kept := ""
	for letters := uniseg.NewGraphemes(line); letters.Next() && fits(kept+letters.Str()+"…"); {
		kept += letters.Str()
	}
	return strings.TrimSpace(kept) + "…"
}

// EachWordFits reports whether BreakLines would break no word.
func EachWordFits(text string, fits func(line string) bool) bool {
	for state := -1; text != ""; {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if !fits(word) {
			return false
		}
	}
	return true
}
