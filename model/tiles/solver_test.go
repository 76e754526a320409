package tiles

import (
	"context"
	"math/rand/v2"
	"testing"

	"picnic/model/game"
)

func TestVerdictsAgreeWithExhaustiveSearch(t *testing.T) {
	random, verdicts := game.Rand(1), map[Verdict]int{}
	for range 2000 {
		s := boardOf(33, random)
		for range random.IntN(5) { // into the game, with spare tiles and a reach
			move := Reach()
			if free := pickable(s); len(free) > 0 && random.IntN(4) > 0 {
				move = Pick(oneOf(random, free))
			} else if len(s.tray) > 0 && random.IntN(2) > 0 {
				move = PutBack(oneOf(random, s.tray))
			}
			s, _ = s.Apply(move)
		}
		answer, want := Solve(patient(t), s), Lost
		if winnable(s, map[string]bool{}) {
			want = Win
			mustWin(t, s, answer.Moves)
		}
		if answer.Verdict != want {
			t.Fatalf("%s, want %s, for %+v on %+v", answer.Verdict, want, s, *s.table)
		}
		verdicts[want]++
	}
	if min(verdicts[Win], verdicts[Lost]) < 300 {
		t.Errorf("the boards are one-sided: %v", verdicts)
	}
}

func TestANarrowSearchNeverCallsAWinnableDealLost(t *testing.T) {
	level, gaveUp := builtIn(t, "sheep"), 0
	level.Kindness, level.Layers = MinKindness, 2*level.Layers
	for seed := range uint64(20) {
		s := deal(t, level, seed)
		switch _, verdict := s.position(worthByDepth(s)).Search(t.Context(), 8); verdict {
		case Lost:
			t.Errorf("seed %d is called lost", seed)
		case Unknown:
			gaveUp++
		}
	}
	if gaveUp == 0 {
		t.Error("no deal was too hard for the narrow search")
	}
}

func TestSolvesTheWebGamesDeals(t *testing.T) {
	for _, name := range six[:5] {
		for _, s := range webDeals(t, name) {
			mustWin(t, s, Solve(patient(t), s).Moves)
		}
	}
}

func cancelled() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

func TestTheSolutionCanBeShownWithoutSearching(t *testing.T) {
	for _, level := range ladder(t) {
		s := deal(t, level.Level, 5)
		moves := Solve(cancelled(), s).Moves
		mustWin(t, s, moves)
		s = play(t, s, moves[:len(moves)/2]...)
		mustWin(t, s, Solve(cancelled(), s).Moves)
	}
}

func TestACancelledSearchSaysUnknown(t *testing.T) {
	s := unchecked(deal(t, builtIn(t, "easy"), 1), game.Rand(1))
	if answer := Solve(cancelled(), s); answer.Verdict != Unknown || answer.Moves != nil {
		t.Errorf("got %+v", answer)
	}
}

// casualPick plays one move as the casual player would.
func casualPick(s State, random *rand.Rand) Move {
	free, held := pickable(s), s.countKinds(InTray)
	choices, _ := s.casualChoices(nil, free, &held, s.TraySize()-len(s.tray))
	return Pick(free[oneOf(random, choices)])
}

func TestHintsLeadAStrayPlayerToTheWin(t *testing.T) {
	level, random, rescued := builtIn(t, "sheep"), game.Rand(2), 0
	const games = 10
	for seed := range uint64(games) {
		s := deal(t, level, seed)
		for i := 0; i < 12 && s.Outcome() == game.Playing; i++ {
			s = play(t, s, casualPick(s, random))
		}
		var adviser Adviser
		if adviser.Solve(patient(t), s).Verdict != Win {
			continue
		}
		rescued++
		for s.Outcome() != game.Won { // with no time to search again
			answer := adviser.Solve(cancelled(), s)
			if answer.Verdict != Win {
				t.Fatalf("seed %d: the hints ran out with %d tiles left", seed, s.Left())
			}
			s = play(t, s, answer.Moves[0])
		}
	}
	if rescued < games-1 {
		t.Errorf("%d of %d games got hints", rescued, games)
	}
}

func TestHintsWinAnyGameWithNoLosing(t *testing.T) {
	random, spills := game.Rand(3), 0
	for i := range 300 {
		s, ctx := smallBoard(random), oneOf(random, []context.Context{patient(t), cancelled()})
		s.table.noLosing = true
		for range random.IntN(s.Count()) {
			s = play(t, s, Pick(oneOf(random, pickable(s))))
		}
		spills += min(1, len(s.spare))
		var adviser Adviser
		for hints := 0; s.Outcome() != game.Won; hints++ {
			answer := adviser.Solve(ctx, s)
			mustWin(t, s, answer.Moves)
			s = play(t, s, answer.Moves[0])
			if hints > 3*s.Count() {
				t.Fatalf("board %d: the hints go round in circles", i)
			}
		}
	}
	if spills == 0 {
		t.Error("no tray ever spilled")
	}
}

func TestLastWinnableAgreesWithExhaustiveSearch(t *testing.T) {
	random := game.Rand(4)
	for range 300 {
		round, want := game.NewRound[State, Move](smallBoard(random)), -1
		for round.State().Outcome() == game.Playing {
			s := round.State()
			move := Pick(oneOf(random, pickable(s)))
			if len(s.tray) > 0 && random.IntN(6) == 0 {
				move = PutBack(s.tray[0])
			}
			check(t, round.Play(move))
		}
		for i, s := range round.History() {
			if winnable(s, map[string]bool{}) {
				want = i
			}
		}
		if got := new(Adviser).LastWinnable(patient(t), round.History()); got != want {
			t.Fatalf("position %d, want %d", got, want)
		}
	}
}

func TestAFullTrayCanBeUndoneRewoundOrRetried(t *testing.T) {
	level, random := builtIn(t, "sheep"), game.Rand(6)
	round := game.NewRound[State, Move](deal(t, level, 6))
	for round.State().Outcome() == game.Playing {
		check(t, round.Play(Pick(oneOf(random, pickable(round.State())))))
	}
	if lost := round.State(); lost.Outcome() != game.Lost || len(lost.onBoard()) != lost.Count()-round.Played() {
		t.Fatal("want a lost game with its board still there")
	}
	if new(Adviser).LastWinnable(cancelled(), round.History()) < 0 {
		t.Error("with no time, even the deal is not known to be winnable")
	}
	var adviser Adviser
	last := adviser.LastWinnable(patient(t), round.History())
	round.Undo()
	if round.State().Outcome() != game.Playing {
		t.Error("undo does not bring the game back")
	}
	round.Rewind(last)
	mustWin(t, round.State(), adviser.Solve(cancelled(), round.State()).Moves)
	if view(round.History()[0]) != view(deal(t, level, 6)) {
		t.Error("the same seed gives another deal")
	}
}
