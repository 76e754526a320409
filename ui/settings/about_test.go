package settings_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/editor"
	"picnic/resources"
	"picnic/tools/uitest"
	"picnic/ui/look"
)

var (
	desk  = uitest.Options{Editor: editor.For}
	phone = uitest.Options{Editor: editor.For, Phone: true}
)

func TestAboutOpensEachKindOfLicence(t *testing.T) {
	uitest.Run(t, phone, func(w *uitest.Window) {
		w.Tap("Settings", "About Picnic")
		w.Expect("Version", "offline")
		for _, c := range [][2]string{
			{"Picnic", "MIT License"}, {"Noto Color Emoji", "Google"}, {"libheif", "HEIC photos are decoded"},
			{"fyne.io/fyne/v2", "BSD 3-Clause"}, {"golang.org/x/text", "The Go Authors"},
		} {
			w.Tap(c[0])
			expectLicence(w, c[1], true)
			w.Press(fyne.KeyEscape)
		}
	})
}

// linesBuilt returns the lines of a licence that exist as objects, and fails if one is too wide.
func linesBuilt(w *uitest.Window) (lines []string) {
	look.Walk(look.Front(), func(object fyne.CanvasObject, _ fyne.Position) bool {
		text, isText := object.(*look.Text)
		if !isText || text.Bold {
			return true
		}
		for _, part := range text.Parts() {
			if line, ok := part.(*canvas.Text); ok {
				lines = append(lines, line.Text)
				if line.Size().Width > text.Size().Width+1 {
					w.T.Errorf("%q does not fit", line.Text)
				}
			}
		}
		return false
	})
	return lines
}

func expectLicence(w *uitest.Window, words string, inView bool) {
	w.T.Helper()
	if text := strings.Join(linesBuilt(w), " "); strings.Contains(text, words) != inView {
		w.T.Errorf("looking for %q, the licence shows %q", words, text)
	}
}

func TestALongLicenceIsBuiltAScreenAtATime(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Tap("Settings", "About Picnic", "libheif")
		for _, width := range []float32{360, 1280, 320} {
			w.Resize(width, 640)
			for _, key := range []fyne.KeyName{fyne.KeyHome, fyne.KeyPageDown, fyne.KeyEnd} {
				w.Press(key)
				if count := len(linesBuilt(w)); count < 5 || count > 80 {
					t.Errorf("%d lines are built after %s at a width of %v", count, key, width)
				}
			}
			expectLicence(w, "SOFTWARE.", true)
			expectLicence(w, "HEIC photos are decoded", false)
		}
	})
}

func TestALicenceLosesNoLetterInWrapping(t *testing.T) {
	letters := func(text string) string { return strings.Join(strings.Fields(text), "") }
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Tap("Settings", "About Picnic", "Picnic")
		w.Resize(320, 1200)
		if got, want := letters(strings.Join(linesBuilt(w), "")), letters(resources.Licences()[0].Text); got != want {
			t.Errorf("the screen has %q, want %q", got, want)
		}
	})
}
