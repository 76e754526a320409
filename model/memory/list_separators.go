package memory

import (
	"encoding/csv"
	"regexp"
	"strings"
)

// Separator names what stands between the sides of a list's lines.
type Separator string

// The separators. With NoSeparator, each line is on both cards of its pair.
const (
	Tab         Separator = "tab"
	Bar         Separator = "|"
	Arrow       Separator = "->"
	Equals      Separator = "="
	Dash        Separator = "-"
	Colon       Separator = ":"
	Semicolon   Separator = ";"
	Comma       Separator = ","
	Slash       Separator = "/"
	Space       Separator = "space"
	NoSeparator Separator = "none"
)

// Separators returns them all.
func Separators() []Separator {
	return []Separator{Tab, Comma, Semicolon, Dash, Equals, Colon, Bar, Arrow, Slash, Space, NoSeparator}
}

// way is one way to split a line.
type way struct {
	separator Separator
	split     func(line string) []string
	// doubt matches a line in which the separator may well be part of a side. It may be nil.
	doubt *regexp.Regexp
}

// Classes of characters: the letters of scripts other than Latin, and the signs that may separate.
const (
	otherScript = `\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Thai}\p{Devanagari}`
	signs       = `,;:=|，；：＝،؛`
)

var (
	paddingTab  = regexp.MustCompile(`[,;]\t|\t[-–=] `)
	subtraction = regexp.MustCompile(`\d\s*[-–]\s*\d`)
	division    = regexp.MustCompile(`\d\s*:\s*\d`)
	openSum     = regexp.MustCompile(`=[\s?_]*[,;]`)
	// sensesInCSV is such as "run,laufen; rennen".
	sensesInCSV = regexp.MustCompile(`^[^;]*\pL,\pL[^;]*; `)
	// signAmongLatin is a sign, but for a sentence's comma, between a line's Latin end and its other script.
	signAmongLatin = regexp.MustCompile(`^[^` + otherScript + `]*(,\S|[;，；])|(,\S|[;，；])[^` + otherScript + `]*$`)

	byTab     = way{Tab, at(`\t`), paddingTab}
	byNothing = way{NoSeparator, func(line string) []string { return []string{unquoted(tidied(line), `"`, `"`)} }, nil}
)

// ways begins with the separators that are least often part of a side.
var ways = []way{
	byTab,
	{Bar, tableRow(at(`[|｜]`)), nil},
	{Arrow, at(`<?-+>|<?=>|[→⇒↔➔]`), nil},
	{Equals, at(` = `), openSum},
	{Equals, at(`[=＝]`), openSum},
	{Dash, at(` [-–—]+ `), subtraction},
	{Colon, at(`: |：`), division},
	{Space, twoSides(
		`^([^`+otherScript+`]*[^\s`+otherScript+signs+`]) +([^\s`+otherScript+signs+`]*[`+otherScript+`].*)$`,
		`^(.*[`+otherScript+`][^\s`+signs+`]*) +([^\s`+otherScript+signs+`][^`+otherScript+`]*)$`,
		`^([^`+otherScript+`]*[a-z]{2}\.?)[-:]?(\p{Han}.*)$`,
		`^(.*\p{Han})[-:]?([A-Za-z][a-z][^`+otherScript+`]*)$`,
	), signAmongLatin},
	{Semicolon, at(`;`), sensesInCSV},
	{Semicolon, at(`[;；؛]`), sensesInCSV},
	{Comma, at(`,`), nil},
	{Comma, at(`[,，،]`), nil},
	{Dash, at(`\s[-–—=]+\s| -|- |--+|[–—]+`), subtraction}, // as it comes from a hand that types
	{Space, at(`  +`), nil},
}

// faintWays are only offered, and only if no other way fits: "hot dog" and "T-shirt" are each one side.
var faintWays = []way{
	{Space, twoSides(`^\s*(\S+) +(\S+)\s*$`), nil},
	{Dash, at(`-`), nil},
	{Colon, at(`:`), nil},
	{Slash, at(`/`), nil},
}

// at splits a line wherever a pattern matches outside quotes, as CSV does.
func at(pattern string) func(line string) []string {
	separator := regexp.MustCompile(pattern)
	return func(line string) []string {
		cells, isCSV := quotedCells(line, separator)
		if !isCSV {
			cells = separator.Split(line, -1)
		}
		for i := range cells {
			cells[i] = tidied(cells[i])
			if !isCSV {
				cells[i] = unquoted(cells[i], `"`, `"`)
			}
		}
		return cells
	}
}

// quotedCells reports false for a line that has no quotes, or whose quotes are part of its words.
func quotedCells(line string, separator *regexp.Regexp) (cells []string, isCSV bool) {
	const standIn = '\x1f' // for any separator, as the reader takes only one character
	if !strings.Contains(line, `"`) || strings.ContainsRune(line, standIn) {
		return nil, false
	}
	line = strings.TrimRight(line, " ")
	reader := csv.NewReader(strings.NewReader(separator.ReplaceAllString(line, string(standIn))))
	reader.Comma, reader.TrimLeadingSpace = standIn, true
	cells, err := reader.Read()
	if err != nil {
		return nil, false
	}
	found, next := separator.FindAllString(line, -1), 0
	for i := range cells {
		for strings.ContainsRune(cells[i], standIn) {
			cells[i] = strings.Replace(cells[i], string(standIn), found[next], 1)
			next++
		}
		next++ // the one after the cell
	}
	return cells, true
}

// tableRow splits a line without the bars at its ends.
func tableRow(split func(line string) []string) func(line string) []string {
	return func(line string) []string {
		inner := strings.TrimPrefix(strings.TrimSpace(line), "|")
		return split(strings.TrimSuffix(inner, "|"))
	}
}

// twoSides splits a line into the two groups of the first pattern that matches it.
func twoSides(patterns ...string) func(line string) []string {
	var compiled []*regexp.Regexp
	for _, pattern := range patterns {
		compiled = append(compiled, regexp.MustCompile(pattern))
	}
	return func(line string) []string {
		for _, pattern := range compiled {
			if sides := pattern.FindStringSubmatch(line); sides != nil {
				return []string{tidied(sides[1]), tidied(sides[2])}
			}
		}
		return []string{tidied(line)}
	}
}
