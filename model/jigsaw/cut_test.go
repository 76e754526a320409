package jigsaw_test

import (
	"fmt"
	"hash/crc32"
	"image"
	"math"
	"testing"

	"picnic/model/game"
	"picnic/model/jigsaw"
	"picnic/model/photo"
)

var scene = photo.Ref{ID: "scene-farm"}

func dealt(t testing.TB, pieces int, picture image.Point, seed uint64) jigsaw.State {
	t.Helper()
	state, err := jigsaw.Level{Photo: scene}.WithPieces(pieces, picture).Deal(seed, picture)
	if err != nil || state.Validate() != nil {
		t.Fatal(err, state.Validate())
	}
	return state
}

// eachDeal tries jigsaws of every size, in pictures from tall to wide.
func eachDeal(t *testing.T, count int, check func(state jigsaw.State, seed uint64)) {
	for seed := range uint64(count) {
		random := game.Rand(seed)
		pieces := []int{jigsaw.MinPieces, jigsaw.MaxPieces, 4 + random.IntN(30), 4 + random.IntN(297)}[min(3, seed%8)]
		check(dealt(t, pieces, image.Pt(300+random.IntN(1749), 300+random.IntN(1749)), seed), seed)
	}
}

type segment [2]image.Point

func segments(outline []image.Point) (all []segment) {
	for i, point := range outline {
		all = append(all, segment{point, outline[(i+1)%len(outline)]})
	}
	return all
}

func cross(a, b image.Point) int64 { return int64(a.X)*int64(b.Y) - int64(a.Y)*int64(b.X) }

func (s segment) crosses(other segment) bool {
	parts := func(line, ends segment) bool {
		way := line[1].Sub(line[0])
		return cross(way, ends[0].Sub(line[0]))*cross(way, ends[1].Sub(line[0])) < 0
	}
	return parts(s, other) && parts(other, s)
}

// Outlines that never cross themselves, all run clockwise, and whose lines cancel but for
// the frame's, go round each point of the frame exactly once.
func TestThePiecesCoverThePictureExactly(t *testing.T) {
	eachDeal(t, 16, func(state jigsaw.State, seed uint64) {
		cut, frame := state.Cut(), state.Grid().Frame()
		unmatched, total := map[segment]bool{}, int64(0)
		for piece := range cut.Count() {
			lines, area := segments(cut.Outline(piece)), int64(0)
			for i, line := range lines {
				area += cross(line[0], line[1])
				if back := (segment{line[1], line[0]}); unmatched[back] {
					delete(unmatched, back)
				} else {
					unmatched[line] = true
				}
				for _, other := range lines[:i] {
					if line.crosses(other) {
						t.Fatalf("seed %d: piece %d crosses itself at %v", seed, piece, line)
					}
				}
				if !line[0].In(cut.Home(piece).Inset(-jigsaw.Overhang)) {
					t.Fatalf("seed %d: piece %d reaches from %v to %v", seed, piece, cut.Home(piece), line[0])
				}
			}
			if total += area; area <= 0 {
				t.Fatalf("seed %d: piece %d is inside out", seed, piece)
			}
		}
		for line := range unmatched {
			a, b := line[0], line[1]
			isOnFrame := a.X == b.X && (a.X == 0 || a.X == frame.Max.X) || a.Y == b.Y && (a.Y == 0 || a.Y == frame.Max.Y)
			if !isOnFrame {
				t.Fatalf("seed %d: only one piece has %v", seed, line)
			}
		}
		if want := 2 * int64(frame.Dx()) * int64(frame.Dy()); total != want {
			t.Errorf("seed %d: the pieces cover %d of %d", seed, total, want)
		}
	})
}

func TestNoTwoPiecesAreAlike(t *testing.T) {
	const visible = jigsaw.Unit / 25
	eachDeal(t, 16, func(state jigsaw.State, seed uint64) {
		cut := state.Cut()
		var shapes [][]image.Point
		for piece := range cut.Count() {
			shape := cut.Outline(piece)
			for i := range shape {
				shape[i] = shape[i].Sub(cut.Home(piece).Min)
			}
			for other, earlier := range shapes {
				if isAlike(shape, earlier, visible) {
					t.Errorf("seed %d: pieces %d and %d are alike", seed, piece, other)
				}
			}
			shapes = append(shapes, shape)
		}
	})
}

func isAlike(a, b []image.Point, within int) bool {
	for i := range min(len(a), len(b)) {
		if apart := a[i].Sub(b[i]); max(apart.X, -apart.X, apart.Y, -apart.Y) > within {
			return false
		}
	}
	return len(a) == len(b)
}

func TestASeedGivesTheSameCutEverywhere(t *testing.T) {
	state, digest := dealt(t, 300, image.Pt(2048, 1365), 7), crc32.NewIEEE()
	cut := state.Cut()
	for _, piece := range state.Strip() {
		_, _ = fmt.Fprint(digest, cut.Outline(piece))
	}
	if digest.Sum32() != 0x178169b {
		t.Errorf("the cut's digest is %#x", digest.Sum32())
	}
}

func TestTheFrameKeepsThePhotosShape(t *testing.T) {
	for _, picture := range []image.Point{{1000, 1000}, {2048, 1536}, {1152, 2048}, {2048, 1365}, {2048, 300}} {
		for _, level := range (jigsaw.Level{Photo: scene}).Sizes(picture) {
			state, err := level.Deal(1, picture)
			frame := state.Grid().Frame()
			if ratio := float64(frame.Dx()*picture.Y) / float64(frame.Dy()*picture.X); err != nil || math.Abs(ratio-1) > 0.001 {
				t.Errorf("%+v makes %v of %v: %v", level, frame, picture, err)
			}
		}
	}
}

func TestTheUsualSizesOfAPhotoAreExact(t *testing.T) {
	for _, picture := range []image.Point{{2048, 1536}, {1536, 2048}, {2048, 1365}} {
		for _, pieces := range []int{4, 12, 24, 48, 150, 300} {
			if got := dealt(t, pieces, picture, 1).Grid().Count(); got != pieces {
				t.Errorf("%d pieces of %v are %d", pieces, picture, got)
			}
		}
	}
	if got := dealt(t, 4, image.Pt(2048, 1), 1).Grid(); got.Rows != 1 {
		t.Errorf("a line of pixels is cut %+v", got)
	}
}

func BenchmarkCut(b *testing.B) {
	state := dealt(b, 300, image.Pt(2048, 1536), 1)
	for b.Loop() {
		state.Cut()
	}
}
