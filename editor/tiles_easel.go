package editor

import (
	"math"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/problem"
	"picnic/model/tiles"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// easel is the screen on which a shape is painted, over the heap that it makes.
type easel struct {
	heap   *board.Tiles
	brush  *brush
	advice *look.Text
}

func (p *tilesPart) openEasel() {
	f := p.form
	e := &easel{heap: board.NewTiles(f.app.Painter), advice: look.Note("").Centred().Cut(2)}
	e.heap.Preview = true
	var square look.Box
	e.brush = newBrush(func() look.Box { return square }, func(stroke func(tiles.Outline) tiles.Outline) {
		f.edit("outline", func(level *model.Preset) { level.Tiles.Outline = stroke(level.Tiles.Outline) })
	}, func() { f.lastControl = "" })
	e.heap.HeapOnly = true
	stage := look.Custom(func(size fyne.Size) {
		side := float32(math.Floor(float64(min(size.Width, size.Height)*look.Scale()/tiles.Grid))) * tiles.Grid / look.Scale()
		square = look.Box{Position: fyne.NewPos((size.Width-side)/2, (size.Height-side)/2), Size: fyne.NewSquareSize(side)}
		square.Put(e.heap)
		e.brush.Resize(size)
		e.brush.Refresh()
	}, e.heap, e.brush)

	tool := look.NewChoice([]string{i18n.T("Brush"), i18n.T("Eraser")}, 80, 0, func(i int) { e.brush.erasing = i == 1 })
	wipe := look.NewButton(i18n.T("Clear"), "", func() { f.edit("", func(level *model.Preset) { level.Tiles.Outline = tiles.Blank() }) })
	undo := look.NewButton(i18n.T("Undo"), paint.IconUndo, f.undo).As(look.Bare)
	bar := f.app.Bar(i18n.T("Paint"), undo, look.NewButton(i18n.T("Done"), paint.IconCheck, f.app.Pop).As(look.Filled).In(f.tone), look.Space(1, 0))
	tools := look.Narrow(560, look.Pad(12, 6, look.Column(4, look.Stack(look.Space(0, 2*e.advice.LineHeight()), e.advice), look.Row(tool, wipe))))

	p.easel = e
	f.app.Push(&shell.Screen{
		Content: look.Frame(bar, look.Pad(4, 0, stage), tools), Focus: e.brush, OnShow: f.show, OnAway: f.flushDraft, OnUndo: f.undo, OnRedo: f.redo,
		OnClose: func() {
			p.easel = nil
			e.heap.Close()
		},
	})
}

func (e *easel) show(outline tiles.Outline, fault *problem.Problem) {
	e.brush.show(outline)
	e.advice.Text, e.advice.Tone = i18n.T("Drag over the board to paint where the tiles lie."), look.SoftInk
	if fault != nil && outline != nil {
		e.advice.Text, e.advice.Tone = i18n.Explain(fault), look.Tomato
	}
	e.advice.Refresh()
	look.SetVisible(e.heap, fault == nil && outline != nil)
}

func (e *easel) deal(state tiles.State, faces []game.Face) { e.heap.Deal(state, faces) }
