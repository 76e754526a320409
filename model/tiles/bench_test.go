package tiles

import (
	"context"
	"slices"
	"testing"
	"time"

	"picnic/model/game"
)

func BenchmarkDeal(b *testing.B) {
	outlined := largest()
	outlined.Outline = Heart()
	for _, l := range []namedLevel{{Name: "sheep", Level: builtIn(b, "sheep")}, {Name: "largest", Level: largest()}, {Name: "largest-heart", Level: outlined}} {
		b.Run(l.Name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				deal(b, l.Level, seed)
			}
		})
	}
}

// onSheep times something that the screen does in the middle of a game.
func onSheep(b *testing.B, do func(State)) {
	s := deal(b, builtIn(b, "sheep"), 1)
	s = play(b, s, picks(s.proof[:30]...)...)
	for b.Loop() {
		do(s)
	}
}

func BenchmarkPickAndListFree(b *testing.B) {
	onSheep(b, func(s State) { pickable(play(b, s, Pick(s.proof[30]))) })
}

func BenchmarkHintOnTheProof(b *testing.B) {
	onSheep(b, func(s State) { Solve(b.Context(), s) })
}

func BenchmarkRate(b *testing.B) {
	level := builtIn(b, "sheep")
	for b.Loop() {
		_, err := level.Rate(b.Context(), FullRating, nil)
		check(b, err)
	}
}

// BenchmarkHintAfterStraying asks for a hint after up to 40 casual picks.
func BenchmarkHintAfterStraying(b *testing.B) {
	level, random := builtIn(b, "sheep"), game.Rand(1)
	var positions []State
	for len(positions) < 200 {
		s := deal(b, level, random.Uint64())
		for i := random.IntN(40); i >= 0 && s.Outcome() == game.Playing; i-- {
			s = play(b, s, casualPick(s, random))
		}
		if s.Outcome() == game.Playing {
			positions = append(positions, s)
		}
	}
	race(b, positions, Solve)
}

// BenchmarkSolve sets the solver beside the baseline, with a second a deal, on
// the web game's deals and on Picnic's heaps with their kinds mixed at random.
func BenchmarkSolve(b *testing.B) {
	baseline := func(ctx context.Context, s State) Answer {
		if moves := plainBeam(ctx, s); moves != nil {
			return Answer{Win, moves}
		}
		return Answer{Verdict: Unknown}
	}
	both := func(b *testing.B, deals []State) {
		b.Run("picnic", func(b *testing.B) { race(b, deals, Solve) })
		b.Run("baseline", func(b *testing.B) { race(b, deals, baseline) })
	}
	for _, name := range six {
		b.Run("web/"+name, func(b *testing.B) { both(b, webDeals(b, name)) })
		b.Run("mixed/"+name, func(b *testing.B) {
			deals, level, random := make([]State, 50), builtIn(b, name), game.Rand(7)
			for i := range deals {
				deals[i] = unchecked(deal(b, level, random.Uint64()), random)
			}
			both(b, deals)
		})
	}
}

// race reports how many positions a solver settles, and its median time over
// all of them. Every win is played through.
func race(b *testing.B, positions []State, solve func(context.Context, State) Answer) {
	var times []time.Duration
	verdicts := map[Verdict]float64{}
	for b.Loop() {
		for _, s := range positions {
			ctx, cancel := context.WithTimeout(b.Context(), DefaultBudget)
			start := time.Now()
			answer := solve(ctx, s)
			times = append(times, time.Since(start))
			cancel()
			verdicts[answer.Verdict]++
			if answer.Verdict == Win {
				mustWin(b, s, answer.Moves)
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(100*verdicts[Win]/float64(len(times)), "%won")
	b.ReportMetric(100*verdicts[Lost]/float64(len(times)), "%proved-lost")
}
