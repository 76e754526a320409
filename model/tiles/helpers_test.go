package tiles

import (
	"bytes"
	"context"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/resources"
)

// TestMain seeds the property tests. -rapid.seed=0 draws other cases each time.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

var six = []string{"easy", "medium", "hard", "hell", "sky", "sheep"}

type namedLevel struct {
	ID       string `json:"id"`
	Revision int    `json:"revision"`
	Name     string `json:"name"`
	Level    Level  `json:"tiles"`
}

// ladder reads the built-in levels in playing order.
func ladder(t testing.TB) (levels []namedLevel) {
	t.Helper()
	names, err := fs.Glob(resources.Levels, "levels/tiles-*.json")
	check(t, err)
	for _, name := range names {
		data, err := resources.Levels.ReadFile(name)
		check(t, err)
		level, err := jsonfile.Decode[namedLevel](data, jsonfile.LevelLimit)
		check(t, err)
		levels = append(levels, level)
	}
	return levels
}

func builtIn(t testing.TB, name string) Level {
	t.Helper()
	for _, level := range ladder(t) {
		if level.ID == "tiles-"+name {
			return level.Level
		}
	}
	t.Fatalf("no level %s", name)
	return Level{}
}

// failer is what testing and rapid both offer.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// patient is a context that a slow machine does not run out of.
func patient(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	return ctx
}

func words(count int) []game.Face {
	faces := make([]game.Face, count)
	for i := range faces {
		faces[i].Word = strconv.Itoa(i)
	}
	return faces
}

func deal(t failer, l Level, seed uint64) State {
	t.Helper()
	s, err := l.Deal(seed)
	check(t, err)
	return s
}

func parse(t failer, text string) (s State) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &s))
	return s
}

func play(t failer, s State, moves ...Move) State {
	t.Helper()
	for _, move := range moves {
		var err error
		s, err = s.Apply(move)
		check(t, err)
	}
	return s
}

func picks(ids ...int) (moves []Move) {
	for _, id := range ids {
		moves = append(moves, Pick(id))
	}
	return moves
}

func mustWin(t failer, s State, moves []Move) {
	t.Helper()
	if end := play(t, s, moves...); end.Outcome() != game.Won {
		t.Fatalf("%d tiles are left after the solution", end.Left())
	}
}

func pickable(s State) (ids []int) {
	for id := range s.Count() {
		if s.CanPick(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// unchecked mixes a deal's kinds at random, as the web game does.
func unchecked(s State, random *rand.Rand) State {
	s.kinds, s.proof = slices.Clone(s.kinds), nil
	random.Shuffle(len(s.kinds), func(i, j int) { s.kinds[i], s.kinds[j] = s.kinds[j], s.kinds[i] })
	return s
}

func smallBoard(random *rand.Rand) State { return boardOf(18, random) }

// boardOf deals at most so many crowded tiles, which may or may not be winnable.
func boardOf(most int, random *rand.Rand) State {
	match := MinMatch + random.IntN(3)
	count, kinds := match*(2+random.IntN(most/match-1)), 2+random.IntN(most/3)
	var pileSizes []int
	heap := count
	for range random.IntN(3) {
		pileSizes = append(pileSizes, random.IntN(heap/2))
		heap -= pileSizes[len(pileSizes)-1]
	}
	t, side := table{match: match, traySize: match + random.IntN(4)}, 1+random.IntN(8)
	for range heap {
		t.spots = append(t.spots, spot{int8(random.IntN(side)), int8(random.IntN(side))})
	}
	s := newState(t, pileSizes)
	for id := range s.kinds {
		s.kinds[id] = uint8(id / match % kinds)
	}
	return unchecked(s, random)
}

// winnable tries every order of picks, by the rules alone.
func winnable(s State, dead map[string]bool) bool {
	if s.Outcome() != game.Playing {
		return s.Outcome() == game.Won
	}
	key := make([]byte, s.Count())
	for id := range key {
		key[id] = byte(min(s.Place(id), InTray))
	}
	if dead[string(key)] {
		return false
	}
	dead[string(key)] = true
	return slices.ContainsFunc(pickable(s), func(id int) bool {
		next, _ := s.Apply(Pick(id))
		return winnable(next, dead)
	})
}

// webDeals reads a level's deals from the web game, where they are at hand.
func webDeals(t testing.TB, name string) (deals []State) {
	t.Helper()
	text, err := os.ReadFile("../../../shared/deals/" + name + ".jsonl")
	if err != nil {
		t.Skip(err)
	}
	for s, err := range ReadDeals(bytes.NewReader(text)) {
		check(t, err)
		deals = append(deals, s)
	}
	return deals
}
