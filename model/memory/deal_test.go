package memory

import (
	"io/fs"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/go-json-experiment/json"

	"picnic/model/game"
	"picnic/model/problem"
	"picnic/resources"
)

// numbered returns a level whose pairs are the words "0", "1" and so on.
func numbered(pairs, cards int, seats ...Seat) Level {
	level := Level{Cards: cards, Seats: seats}
	for i := range pairs {
		level.Pairs = append(level.Pairs, Pair{Face: game.Face{Word: strconv.Itoa(i)}})
	}
	return level
}

func mustDeal(t testing.TB, level Level, seed uint64) State {
	t.Helper()
	s, err := level.Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func faceCounts(s State) map[game.Face]int {
	counts := map[game.Face]int{}
	for card := range s.Count() {
		counts[s.Face(card)]++
	}
	return counts
}

func TestValidateNamesTheField(t *testing.T) {
	for i, test := range []struct {
		field string
		spoil func(*Level)
	}{
		{"pairs", func(l *Level) { l.Pairs = nil }},
		{"pairs", func(l *Level) { *l = numbered(MaxPairs+1, 8) }},
		{"pairs", func(l *Level) { l.Pairs[0].Face = game.Face{} }},
		{"pairs", func(l *Level) { l.Pairs[0] = Pair{Partner: game.Face{Word: "alone"}} }},
		{"pairs", func(l *Level) { l.Pairs[0].Partner = l.Pairs[1].Face }},
		{"pairs", func(l *Level) { l.Pairs[0].Partner.Emoji = "🫩" }},
		{"pairs", func(l *Level) { l.Pairs[0].Face, l.Pairs[1].Face = game.Face{Emoji: "❤"}, game.Face{Emoji: "❤️"} }},
		{"cards", func(l *Level) { l.Cards = 2 }},
		{"cards", func(l *Level) { l.Cards = 7 }},
		{"cards", func(l *Level) { l.Cards = 50 }},
		{"mismatchMillis", func(l *Level) { l.MismatchMillis = 2 }},
		{"mismatchMillis", func(l *Level) { l.MismatchMillis = MaxMismatchMillis + 1 }},
		{"previewMillis", func(l *Level) { l.PreviewMillis = -1 }},
		{"previewMillis", func(l *Level) { l.PreviewMillis = MaxPreviewMillis + 1 }},
		{"seats", func(l *Level) { l.Seats = slices.Repeat([]Seat{Person}, 5) }},
		{"seats", func(l *Level) { l.Seats = []Seat{Person, "wizard"} }},
		{"seats", func(l *Level) { l.Seats = []Seat{Clever, Perfect} }},
	} {
		level := numbered(4, 8)
		test.spoil(&level)
		if _, err := level.Deal(1); err == nil || problem.From(err).Field != test.field {
			t.Errorf("case %d: got %v, want a problem in %s", i, err, test.field)
		}
	}
}

func TestAnyPicturesFillAnyCardsEvenly(t *testing.T) {
	for cards := MinCards; cards <= MaxCards; cards += 2 {
		for pairs := 1; pairs <= 30; pairs++ {
			s := mustDeal(t, numbered(pairs, cards), uint64(cards*100+pairs))
			counts, rounds := faceCounts(s), cards/2/pairs
			if s.Count() != cards || len(counts) != min(pairs, cards/2) || s.Validate() != nil {
				t.Fatalf("%d pairs on %d cards: %v, %v", pairs, cards, counts, s.Validate())
			}
			for face, count := range counts {
				if count != 2*rounds && count != 2*rounds+2 {
					t.Errorf("%d pairs on %d cards: %d of %v", pairs, cards, count, face)
				}
			}
		}
	}
}

// Three pictures on eight cards: 3 choices of the extra pair, in 420 orders each.
func TestEveryDealIsEquallyLikely(t *testing.T) {
	const layouts, each = 3 * 420, 40
	level, counts := numbered(3, 8), map[string]float64{}
	for seed := range uint64(layouts * each) {
		s, layout := mustDeal(t, level, seed), ""
		for card := range s.Count() {
			layout += s.Face(card).Word
		}
		counts[layout]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - each) * (count - each) / each
	}
	if deviations := (chiSquare - layouts) / math.Sqrt(2*layouts); len(counts) != layouts || deviations > 4 {
		t.Errorf("%d layouts, %.1f deviations from even", len(counts), deviations)
	}
}

func TestPartnersAreDealtTogetherAndMatch(t *testing.T) {
	dog, word := game.Face{Emoji: "🐶"}, game.Face{Word: "dog"}
	s := mustDeal(t, Level{Cards: 4, Pairs: []Pair{{Face: dog, Partner: word}}}, 1)
	if counts := faceCounts(s); counts[dog] != 2 || counts[word] != 2 {
		t.Fatal(counts)
	}
	for other := 1; other < 4; other++ {
		if !turn(t, s, 0, other).Matched(0) {
			t.Errorf("%v does not match %v", s.Face(0), s.Face(other))
		}
	}
}

func TestADealSharesNothingWithItsLevel(t *testing.T) {
	level := numbered(4, 8, Person, Clever)
	s := mustDeal(t, level, 7)
	if !reflect.DeepEqual(level, numbered(4, 8, Person, Clever)) {
		t.Error("dealing changed the level")
	}
	level.Pairs[0].Face.Word, level.Seats[1] = "edited", Perfect
	s.Level().Pairs[0].Face.Word, s.Seats()[0] = "edited", Perfect
	if !reflect.DeepEqual(s, mustDeal(t, numbered(4, 8, Person, Clever), 7)) {
		t.Error("the position changed")
	}
}

func TestARoundResumesFromJSON(t *testing.T) {
	level := numbered(9, 12, Person, Forgetful)
	level.Pairs[0].Partner.Emoji, level.PreviewMillis, level.WaitForTap = "🐶", 1000, true
	round, random := game.NewRound[State, Move](mustDeal(t, level, 3)), game.Rand(1)
	for move, ok := round.State().ComputerMove(random); ok; move, ok = round.State().ComputerMove(random) {
		if err := round.Play(move); err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(round.Record())
		if err != nil {
			t.Fatal(err)
		}
		var record game.Record[State, Move]
		if err := json.Unmarshal(data, &record); err != nil {
			t.Fatal(err)
		}
		if resumed, err := game.Resume(record); err != nil || !reflect.DeepEqual(resumed.State(), round.State()) {
			t.Fatalf("after %d moves: %v", round.Played(), err)
		}
	}
}

func FuzzDeal(f *testing.F) {
	const level = `{"level":{"pairs":[{"face":{"word":"a"}},{"face":{"word":"b"}}],"cards":4},"cards":`
	for _, cards := range []string{
		`[{},{},{"pair":1},{"pair":1}]`, `[{},{},{},{"pair":1}]`, `[{},{},{"pair":2},{"pair":2}]`,
		`[{},{},{"pair":-1},{"pair":-1}]`, `[{},{},{},{"partner":true}]`, `[]`,
	} {
		f.Add([]byte(level + cards + "}"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var s State
		if json.Unmarshal(data, &s) != nil || s.Validate() != nil {
			return
		}
		for face := range faceCounts(s) {
			if err := face.Validate(); err != nil {
				t.Error(err)
			}
		}
		if s.Outcome() != game.Playing || playOut(t, s, game.Rand(1)).Outcome() == game.Playing {
			t.Error("a valid deal must start unfinished and come to an end")
		}
	})
}

func TestTheLadderClimbsFromToddlerToExpert(t *testing.T) {
	names, err := fs.Glob(resources.Levels, "levels/memory-*.json")
	if err != nil || len(names) < 8 {
		t.Fatalf("%d levels, %v", len(names), err)
	}
	var cards []int
	for _, name := range names {
		var preset struct {
			Memory Level `json:"memory"`
		}
		data, err := resources.Levels.ReadFile(name)
		if err != nil || json.Unmarshal(data, &preset) != nil {
			t.Fatalf("%s cannot be read", name)
		}
		level := preset.Memory
		if s := mustDeal(t, level, 1); len(s.Level().Pairs) != level.Cards/2 {
			t.Errorf("%s repeats a pair", name)
		}
		if level.Cards <= 6 && (level.Mismatch() <= (Level{}).Mismatch() || level.Preview() == 0 && !level.Open) {
			t.Errorf("%s is too quick for a small child", name)
		}
		cards = append(cards, level.Cards)
	}
	if !slices.IsSorted(cards) || cards[0] != MinCards || slices.Max(cards) != MaxCards || !slices.Contains(cards, 16) || !slices.Contains(cards, 20) {
		t.Errorf("the cards run %v", cards)
	}
}
