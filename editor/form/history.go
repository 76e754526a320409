package form

import (
	"picnic/model"
)

// history is a level with its steps of undo. The level is a value: each edit makes
// a new one, so undo is a list of them, and background work can read one safely.
type history struct {
	level          model.Preset
	earlier, later []model.Preset
	lastControl    string // the control whose changes make one step of undo
}

// push makes a level the newest. Changes in a row from one named control are one step.
func (h *history) push(control string, next model.Preset) {
	if control == "" || control != h.lastControl {
		h.earlier = append(h.earlier, h.level)
	}
	h.level, h.later, h.lastControl = next, nil, control
}

func (h *history) back() bool    { return h.step(&h.earlier, &h.later) }
func (h *history) forward() bool { return h.step(&h.later, &h.earlier) }

// step reports whether there was a step to take.
func (h *history) step(from, to *[]model.Preset) bool {
	if len(*from) == 0 {
		return false
	}
	last := len(*from) - 1
	next := (*from)[last]
	next.ID, next.Revision = h.level.ID, h.level.Revision // it may have been saved since
	*from = (*from)[:last]
	*to = append(*to, h.level)
	h.level, h.lastControl = next, ""
	return true
}
