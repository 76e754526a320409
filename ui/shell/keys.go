package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"picnic/ui/look"
)

// typed takes the keys that nothing with the focus has used. It replaces
// Fyne's own answer to Android's Back.
func (a *App) typed(e *fyne.KeyEvent) {
	canvas := a.Window.Canvas()
	direction, isArrow := look.Arrow(e.Name)
	switch {
	case e.Name == fyne.KeyEscape || e.Name == mobile.KeyBack:
		a.Back()
	case e.Name == fyne.KeyF11:
		a.ToggleFullScreen()
	case !isArrow && !look.IsConfirm(e.Name):
	case canvas.Focused() != nil && look.Shown(canvas.Focused()):
		look.MoveFocus(direction)
	case a.Front().Focus != nil && look.Shown(a.Front().Focus):
		canvas.Focus(a.Front().Focus)
	default:
		canvas.Unfocus()
		canvas.FocusNext()
	}
}

// ToggleFullScreen enters or leaves full screen.
func (a *App) ToggleFullScreen() { a.Window.SetFullScreen(!a.Window.FullScreen()) }

// Undo takes back the last thing typed in a field, or else done on the screen.
func (a *App) Undo() {
	undo := a.Front().OnUndo
	if undo == nil {
		undo = a.toast.undo
	}
	a.sendShortcut(&fyne.ShortcutUndo{}, undo)
}

// Redo does again what Undo took back.
func (a *App) Redo() { a.sendShortcut(&fyne.ShortcutRedo{}, a.Front().OnRedo) }

// Save saves the screen, if it has anything to save.
func (a *App) Save() { a.unlessCovered(a.Front().OnSave) }

func (a *App) sendShortcut(shortcut fyne.Shortcut, otherwise func()) {
	if field, ok := a.Window.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(shortcut)
	} else {
		a.unlessCovered(otherwise)
	}
}

func (a *App) unlessCovered(do func()) {
	if a.Window.Canvas().Overlays().Top() == nil {
		call(do)
	}
}
