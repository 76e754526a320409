package tiles

import (
	"math/rand/v2"
	"slices"

	"picnic/model/problem"
)

// Pattern names the way that a heap is built.
type Pattern string

const (
	// Spilled is the random heap.
	Spilled Pattern = ""
	// AnyPattern builds each deal in another of the patterns.
	AnyPattern Pattern = "any"
)

// plan is a pattern as seen from above: the left half and the middle of seven rows of
// seven tiles. A digit says how many tiers stand there.
type plan struct {
	name Pattern
	rows string
}

var plans = []plan{
	{"pyramid", "1111 1222 1233 1234 1233 1222 1111"},
	{"diamond", "0001 0112 0123 1234 0123 0112 0001"},
	{"turtle", "1001 0111 0122 0123 0122 0111 1100"},
	{"cross", "0011 0012 1123 1234 1123 0012 0011"},
	{"courtyard", "2211 2211 1100 1100 1100 2211 2211"},
	{"towers", "3200 2200 0011 0012 0011 2200 3200"},
	{"twins", "1100 1210 2310 2310 2310 1210 1100"},
	{"hourglass", "1223 0122 0012 0002 0012 0122 1223"},
	{"butterfly", "2100 3210 2211 0112 1211 2210 1100"},
	{"stairs", "0033 0033 0222 0222 1111 1111 1111"},
	{"tree", "0001 0012 0122 0123 1122 1111 0001"},
	{"bridge", "2100 2100 2222 3233 2222 2100 2100"},
	{"crown", "2002 2002 1112 1122 1222 1222 1111"},
	{"basket", "0111 1000 1000 2222 1233 1222 0111"},
}

// Patterns returns every way to build a heap.
func Patterns() []Pattern {
	var names []Pattern
	for _, p := range plans {
		names = append(names, p.name)
	}
	return names
}

func (p Pattern) validate() error {
	if p != Spilled && p != AnyPattern && !slices.Contains(Patterns(), p) {
		return problem.In("pattern", "Picnic has no pattern called “%.30s”. Leave it out for a random heap.", string(p))
	}
	return nil
}

func (p Pattern) plan(random *rand.Rand) plan {
	if p == AnyPattern {
		return plans[random.IntN(len(plans))]
	}
	return plans[slices.Index(Patterns(), p)]
}

// The fewest and the most tiles across a pattern.
const fewestAcross, mostAcross = 3, 7

// patternAxis is twice the corner of a tile in the middle of a pattern.
const patternAxis = 20

// tier returns the tiles of one of a plan's tiers, counted from 0, at so many across.
func (p plan) tier(across, number int) []spot {
	var spots []spot
	for row := range across {
		for column := range across {
			half := mostAcross / 2
			x := half - abs(sampleAt(column, across))
			y := half + sampleAt(row, across)
			if int(p.rows[5*y+x]-'0') > number {
				spots = append(spots, spot{cornerOf(column, across), cornerOf(row, across)})
			}
		}
	}
	return spots
}

// sampleAt returns the plan's row or column, from -3 to 3, that stands for one of fewer.
func sampleAt(i, across int) int {
	return [...][mostAcross]int{3: {-3, 0, 3}, 4: {-3, -1, 1, 3}, 5: {-3, -1, 0, 1, 3}, 6: {-3, -2, -1, 1, 2, 3}, 7: {-3, -2, -1, 0, 1, 2, 3}}[across][i]
}

// cornerOf places a row or a column. An even number of them leave a cell free in the
// middle, so that a tile can lie evenly across that.
func cornerOf(i, across int) int8 {
	fromMiddle := 2*i - (across - 1) // in half tiles
	cells := (TileSize*abs(fromMiddle) + 1) / 2
	if fromMiddle < 0 {
		cells = -cells
	}
	return int8(patternAxis/2 + cells)
}

func abs[T int | int8](n T) T { return max(n, -n) }
