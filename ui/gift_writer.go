package ui

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/problem"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// giftWriter is the page on which a gift is written. It keeps each change at once.
type giftWriter struct {
	app    *shell.App
	editor Editor
	// gift has no id until something is written in it.
	gift model.Collection

	parcel    *look.Picture
	papers    []*look.Tappable
	levels    *look.Gallery
	guides    fyne.CanvasObject
	complaint *look.Text
}

// NewGift returns a gift from the current player, with nothing in it.
func NewGift(app *shell.App) model.Collection {
	return model.Collection{Card: &model.Card{From: app.Library.CurrentPlayer().Name}}
}

// WriteGift shows a gift to be written, tried and sent.
func WriteGift(app *shell.App, editor Editor, gift model.Collection) {
	w := &giftWriter{app: app, editor: editor, gift: gift.Clone(), parcel: look.NewPicture(fyne.NewSize(0, 130), nil), complaint: shell.NewComplaint()}
	w.levels = look.NewList(func() float32 { return 3*look.Label("").LineHeight() + 74 })
	send := look.NewButton(i18n.T("Send"), paint.IconSend, w.send).As(look.Filled)
	foot := look.Narrow(560, look.Pad(12, look.Gap, look.Column(4, w.complaint, look.Grid(130, look.NewButton(i18n.T("See it as they will"), "", w.rehearse), send))))
	page := look.NewScroll(look.Narrow(1000, look.Pad(12, look.Gap, look.Grid(380, look.Column(0, w.card()), w.inside()))))
	app.Push(&shell.Screen{Content: look.Frame(app.Bar(i18n.T("A gift")), page, foot), Foot: foot, OnShow: w.show})
}

func (w *giftWriter) card() fyne.CanvasObject {
	card := w.gift.Card
	field := func(hint string, text *string, most int) *look.Entry {
		entry := look.NewEntry(hint, *text, func(typed string) {
			*text = typed
			w.keepCard()
		})
		entry.Most = most
		return entry
	}
	names := map[model.Wrapping]string{
		"party": i18n.T("Birthday"), "hearts": i18n.T("With love"), "flowers": i18n.T("Flowers"),
		"winter": i18n.T("Christmas"), "stars": i18n.T("Starry night"), "lanterns": i18n.T("New Year"),
	}
	papers := look.Grid(44)
	for _, wrapping := range model.Wrappings() {
		swatch := play.Framed(func(size image.Point) *image.RGBA { return w.app.Painter.Paper(wrapping, size) })
		w.papers = append(w.papers, look.NewTappable(names[wrapping], look.Stack(look.Space(0, look.Target), swatch), func() {
			card.Wrapping = wrapping
			w.keepCard()
			w.showPaper()
		}))
		papers.Add(w.papers[len(w.papers)-1])
	}
	labelled := func(label string, entry *look.Entry) fyne.CanvasObject {
		return look.Row(look.Fixed(fyne.NewSize(52, look.Target), look.Label(label).Cut(1).In(look.Tomato)), entry)
	}
	return look.Panel(w.parcel, papers,
		labelled(i18n.T("To"), field(i18n.T("Who is it for?"), &card.To, model.MaxName)),
		labelled(i18n.T("From"), field(i18n.T("Who is it from?"), &card.From, model.MaxName)),
		look.Note(i18n.T("The letter stays hidden until the last level is won.")),
		field(i18n.T("A letter, to find by winning"), &card.Letter, 0).Tall(5))
}

func (w *giftWriter) inside() fyne.CanvasObject {
	add := look.NewButton(i18n.T("Add levels"), paint.IconAdd, func() {
		all := readEntries(w.app.Library).levels(slices.Concat(w.app.Library.Levels(), model.BuiltIn()))
		askToAddLevels(w.app, w.gift, all, w.change)
	})
	w.guides = look.Panel(look.Column(0,
		look.NewSwitch(i18n.T("Show a puzzle's picture as a guide"), w.gift.Card.ShowsGuides, func(on bool) {
			w.gift.Card.ShowsGuides = on
			w.keepCard()
		}),
		look.Pad(4, 0, look.Note(i18n.T("Without it, the picture is a surprise until the puzzle is done, which is harder.")))))
	return look.Column(look.Gap, look.Pad(2, 4, look.Heading(i18n.T("Inside, in this order"))), w.levels, add, w.guides)
}

func (w *giftWriter) show() {
	w.showPaper()
	w.showComplaint()
	inside := w.entry().inside
	look.SetVisible(w.guides, slices.ContainsFunc(inside, func(e entry) bool { return play.GameOf(e.preset.Kind()).HasGuide }))
	w.levels.Set(len(inside), func(i int) string { return inside[i].key() }, func(i int) fyne.CanvasObject { return w.levelCard(inside[i]) })
}

func (w *giftWriter) entry() entry { return readEntries(w.app.Library).collections(w.gift)[0] }

func (w *giftWriter) showPaper() {
	chosen, radius := w.gift.Card.Paper(), float64(11*look.Scale())
	w.parcel.Set(func(size image.Point) *image.RGBA { return paint.Framed(w.app.Painter.Parcel(chosen, size), radius) })
	for i, wrapping := range model.Wrappings() {
		w.papers[i].SetSelected(wrapping == chosen)
	}
}

func (w *giftWriter) showComplaint() { shell.Complain(w.complaint, w.gift.Card.CheckLengths()) }

func (w *giftWriter) levelCard(e entry) fyne.CanvasObject {
	card, id := w.gift.Card, e.id()
	note := look.NewEntry(i18n.T("A note for %s", e.name()), card.Notes[id], func(text string) {
		if card.Notes == nil {
			card.Notes = map[string]string{}
		}
		card.Notes[id] = text
		w.keepCard()
	}).Suggesting(i18n.T("A note, to find by winning this"))
	picture, _, detail := e.cardParts(w.app)
	more := look.NewButton(i18n.T("More for %s", e.name()), paint.IconMore, func() { w.showLevelMenu(e) }).As(look.Bare)
	line := look.Row(look.Fixed(fyne.NewSquareSize(60), picture), look.Column(0, look.Label(e.name()).Cut(1), detail), more)
	return look.Stack(look.RaisedPlate(), look.Pad(look.Gap, look.Gap, look.Column(6, line, note)))
}

func (w *giftWriter) showLevelMenu(e entry) {
	var items menu
	items.offer(!e.preset.IsBuiltIn(), i18n.T("Edit"), paint.IconEdit, func() { w.editor.Edit(e.preset) })
	w.app.Menu(e.name(), append(items, orderMenu(idsOf(w.entry().inside), e.id(), w.change)...)...)
}

// keep puts a new gift in the library, and reports whether it is there.
func (w *giftWriter) keep() bool {
	if w.gift.ID == "" {
		kept, err := w.app.Library.AddCollection(w.gift)
		w.app.Fail(err)
		if err == nil {
			w.gift.ID = kept.ID
		}
	}
	return w.gift.ID != ""
}

func (w *giftWriter) keepCard() {
	card := *w.gift.Card
	card.To = strings.Join(strings.Fields(card.To), " ")
	card.From = strings.Join(strings.Fields(card.From), " ")
	if w.keep() {
		w.app.Fail(w.app.Library.WriteCard(w.gift.ID, card))
	}
	w.showComplaint()
}

func (w *giftWriter) change(change func(*model.Collection)) {
	if w.keep() {
		w.app.Fail(w.app.Library.ChangeCollection(w.gift.ID, change))
		change(&w.gift)
		w.show()
	}
}

// checkReady reports whether the gift can be opened, and otherwise says why not.
func (w *giftWriter) checkReady() bool {
	err := w.gift.Card.CheckLengths()
	if len(w.entry().inside) == 0 {
		err = problem.New("Choose at least one level to send.")
	}
	w.app.Fail(err)
	return err == nil
}

func (w *giftWriter) rehearse() {
	if w.checkReady() {
		host := Host(w.app, w.editor)
		host.Rehearsal = new(play.Rehearsal)
		showGift(host, w.gift.Clone())
	}
}

func (w *giftWriter) send() {
	if w.checkReady() && w.keep() {
		gift, _ := w.app.Library.Collection(w.gift.ID)
		askAboutDrafts(w.app, []entry{w.entry()}, func(levels []model.Preset) { savePack(w.app, giftName(gift, false), levels, &gift, func() {}) })
	}
}
