package memory

import (
	"html"
	"regexp"
	"slices"
	"strings"
)

// cellBreak stands for a line break within a cell, until the line has been split.
const cellBreak = "\x1e"

// markup is what Anki's HTML and Markdown put among the words, and what to leave in its place.
// Only known tags and closed emphasis count, so that "a < b" and "2*3*4" stay as they are.
var markup = []struct {
	pattern *regexp.Regexp
	plain   string
}{
	{regexp.MustCompile(`\[sound:[^\]]*\]`), ""},
	{regexp.MustCompile(`(?i)</?(br|div|p|li)( [^<>]*)?/?>`), cellBreak},
	{regexp.MustCompile(`(?i)<sup>`), "^"},
	{regexp.MustCompile(`(?i)</?(a|b|i|u|em|strong|span|font|img|ul|ol|sub|sup)( [^<>]*)?/?>`), ""},
	{regexp.MustCompile(`\*\*(\S|\S.*?\S)\*\*`), "$1"},
	{regexp.MustCompile(`(^|[\s(|])\*(\pL|\pL[^*]*[^*\s])\*`), "$1$2"},
	{regexp.MustCompile(`(^|[\s(|])__?(\pL[^_]*\pL)__?($|[^\pL_])`), "$1$2$3"},
	{regexp.MustCompile("(^|[\\s(|])`([^`]+)`"), "$1$2"},
}

var (
	// entity leaves out the rare ones, as "rock&reggae;" is a word and a separator.
	entity     = regexp.MustCompile(`&(nbsp|amp|lt|gt|quot|apos|szlig|[lr][sd]quo|[mn]dash|#\d+|#x[[:xdigit:]]+|\w(uml|acute|grave|circ|tilde|cedil));`)
	oddSpacing = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ", "\u200b", "", "\u200e", "", "\u200f", "")
)

func withoutMarkup(text string) string {
	if strings.ContainsAny(text, "[<*_`") {
		for _, m := range markup {
			text = m.pattern.ReplaceAllString(text, m.plain)
		}
	}
	return oddSpacing.Replace(entity.ReplaceAllStringFunc(text, html.UnescapeString))
}

var (
	// marker is a list's bullet or number. "1.dog" needs no space, but "1.5" is a number.
	marker = regexp.MustCompile(`^\s*(?:` +
		`(?:[-–]|\d{1,4}\.|\(?(?:\d{1,4}|[a-z])\))\s+|\* +|[a-z]\.\t|` +
		`(?:[•◦▪·●○■➢►\x{f0a7}\x{f0b7}①-⑳]|[（(]?\d{1,4}[、．）])\s*|` +
		`\d{1,4}[.)](\pL))`)
	// noFirstSide is what is left of "1. - first" or "* = times", which had no marker.
	noFirstSide = regexp.MustCompile(`^([,;=:|，：]|[-–—]\s|$)`)
)

// takeOffMarkers takes off bullets and numbers, if the list has them: on most of its lines, or
// on two in a row. So "1. FC Köln" keeps its number among other clubs.
func takeOffMarkers(lines []line) (hadMarkers bool) {
	bare := make([]string, len(lines))
	marked, twoInARow := 0, false
	for i, line := range lines {
		bare[i] = marker.ReplaceAllString(line.plain, "$1")
		if noFirstSide.MatchString(bare[i]) {
			bare[i] = line.plain
		}
		if bare[i] != line.plain {
			marked++
			twoInARow = twoInARow || i > 0 && bare[i-1] != lines[i-1].plain
		}
	}
	if 2*marked <= len(lines) && !twoInARow {
		return false
	}
	for i := range lines {
		lines[i].bare = bare[i]
	}
	return true
}

// tidied returns a cell as a card shows it.
func tidied(cell string) string {
	parts := strings.Split(cell, cellBreak)
	for i, part := range parts {
		parts[i] = strings.Join(strings.Fields(part), " ")
	}
	cell = strings.Join(withoutEmpty(parts), ", ")
	for _, quotes := range [][2]string{{"“", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"'", "'"}, {"「", "」"}} {
		cell = unquoted(cell, quotes[0], quotes[1])
	}
	return cell
}

func unquoted(cell, opening, closing string) string {
	inner, opens := strings.CutPrefix(cell, opening)
	inner, closes := strings.CutSuffix(inner, closing)
	if opens && closes && !strings.ContainsAny(inner, opening+closing) {
		return strings.TrimSpace(inner)
	}
	return cell
}

func withoutEmpty(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}
