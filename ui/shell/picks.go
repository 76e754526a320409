package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Picks is a sheet in which things are chosen: one with a tap, or several by ticking them.
type Picks[T comparable] struct {
	app      *App
	several  bool
	chosen   func([]T)
	ticked   []T // in order
	isTicked map[T]bool
	finished bool
	sheet    *Sheet
	done     *look.Button
}

// NewPicks returns a choice with nothing ticked.
func NewPicks[T comparable](app *App, several bool, chosen func([]T)) *Picks[T] {
	p := &Picks[T]{app: app, several: several, chosen: chosen, isTicked: map[T]bool{}}
	p.done = look.NewButton("", paint.IconCheck, p.Finish).As(look.Filled)
	p.showCount()
	return p
}

// Open shows the sheet, with any buttons of its own before the one that ends it.
func (p *Picks[T]) Open(title string, content fyne.CanvasObject, buttons ...fyne.CanvasObject) *Sheet {
	if p.several {
		buttons = append(buttons, p.done)
	}
	p.sheet = p.app.Sheet(title, content, buttons...)
	return p.sheet
}

// Finish passes the choice on, once.
func (p *Picks[T]) Finish() {
	if !p.finished {
		p.finished = true
		p.sheet.Close()
		p.chosen(p.ticked)
	}
}

// Tick adds things to the choice. Where only one is wanted, that ends it.
func (p *Picks[T]) Tick(things ...T) {
	for _, thing := range things {
		if !p.isTicked[thing] {
			p.isTicked[thing] = true
			p.ticked = append(p.ticked, thing)
		}
	}
	if !p.several && len(p.ticked) > 0 {
		p.Finish()
	}
	p.showCount()
}

func (p *Picks[T]) showCount() {
	p.done.Label = i18n.T("Add %d", len(p.ticked))
	if len(p.ticked) == 0 {
		p.done.Label = i18n.T("Add")
	}
	p.done.SetEnabled(len(p.ticked) > 0)
	p.done.Refresh()
}

func (p *Picks[T]) untick(things ...T) {
	for _, thing := range things {
		delete(p.isTicked, thing)
	}
	p.ticked = slices.DeleteFunc(p.ticked, func(thing T) bool { return !p.isTicked[thing] })
	p.showCount()
}

// AllButton returns a button that ticks all that is offered or, if all is ticked, none.
// It calls changed to have the cells built again.
func (p *Picks[T]) AllButton(offered func() []T, changed func()) *look.Button {
	return look.NewButton(i18n.T("Tick all or none"), "", func() {
		all := offered()
		if slices.ContainsFunc(all, func(thing T) bool { return !p.isTicked[thing] }) {
			p.Tick(all...)
		} else {
			p.untick(all...)
		}
		changed()
	})
}

// Cell returns content that chooses a thing when it is tapped.
func (p *Picks[T]) Cell(thing T, name string, content fyne.CanvasObject) fyne.CanvasObject {
	cell := look.NewTappable(name, content, nil)
	cell.Selected = p.isTicked[thing]
	cell.OnTapped = func() {
		cell.Selected = !p.isTicked[thing]
		if cell.Selected {
			p.Tick(thing)
		} else {
			p.untick(thing)
		}
		cell.Refresh()
	}
	return cell
}
