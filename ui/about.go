package ui

import (
	"bytes"
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/disintegration/imaging"

	"picnic/resources"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func showAbout(app *shell.App) {
	licences := resources.Licences()
	own, bundled := licences[0], licences[1:]
	summary := look.T("Picture games that you make for your own family. Picnic works offline, with no ads and no accounts.")
	cards := shell.NewLines()
	cards.Set(len(bundled), strconv.Itoa, func(i int) fyne.CanvasObject { return licenceCard(app, bundled[i]) })
	app.Push(app.Page(look.T("About Picnic"),
		look.Panel(
			look.Pad(0, look.Gap, look.Fixed(fyne.NewSquareSize(96), look.NewPicture(fyne.Size{}, drawIcon))),
			look.Column(0,
				look.Title(own.Name).Centred(),
				look.Note(look.T("Version %s", fyne.CurrentApp().Metadata().Version)).Centred(),
			),
			look.Pad(4, 4, look.Narrow(380, look.Body(summary).Centred())),
		),
		look.Heading(look.T("Licence")), licenceCard(app, own),
		look.Heading(look.T("Made with")), cards,
	))
}

func drawIcon(size image.Point) *image.RGBA {
	icon, err := imaging.Decode(bytes.NewReader(resources.SmallIcon))
	if err != nil {
		return nil
	}
	// The icon is opaque, so its pixels are the same in either type.
	scaled := image.RGBA(*imaging.Resize(icon, size.X, size.Y, imaging.Lanczos))
	return paint.Framed(&scaled, float64(size.X)*0.22)
}

func licenceCard(app *shell.App, licence resources.Licence) fyne.CanvasObject {
	words := look.Column(0, look.Label(licence.Name).Cut(1), look.Note(licence.Note).Cut(1))
	row := look.Pad(look.Margin, 12, look.Row(words, look.NewIcon(paint.IconNext, 20, look.SoftInk)))
	card := look.Stack(look.RaisedPlate(), look.Frame(nil, row, look.Space(0, 3)))
	return look.NewTappable(licence.Name, card, func() { showLicence(app, licence) })
}

func showLicence(app *shell.App, licence resources.Licence) {
	text := newLongText(licence.Text)
	page := look.NewScroll(look.Narrow(680, look.Pad(12, look.Gap, look.Column(0, look.Panel(look.Pad(4, 4, text))))))
	keys := &reader{page: page}
	keys.ExtendBaseWidget(keys)
	keys.Bind(keys)
	keys.OnKey = keys.scroll
	app.Push(&shell.Screen{Content: look.Frame(app.Bar(licence.Name), keys, nil), Focus: keys})
	app.Window.Canvas().Focus(keys)
}

// reader lets the keyboard scroll a page that has no controls.
type reader struct {
	widget.BaseWidget
	look.Keys
	page *look.Scroll
}

func (r *reader) CreateRenderer() fyne.WidgetRenderer { return look.Render(r) }
func (r *reader) Parts() []fyne.CanvasObject          { return []fyne.CanvasObject{r.page} }
func (r *reader) MinSize() fyne.Size                  { return fyne.Size{} }
func (r *reader) Arrange(size fyne.Size)              { r.page.Resize(size) }

func (r *reader) scroll(key fyne.KeyName) bool {
	screenful, all := r.Size().Height-look.Target, r.page.MinSize().Height
	by, used := map[fyne.KeyName]float32{
		fyne.KeyDown: look.Target, fyne.KeyPageDown: screenful, fyne.KeySpace: screenful, fyne.KeyEnd: all,
		fyne.KeyUp: -look.Target, fyne.KeyPageUp: -screenful, fyne.KeyHome: -all,
	}[key]
	r.page.By(by)
	return used
}

// longText is small print of any length. Where look.Text shapes every line as it
// wraps, this adds up the widths of letters, and shapes only the lines in view.
type longText struct {
	widget.BaseWidget
	paragraphs  [][]string
	gallery     *look.Gallery
	width, size float32 // what the gallery's lines were wrapped for
}

func smallPrint(line string) *look.Text { return look.Note(line).In(look.Ink).Cut(1) }

func newLongText(text string) *longText {
	const oneColumn = 1e6
	// A gallery leaves a gap between its cells, which lines of text must not have.
	t := &longText{paragraphs: paragraphs(text), gallery: look.NewGallery(oneColumn, func(float32) float32 {
		return smallPrint("").LineHeight() - look.Gap
	})}
	t.ExtendBaseWidget(t)
	return t
}

func (t *longText) CreateRenderer() fyne.WidgetRenderer { return look.Render(t) }
func (t *longText) Parts() []fyne.CanvasObject          { return []fyne.CanvasObject{t.gallery} }
func (t *longText) MinSize() fyne.Size                  { return fyne.NewSize(0, t.HeightFor(t.Size().Width)) }

func (t *longText) Arrange(size fyne.Size) {
	t.gallery.Resize(fyne.NewSize(size.Width, t.HeightFor(size.Width)))
}

func (t *longText) HeightFor(width float32) float32 {
	if size := theme.TextSize(); width > 0 && (width != t.width || size != t.size) {
		t.width, t.size = width, size
		lines := wrap(t.paragraphs, width*0.98) // kerning can widen a line a little
		t.gallery.Set(len(lines), func(i int) string { return strconv.Itoa(i) + lines[i] }, func(i int) fyne.CanvasObject {
			return smallPrint(lines[i])
		})
	}
	return t.gallery.HeightFor(width) + look.Gap
}

// paragraphs returns the words of a text that was wrapped for a terminal. A line
// too short to have been full ends its paragraph, and a blank one is a paragraph.
func paragraphs(text string) (all [][]string) {
	const full = 50
	open := false
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if strings.Trim(line, " \t\n-=—") == "" { // a rule is too wide for a phone
			words = nil
		}
		switch last := len(all) - 1; {
		case words != nil && open:
			all[last] = append(all[last], words...)
		case words != nil || last >= 0 && all[last] != nil:
			all = append(all, words)
		}
		open = words != nil && len(strings.TrimSpace(line)) >= full
	}
	return all
}

// wrap breaks paragraphs between words, and within a word that is wider than a line.
func wrap(paragraphs [][]string, width float32) (lines []string) {
	widths := map[rune]float32{}
	for _, words := range paragraphs {
		text := strings.Join(words, " ")
		start, word := 0, 0 // where the line and its last word begin
		var lineWidth, wordWidth float32
		for i, letter := range text {
			if _, known := widths[letter]; !known {
				widths[letter] = smallPrint(string(letter)).Width()
			}
			for letter != ' ' && lineWidth+widths[letter] > width && i > start {
				if word == start {
					word, wordWidth = i, 0
				}
				lines = append(lines, strings.TrimSpace(text[start:word]))
				start, lineWidth = word, wordWidth
			}
			lineWidth, wordWidth = lineWidth+widths[letter], wordWidth+widths[letter]
			if letter == ' ' {
				word, wordWidth = i+1, 0
			}
		}
		lines = append(lines, text[start:])
	}
	return lines
}
