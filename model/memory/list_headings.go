package memory

import (
	"regexp"
	"slices"
	"strings"
)

// FirstLine says what a list's first line is, below any titles.
type FirstLine string

// What it can be.
const (
	FirstIsPair    FirstLine = "pair"
	FirstIsHeading FirstLine = "heading"
)

var (
	markedTitle = regexp.MustCompile(`^#{1,6} `)
	// leadIn is a line such as "Here are ten pairs:".
	leadIn = regexp.MustCompile(`[\pL)][:：]\s*$`)
	// usualHeading is what people and programs call a column.
	usualHeading = regexp.MustCompile(`(?i)^(` + strings.Join([]string{
		`terms?|definitions?|words?|meanings?|translations?|phrases?|vocab(ulary)?|front|back|questions?|answers?|sums?|results?`,
		`(side|column|card|word|language) ?[12ab]|source|target|country|capital|emoji|name|pinyin|pronunciation`,
		`english|german|french|spanish|italian|portuguese|dutch|polish|russian|ukrainian|turkish|greek|latin|arabic|hebrew|hindi`,
		`chinese|mandarin|hanzi|characters?|japanese|korean|swedish|welsh|irish|vietnamese`,
		`deutsch|englisch|französisch|spanisch|latein|wort|begriff|bedeutung|übersetzung|frage|antwort|vorderseite|rückseite`,
		`français|anglais|allemand|mot|traduction|réponse|español|inglés|palabra|traducción|pregunta|respuesta|italiano|inglese`,
		`português|inglês|nederlands|engels|русский|английский|слово|перевод|العربية|الإنجليزية|日本語|英語|한국어|영어`,
		`[中英德法日](文|语)(单词|释义|意思)?|汉语|汉字|拼音|单词|词语|词汇|生词|释义|意思|词义|翻译|音标|问题|题目|答案|正面|背面`,
	}, "|") + `)( words?| translation| meaning)?( ?\(.*\))?:?$`)
)

// findHeadings reports which lines are titles or the names of columns, and what it took the first line for.
func findHeadings(lines []line, s split, chosen FirstLine) (isHeading []bool, firstLine FirstLine) {
	isHeading, rows := findTitles(lines, s)
	if len(rows) == 0 {
		return isHeading, FirstIsPair
	}
	first := rows[0]
	looksLikeHeading := func(i int) bool { return namesColumns(s.cells[i]) || leadIn.MatchString(lines[i].plain) }
	// In a list of languages, the second line looks as much like a heading as the first.
	standsOut := lines[first].isUnderlined || len(rows) > 1 && looksLikeHeading(first) && !looksLikeHeading(rows[1])
	isHeading[first] = false
	if chosen == FirstIsPair || chosen != FirstIsHeading && !standsOut {
		return isHeading, FirstIsPair
	}
	hasStrayLineAbove := slices.Contains(isHeading[:first], false)
	for i := range first { // what stands above a heading is a title
		isHeading[i] = true
	}
	if hasStrayLineAbove && !standsOut { // then that is the line that the person means
		return isHeading, FirstIsHeading
	}
	for _, i := range rows { // it may be repeated on each page
		isHeading[i] = isHeading[i] || slices.Equal(s.cells[i], s.cells[first])
	}
	return isHeading, FirstIsHeading
}

// findTitles reports the lines that are marked as headings, and returns those that could be pairs.
func findTitles(lines []line, s split) (isTitle []bool, rows []int) {
	isTitle = make([]bool, len(lines))
	for i, line := range lines {
		isMarked, fits := markedTitle.MatchString(line.plain), s.fits(s.cells[i])
		switch {
		case !fits && (isMarked || leadIn.MatchString(line.plain)):
			isTitle[i] = true
		case fits && !isMarked, s.separator == NoSeparator:
			isTitle[i] = line.isUnderlined
			rows = append(rows, i)
		}
	}
	return isTitle, rows
}

func namesColumns(cells []string) bool {
	usual := 0
	for _, cell := range cells {
		if usualHeading.MatchString(cell) {
			usual++
		}
	}
	return usual >= 2
}
