package solver

import (
	"runtime"
	"testing"

	"picnic/model/lists"
)

func TestTheWidestBeamKeepsToTheMemoryBudget(t *testing.T) {
	const easy, sheep, largest = 72, 486, 2000
	for _, tiles := range []int{easy, sheep, largest} {
		var before, after runtime.MemStats
		space := &searchSpace{ids: lists.Indices(tiles)}
		runtime.ReadMemStats(&before)
		b := beam{searchSpace: space}
		b.reserve(space.widest())
		runtime.ReadMemStats(&after)
		links, offers := 4*tiles*space.widest(), 2*8*offersPerNode*space.widest()
		if used := int(after.TotalAlloc-before.TotalAlloc) + links + offers; used > memoryBudget {
			t.Errorf("%d tiles take %d MB", tiles, used>>20)
		}
	}
}
