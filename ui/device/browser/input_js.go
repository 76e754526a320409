package browser

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"picnic/resources/page"
	"picnic/ui/look"
	"picnic/ui/work"
)

const inputClass = "field"

// input is a real text field over the entry that has the focus. It brings the phone's
// keyboard, accents, input methods, pasting and every script.
type input struct {
	entry   *look.Entry
	element js.Value
	// agreed is the text that both last had.
	agreed    string
	box       look.Box
	following *fyne.Animation
	stops     []func()
}

// Begin implements look.Input.
func (in *input) Begin(entry *look.Entry) {
	in.End(in.entry)
	tag := "input"
	if entry.MultiLine {
		tag = "textarea"
	}
	*in = input{entry: entry, element: page.Document().Call("createElement", tag), agreed: entry.Text}
	for name, value := range map[string]string{"className": inputClass, "placeholder": entry.PlaceHolder, "ariaLabel": entry.Name(), "autocomplete": "off", "dir": "auto", "value": entry.Text} {
		in.element.Set(name, value)
	}
	for _, event := range []string{"mousedown", "mousemove", "mouseup", "contextmenu", "wheel"} { // which Fyne would take
		in.listen(event, func(event js.Value) { event.Call("stopPropagation") })
	}
	in.listen("input", in.typed)
	in.listen("compositionend", in.typed)
	in.listen("paste", in.pasted)
	page.Document().Get("body").Call("append", in.element)
	in.follow()
	in.element.Call("focus", page.Object{"preventScroll": true})
	if entry.SelectedText() != "" {
		in.element.Call("select")
	}
	in.following = beforeEachFrame(in.follow)
}

func (in *input) listen(event string, handle func(js.Value)) {
	in.stops = append(in.stops, page.Listen(in.element, event, handle))
}

// typed passes the text on, also during a composition, as Android composes every word.
// Text past the limit waits until the composition is over, as cutting it would end that.
func (in *input) typed(event js.Value) {
	entry, text := in.entry, in.element.Get("value").String()
	if event.Get("isComposing").Truthy() && entry.Most > 0 && utf8.RuneCountInString(text) > entry.Most {
		return
	}
	work.Post(func() {
		if in.entry == entry {
			in.agreed = text
		}
		entry.SetText(text)
	})
}

// pasted offers several lines or cells to the entry, before a field of one line runs them together.
func (in *input) pasted(event js.Value) {
	entry, text := in.entry, event.Get("clipboardData").Call("getData", "text/plain").String()
	if entry.OnPasted != nil && strings.ContainsAny(strings.TrimSpace(text), "\n\t") {
		event.Call("preventDefault")
		work.Post(func() {
			if !entry.OnPasted(text) {
				entry.SetText(entry.Text + strings.Join(strings.Fields(text), " "))
			}
		})
	}
}

// follow keeps to the entry's place, and takes over a text that Picnic has changed.
func (in *input) follow() {
	if in.entry == nil {
		return
	}
	if !look.Shown(in.entry) {
		in.End(in.entry)
		return
	}
	if in.entry.Text != in.agreed {
		in.agreed = in.entry.Text
		in.element.Set("value", in.agreed)
	}
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(in.entry).Add(canvasCorner())
	if box := (look.Box{Position: at, Size: in.entry.Size()}); box != in.box {
		in.box = box
		for name, length := range map[string]float32{"left": box.X, "top": box.Y, "width": box.Width, "height": box.Height} {
			setStyle(in.element, "--field-"+name, pixels(length))
		}
	}
}

// End implements look.Input.
func (in *input) End(entry *look.Entry) {
	if entry == nil || entry != in.entry {
		return
	}
	in.entry = nil
	if in.following != nil {
		in.following.Stop()
	}
	for _, stop := range in.stops {
		stop()
	}
	in.element.Call("remove")
}
