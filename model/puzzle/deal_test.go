package puzzle

import (
	"io/fs"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"

	"picnic/model/game"
	"picnic/model/lists"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/resources"
)

func grid(columns, rows int) Level {
	return Level{Photo: photo.Ref{ID: "scene-farm"}, Columns: columns, Rows: rows}
}

func mustDeal(t testing.TB, level Level, seed uint64, classes []int) State {
	t.Helper()
	s, err := level.Deal(seed, classes)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// someClasses returns two or more classes, from all distinct to nearly all sky.
func someClasses(count int, random *rand.Rand) []int {
	looks, sky, kinds := make([]int, count), random.Float64(), 1+random.IntN(count)
	for piece := range looks {
		if random.Float64() > sky {
			looks[piece] = random.IntN(kinds + 1)
		}
	}
	looks[random.IntN(count)] = -1
	classes := make([]int, count)
	for piece, look := range looks {
		classes[piece] = slices.Index(looks, look)
	}
	return classes
}

// everySize deals each grid many times, first with pieces that all differ.
func everySize(t *testing.T, check func(s State, classes []int)) {
	t.Helper()
	random := game.Rand(1)
	for columns := MinSide; columns <= MaxSide; columns++ {
		for rows := MinSide; rows <= MaxSide; rows++ {
			for i := range 30 {
				level, classes := grid(columns, rows), lists.Indices(columns*rows)
				level.Lock = i%2 == 0
				if i >= 6 {
					classes = someClasses(columns*rows, random)
				}
				check(mustDeal(t, level, random.Uint64(), classes), classes)
			}
		}
	}
}

func TestValidateNamesTheField(t *testing.T) {
	for _, test := range []struct {
		field string
		level Level
	}{
		{"columns", grid(1, 3)}, {"columns", grid(9, 3)}, {"rows", grid(3, -1)}, {"rows", grid(3, 9)},
		{"photo", Level{Columns: 3, Rows: 3}},
	} {
		if _, err := test.level.Deal(1, nil); err == nil || problem.From(err).Field != test.field {
			t.Errorf("%+v: got %v, want a problem in %s", test.level, err, test.field)
		}
	}
	for _, classes := range [][]int{{}, {0, 1, 2}, {1, 1, 2, 3}, {0, 0, 1, 3}, {0, -1, 2, 3}, {0, 1, 2, 9}} {
		if _, err := grid(2, 2).Deal(1, classes); err == nil {
			t.Errorf("the classes %v were accepted", classes)
		}
	}
}

func TestAsFewPiecesAsCanBeStartAtHome(t *testing.T) {
	everySize(t, func(s State, classes []int) {
		sizes, home := make([]int, s.Count()), 0
		for place, class := range classes {
			sizes[class]++
			if s.Home(place) {
				home++
			}
			if s.Piece(place) == place {
				t.Fatalf("piece %d starts in its place: %+v", place, s)
			}
		}
		// A class that fills over half the board has too few other places to go to.
		if fewest := max(0, 2*slices.Max(sizes)-s.Count()); home != fewest || s.Outcome() != game.Playing {
			t.Fatalf("%d start at home, want %d: %+v", home, fewest, s)
		}
		if err := s.Validate(); err != nil || s.Numbers() {
			t.Fatalf("%v: %+v", err, s)
		}
	})
}

func TestEveryShuffleComesUp(t *testing.T) {
	counts := map[[4]int]int{}
	for seed := range uint64(900) {
		counts[[4]int(mustDeal(t, grid(2, 2), seed, nil).pieces)]++
	}
	for pieces, count := range counts {
		if len(counts) != 9 || count < 50 {
			t.Errorf("%v came %d times in 900, among %d shuffles", pieces, count, len(counts))
		}
	}
}

func TestNumberedPiecesAllDiffer(t *testing.T) {
	numbered := grid(3, 2)
	numbered.Numbers = true
	want := mustDeal(t, numbered, 1, nil)
	if got := mustDeal(t, numbered, 1, []int{0, 0, 0, 3, 4, 5}); !reflect.DeepEqual(got, want) {
		t.Errorf("look-alikes count despite numbers: %+v", got)
	}
	if got := mustDeal(t, grid(3, 2), 1, make([]int, 6)); !got.Numbers() || !reflect.DeepEqual(got, want) {
		t.Errorf("a blank picture is not numbered: %+v", got)
	}
}

func TestADealSurvivesJSON(t *testing.T) {
	everySize(t, func(s State, classes []int) {
		data, err := json.Marshal(s)
		if err != nil {
			t.Fatal(err)
		}
		clear(classes) // the caller's to reuse
		var read State
		if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, s) {
			t.Fatalf("%s came back as %+v, %v", data, read, err)
		}
	})
}

func FuzzDeal(f *testing.F) {
	const level = `{"level":{"photo":{"id":"scene-farm"},"columns":2,"rows":2,"lock":true},`
	for _, rest := range []string{
		`"pieces":[1,0,3,2],"classes":[0,1,2,3],"par":2}`, `"pieces":[1,1,3,2],"classes":[0,1,2,3],"par":2}`,
		`"pieces":[1,0,3,4],"classes":[0,1,2,3],"par":2}`, `"pieces":[1,0,3,2],"classes":[0,0,2,2],"par":2}`,
		`"pieces":[1,0,3,2],"classes":[0,1,2,3],"par":0}`, `"pieces":[1,0,3,2],"par":2}`, `"classes":[0,1,2,3],"par":2}`,
	} {
		f.Add([]byte(level + rest))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var s State
		if json.Unmarshal(data, &s) != nil || s.Validate() != nil {
			return
		}
		if spent, par := followHints(t, s).Effort(); spent == 0 || par < 1 {
			t.Errorf("solved in %d swaps against %d", spent, par)
		}
	})
}

func TestTheLadderClimbsFromToddlerToExpert(t *testing.T) {
	names, err := fs.Glob(resources.Levels, "levels/puzzle-*.json")
	if err != nil || len(names) < 8 {
		t.Fatalf("%d levels, %v", len(names), err)
	}
	var pieces []int
	for i, name := range names {
		var preset struct {
			Puzzle Level `json:"puzzle"`
		}
		data, err := resources.Levels.ReadFile(name)
		if err != nil || json.Unmarshal(data, &preset) != nil {
			t.Fatalf("%s cannot be read", name)
		}
		if i == 0 && !preset.Puzzle.Lock {
			t.Error("the first level should hold pieces that are home")
		}
		pieces = append(pieces, mustDeal(t, preset.Puzzle, 1, nil).Count())
	}
	if !slices.IsSorted(pieces) || pieces[0] != 4 || slices.Max(pieces) != 64 || !slices.Contains(pieces, 9) || !slices.Contains(pieces, 16) {
		t.Errorf("the pieces run %v", pieces)
	}
}

func BenchmarkDeal8x8(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		mustDeal(b, grid(8, 8), seed, nil)
	}
}
