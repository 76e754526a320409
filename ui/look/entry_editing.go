package look

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"picnic/ui/paint/typeset"
)

// selection reaches from its anchor to the caret. Both are offsets in the text, in bytes.
type selection struct{ anchor, caret int }

func caretAt(offset int) selection { return selection{offset, offset} }

func (s selection) from() int     { return min(s.anchor, s.caret) }
func (s selection) to() int       { return max(s.anchor, s.caret) }
func (s selection) isEmpty() bool { return s.anchor == s.caret }

// version is a field as it was, or is to be.
type version struct {
	text      string
	selection selection
}

// history is what Undo and Redo bring back.
type history struct {
	past, undone []version
	// isInWord is set while a word is typed, whose letters are undone together.
	isInWord bool
}

const mostUndos = 1000

// SelectedText returns what is selected.
func (e *Entry) SelectedText() string { return e.Text[e.selection.from():e.selection.to()] }

// SetText replaces the text, for good: Undo does not bring the old one back.
func (e *Entry) SetText(text string) {
	if e.Most > 0 {
		text = firstRunes(text, e.Most)
	}
	if text != e.Text {
		e.history = history{}
		e.become(version{text, caretAt(len(text))})
	}
}

func firstRunes(text string, count int) string {
	for at := range text {
		if count <= 0 {
			return text[:at]
		}
		count--
	}
	return text
}

func (e *Entry) version() version { return version{e.Text, e.selection} }

func (e *Entry) become(next version) {
	e.Text, e.selection = next.text, next.selection
	e.showCaret()
	if e.changed != nil {
		e.changed(e.Text)
	}
}

// replace puts as much of a text as the field has room for in the place of a part.
func (e *Entry) replace(part selection, text string) {
	before, after := e.Text[:part.from()], e.Text[part.to():]
	if e.Most > 0 {
		text = firstRunes(text, e.Most-utf8.RuneCountInString(before+after))
	}
	if part.isEmpty() && text == "" {
		return
	}
	first, size := utf8.DecodeRuneInString(text)
	isLetter := size == len(text) && unicode.IsLetter(first)
	if !isLetter || !e.history.isInWord {
		e.history.past = append(e.history.past, e.version())
		e.history.past = e.history.past[max(0, len(e.history.past)-mostUndos):]
	}
	e.history.undone, e.history.isInWord = nil, isLetter
	e.become(version{before + text + after, caretAt(len(before) + len(text))})
}

// erase takes away what is selected, or else all between the caret and an offset.
func (e *Entry) erase(offset int) {
	if e.selection.isEmpty() {
		e.replace(selection{offset, e.selection.caret}, "")
	} else {
		e.replace(e.selection, "")
	}
}

// paste keeps tabs, and gives all line ends one form.
func (e *Entry) paste(text string) {
	var lines []string
	for _, line := range typeset.Paragraphs(strings.ToValidUTF8(text, "")) {
		lines = append(lines, line.Text)
	}
	lineEnd := " "
	if e.MultiLine {
		lineEnd = "\n"
	}
	e.replace(e.selection, strings.Join(lines, lineEnd))
}

func (e *Entry) undo() { e.travel(&e.history.past, &e.history.undone) }
func (e *Entry) redo() { e.travel(&e.history.undone, &e.history.past) }

// travel takes the latest version of one list, and leaves the present one on the other.
func (e *Entry) travel(from, to *[]version) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, e.version())
	e.history.isInWord = false
	e.become(next)
}

func (e *Entry) selectPart(part selection) {
	e.selection, e.history.isInWord = part, false
	e.showCaret()
}

func (e *Entry) selectAll() { e.selectPart(selection{0, len(e.Text)}) }

// moveCaret selects what it passes over, or else selects nothing.
func (e *Entry) moveCaret(offset int, selects bool) {
	if selects {
		e.selectPart(selection{e.selection.anchor, offset})
	} else {
		e.selectPart(caretAt(offset))
	}
}

// splitter is one of uniseg's ways to take the first piece off a text.
type splitter func(text string, state int) (piece, rest string, newState int)

func firstLetter(text string, state int) (letter, rest string, newState int) {
	letter, rest, _, newState = uniseg.FirstGraphemeClusterInString(text, state)
	return letter, rest, newState
}

// pieceAt returns the letter or word that holds a byte. Beyond the text it is empty.
func (e *Entry) pieceAt(offset int, split splitter) selection {
	if offset < 0 {
		return caretAt(0)
	}
	if offset >= len(e.Text) {
		return caretAt(len(e.Text))
	}
	start := strings.LastIndexByte(e.Text[:offset], '\n') + 1
	for state := -1; ; {
		var piece string
		piece, _, state = split(e.Text[start:], state)
		if offset < start+len(piece) {
			return selection{start, start + len(piece)}
		}
		start += len(piece)
	}
}

func (e *Entry) letterBefore(offset int) int { return e.pieceAt(offset-1, firstLetter).from() }
func (e *Entry) letterAfter(offset int) int  { return e.pieceAt(offset, firstLetter).to() }
func (e *Entry) wordAt(offset int) selection { return e.pieceAt(offset, uniseg.FirstWordInString) }

func (e *Entry) wordBefore(offset int) int {
	return e.wordAt(len(strings.TrimRightFunc(e.Text[:offset], unicode.IsSpace)) - 1).from()
}

func (e *Entry) wordAfter(offset int) int {
	return e.wordAt(len(e.Text) - len(strings.TrimLeftFunc(e.Text[offset:], unicode.IsSpace))).to()
}
