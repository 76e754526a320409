package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// picks is a sheet in which things are chosen: one with a tap, or several by ticking them.
type picks[T comparable] struct {
	editor
	several  bool
	chosen   func([]T)
	ticked   []T
	finished bool
	sheet    *shell.Sheet
	done     *look.Button
}

func newPicks[T comparable](e editor, several bool, chosen func([]T)) *picks[T] {
	p := &picks[T]{editor: e, several: several, chosen: chosen}
	p.done = look.NewButton("", paint.IconCheck, p.finish).As(look.Filled)
	p.tick()
	return p
}

// open shows the sheet, with any buttons of its own before the one that ends it.
func (p *picks[T]) open(title string, content fyne.CanvasObject, buttons ...fyne.CanvasObject) *shell.Sheet {
	if p.several {
		buttons = append(buttons, p.done)
	}
	p.sheet = p.Sheet(title, content, buttons...)
	return p.sheet
}

// finish passes the choice on, once.
func (p *picks[T]) finish() {
	if !p.finished {
		p.finished = true
		p.sheet.Close()
		p.chosen(p.ticked)
	}
}

// tick adds things to the choice. Where only one is wanted, that ends it.
func (p *picks[T]) tick(things ...T) {
	for _, thing := range things {
		if !p.has(thing) {
			p.ticked = append(p.ticked, thing)
		}
	}
	if !p.several && len(p.ticked) > 0 {
		p.finish()
	}
	if p.done.Label = look.T("Add %d", len(p.ticked)); len(p.ticked) == 0 {
		p.done.Label = look.T("Add")
	}
	p.done.SetEnabled(len(p.ticked) > 0)
	p.done.Refresh()
}

func (p *picks[T]) has(thing T) bool { return slices.Contains(p.ticked, thing) }

// cell returns content that chooses a thing when it is tapped.
func (p *picks[T]) cell(thing T, name string, content fyne.CanvasObject) fyne.CanvasObject {
	cell := look.NewTappable(name, content, nil)
	cell.Selected = p.has(thing)
	cell.OnTapped = func() {
		if cell.Selected = !p.has(thing); cell.Selected {
			p.tick(thing)
		} else {
			p.ticked = slices.DeleteFunc(p.ticked, func(other T) bool { return other == thing })
			p.tick()
		}
		cell.Refresh()
	}
	return cell
}
