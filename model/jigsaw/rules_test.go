package jigsaw_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"picnic/model/game"
	"picnic/model/jigsaw"
)

const reach = 40

// sixteen has four rows of four square pieces.
func sixteen(t *testing.T) jigsaw.State { return dealt(t, 16, image.Pt(900, 900), 1) }

func tableOf(state jigsaw.State) image.Rectangle { return state.Grid().Frame().Inset(-2 * jigsaw.Unit) }

func applied(t testing.TB, state jigsaw.State, move jigsaw.Move) jigsaw.State {
	t.Helper()
	after, err := state.Apply(move)
	if err != nil {
		t.Fatalf("%+v: %v", move, err)
	}
	return after
}

// dropped lets a piece go so many hundredths of a cell from its home.
func dropped(t *testing.T, state jigsaw.State, piece, x, y int) jigsaw.State {
	t.Helper()
	offset := image.Pt(x, y).Mul(jigsaw.Unit / 100)
	return applied(t, state, state.Drop(jigsaw.Drop{Piece: piece, Offset: offset, Reach: reach, Table: tableOf(state)}))
}

// anyDrop is a clumsy player's: anywhere at all, and now and then near a piece that is already there.
func anyDrop(state jigsaw.State, random *rand.Rand, table image.Rectangle) jigsaw.Drop {
	grid := state.Grid()
	piece := random.IntN(grid.Count())
	for state.IsHome(piece) {
		piece = random.IntN(grid.Count())
	}
	beyond := table.Inset(-jigsaw.Unit)
	offset := beyond.Min.Add(image.Pt(random.IntN(beyond.Dx()), random.IntN(beyond.Dy()))).Sub(grid.Home(piece).Min)
	if neighbour := grid.Neighbours(piece)[0]; random.IntN(3) == 0 && state.OnTable(neighbour) {
		offset = state.Offset(neighbour).Add(image.Pt(random.IntN(jigsaw.Unit/3), 0))
	}
	return jigsaw.Drop{Piece: piece, Offset: offset, Reach: reach, Table: table}
}

func TestRightNeighboursJoinAnywhereAndMoveAsOne(t *testing.T) {
	state := dropped(t, dropped(t, sixteen(t), 5, 300, 100), 6, 335, 70)
	if !slices.Equal(state.Group(6), []int{5, 6}) || state.IsHome(5) {
		t.Fatalf("the group is %v", state.Group(6))
	}
	state = dropped(t, state, 6, -150, -200)
	if want := image.Pt(-150, -200).Mul(jigsaw.Unit / 100); state.Offset(5) != want {
		t.Errorf("the other piece is at %v", state.Offset(5))
	}
	state = dropped(t, state, 5, 30, -38)
	if !slices.Equal(state.AtHome(), []int{5, 6}) {
		t.Errorf("%v are home", state.AtHome())
	}
	if _, err := state.Apply(jigsaw.Move{{Piece: 6, X: 9000}}); !errors.Is(err, jigsaw.ErrMove) {
		t.Error("a piece left its home")
	}
}

func TestAPieceBridgesTwoGroups(t *testing.T) {
	state := dropped(t, dropped(t, sixteen(t), 4, 100, 200), 6, 125, 190)
	if group := dropped(t, state, 5, 110, 200).Group(5); !slices.Equal(group, []int{4, 5, 6}) {
		t.Errorf("the group is %v", group)
	}
}

func TestAWrongPairNeverJoins(t *testing.T) {
	state := dropped(t, sixteen(t), 3, -150, 200)
	for name, after := range map[string]jigsaw.State{
		"the next in number, from the next row": dropped(t, state, 4, -150, 200),
		"that one, laid beside it":              dropped(t, state, 4, 250, 100),
		"a neighbour on the wrong side":         dropped(t, state, 2, 50, 200),
		"a neighbour out of reach":              dropped(t, state, 2, -195, 200),
	} {
		if len(after.Loose()) != 2 {
			t.Errorf("%s: the groups are %v", name, after.Loose())
		}
	}
}

func TestAPieceThatComesHomePushesAWrongOneAside(t *testing.T) {
	state := dropped(t, dropped(t, sixteen(t), 0, 100, 100), 5, 0, 0)
	if apart := state.Offset(0).Sub(image.Pt(jigsaw.Unit, jigsaw.Unit)); !state.IsHome(5) || max(apart.X, -apart.X, apart.Y, -apart.Y)/jigsaw.Unit != 1 {
		t.Errorf("the wrong piece went %v", apart)
	}
}

func TestAPieceThatIsNotHomeNeverLooksIt(t *testing.T) {
	four := dealt(t, 4, image.Pt(900, 900), 1)
	drop := func(state jigsaw.State, piece, x, y int) jigsaw.State {
		return applied(t, state, state.Drop(jigsaw.Drop{Piece: piece, Offset: image.Pt(x, y).Mul(jigsaw.Unit / 100), Reach: reach}))
	}
	state := drop(four, 3, -102, -100)
	if off := state.Offset(3).Add(image.Pt(jigsaw.Unit, jigsaw.Unit)); min(off.X, off.Y) < jigsaw.Unit/10 {
		t.Errorf("a wrong piece lies %v from a place", off)
	}
	for x := -100; x < -reach; x++ {
		pushed := drop(state, 1, x, 0)
		if off := pushed.Offset(1); pushed.OnTable(1) && max(off.X, -off.X, off.Y, -off.Y) < jigsaw.Unit/4 {
			t.Errorf("a piece was pushed to %v from its home", off)
		}
	}
}

// covers reports whether one piece lies over the middle of another.
func covers(state jigsaw.State, upper, lower int) bool {
	grid := state.Grid()
	middle := grid.Home(lower).Min.Add(grid.Cell.Div(2)).Add(state.Offset(lower))
	return middle.In(grid.Home(upper).Add(state.Offset(upper)))
}

func TestEveryCutIsSolvedFromAnyMessInWhichNoPieceIsLost(t *testing.T) {
	eachDeal(t, 24, func(state jigsaw.State, seed uint64) {
		random := game.Rand(seed)
		table := state.Grid().Frame().Inset(-jigsaw.Unit * random.IntN(3))
		for i := 0; i < 2*state.Grid().Count() && state.Outcome() == game.Playing; i++ {
			before, _ := state.Progress()
			state = applied(t, state, state.Drop(anyDrop(state, random, table)))
			if done, _ := state.Progress(); done < before {
				t.Fatalf("seed %d: a group came apart", seed)
			}
			loose := state.Loose()
			for i, group := range loose {
				above := slices.Concat(loose[i+1:]...)
				isSeen := func(piece int) bool {
					return !slices.ContainsFunc(above, func(upper int) bool { return covers(state, upper, piece) })
				}
				if !slices.ContainsFunc(group, isSeen) {
					t.Fatalf("seed %d: %v is buried", seed, group)
				}
				if cell := state.Grid().Home(group[0]).Add(state.Offset(group[0])); len(group) == 1 && !cell.In(table) {
					t.Fatalf("seed %d: %v is off the table", seed, group)
				}
			}
		}
		for hints := 0; state.Outcome() == game.Playing; hints++ {
			piece, ok := state.Hint()
			if !ok || hints == state.Grid().Count() {
				t.Fatalf("seed %d: %d hints left %v", seed, hints, state.Loose())
			}
			state = dropped(t, state, piece, random.IntN(2*reach)-reach, random.IntN(2*reach)-reach)
		}
	})
}

func TestHintsBeginAtACornerAndGoAlongTheEdge(t *testing.T) {
	state := sixteen(t)
	for step := range 16 {
		piece, _ := state.Hint()
		if grid := state.Grid(); grid.IsEdge(piece) != (step < 12) || step == 0 && len(grid.Neighbours(piece)) != 2 {
			t.Errorf("hint %d is piece %d", step, piece)
		}
		state = dropped(t, state, piece, 0, 0)
	}
}

func TestASaveStaysSmallAfterThousandsOfDrags(t *testing.T) {
	start := dealt(t, 300, image.Pt(2048, 1536), 1)
	round, random := game.NewRound[jigsaw.State, jigsaw.Move](start), game.Rand(2)
	var latest []jigsaw.State
	for range 3000 {
		drop := anyDrop(round.State(), random, tableOf(start))
		drop.Reach = 5 // or it would be done by then
		latest = append(latest[max(0, len(latest)-99):], round.State())
		if err := round.Play(round.State().Drop(drop)); err != nil {
			t.Fatal(err)
		}
	}
	round.CountHint()
	file, err := json.Marshal(round.Record())
	if err != nil || len(file) > 32<<10 {
		t.Errorf("the save has %d bytes: %v", len(file), err)
	}
	var record jigsaw.Record
	if err := json.Unmarshal(file, &record); err != nil {
		t.Fatal(err)
	}
	resumed, err := game.Resume(record)
	if err != nil || !reflect.DeepEqual(resumed.State(), round.State()) || !reflect.DeepEqual(resumed.History()[0], start) {
		t.Fatalf("it came back as another game: %v", err)
	}
	for undos, earlier := range slices.Backward(latest) {
		if resumed.Undo(); !reflect.DeepEqual(resumed.State(), earlier) {
			t.Fatalf("undoing to %d gave another position", undos)
		}
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	const sound = `{"start":{"columns":2,"rows":2,"cellWidth":4000,"cellHeight":4000,"cut":1,"strip":[1,0,2,3]},"moves":[[{"piece":1,"x":9}]],"cursor":1,"millis":0}`
	read := func(text string) error {
		var record jigsaw.Record
		return errors.Join(json.Unmarshal([]byte(text), &record), record.Validate())
	}
	if err := read(sound); err != nil {
		t.Fatal(err)
	}
	for _, damage := range [][2]string{
		{`"columns":2`, `"columns":3`}, {`"rows":2`, `"rows":-2`}, {`"cellWidth":4000`, `"cellWidth":0`}, {`"cellHeight":4000`, `"cellHeight":9000`},
		{`[1,0,2,3]`, `[1,1,2,3]`}, {`"piece":1`, `"piece":4`}, {`"piece":1`, `"piece":-1`}, {`"x":9`, `"x":2000000000`},
		{`"x":9`, `"x":9,"toStrip":true`}, {`"x":9}`, `"x":9},{"piece":1}`},
	} {
		if read(strings.Replace(sound, damage[0], damage[1], 1)) == nil {
			t.Errorf("%s was taken", damage[1])
		}
	}
}

func TestOnlyHelpCostsStars(t *testing.T) {
	for _, c := range []struct{ pieces, hints, stars int }{{4, 0, 3}, {4, 1, 2}, {4, 4, 1}, {300, 12, 3}, {300, 13, 2}, {300, 300, 1}} {
		round := game.NewRound[jigsaw.State, jigsaw.Move](dealt(t, c.pieces, image.Pt(400, 300), 1))
		round.Hints = c.hints
		if stars := round.Result().Stars(); stars != c.stars {
			t.Errorf("%+v won %d", c, stars)
		}
	}
}

func BenchmarkDropOnACrowdedTable(b *testing.B) {
	state, random := dealt(b, 300, image.Pt(2048, 1536), 1), game.Rand(1)
	for range 600 {
		state = applied(b, state, state.Drop(anyDrop(state, random, tableOf(state))))
	}
	for b.Loop() {
		applied(b, state, state.Drop(anyDrop(state, random, tableOf(state))))
	}
}
