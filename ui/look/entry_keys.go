package look

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) { e.replace(e.selection, string(r)) }

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(key *fyne.KeyEvent) { e.isShifted = e.isShifted || isShift(key.Name) }

// KeyUp implements desktop.Keyable.
func (e *Entry) KeyUp(key *fyne.KeyEvent) { e.isShifted = e.isShifted && !isShift(key.Name) }

func isShift(key fyne.KeyName) bool {
	return key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight
}

// TypedKey lets Escape and Android's Back through, and the arrows that it has no use for.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	caret := e.selection.caret
	switch key.Name {
	case fyne.KeyEscape, mobile.KeyBack:
		passKey(key)
	case fyne.KeyReturn, fyne.KeyEnter:
		e.enter()
	case fyne.KeyBackspace:
		e.erase(e.letterBefore(caret))
	case fyne.KeyDelete:
		e.erase(e.letterAfter(caret))
	case fyne.KeyLeft, fyne.KeyRight:
		e.moveCaret(e.beside(key.Name), e.isShifted)
	case fyne.KeyUp, fyne.KeyDown:
		if direction, _ := Arrow(key.Name); e.MultiLine {
			e.moveCaret(e.view.offsetBelow(caret, int(direction.DY)), e.isShifted)
		} else {
			passKey(key)
		}
	case fyne.KeyHome, fyne.KeyEnd:
		e.moveCaret(e.endOfLine(key.Name == fyne.KeyEnd), e.isShifted)
	case fyne.KeyPageUp:
		e.moveCaret(0, e.isShifted)
	case fyne.KeyPageDown:
		e.moveCaret(len(e.Text), e.isShifted)
	}
}

func (e *Entry) enter() {
	if e.MultiLine {
		e.replace(e.selection, "\n")
	} else if e.OnSubmitted != nil {
		e.OnSubmitted(e.Text)
	}
}

// leadsOn reports whether an arrow points the way that the caret's paragraph is read.
func (e *Entry) leadsOn(arrow fyne.KeyName) bool {
	line := e.view.lines()[e.view.lineOf(e.selection.caret)]
	return line.RightToLeft == (arrow == fyne.KeyLeft)
}

// beside returns where an arrow leads: to an end of the selection, or past one letter.
func (e *Entry) beside(arrow fyne.KeyName) int {
	leavesSelection := !e.selection.isEmpty() && !e.isShifted
	switch forward := e.leadsOn(arrow); {
	case leavesSelection && forward:
		return e.selection.to()
	case leavesSelection:
		return e.selection.from()
	case forward:
		return e.letterAfter(e.selection.caret)
	}
	return e.letterBefore(e.selection.caret)
}

func (e *Entry) endOfLine(forward bool) int {
	line := e.view.lineOf(e.selection.caret)
	if forward {
		return e.view.lastOffset(line)
	}
	return e.view.lines()[line].Start
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	switch typed := shortcut.(type) {
	case *fyne.ShortcutPaste:
		e.offerPaste(typed)
	case *fyne.ShortcutCopy:
		e.copyTo(typed.Clipboard)
	case *fyne.ShortcutCut:
		e.copyTo(typed.Clipboard)
		e.replace(e.selection, "")
	case *fyne.ShortcutSelectAll:
		e.selectAll()
	case *fyne.ShortcutUndo:
		e.undo()
	case *fyne.ShortcutRedo:
		e.redo()
	case *desktop.CustomShortcut:
		e.typedWithModifier(typed)
	}
}

// offerPaste offers pasted text to OnPasted first. With no text to paste, the window is told.
func (e *Entry) offerPaste(shortcut *fyne.ShortcutPaste) {
	text := shortcut.Clipboard.Content()
	if window, listens := Canvas().(fyne.Shortcutable); listens && text == "" {
		window.TypedShortcut(shortcut)
	} else if e.OnPasted == nil || !e.OnPasted(text) {
		e.paste(text)
	}
}

func (e *Entry) copyTo(clipboard fyne.Clipboard) {
	if !e.selection.isEmpty() {
		clipboard.SetContent(e.SelectedText())
	}
}

// typedWithModifier moves and erases by words, and moves to the text's ends. A Mac's Command key moves to a line's ends.
func (e *Entry) typedWithModifier(typed *desktop.CustomShortcut) {
	byWord := fyne.KeyModifierControl
	if runtime.GOOS == "darwin" {
		byWord = fyne.KeyModifierAlt
	}
	key, caret := typed.KeyName, e.selection.caret
	held, selects := typed.Modifier&^fyne.KeyModifierShift, typed.Modifier&fyne.KeyModifierShift != 0
	switch isArrow := key == fyne.KeyLeft || key == fyne.KeyRight; {
	case key == fyne.KeyHome:
		e.moveCaret(0, selects)
	case key == fyne.KeyEnd:
		e.moveCaret(len(e.Text), selects)
	case held == fyne.KeyModifierSuper && isArrow:
		e.moveCaret(e.endOfLine(e.leadsOn(key)), selects)
	case held == byWord && isArrow && e.leadsOn(key):
		e.moveCaret(e.wordAfter(caret), selects)
	case held == byWord && isArrow:
		e.moveCaret(e.wordBefore(caret), selects)
	case held == byWord && key == fyne.KeyBackspace:
		e.erase(e.wordBefore(caret))
	case held == byWord && key == fyne.KeyDelete:
		e.erase(e.wordAfter(caret))
	}
}
