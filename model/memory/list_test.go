package memory

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"picnic/model/game"
)

func written(pairs []Pair) string {
	var all []string
	for _, pair := range pairs {
		all = append(all, pair.Face.Text()+"/"+pair.Partner.Text())
	}
	return strings.Join(all, " ")
}

func TestAListIsReadAsPeopleWriteIt(t *testing.T) {
	const plain = "dog/Hund ice-cream/das Eis"
	for text, want := range map[string]string{
		"dog\tHund\r\nice-cream\tdas Eis\r\n":                            plain,
		"\ufeffdog,Hund\n\n\nice-cream, das Eis":                         plain,
		"sep=;\rdog;Hund;;\r;;;\rice-cream;das Eis;;":                    plain,
		"\"dog\",\"Hund\"\n\"ice-cream\",\"das\nEis\"":                   plain,
		"dog - Hund\n  ice-cream = das  Eis ":                            plain,
		"“dog” – “Hund”\n\"ice-cream\" - \"das Eis\"":                    plain,
		"1. dog=Hund\n2. ice-cream=das Eis":                              plain,
		"- dog - Hund\n- ice-cream\u00a0- das Eis":                       plain,
		"\tdog\tHund\n\tice-cream\tdas Eis":                              plain,
		"\"yes, please\",ja bitte\n\"5\"\" nail\",Nagel":                 `yes, please/ja bitte 5" nail/Nagel`,
		"yes, please - ja, bitte\nno, thanks - nein":                     "yes, please/ja, bitte no, thanks/nein",
		"1,5;one and a half\n2,5;two and a half":                         "1,5/one and a half 2,5/two and a half",
		"3 - 1 = 2\n5 - 3 = 2":                                           "3 - 1/2 5 - 3/2",
		"狗，dog\n🐱，cat":                                                   "狗/dog 🐱/cat",
		"5\" nail,Nagel\n7\" record,Single\n1. FC,Verein\nl'eau,'water'": `5" nail/Nagel 7" record/Single 1. FC/Verein l'eau/water`,
	} {
		if table := mustRead(t, List{Text: text}); written(table.Pairs()) != want || len(table.Faulty()) > 0 {
			t.Errorf("%q gives %q, %v", text, written(table.Pairs()), table.Faulty())
		}
	}
}

func TestALineThatCannotBeReadIsPointedOutAndTheRestKept(t *testing.T) {
	table := mustRead(t, List{Text: "# Week,3\ndog,Hund\n\ncat,Katze,f\ndog,Hund\nbird,\nK\xe4se,cheese\nhound,Hund\nhound,Köter\nx," + strings.Repeat("y", 61)})
	pairs, bad := table.Pairs(), table.Faulty()
	var numbers []int
	for _, line := range bad {
		numbers = append(numbers, line.Number)
	}
	if written(pairs) != "dog/Hund hound/Hund" || fmt.Sprint(numbers) != "[1 4 5 6 7 9 10]" {
		t.Errorf("it gives %q and %v", written(pairs), bad)
	}
	if _, err := (List{Text: strings.Repeat("a,b\n", MaxListBytes)}).Read(nil); err == nil {
		t.Error("a huge list was read")
	}
}

func TestPairsMayShareASideAndNoGameComesToADeadEnd(t *testing.T) {
	random, shared := game.Rand(1), 0
	for seed := range uint64(400) {
		var list PairList
		for range 8 {
			pair := Pair{Face: game.Face{Word: fmt.Sprint(random.IntN(9))}, Partner: game.Face{Word: fmt.Sprint(random.IntN(9))}}
			isValid := validatePairs(append(slices.Clip(list.Pairs), pair)) == nil
			if err := list.Add(pair); (err == nil) != isValid {
				t.Fatalf("%v after %s gives %v", pair, written(list.Pairs), err)
			}
		}
		s := mustDeal(t, Level{Pairs: list.Pairs, Cards: 4 + 2*random.IntN(8)}, seed)
		for a := range s.Count() {
			for b := range s.Count() {
				isAnswer := slices.Contains(s.Level().Pairs, Pair{Face: s.Face(a), Partner: s.Face(b)})
				if isAnswer && a != b && !s.match(a, b) {
					t.Fatalf("%v does not match %v in %s", s.Face(a), s.Face(b), written(list.Pairs))
				}
				if s.match(a, b) && s.PairOf(a) != s.PairOf(b) {
					shared++
				}
			}
		}
		for s.Outcome() == game.Playing {
			cards := s.Hint()
			if len(cards) == 0 {
				t.Fatalf("%s comes to a dead end", written(list.Pairs))
			}
			s = apply(t, s, TurnUp(cards[0]))
		}
	}
	if shared == 0 {
		t.Error("no side was ever shared")
	}
}
