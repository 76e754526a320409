package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Ticks are the things that a person has ticked. The zero value has none.
type Ticks[T comparable] struct {
	// OnChanged is called when any is ticked or unticked. It may be nil.
	OnChanged func()

	order    []T
	isTicked map[T]bool
}

// All returns them in the order that they were ticked.
func (t *Ticks[T]) All() []T { return slices.Clone(t.order) }

// Tick adds things.
func (t *Ticks[T]) Tick(things ...T) {
	if t.isTicked == nil {
		t.isTicked = map[T]bool{}
	}
	for _, thing := range things {
		if !t.isTicked[thing] {
			t.isTicked[thing] = true
			t.order = append(t.order, thing)
		}
	}
	call(t.OnChanged)
}

// Untick takes things away.
func (t *Ticks[T]) Untick(things ...T) {
	for _, thing := range things {
		delete(t.isTicked, thing)
	}
	t.order = slices.DeleteFunc(t.order, func(thing T) bool { return !t.isTicked[thing] })
	call(t.OnChanged)
}

// Cell makes a tap on a cell tick or untick a thing, and returns the cell.
func (t *Ticks[T]) Cell(thing T, cell *look.Tappable) *look.Tappable {
	cell.Selected = t.isTicked[thing]
	cell.OnTapped = func() {
		cell.SetSelected(!t.isTicked[thing])
		if cell.Selected {
			t.Tick(thing)
		} else {
			t.Untick(thing)
		}
	}
	return cell
}

// AllButton returns a button that ticks all that is offered or, if all is ticked, none.
// It calls changed to have the cells built again.
func (t *Ticks[T]) AllButton(offered func() []T, changed func()) *look.Button {
	return look.NewButton(i18n.T("Tick all or none"), "", func() {
		all := offered()
		if slices.ContainsFunc(all, func(thing T) bool { return !t.isTicked[thing] }) {
			t.Tick(all...)
		} else {
			t.Untick(all...)
		}
		changed()
	})
}

// Picks is a sheet in which things are added: one with a tap, or several by ticking them.
type Picks[T comparable] struct {
	Ticks[T]
	sheets   *Sheets
	several  bool
	chosen   func([]T)
	finished bool
	sheet    *Sheet
	done     *look.Button
}

// NewPicks returns a choice with nothing ticked.
func NewPicks[T comparable](sheets *Sheets, several bool, chosen func([]T)) *Picks[T] {
	p := &Picks[T]{sheets: sheets, several: several, chosen: chosen}
	p.done = look.NewButton("", paint.IconCheck, p.Finish).As(look.Filled)
	p.OnChanged = p.followTicks
	p.followTicks()
	return p
}

// Open shows the sheet, with any buttons of its own before the one that ends it.
func (p *Picks[T]) Open(title string, content fyne.CanvasObject, buttons ...fyne.CanvasObject) *Sheet {
	if p.several {
		buttons = append(buttons, p.done)
	}
	p.sheet = p.sheets.Open(title, content, buttons...)
	return p.sheet
}

// Finish passes the choice on, once.
func (p *Picks[T]) Finish() {
	if !p.finished {
		p.finished = true
		p.sheet.Close()
		p.chosen(p.All())
	}
}

func (p *Picks[T]) followTicks() {
	count := len(p.order)
	if !p.several && count > 0 {
		p.Finish()
	}
	p.done.Label = i18n.T("Add %d", count)
	if count == 0 {
		p.done.Label = i18n.T("Add")
	}
	p.done.SetEnabled(count > 0)
	p.done.Refresh()
}
