package solver

// The weights of a position's score. They were fitted by self-play on deals
// with their kinds in random order. They steer the search and prove nothing.
const (
	perFree = 42 // for each tile that can be picked
	perNear = 28 // for each tile under free ones only
	inSight = 8  // for a kind not in the tray with a whole set free or near

	// For a kind in the tray:
	unfinishable = -48 // if its free tiles do not finish the set
	perUnseen    = -36 // for each missing tile that is not even near
	perChoice    = 15  // for each free tile more than the set needs
)

// countCap is where more free or near tiles of one kind stop counting.
const countCap = 7

// kindScores scores one kind by how many of it are held, free and near. Its
// sides are powers of two, which makes looking up quick.
type kindScores [countCap + 1][countCap + 1][countCap + 1]int32

func newKindScores(match int) *kindScores {
	var scores kindScores
	for held := range match {
		for free := range countCap + 1 {
			for near := range countCap + 1 {
				short := match - held - free
				score := perFree*free + perNear*near
				switch {
				case held > 0 && short > 0:
					score += unfinishable + perUnseen*max(0, short-near)
				case held > 0:
					score += perChoice * -short
				case short <= near:
					score += inSight
				}
				scores[held][free][near] = int32(score)
			}
		}
	}
	return &scores
}

func (scores *kindScores) of(t tally) int32 {
	return scores[t.held&countCap][min(t.free, countCap)][min(t.near, countCap)]
}
