package memory

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picnic/model/game"
)

// TestMain seeds the property tests. -rapid.seed=0 draws other cases each time.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func mustRead(t testing.TB, list List) Table {
	t.Helper()
	table, err := list.Read(nil)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// outline writes a pair as a/b, a heading as #, and a fault as ! with its line's number.
func outline(table Table) string {
	var rows []string
	for _, row := range table.Rows {
		switch {
		case row.IsHeading:
			rows = append(rows, "#")
		case row.Fault != nil:
			rows = append(rows, fmt.Sprint("!", row.Number))
		case row.Pair.Partner.IsZero():
			rows = append(rows, row.Pair.Face.Text())
		default:
			rows = append(rows, written([]Pair{row.Pair}))
		}
	}
	return strings.Join(rows, " ¦ ")
}

func expectOutlines(t *testing.T, wanted map[string]string) {
	t.Helper()
	for text, want := range wanted {
		if got := outline(mustRead(t, List{Text: text})); got != want {
			t.Errorf("%q gives %q, not %q", text, got, want)
		}
	}
}

const animals = "owl/Eule ¦ fox/Fuchs"

func TestBulletsAndNumbersAreNoPartOfAPair(t *testing.T) {
	expectOutlines(t, map[string]string{
		"1.\towl – Eule\r\n2.\tfox – Fuchs\r\n":    animals,
		"•\towl – Eule\n•\tfox – Fuchs":            animals,
		"\uf0b7\towl\tEule\n\uf0b7\tfox\tFuchs":    animals,
		"a)\towl: Eule\nb)\tfox: Fuchs":            animals,
		"9. owl, Eule\n10. fox, Fuchs":             animals,
		"- owl; Eule\n- fox; Fuchs":                animals,
		"1、owl：Eule\n2、fox：Fuchs":                  animals,
		"（1）owl，Eule\n（2）fox，Fuchs":                animals,
		"1.owl - Eule\n2.fox - Fuchs":              animals,
		"1\towl\tEule\n2\tfox\tFuchs":              animals,
		"1.\towl – Eule\n2.\tfox":                  "owl/Eule ¦ !2",
		"1.\towl\n2.\tfox":                         "owl ¦ fox",
		"1. - first\n2. - second":                  "1./first ¦ 2./second",
		"1.5,one and a half\n2.5,two and a half":   "1.5/one and a half ¦ 2.5/two and a half",
		"1\tone\n2\ttwo":                           "1/one ¦ 2/two",
		"+\tplus\n-\tminus\n*\ttimes":              "+/plus ¦ -/minus ¦ */times",
		"1) -3 + 4 = 1\n2) 2 * 3 = 6":              "-3 + 4/1 ¦ 2 * 3/6",
		"\"1. Mai\",May Day\n\"2. Mai\",day after": "1. Mai/May Day ¦ 2. Mai/day after",
	})
}

func TestMarkupIsNotOnTheCards(t *testing.T) {
	expectOutlines(t, map[string]string{
		"1. **owl** – *Eule*\n2. __fox__ – `Fuchs`":                              animals,
		"```\n**owl:** Eule\n**fox: Fuchs**\n```":                                animals,
		"#html:true\n<b>owl</b>[sound:o.mp3];Eule&nbsp;\nfox;<div>Fuchs</div>":   animals,
		"owl\t\"<span style=\"\"color: red;\"\">Eule</span>\"\nfox\tFuchs<br />": animals,
		"tap\tHahn<br>Zapfen\nR&amp;D\tT&uuml;ftelei":                            "tap/Hahn, Zapfen ¦ R&D/Tüftelei",
		"2*3*4\t24\na < b > c\tx\n3 + __\t7\nrock&reggae;\tmusic":                "2*3*4/24 ¦ a < b > c/x ¦ 3 + __/7 ¦ rock&reggae;/music",
		"owl\tEule\nfox\t<img src=\"fox.jpg\">":                                  "owl/Eule ¦ !2",
	})
}

func TestEveryLineIsSplitInOneWay(t *testing.T) {
	expectOutlines(t, map[string]string{
		"pear 梨\nhot dog 热狗\nT-shirt T恤":          "pear/梨 ¦ hot dog/热狗 ¦ T-shirt/T恤",
		"梨 pear\n热狗 hot dog":                      "梨/pear ¦ 热狗/hot dog",
		"pear梨\nowl:猫头鹰":                          "pear/梨 ¦ owl/猫头鹰",
		"glad adj. 高兴的，乐意的\ngo v. 去，走；离开":         "glad adj./高兴的，乐意的 ¦ go v./去，走；离开",
		"hot dog,热狗\nice cream,冰淇淋":               "hot dog/热狗 ¦ ice cream/冰淇淋",
		"pear,n. 梨\ngo,v. 去":                      "pear/n. 梨 ¦ go/v. 去",
		"сова owl\nлиса red fox":                  "сова/owl ¦ лиса/red fox",
		"بومة، owl\nثعلب، fox":                    "بومة/owl ¦ ثعلب/fox",
		"6 - 2=4\n5 - 4=1":                        "6 - 2/4 ¦ 5 - 4/1",
		"6 - 2,4\n5 - 4,1":                        "6 - 2/4 ¦ 5 - 4/1",
		"6 : 2;3\n8 : 4;2":                        "6 : 2/3 ¦ 8 : 4/2",
		"2+2=?,4\n3+3=?,6":                        "2+2=?/4 ¦ 3+3=?/6",
		`"a - b","c"`:                             "a - b/c",
		"go,gehen; laufen\nbig,groß; dick":        "go/gehen; laufen ¦ big/groß; dick",
		"Yes, please. 好的，谢谢。":                     "Yes, please./好的，谢谢。",
		"1 - 10\n2 - 20":                          "1/10 ¦ 2/20",
		"owl: Eule, Kauz\nfox: Fuchs, Fähe":       "owl/Eule, Kauz ¦ fox/Fuchs, Fähe",
		"owl -Eule\nfox – Fuchs":                  animals,
		"owl --> Eule\nfox → Fuchs":               animals,
		"owl\t\tEule\nfox\tFuchs":                 animals,
		"owl\t- Eule\nfox\t- Fuchs":               animals,
		"owl,\tEule\nfox,\tFuchs":                 animals,
		"owl     Eule\nfox   Fuchs":               animals,
		"\"owl\" , \"Eule\"\n\"fox\" , \"Fuchs\"": animals,
		"hot dog\nice cream":                      "hot dog ¦ ice cream",
	})
}

func TestALineThatDiffersFromTheRestIsPointedOut(t *testing.T) {
	expectOutlines(t, map[string]string{
		"owl\tEule\nKauz, Uhu\nfox\tFuchs":                "owl/Eule ¦ !2 ¦ fox/Fuchs",
		"owl\tEule, Kauz\nUhu, Käuzchen":                  "owl/Eule, Kauz ¦ !2",
		"owl - Eule, Kauz\nUhu, Käuzchen\nfox - Fuchs, m": "owl/Eule, Kauz ¦ !2 ¦ fox/Fuchs, m",
		"owl,Eule\nyes, please,ja\nfox,Fuchs":             "owl/Eule ¦ !2 ¦ fox/Fuchs",
		"梨,lí,pear\n狗,dog\n猫,māo,cat":                     "梨/lí ¦ !2 ¦ 猫/māo",
		"owl\tEule\t\nbat\t\tnote\nfox\tFuchs\t":          "owl/Eule ¦ !2 ¦ fox/Fuchs",
	})
}

func TestWhatIsLeftOfAListIsStillReadInItsWay(t *testing.T) {
	rest := mustRead(t, List{Text: "owl\tEule\nKauz, Uhu\nfox\tFuchs"}).Rest()
	if got := outline(mustRead(t, rest)); rest.Text != "Kauz, Uhu" || got != "!1" {
		t.Errorf("%+v gives %q", rest, got)
	}
}

func TestAMarkedOrUsualHeadingIsLeftOut(t *testing.T) {
	expectOutlines(t, map[string]string{
		"| Beast | Tier |\n|:--|--:|\n| owl | Eule |\n| fox | Fuchs |": "# ¦ " + animals,
		"Beast | Tier\n--- | ---\nowl | Eule\nfox | Fuchs":             "# ¦ " + animals,
		"Term\tDefinition\nowl\tEule\nfox\tFuchs":                      "# ¦ " + animals,
		"单词,释义\nowl,Eule\nfox,Fuchs":                                   "# ¦ " + animals,
		"Week 3,\nEnglish,German\nowl,Eule\nfox,Fuchs":                 "# ¦ # ¦ " + animals,
		"Sure, here they are:\n\nowl, Eule\nfox, Fuchs":                "# ¦ " + animals,
		"## Birds\nowl - Eule\nOthers:\nfox - Fuchs":                   "# ¦ owl/Eule ¦ # ¦ fox/Fuchs",
		"Word,Meaning\nowl,Eule\nWord,Meaning\nfox,Fuchs":              "# ¦ owl/Eule ¦ # ¦ fox/Fuchs",
		"English,Englisch\nGerman,Deutsch":                             "English/Englisch ¦ German/Deutsch",
		"up,down\nfront,back":                                          "up/down ¦ front/back",
	})
}

func TestWhatAPersonOrTheFileSaysDecides(t *testing.T) {
	const threeColumns = "梨\tlí\tpear\n狗\tgǒu\tdog"
	for list, want := range map[List]string{
		{Text: "front,back\nup,down", FirstLine: FirstIsPair}:            "front/back ¦ up/down",
		{Text: "|owl|Eule|\n|-|-|\n|fox|Fuchs|", FirstLine: FirstIsPair}: animals,
		{Text: "Beast,Tier\nowl,Eule", FirstLine: FirstIsHeading}:        "# ¦ owl/Eule",
		{Text: "Week 3\nowl,Eule", FirstLine: FirstIsHeading}:            "# ¦ owl/Eule",
		{Text: threeColumns}:                                                          "梨/lí ¦ 狗/gǒu",
		{Text: threeColumns, Columns: [2]int{3, 1}}:                                   "pear/梨 ¦ dog/狗",
		{Text: threeColumns, Columns: [2]int{1, 9}, Separator: "?"}:                   "梨/lí ¦ 狗/gǒu",
		{Text: "#guid column:1\n#deck column:2\nx1\tA\towl\tEule\nx2\tB\tfox\tFuchs"}: animals,
		{Text: "sep=,\na - b,c\nd - e,f"}:                                             "a - b/c ¦ d - e/f",
	} {
		if got := outline(mustRead(t, list)); got != want {
			t.Errorf("%+v gives %q, not %q", list, got, want)
		}
	}
}

func TestAListThatCanBeReadInTwoWaysOffersBoth(t *testing.T) {
	for text, want := range map[string]string{
		"a - b,c\nd - e,f":                "a/b,c ¦ d/e,f or a - b/c ¦ d - e/f",
		"owl Eule\nfox Fuchs":             "owl Eule ¦ fox Fuchs or " + animals,
		"owl-Eule\nfox-Fuchs":             "owl-Eule ¦ fox-Fuchs or " + animals,
		"1.\tfirst\n2.\tsecond":           "first ¦ second or 1./first ¦ 2./second",
		"hello\nbye\nyes, please":         "!1 ¦ !2 ¦ yes/please or hello ¦ bye ¦ yes, please",
		"1.\towl – Eule\n2.\tfox – Fuchs": animals,
		"owl, Eule\nfox, Fuchs":           animals,
	} {
		var readings []string
		for _, separator := range mustRead(t, List{Text: text}).Separators {
			readings = append(readings, outline(mustRead(t, List{Text: text, Separator: separator})))
		}
		if got := strings.Join(readings, " or "); got != want {
			t.Errorf("%q gives %q, not %q", text, got, want)
		}
	}
}

func numberedPairs(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "the word %d\tdas Wort %d\n", i, i)
	}
	return text.String()
}

func TestAListJoinsThePairsThatALevelHas(t *testing.T) {
	already := mustRead(t, List{Text: numberedPairs(MaxPairs - 1)}).Pairs()
	table, err := List{Text: "the word 7\tdas Wort 7\nowl\tEule\nfox\tFuchs"}.Read(already)
	if got := outline(table); err != nil || got != "!1 ¦ owl/Eule ¦ !3" {
		t.Errorf("it gives %q, %v", got, err)
	}
	if _, err := (List{Text: numberedPairs(MaxPairs + 1)}).Read(nil); !errors.Is(err, ErrListTooLong) {
		t.Errorf("one pair too many gives %v", err)
	}
}

func TestAFileInAnotherEncodingIsRefusedWhole(t *testing.T) {
	for _, file := range []string{"owl;Eule\r\nbear;B\xe4r", "cat,\xc3\xa8\r\ndog,\xb9\xb7", "o\x00w\x00l\x00"} {
		if text, err := ListText(strings.NewReader(file)); text != "" || err == nil || !strings.Contains(err.Error(), "CSV UTF-8") {
			t.Errorf("%q gives %q, %v", file, text, err)
		}
	}
	for _, file := range []string{"\ufeffä;b\r\n", "\xff\xfe\xe4\x00;\x00b\x00\n\x00", "\xfe\xff\x00\xe4\x00;\x00b\x00\n"} {
		if text, err := ListText(strings.NewReader(file)); text != "ä;b\n" || err != nil {
			t.Errorf("%q gives %q, %v", file, text, err)
		}
	}
}

func TestAnUnaddedListIsNoPartOfTheGame(t *testing.T) {
	plain := Level{Cards: 4, Pairs: mustRead(t, List{Text: numberedPairs(2)}).Pairs()}
	level := plain
	level.Unadded = List{Text: "not for sending"}
	if !reflect.DeepEqual(level.InPlay(), plain.InPlay()) || !reflect.DeepEqual(mustDeal(t, level, 1), mustDeal(t, plain, 1)) {
		t.Errorf("in play it is %+v", level.InPlay())
	}
}

func TestPairsComeBackFromAnyLayout(t *testing.T) {
	layouts := []string{"%s\t%s", "%s,%s", "%s; %s", `"%s","%s"`, "%s - %s", "%s=%s", "%s: %s", "%s，%s", "%s → %s", "**%s** – %s", "<b>%s</b>\t%s"}
	word := rapid.StringMatching(`q[a-zäé]{1,6}([ '-][a-z]{1,5})?`)
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfNDistinct(word, 4, 16, rapid.ID).Draw(t, "words")
		layout := rapid.SampledFrom(layouts).Draw(t, "layout")
		marker := rapid.SampledFrom([]string{"", "N. ", "N)\t", "N、", "- ", "•\t"}).Draw(t, "marker")
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\n\n", " \n"}).Draw(t, "end")
		var text strings.Builder
		var want []Pair
		for i := range len(words) / 2 {
			first, second := words[2*i], words[2*i+1]
			want = append(want, Pair{Face: game.Face{Word: first}, Partner: game.Face{Word: second}})
			text.WriteString(strings.ReplaceAll(marker, "N", fmt.Sprint(i+1)) + fmt.Sprintf(layout, first, second) + end)
		}
		if table, err := (List{Text: text.String()}).Read(nil); err != nil || !slices.Equal(table.Pairs(), want) {
			t.Fatalf("%q gives %q, %v", &text, outline(table), err)
		}
	})
}

// FuzzList holds that any text gives pairs that a level takes.
func FuzzList(f *testing.F) {
	f.Add("1. \"a, b\",c\n|x|y|\n|-|-|\n<b>d</b>\te\t\tf\n狗 dog", "", 0, 0)
	f.Add("a;b;c\n;;d\n\"e\n\";f", ";", 3, 1)
	f.Fuzz(func(t *testing.T, text, separator string, first, second int) {
		table, err := List{Text: text, Separator: Separator(separator), Columns: [2]int{first, second}}.Read(nil)
		if err != nil {
			return
		}
		if err := validatePairs(table.Pairs()); err != nil {
			t.Error(err)
		}
	})
}

func TestListsFromOtherProgramsAreRead(t *testing.T) {
	for name, want := range map[string]struct{ pairs, headings, faults int }{
		"anki-export-tags.txt": {3, 0, 0}, "anki-export.txt": {4, 0, 0}, "arabic-comma.txt": {3, 0, 0}, "chatbot-bold.txt": {4, 1, 0},
		"chinese-numbered.txt": {4, 0, 0}, "chinese-space-senses.txt": {4, 0, 0}, "chinese-space.txt": {4, 0, 0},
		"chinese-three-columns.txt": {3, 0, 0}, "markdown-table.md": {3, 1, 0}, "numbered-comma.txt": {3, 0, 0},
		"quizlet-two-line-answer.txt": {4, 0, 1}, "sums-tight.txt": {3, 0, 0}, "tabs-and-accents.txt": {4, 0, 0},
		"word-bullets.txt": {3, 0, 0}, "word-numbered.txt": {4, 0, 0},
	} {
		text, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "faults", "lists", name))
		if err != nil {
			t.Skip(err)
		}
		table := mustRead(t, List{Text: string(text)})
		got := outline(table)
		hasLeftovers := strings.ContainsAny(got, "*<[&•–、=") || strings.Contains(got, "1.")
		if len(table.Pairs()) != want.pairs || strings.Count(got, "#") != want.headings || len(table.Faulty()) != want.faults || hasLeftovers {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func BenchmarkReadAList(b *testing.B) {
	for _, count := range []int{100, 1000} {
		for name, separator := range map[string]string{"tabs": "\t", "dashes": " - "} {
			list := List{Text: strings.ReplaceAll(numberedPairs(count), "\t", separator)}
			b.Run(fmt.Sprint(count, " ", name), func(b *testing.B) {
				for b.Loop() {
					mustRead(b, list)
				}
			})
		}
	}
}
