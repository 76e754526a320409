package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// watchedCanvas notes a request for a frame, which the test driver's own canvas ignores.
type watchedCanvas struct {
	fyne.Canvas
	dirty     bool
	shortcuts fyne.ShortcutHandler
}

func (c *watchedCanvas) AddShortcut(shortcut fyne.Shortcut, do func(fyne.Shortcut)) {
	c.shortcuts.AddShortcut(shortcut, do)
}

// TypedShortcut is how the real drivers' canvases take one.
func (c *watchedCanvas) TypedShortcut(shortcut fyne.Shortcut) { c.shortcuts.TypedShortcut(shortcut) }

func (c *watchedCanvas) Refresh(fyne.CanvasObject) { c.dirty = true }

// SetDirty is what Fyne calls when an object has moved.
func (c *watchedCanvas) SetDirty() { c.dirty = true }

type watchedWindow struct {
	fyne.Window
	canvas *watchedCanvas
}

func (w watchedWindow) Canvas() fyne.Canvas { return w.canvas }

// layoutPass does what the real drivers do before a frame, and no more: it asks each
// object for its least size, and where that has changed lays out the parent. Like
// them it remembers one such parent at a time, and so may pass one over.
type layoutPass struct {
	before, now map[fyne.CanvasObject]fyne.Size
	pending     fyne.CanvasObject
}

func (p *layoutPass) run(canvas fyne.Canvas) {
	p.before, p.now, p.pending = p.now, map[fyne.CanvasObject]fyne.Size{}, nil
	p.visit(canvas.Content(), nil)
	for _, overlay := range canvas.Overlays().List() {
		p.visit(overlay, nil)
	}
}

func (p *layoutPass) visit(object, parent fyne.CanvasObject) {
	if !object.Visible() {
		return
	}
	for _, child := range childrenOf(object) {
		p.visit(child, object)
	}
	if p.pending == object {
		layOut(object)
		p.pending = nil
	}
	p.now[object] = object.MinSize()
	switch {
	case p.now[object] == p.before[object]:
	case parent == nil:
		layOut(object)
	default:
		p.pending = parent
	}
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case fyne.Widget:
		return test.WidgetRenderer(parent).Objects()
	}
	return nil
}

func layOut(object fyne.CanvasObject) {
	switch parent := object.(type) {
	case *fyne.Container:
		if parent.Layout != nil {
			parent.Layout.Layout(parent.Objects, parent.Size())
		}
	case fyne.Widget:
		test.WidgetRenderer(parent).Layout(parent.Size())
	}
}
