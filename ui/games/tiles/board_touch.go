package tiles

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/tiles"
	"picnic/ui/board"
	"picnic/ui/look"
)

// askForTile makes the next tap choose a tile of the tray or, with alsoFree, any that can be
// picked. A tap elsewhere gives that up, and so does a nil chosen.
func (t *Board) askForTile(alsoFree bool, chosen func(id int)) {
	if t.choosing != nil || chosen != nil {
		t.choosing, t.offersFree = chosen, alsoFree
		t.Refresh()
	}
}

// Targets returns the tiles that can be picked, topmost first.
func (t *Board) Targets() (targets []board.Target) {
	if t.layout.cell == 0 {
		return nil
	}
	for id := t.state.Count() - 1; id >= 0; id-- {
		wanted := t.state.CanPick(id)
		if t.choosing != nil {
			wanted = t.state.Place(id) == tiles.InTray || t.offersFree && t.state.Free(id)
		}
		if !wanted {
			continue
		}
		if place := t.place(t.state, id); !place.Empty() {
			targets = append(targets, board.Target{ID: id, Box: board.Points(place)})
		}
	}
	if _, paged := t.spareKinds(t.state); paged {
		targets = append(targets, board.Target{ID: moreSpare, Box: board.Points(t.layout.lastSpare())})
	}
	return targets
}

func (t *Board) press(at fyne.Position) {
	const doubleTap = 280 * time.Millisecond
	if t.Preview {
		t.Edit(t.shownTileAt(at))
		return
	}
	moved := at.Subtract(t.lastPick.at)
	if time.Since(t.lastPick.when) < doubleTap && max(moved.X, -moved.X, moved.Y, -moved.Y) < look.Slop {
		return // the second half of a double tap would take the tile beneath
	}
	t.Touched()
	target, covered := board.TargetAt(t.Targets(), at, 0), t.heapTileAt(at)
	if target == board.Nowhere && covered == board.Nowhere { // a tap just beside a free tile is meant for it
		target = board.TargetAt(t.Targets(), at, 6)
	}
	switch {
	case target != board.Nowhere:
		if target != moreSpare {
			t.lastPick.at, t.lastPick.when = at, time.Now()
		}
		t.choose(target)
	case t.choosing != nil:
		t.OnGivenUp()
	case covered != board.Nowhere:
		t.wiggle(covered)
		t.OnMiss()
	}
}

// heapTileAt returns the topmost tile of the heap under a point.
func (t *Board) heapTileAt(at fyne.Position) int {
	for id := unpeeled(t.state, t.peeled) - 1; id >= 0 && t.layout.cell > 0; id-- {
		if t.state.Place(id) == tiles.InHeap && t.Where(id).Holds(at) {
			return id
		}
	}
	return board.Nowhere
}

func (t *Board) shownTileAt(at fyne.Position) int {
	if id := t.heapTileAt(at); id != board.Nowhere {
		return id
	}
	return board.TargetAt(t.Targets(), at, 0)
}

func (t *Board) choose(id int) {
	t.Cursor = id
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
