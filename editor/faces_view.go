package editor

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// sources returns the buttons that add pictures, and any others.
func (l *faceList) sources(others ...shell.Item) fyne.CanvasObject {
	f, buttons := l.form, look.Grid(64)
	for _, source := range append([]shell.Item{
		{Label: i18n.T("Photos"), Icon: paint.IconPhoto, Do: func() { f.editor.pickPhotos(true, l.takePhotos) }},
		{Label: i18n.T("Sets"), Icon: paint.IconCopy, Do: func() { f.editor.pickSet(l.emoji(), l.add) }},
		{Label: i18n.T("Emoji"), Icon: paint.IconSmile, Do: func() { f.editor.pickEmoji(true, l.add) }},
	}, others...) {
		buttons.Add(look.NewButton(source.Label, source.Icon, source.Do).As(look.Stacked).In(f.tone))
	}
	return buttons
}

// whenChanged calls show whenever the pictures have changed, or a missing one may be back.
func (l *faceList) whenChanged(show func(pairs []memory.Pair, areRedrawn bool)) {
	var shown []memory.Pair
	retries := -1
	l.form.onChange(func() {
		pairs, areRedrawn := l.pairs(), retries != l.form.app.Painter.Retries()
		if areRedrawn || !slices.Equal(pairs, shown) {
			shown, retries = pairs, l.form.app.Painter.Retries()
			show(pairs, areRedrawn)
		}
	})
}

// advice points out photos that will not do.
func (l *faceList) advice() fyne.CanvasObject {
	advice := look.Column(look.Gap)
	var checked []photo.Ref
	l.whenChanged(func(pairs []memory.Pair, areRedrawn bool) {
		var refs []photo.Ref
		for _, pair := range pairs {
			refs = append(refs, pair.Face.Photo, pair.Partner.Photo)
		}
		if areRedrawn || !slices.Equal(refs, checked) { // typing a name changes none
			checked = refs
			l.checkPhotos(advice)
		}
	})
	return advice
}

// firstFace is a tab's picture.
func (l *faceList) firstFace() fyne.CanvasObject {
	holder := look.Stack()
	l.whenChanged(func(pairs []memory.Pair, _ bool) {
		face := game.Face{Emoji: "🖼️"}
		if len(pairs) > 0 && !pairs[0].Face.IsZero() {
			face = pairs[0].Face
		}
		holder.Set(look.NewFace(l.form.app.Painter, face, 0))
	})
	return holder
}

func (l *faceList) removeAllButton() fyne.CanvasObject {
	button := look.NewButton(i18n.T("Remove all"), paint.IconBin, l.removeAll).As(look.Line).In(l.form.tone)
	return l.form.shownWhen(func() bool { return len(l.pairs()) > 0 }, button)
}

// typed returns the field for typed and pasted emoji. A sequence arrives a
// character at a time, so it is read after a short pause.
func (l *faceList) typed(pasted func(text string) bool) fyne.CanvasObject {
	message := shell.NewComplaint()
	var field *look.Entry
	take := func() {
		pictures, err := emoji.Parse(field.Text)
		l.add(game.EmojiFaces(pictures))
		shell.Complain(message, err)
		if err == nil && len(pictures) > 0 {
			field.SetText("")
		}
	}
	field = look.NewEntry(i18n.T("Type or paste emoji"), "", func(string) { l.form.afterTyping(take) })
	field.OnSubmitted = func(string) { take() }
	field.OnPasted = pasted
	return look.Column(4, field, message)
}

func faceName(face game.Face, i int) string {
	return cmp.Or(face.Emoji+face.Word, i18n.T("Photo %d", i+1))
}

// chip shows one face of a pair, and leads to that pair.
func (l *faceList) chip(i int, face game.Face) *look.Tappable {
	painter := l.form.app.Painter
	picture := look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Card(face, size) })
	return look.NewTappable(faceName(face, i), picture, func() { l.showPair(i) })
}
