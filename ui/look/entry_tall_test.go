package look_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"picnic/tools/uitest"
	"picnic/ui/look"
)

// thumbOf returns the mark of where a field's text is scrolled to, or nil if none shows.
func thumbOf(field *look.Entry) *canvas.Rectangle {
	for _, part := range test.WidgetRenderer(field).Objects() {
		if bar, ok := part.(*canvas.Rectangle); ok && bar.Visible() && bar.FillColor == look.Colour(look.SoftInk) {
			return bar
		}
	}
	return nil
}

func TestATallFieldGrowsWithinItsPageAndThenShowsThatThereIsMore(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		field := look.NewEntry("Letter", "", nil).Tall(5)
		w.Sheets.Open("Write", look.Column(0, look.Space(0, 300), field))
		w.Settle()
		w.Window.Canvas().Focus(field)
		least := field.Size().Height
		expectInView := func() {
			w.T.Helper()
			w.Settle()
			if at, _ := w.Screen().Find("Letter"); at.Box.Y < at.Page.Y || at.Box.Y+at.Box.Height > at.Page.Y+at.Page.Height {
				w.T.Errorf("the field is at %v, on a page at %v", at.Box, at.Page)
			}
		}

		paragraph := strings.Repeat("We went to the sea and thought of you. ", 4)
		paste(field, "First "+paragraph+"\n\n"+paragraph+"\n\n"+paragraph+"last")
		expectInView()
		if shown := strings.Join(wordsOf(field), ""); !strings.HasPrefix(shown, "First") || !strings.HasSuffix(shown, "last") || thumbOf(field) != nil {
			w.T.Errorf("of three paragraphs it shows %q", shown)
		}

		paste(field, strings.Repeat(paragraph, 10))
		expectInView()
		if thumbOf(field) == nil {
			w.T.Fatal("nothing shows that there is more")
		}
		atEnd := thumbOf(field).Position().Y
		typeKeys(field, fyne.KeyPageUp)
		if thumbOf(field).Position().Y >= atEnd {
			w.T.Error("the thumb does not follow the text")
		}

		w.Resize(360, 380) // as by a keyboard
		expectInView()
		field.SetText("")
		w.Settle()
		if field.Size().Height != least || thumbOf(field) != nil {
			w.T.Errorf("emptied, it is %g high and not %g", field.Size().Height, least)
		}
	})
}

func TestControlWithHomeOrEndLeadsToTheEndsOfTheText(t *testing.T) {
	field := focus(newWindow(t), look.NewEntry("", "Dear Nana\nLove", nil).Tall(3))
	field.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyHome, Modifier: fyne.KeyModifierControl})
	test.Type(field, "*")
	field.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyEnd, Modifier: fyne.KeyModifierControl | fyne.KeyModifierShift})
	if got := field.SelectedText(); got != "Dear Nana\nLove" {
		t.Errorf("%q is selected", got)
	}
	field.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyEnd, Modifier: fyne.KeyModifierControl})
	test.Type(field, "!")
	expectText(t, field, "*Dear Nana\nLove!")
}
