package tiles

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"

	"picnic/model/game"
)

// view is all that a player can tell of a position.
func view(s State) string {
	return fmt.Sprintf("%v %v ", s.kinds, s.places) + fmt.Sprint(pickable(s), s.Tray(), s.Spare(), s.props, s.Reaching(), s.Peeking())
}

func wantIDs(t *testing.T, what string, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: %v, want %v", what, got, want)
	}
}

// row lays tiles of these kinds side by side, all free.
func row(tray int, kinds ...int) State {
	t := table{traySize: tray, match: 3}
	for i := range kinds {
		t.spots = append(t.spots, spot{int8(i % 8 * TileSize), int8(i / 8 * TileSize)})
	}
	s := newState(t, nil)
	for id, kind := range kinds {
		s.kinds[id] = uint8(kind)
	}
	return s
}

func TestUndoCoversWhatAPickFreed(t *testing.T) {
	round := game.NewRound[State, Move](parse(t, `{"tray":7,"match":3,"tiles":[[0,0,0],[4,0,0],[2,1,0]]}`))
	check(t, round.Play(Pick(2)))
	wantIDs(t, "free after the pick", pickable(round.State()), 0, 1)
	round.Undo()
	wantIDs(t, "free after undo", pickable(round.State()), 2)
}

func TestUndoRestoresEachPositionAcrossAMatchAndAPile(t *testing.T) {
	round := game.NewRound[State, Move](parse(t, `{"tray":7,"match":3,"tiles":[[0,0,1],[1,1,0],[9,9,0],[15,15,1]],"piles":[[0,1]]}`))
	var views []string
	for _, move := range picks(3, 1, 2, 4, 5) {
		views = append(views, view(round.State()))
		check(t, round.Play(move))
	}
	wantIDs(t, "tray", round.State().Tray(), 3, 5)
	for _, want := range slices.Backward(views) {
		round.Undo()
		if view(round.State()) != want {
			t.Errorf("%s, want %s", view(round.State()), want)
		}
	}
}

func TestATileCoversWhatItOverlapsExactStacksIncluded(t *testing.T) {
	for dx := -4; dx <= 4; dx++ {
		for dy := -4; dy <= 4; dy++ {
			s := parse(t, fmt.Sprintf(`{"tray":2,"match":2,"tiles":[[9,9,0],[%d,%d,0]]}`, 9+dx, 9+dy))
			covered := max(dx, -dx, dy, -dy) < 3
			_, err := s.Apply(Pick(0))
			if s.Free(0) == covered || (err != nil) != covered || (s.table.depths[1] == 1) != covered || !s.Free(1) {
				t.Errorf("offset %d,%d: free %t, depth %d, %v", dx, dy, s.Free(0), s.table.depths[1], err)
			}
		}
	}
}

func TestOnlyThePilesFirstTileIsFree(t *testing.T) {
	s := parse(t, `{"tray":7,"match":3,"tiles":[[0,0,0]],"piles":[[1,1,1],[],[0,0]]}`)
	wantIDs(t, "free", pickable(s), 0, 1, 4)
	s = play(t, s, Pick(1), Peek())
	wantIDs(t, "free", pickable(s), 0, 2, 4)
}

func TestTheTrayGroupsMatchesAndFills(t *testing.T) {
	s := play(t, row(4, 0, 1, 0, 0, 1, 1, 2, 2, 2), picks(0, 1, 2)...)
	wantIDs(t, "tray", s.Tray(), 0, 2, 1)
	if matched := play(t, s, Pick(3)); matched.Outcome() != game.Playing || matched.Left() != 6 {
		t.Error("a match in the last place does not save the game")
	}
	lost := play(t, s, Pick(6))
	if _, err := lost.Apply(Pick(3)); lost.Outcome() != game.Lost || err == nil {
		t.Error("a full tray does not end the game")
	}
	s.table.noLosing = true
	spilled := play(t, s, Pick(6))
	wantIDs(t, "spare", spilled.Spare(), 0, 2, 1, 6)
	mustWin(t, spilled, picks(0, 2, 3, 1, 4, 5, 6, 7, 8))
}

func TestDestroyWithSixInTheTray(t *testing.T) {
	s := play(t, row(7, 0, 0, 1, 2, 3, 4, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5), picks(0, 1, 2, 3, 4, 5)...)
	for kind, want := range []int{4, 5, 5, 5, 5, 6} {
		if after := play(t, s, Destroy(kind)); len(after.Tray()) != want || after.Left() != 15 || after.Outcome() != game.Playing {
			t.Errorf("kind %d: tray %v, %d left", kind, after.Tray(), after.Left())
		}
	}
}

func TestDestroyKeepsAPlayerOnTheProof(t *testing.T) {
	level := builtIn(t, "hard")
	level.Kindness = MinKindness
	s := deal(t, level, 1)
	s = play(t, s, picks(s.proof[:20]...)...)
	for kind := range level.Kinds {
		s = play(t, s, Destroy(kind))
		mustWin(t, s, Solve(cancelled(), s).Moves)
	}
}

func TestReachTakesOneCoveredTile(t *testing.T) {
	s := parse(t, `{"tray":7,"match":3,"tiles":[[0,0,0],[2,0,0],[4,0,0],[4,0,1],[4,0,1],[4,0,1]]}`)
	s = play(t, s, Reach(), Pick(1))
	wantIDs(t, "free", pickable(s), 0, 5)
}

func TestMovesThatAreNotAllowed(t *testing.T) {
	level := builtIn(t, "easy")
	s := deal(t, level, 1)
	shuffle, err := s.Shuffle(1)
	check(t, err)
	forged := func(kinds, proof []int) Move { return Move{Prop: PropShuffle, Kinds: kinds, Proof: proof} }
	for _, move := range []Move{
		Pick(-1), Pick(s.Count()), PutBack(0), Destroy(-1), Destroy(level.Kinds), {Prop: "fly"},
		forged(nil, nil), forged(shuffle.Kinds, shuffle.Proof[1:]), forged(shuffle.Kinds, []int{-1}),
		forged(make([]int, s.Count()), shuffle.Proof), forged(slices.Repeat([]int{256}, s.Count()), shuffle.Proof),
	} {
		if _, err := s.Apply(move); err == nil {
			t.Errorf("%+v was allowed", move)
		}
	}
	level.NoProps = true
	s = play(t, deal(t, level, 1), Pick(s.proof[0]))
	for _, move := range []Move{PutBack(s.tray[0]), Destroy(0), Reach(), Peek(), shuffle} {
		if _, err := s.Apply(move); err == nil || s.CanUse(move.Prop) {
			t.Errorf("%s works with props off", move.Prop)
		}
	}
}

// fewestToPutBack tries every part of the tray, with all other tiles free.
func fewestToPutBack(s State) int {
	fewest := len(s.tray)
	for part := range uint(1) << len(s.tray) {
		open := s.clone()
		for i, id := range s.tray {
			if part>>i&1 == 1 {
				open.send(id, InSpare)
			}
		}
		open.sendAll(open.onBoard(), InSpare)
		if Solve(context.Background(), open).Verdict == Win {
			fewest = min(fewest, bits.OnesCount(part))
		}
	}
	return fewest
}

func TestShuffleWinsAndPutsBackTheFewest(t *testing.T) {
	random, putBack := game.Rand(1), 0
	for seed := range uint64(300) {
		s := smallBoard(random)
		for i := random.IntN(s.Count()); i > 0 && s.Outcome() == game.Playing; i-- {
			s = play(t, s, Pick(oneOf(random, pickable(s))))
		}
		move, err := s.Shuffle(seed)
		check(t, err)
		after := play(t, s, move)
		mustWin(t, after, Solve(cancelled(), after).Moves)
		if got, want := len(after.spare), fewestToPutBack(s); got != want {
			t.Fatalf("put back %d of %v, want %d", got, s.tray, want)
		}
		for _, id := range s.tray {
			if after.Kind(id) != s.Kind(id) {
				t.Fatal("a tile of the tray changed its face")
			}
		}
		putBack += len(after.spare)
	}
	if putBack == 0 {
		t.Error("no tray was ever too full")
	}
}

func TestAnyPlayIsSafeUndoableAndSurvivesASave(t *testing.T) {
	random, levels := game.Rand(2), ladder(t)[:7]
	for seed := range uint64(40) {
		round := game.NewRound[State, Move](deal(t, oneOf(random, levels).Level, seed))
		views, props := []string{view(round.State())}, 0
		for round.Played() < 60 && round.State().Outcome() != game.Won {
			s := round.State()
			shuffle, err := s.Shuffle(random.Uint64())
			check(t, err)
			moves := append(picks(pickable(s)...), shuffle)
			for _, id := range s.tray {
				moves = append(moves, Destroy(s.Kind(id)))
			}
			for _, move := range []Move{Reach(), Peek()} {
				if s.CanUse(move.Prop) {
					moves = append(moves, move)
				}
			}
			for _, id := range s.tray {
				moves = append(moves, PutBack(id))
			}
			move := oneOf(random, moves)
			check(t, round.Play(move))
			views = append(views, view(round.State()))
			if after := round.State(); move.Prop != "" {
				props++
				if after.Outcome() == game.Lost || len(after.tray) > len(s.tray) || !after.wholeSets() {
					t.Fatalf("%s did harm: %s", move.Prop, view(after))
				}
			}
		}
		text, err := json.Marshal(round.Record())
		check(t, err)
		var record game.Record[State, Move]
		check(t, json.Unmarshal(text, &record))
		resumed, err := game.Resume(record)
		check(t, err)
		for i, want := range views {
			if view(round.History()[i]) != want || view(resumed.History()[i]) != want {
				t.Fatalf("seed %d: position %d changed", seed, i)
			}
		}
		if spent := resumed.Result().Spent; spent != props {
			t.Errorf("%d props counted, want %d", spent, props)
		}
	}
}
