package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// faceList edits the pictures of a memory or a tile level. A tile's face is a
// pair with no partner.
type faceList struct {
	form  *form
	field string
	most  int
	words bool // faces may be words, and have partners
	get   func(level *model.Preset) []memory.Pair
	set   func(level *model.Preset, pairs []memory.Pair)

	shown    []memory.Pair
	checking work.Job
	typing   work.Timer
}

// sampleFaces are those that a new level starts with.
func sampleFaces() []game.Face { return game.EmojiFaces(emoji.Sets()[0].Emoji) }

func pairsOf(faces []game.Face) []memory.Pair {
	pairs := make([]memory.Pair, len(faces))
	for i, face := range faces {
		pairs[i].Face = face
	}
	return pairs
}

func (l *faceList) pairs() []memory.Pair { return l.get(&l.form.preset) }

// change edits a copy of the list. A change from a named control joins the one before it.
func (l *faceList) change(control string, change func(pairs []memory.Pair) []memory.Pair) {
	l.form.hasSamples = false
	l.form.edit(control, func(level *model.Preset) { l.set(level, change(l.get(level))) })
}

// add puts new faces first, where they are sure to be in the game. The first
// that a person chooses take the place of the sample's.
func (l *faceList) add(faces []game.Face) {
	if len(faces) == 0 {
		return
	}
	replace := l.form.hasSamples
	l.change("", func(pairs []memory.Pair) []memory.Pair {
		if replace {
			pairs = nil
		}
		seen := map[game.Face]bool{}
		for _, pair := range pairs {
			seen[pair.Face.Look()], seen[pair.Partner.Look()] = true, true
		}
		added := slices.DeleteFunc(pairsOf(faces), func(pair memory.Pair) bool {
			repeat := seen[pair.Face.Look()]
			seen[pair.Face.Look()] = true
			return repeat
		})
		if room := max(0, l.most-len(pairs)); len(added) > room {
			added = added[:room]
			l.form.app.Say(i18n.T("A level holds %d pictures at most, so some were left out.", l.most))
		}
		return append(added, pairs...)
	})
}

func (l *faceList) takePhotos(ids []photo.ID) { l.form.editor.facesOf(ids, l.add) }

func (l *faceList) content(note fyne.CanvasObject) fyne.CanvasObject {
	f := l.form
	sources := []shell.Item{
		{Label: i18n.T("Photos"), Icon: paint.IconPhoto, Do: func() { f.editor.pickPhotos(true, l.takePhotos) }},
		{Label: i18n.T("Sets"), Icon: paint.IconCopy, Do: func() { f.editor.pickSet(l.pairs(), l.replace) }},
		{Label: i18n.T("Emoji"), Icon: paint.IconSmile, Do: func() { f.editor.pickEmoji(true, l.add) }},
	}
	if l.words {
		sources = append(sources, shell.Item{Label: i18n.T("Word"), Icon: paint.IconWord, Do: func() {
			f.app.Ask(i18n.T("A word for a card"), "", game.MaxWord, func(word string) {
				if strings.TrimSpace(word) != "" {
					l.add([]game.Face{{Word: word}})
				}
			})
		}})
	}
	buttons := look.Grid(64)
	for _, source := range sources {
		buttons.Add(look.NewButton(source.Label, source.Icon, source.Do).As(look.Stacked).In(f.tone))
	}

	chips := look.NewGallery(46, look.Square)
	advice := look.Column(look.Gap)
	f.onChange(func() {
		look.SetVisible(note, len(l.pairs()) > 0)
		if pairs := l.pairs(); !slices.Equal(pairs, l.shown) {
			l.shown = pairs
			chips.Set(len(pairs), func(i int) string { return fmt.Sprint(i, pairs[i]) }, func(i int) fyne.CanvasObject { return l.chip(i, pairs[i]) })
			l.checkPhotos(advice)
		}
	})
	removeAll := look.NewButton(i18n.T("Remove all"), paint.IconBin, func() { l.replace(nil) }).As(look.Bare)
	return look.Column(look.Gap, buttons, f.message(l.field), chips, note, advice, l.typed(removeAll))
}

func (l *faceList) replace(faces []game.Face) {
	l.change("", func([]memory.Pair) []memory.Pair { return pairsOf(faces[:min(len(faces), l.most)]) })
}

// typed returns the field for typed and pasted emoji. A sequence arrives a
// character at a time, so it is read after a short pause.
func (l *faceList) typed(beside fyne.CanvasObject) fyne.CanvasObject {
	message := look.Label("").In(look.Tomato)
	message.Hide()
	var field *look.Entry
	take := func() {
		pictures, err := emoji.Parse(field.Text)
		l.add(game.EmojiFaces(pictures))
		look.SetVisible(message, err != nil)
		if err != nil {
			message.SetText(i18n.Explain(err))
		} else if len(pictures) > 0 {
			field.SetText("")
		}
	}
	field = look.NewEntry(i18n.T("Type or paste emoji"), "", func(string) { l.typing.After(500*time.Millisecond, take) })
	field.OnSubmitted = func(string) { take() }
	return look.Column(4, look.Row(field, beside), message)
}

func faceName(face game.Face, i int) string {
	return cmp.Or(face.Emoji+face.Word, i18n.T("Photo %d", i+1))
}

func (l *faceList) chip(i int, pair memory.Pair) fyne.CanvasObject {
	painter := l.form.app.Painter
	picture := look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Pair(pair, size) })
	return look.NewTappable(faceName(pair.Face, i), picture, func() { l.showPair(i) })
}
