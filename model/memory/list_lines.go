package memory

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"picnic/model/pace"
	"picnic/model/problem"
)

// ListText returns the text of a file in UTF-8 or, with a byte-order mark, UTF-16. Any other
// is refused whole, as some of its lines would pass for UTF-8, with the wrong letters.
func ListText(file io.Reader) (string, error) {
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxListBytes+1))
	switch {
	case err != nil:
		return "", err
	case len(text) > MaxListBytes:
		return "", ErrListTooLong
	case !utf8.Valid(text) || bytes.ContainsRune(text, 0):
		return "", problem.New("This list is not saved as UTF-8, so its letters would come out wrong. Open it and use “Save As”: choose “CSV UTF-8” in a spreadsheet, or the encoding “UTF-8” in a text editor.")
	}
	return lineEnd.ReplaceAllString(string(text), "\n"), nil
}

// line is a line of a list that has words on it.
type line struct {
	number int
	typed  string
	// plain is without markup, and bare also without the list's bullet or number.
	plain, bare string
	// isUnderlined is set for the heading of a Markdown table.
	isUnderlined bool
}

var (
	lineEnd   = regexp.MustCompile(`\r\n|[\r\n\v\x{2028}]`)
	openQuote = regexp.MustCompile(`(^|[\t,;])"[^"]*(""[^"]*)*$`)
	// blank is also an empty row of a spreadsheet, and Markdown's rules and fences.
	blank     = regexp.MustCompile("^([\\s\\p{Z}\\p{Cf},;|\"]*|\\s*([-_*=]{3,}|```\\w*)\\s*)$")
	underline = regexp.MustCompile(`^\s*\|?(\s*:?-+:?\s*\|)+\s*(:?-+:?\s*)?$`)
	// setting is what a spreadsheet or Anki says about the file.
	setting          = regexp.MustCompile(`^("?sep=."?[\s,;]*|#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):.*)$`)
	separatorSetting = regexp.MustCompile(`(?m)^(?:"?sep=(.)|#separator:(\w+|.))`)
	extraSetting     = regexp.MustCompile(`(?m)^#(?:tags|deck|notetype|guid) column:(\d+)`)
)

func linesOf(text string) (lines []line) {
	all := lineEnd.Split(strings.ReplaceAll(text, "\ufeff", ""), -1)
	joinQuotedCells(all)
	for i, typed := range all {
		pace.Yield()
		if blank.MatchString(typed) || underline.MatchString(typed) || setting.MatchString(typed) {
			continue
		}
		plain := withoutMarkup(typed)
		isUnderlined := i+1 < len(all) && underline.MatchString(all[i+1])
		lines = append(lines, line{number: i + 1, typed: typed, plain: plain, bare: plain, isUnderlined: isUnderlined})
	}
	return lines
}

// joinQuotedCells joins the lines of a quoted cell, and leaves blank ones in their place.
func joinQuotedCells(lines []string) {
	const mostInACell = 4
	for i, line := range lines {
		following := lines[i+1 : min(len(lines), i+mostInACell)]
		if end := slices.IndexFunc(following, hasLoneQuote); end >= 0 && hasLoneQuote(line) && openQuote.MatchString(line) {
			lines[i] = strings.Join(lines[i:i+end+2], " ")
			clear(following[:end+1])
		}
	}
}

func hasLoneQuote(text string) bool { return strings.Count(text, `"`)%2 == 1 }

// fault says what keeps a line from being a pair, however it is split.
func (l line) fault() error {
	switch {
	case !utf8.ValidString(l.typed) || strings.ContainsAny(l.typed, "\ufffd\x00\x1b"):
		return problem.New("Some of its letters cannot be read. Type them again.")
	case markedTitle.MatchString(l.plain):
		return problem.New("It looks like a heading. If it is a pair, put quotes round its first side.")
	}
	return nil
}

// declaredSeparator returns the one that the file itself names, if any.
func declaredSeparator(text string) Separator {
	found := separatorSetting.FindStringSubmatch(text)
	if found == nil {
		return ""
	}
	return map[string]Separator{
		"\t": Tab, "tab": Tab, ",": Comma, "comma": Comma, ";": Semicolon, "semicolon": Semicolon, "|": Bar, "pipe": Bar,
	}[strings.ToLower(found[1]+found[2])]
}

// declaredExtras returns the columns in which Anki says it has put tags and the like.
func declaredExtras(text string) (numbers []int) {
	for _, found := range extraSetting.FindAllStringSubmatch(text, -1) {
		if number, err := strconv.Atoi(found[1]); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
