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
// seven tiles. A digit says how many steps high the heap is there.
type plan struct {
	name Pattern
	rows string
	// small is the same for four rows of four, which are too few to pick from those.
	small string
}

var plans = []plan{
	{"pyramid", "1111 1222 1233 1234 1233 1222 1111", "11 12 12 11"},
	{"diamond", "0001 0112 0123 1234 0123 0112 0001", "01 12 12 01"},
	{"turtle", "1001 0111 0122 0123 0122 0111 1100", "10 12 12 11"},
	{"cross", "0011 0012 1123 1234 1123 0012 0011", "01 12 12 01"},
	{"courtyard", "2211 2211 1100 1100 1100 2211 2211", "21 10 10 21"},
	{"towers", "3200 2200 0011 0012 0011 2200 3200", "20 11 11 20"},
	{"twins", "1100 1210 2310 2310 2310 1210 1100", "10 21 21 11"},
	{"hourglass", "1223 0122 0012 0002 0012 0122 1223", "12 01 01 12"},
	{"butterfly", "2100 3210 2211 0112 1211 2210 1100", "20 21 11 10"},
	{"stairs", "0033 0033 0222 0222 1111 1111 1111", "02 02 11 11"},
	{"tree", "0001 0012 0122 0123 1122 1111 0001", "01 12 11 01"},
	{"bridge", "2100 2100 2222 3233 2222 2100 2100", "10 22 22 10"},
	{"crown", "2002 2002 1112 1122 1222 1222 1111", "20 11 12 11"},
	{"basket", "0111 1000 1000 2222 1233 1222 0111", "01 10 22 01"},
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

// plans returns those that a heap of the pattern may follow.
func (p Pattern) plans() []plan {
	return slices.DeleteFunc(slices.Clone(plans), func(other plan) bool { return p != AnyPattern && p != other.name })
}

// patternSite takes a plan that holds the heap in so many layers, as wide as suits them.
func (l Level) patternSite(depth int, random *rand.Rand) site {
	size := l.heapSize()
	roomy := slices.DeleteFunc(l.Pattern.plans(), func(p plan) bool { return depth*p.ground(mostAcross) < size })
	p := roomy[random.IntN(len(roomy))]
	across := mostAcross
	switch {
	case l.Total() <= fewTiles/3:
		across = 4
	case l.Total() <= fewTiles:
		across = 5
	}
	widest := min(size*5/(2*depth), size-leastLayer*(depth-1)) // on more ground, the rest would be a thin tower
	for across > fewestAcross && p.ground(across) > widest {
		across--
	}
	for depth*p.ground(across) < size {
		across++
	}
	return p.site(across)
}

// The fewest and the most tiles across a pattern.
const fewestAcross, mostAcross = 4, 7

// patternAxis is twice the corner of a tile in the middle of a pattern.
const patternAxis = 20

// site sets out the plan at so many tiles across.
func (p plan) site(across int) site {
	var rows []spot
	var heights [Grid * Grid]int
	for row := range across {
		for column := range across {
			if steps := p.steps(across, column, row); steps > 0 {
				at := spot{cornerOf(column, across), cornerOf(row, across)}
				rows = append(rows, at)
				for _, cell := range at.cells() {
					heights[cell] = steps
				}
			}
		}
	}
	underCorners := func(at spot) int {
		const last = TileSize - 1
		first := int(at.y)*Grid + int(at.x)
		return heights[first] + heights[first+last] + heights[first+last*Grid] + heights[first+last*Grid+last]
	}
	return site{axis: patternAxis, rows: rows, height: underCorners}
}

// ground counts the tiles of the plan's lowest layer.
func (p plan) ground(across int) (count int) {
	for i := range across * across {
		count += min(1, p.steps(across, i%across, i/across))
	}
	return count
}

// steps returns the plan's digit for a tile of so many across.
func (p plan) steps(across, column, row int) int {
	column = min(column, across-1-column)
	if across == fewestAcross {
		return int(p.small[3*row+column] - '0')
	}
	// These of the plan's seven rows or columns stand for fewer.
	kept := [...][mostAcross]int{5: {0, 2, 3, 4, 6}, 6: {0, 2, 3, 3, 4, 6}, 7: {0, 1, 2, 3, 4, 5, 6}}[across]
	return int(p.rows[5*kept[row]+kept[column]] - '0')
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
