package faces

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/editor/photos"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Sources returns the buttons that add pictures, and any others.
func (l *List) Sources(others ...shell.Item) fyne.CanvasObject {
	f, buttons := l.form, look.Grid(64)
	for _, source := range append([]shell.Item{
		{Label: i18n.T("Photos"), Icon: paint.IconPhoto, Do: func() { photos.Pick(f.App, true, l.TakePhotos) }},
		{Label: i18n.T("Sets"), Icon: paint.IconCopy, Do: func() { pickSet(f.App, l.emoji(), l.Add) }},
		{Label: i18n.T("Emoji"), Icon: paint.IconSmile, Do: func() { pickEmoji(f.App, true, l.Add) }},
	}, others...) {
		buttons.Add(look.NewButton(source.Label, source.Icon, source.Do).As(look.Stacked).In(f.Tone))
	}
	return buttons
}

// WhenChanged calls show whenever the pictures have changed, or a missing one may be back.
func (l *List) WhenChanged(show func(pairs []memory.Pair, areRedrawn bool)) {
	var shown []memory.Pair
	retries := -1
	l.form.OnChange(func() {
		pairs, areRedrawn := l.Pairs(), retries != l.form.App.Painter.Retries()
		if areRedrawn || !slices.Equal(pairs, shown) {
			shown, retries = pairs, l.form.App.Painter.Retries()
			show(pairs, areRedrawn)
		}
	})
}

// FirstFace is a tab's picture.
func (l *List) FirstFace() fyne.CanvasObject {
	holder := look.Stack()
	l.WhenChanged(func(pairs []memory.Pair, _ bool) {
		face := game.Face{Emoji: "🖼️"}
		if len(pairs) > 0 && !pairs[0].Face.IsZero() {
			face = pairs[0].Face
		}
		holder.Set(look.NewFace(l.form.App.Painter, face, 0))
	})
	return holder
}

// RemoveAllButton shows while there is anything to remove.
func (l *List) RemoveAllButton() fyne.CanvasObject {
	button := look.NewButton(i18n.T("Remove all"), paint.IconBin, l.removeAll).As(look.Line).In(l.form.Tone)
	return l.form.ShownWhen(func() bool { return len(l.Pairs()) > 0 }, button)
}

// Typed returns the field for typed and pasted emoji. A sequence arrives a
// character at a time, so it is read after a short pause.
func (l *List) Typed(pasted func(text string) bool) fyne.CanvasObject {
	message := shell.NewComplaint()
	var field *look.Entry
	take := func() {
		pictures, err := emoji.Parse(field.Text)
		l.Add(game.EmojiFaces(pictures))
		shell.Complain(message, err)
		if err == nil && len(pictures) > 0 {
			field.SetText("")
		}
	}
	field = look.NewEntry(i18n.T("Type or paste emoji"), "", func(string) { l.form.AfterTyping(take) })
	field.OnSubmitted = func(string) { take() }
	field.OnPasted = pasted
	return look.Column(4, field, message)
}

func faceName(face game.Face, i int) string {
	return cmp.Or(face.Emoji+face.Word, i18n.T("Photo %d", i+1))
}

// Chip shows one face of a pair, and leads to that pair.
func (l *List) Chip(i int, face game.Face) *look.Tappable {
	painter := l.form.App.Painter
	picture := look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Card(face, size) })
	return look.NewTappable(faceName(face, i), picture, func() { l.ShowPair(i) })
}
