package board

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/tiles"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Choose makes the next tap choose a tile of the tray or, with alsoFree, any that can be
// picked. A tap elsewhere gives that up, and so does a nil chosen.
func (t *Tiles) Choose(alsoFree bool, chosen func(id int)) {
	if t.choosing == nil && chosen == nil {
		return
	}
	t.choosing = chosen
	t.offered = func(id int) bool { return t.state.Place(id) == tiles.InTray || alsoFree && t.state.Free(id) }
	t.Refresh()
}

// Targets returns the tiles that can be picked, topmost first.
func (t *Tiles) Targets() (targets []Target) {
	if t.layout.cell == 0 {
		return nil
	}
	for id := t.state.Count() - 1; id >= 0; id-- {
		wanted := t.state.CanPick(id)
		if t.choosing != nil {
			wanted = t.offered(id)
		}
		if !wanted {
			continue
		}
		if place := t.place(t.state, id); !place.Empty() {
			targets = append(targets, Target{id, points(place)})
		}
	}
	if _, paged := t.spareKinds(t.state); paged {
		targets = append(targets, Target{moreSpare, points(t.layout.lastSpare())})
	}
	return targets
}

func (t *Tiles) press(at fyne.Position) {
	const doubleTap = 280 * time.Millisecond
	if t.Preview {
		t.edit(t.shownTileAt(at))
		return
	}
	moved := at.Subtract(t.lastPick.at)
	if time.Since(t.lastPick.when) < doubleTap && max(moved.X, -moved.X, moved.Y, -moved.Y) < look.Slop {
		return // the second half of a double tap would take the tile beneath
	}
	t.touched()
	target, covered := t.targetAt(at, 0), t.heapTileAt(at)
	if target == nowhere && covered == nowhere { // a tap just beside a free tile is meant for it
		target = t.targetAt(at, 6)
	}
	switch {
	case target != nowhere:
		if target != moreSpare {
			t.lastPick.at, t.lastPick.when = at, time.Now()
		}
		t.choose(target)
	case t.choosing != nil:
		t.OnGivenUp()
	case covered != nowhere:
		t.Wiggle(covered)
		t.OnMiss()
	}
}

func (t *Tiles) targetAt(at fyne.Position, reach float32) int {
	for _, target := range t.Targets() {
		if target.Grown(reach).Holds(at) {
			return target.ID
		}
	}
	return nowhere
}

// heapTileAt returns the topmost tile of the heap under a point.
func (t *Tiles) heapTileAt(at fyne.Position) int {
	for id := paint.Unpeeled(t.state, t.peeled) - 1; id >= 0 && t.layout.cell > 0; id-- {
		if t.state.Place(id) == tiles.InHeap && t.Where(id).Holds(at) {
			return id
		}
	}
	return nowhere
}

func (t *Tiles) shownTileAt(at fyne.Position) int {
	if id := t.heapTileAt(at); id != nowhere {
		return id
	}
	return t.targetAt(at, 0)
}

func (t *Tiles) choose(id int) {
	t.cursor = id
	switch {
	case id == moreSpare:
		t.sparePage++
		t.redraw()
	case t.choosing != nil:
		t.choosing(id)
	default:
		t.OnPick(id)
	}
}
