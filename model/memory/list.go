package memory

import (
	"cmp"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/problem"
)

// MaxListBytes bounds a list of pairs.
const MaxListBytes = 1 << 20

// ErrOneSide is the cause of the error for a line that is a single word or phrase.
var ErrOneSide = errors.New("one side")

// BadLine is a line of a list that gives no pair.
type BadLine struct {
	// Number counts from 1.
	Number int
	Text   string
	Reason error
}

// separators may stand between the two sides of a pair. Of two that read as many lines, the first counts.
var separators = []string{"\t", " = ", ";", "；", " - ", " – ", " — ", "->", "→", "|", ",", "，", "=", "＝", ": ", "：", "–", "—", " -", "- "}

var (
	lineEnd   = regexp.MustCompile(`\r\n|[\r\n\v\x{2028}]`)
	bullet    = regexp.MustCompile(`^\s*([-*•]|\d{1,4}[.)])\s+(\S)`)
	openQuote = regexp.MustCompile(`(^|[\t,;])"[^"]*(""[^"]*)*$`)
	// noPair is a blank line, an empty row of a spreadsheet, or its note of the separator.
	noPair = regexp.MustCompile(`^([\s\p{Z}\p{Cf},;"]*|"?sep=."?)$`)
)

// ReadList reads pairs, one a line, as people type them or a spreadsheet gives them.
func ReadList(text string) (pairs []Pair, bad []BadLine, err error) {
	tooLong := problem.New("This list is too long. A memory game can have at most %d pairs.", MaxPairs)
	if len(text) > MaxListBytes {
		return nil, nil, tooLong
	}
	lines := linesOf(text)
	usual := usualSeparator(lines)
	var list PairList
	for i, line := range lines {
		if noPair.MatchString(line) {
			continue
		}
		pair, err := readPair(line, usual)
		if err == nil && len(list.Pairs) == MaxPairs {
			return nil, nil, tooLong
		}
		if err == nil {
			err = list.Add(pair)
		}
		if err != nil {
			bad = append(bad, BadLine{i + 1, strings.TrimSpace(line), err})
		}
	}
	return list.Pairs, bad, nil
}

// linesOf joins the lines of a quoted cell, and leaves blank ones in their place.
func linesOf(text string) []string {
	const mostInACell = 4
	lines := lineEnd.Split(strings.NewReplacer("\ufeff", "", "\u00a0", " ").Replace(text), -1)
	hasLoneQuote := func(line string) bool { return strings.Count(line, `"`)%2 == 1 }
	for i, line := range lines {
		following := lines[i+1 : min(len(lines), i+mostInACell)]
		if end := slices.IndexFunc(following, hasLoneQuote); end >= 0 && hasLoneQuote(line) && openQuote.MatchString(line) {
			lines[i] = strings.Join(lines[i:i+end+2], " ")
			clear(following[:end+1])
		}
	}
	return lines
}

// usualSeparator returns the one that splits the most lines. Splitting a line in two counts double.
func usualSeparator(lines []string) (usual string) {
	const enoughToTell = 200
	most := -1
	for _, separator := range separators {
		count := 0
		for _, line := range lines[:min(len(lines), enoughToTell)] {
			if !strings.Contains(line, separator) {
				continue
			}
			switch sides := len(cells(line, separator)); {
			case sides == 2:
				count += 2
			case sides > 2:
				count++
			}
		}
		if count > most {
			usual, most = separator, count
		}
	}
	return usual
}

// cells splits a line, and leaves out what is empty.
func cells(line, separator string) []string {
	if unlisted := bullet.ReplaceAllString(line, "$2"); strings.Contains(unlisted, separator) && !strings.ContainsAny(separator, "\t,;") {
		line = unlisted
	}
	const comma = '\x1f' // which stands in for any separator
	reader := csv.NewReader(strings.NewReader(strings.ReplaceAll(line, separator, string(comma))))
	reader.Comma, reader.TrimLeadingSpace = comma, true
	parts, err := reader.Read()
	if err != nil { // its quotes are part of the words
		parts = strings.Split(line, separator)
	}
	for i, part := range parts {
		words := strings.Fields(strings.ReplaceAll(part, string(comma), separator))
		parts[i] = unquoted(strings.Join(words, " "), err != nil)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

func unquoted(cell string, alsoStraight bool) string {
	quotes := []string{"“”", "„“", "«»", "‘’", "''", "「」"}
	if alsoStraight {
		quotes = append(quotes, `""`)
	}
	for _, both := range quotes {
		marks := []rune(both)
		inner, opens := strings.CutPrefix(cell, string(marks[0]))
		inner, closes := strings.CutSuffix(inner, string(marks[1]))
		if opens && closes && !strings.ContainsAny(inner, both) {
			return strings.TrimSpace(inner)
		}
	}
	return cell
}

func readPair(line, usual string) (Pair, error) {
	if !utf8.ValidString(line) || strings.ContainsAny(line, "\ufffd\x1b") {
		return Pair{}, problem.New("Some of its letters cannot be read. Save the list as UTF-8.")
	}
	if strings.HasPrefix(line, "# ") {
		return Pair{}, problem.New("It looks like a heading. If it is a pair, put quotes round its first side.")
	}
	separator := usual
	if !strings.Contains(line, usual) { // a typed list may use several
		separator = usualSeparator([]string{line})
	}
	switch sides := cells(line, separator); {
	case len(sides) < 2:
		return Pair{}, problem.New("It has only one side. Write it like dog - Hund, with spaces round the dash.").Because(ErrOneSide)
	case len(sides) > 2:
		return Pair{}, problem.New("It has more than two sides. Put quotes round a side that has “%s” in it.", strings.TrimSpace(separator))
	default:
		pair := Pair{Face: FaceOfText(sides[0]), Partner: FaceOfText(sides[1])}
		return pair, cmp.Or(pair.Face.Validate(), pair.Partner.Validate())
	}
}

// FaceOfText returns an emoji for a text that is one, and else a word.
func FaceOfText(text string) game.Face {
	if emoji.Check(text) == nil {
		return game.Face{Emoji: text}
	}
	return game.Face{Word: text}
}
