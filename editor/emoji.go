package editor

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// chooseFace asks for one emoji or one photo.
func (e editor) chooseFace(chosen func(game.Face)) {
	first := func(faces []game.Face) {
		if len(faces) > 0 {
			chosen(faces[0])
		}
	}
	e.app.Menu(i18n.T("Choose a picture"),
		shell.Item{Label: i18n.T("Emoji"), Icon: paint.IconSmile, Do: func() { e.pickEmoji(false, first) }},
		shell.Item{Label: i18n.T("Photo"), Icon: paint.IconPhoto, Do: func() {
			e.pickPhotos(false, func(ids []photo.ID) { e.facesOf(ids, first) })
		}},
	)
}

// pickEmoji shows every emoji by category, with a search by name.
func (e editor) pickEmoji(several bool, chosen func([]game.Face)) {
	picks := shell.NewPicks(e.app, several, func(pictures []string) { chosen(game.EmojiFaces(pictures)) })
	gallery, heading := look.NewGallery(48, look.Square), look.Label("")
	nothing := look.Body(i18n.T("No emoji has that name. Try one such as “cat” or “red heart”.")).In(look.SoftInk)
	show := func(title string, pictures []string) {
		heading.SetText(title)
		look.SetVisible(nothing, len(pictures) == 0)
		gallery.Set(len(pictures), func(i int) string { return pictures[i] }, func(i int) fyne.CanvasObject {
			face := look.NewFace(e.app.Painter, game.Face{Emoji: pictures[i]}, 0)
			return picks.Cell(pictures[i], pictures[i], look.Pad(4, 4, face))
		})
	}

	groups, tabs := emoji.Groups(), look.Grid(46)
	current := groups[0]
	for _, group := range groups {
		tab := look.Stack(look.Space(0, 46), look.Plate(look.Sunken, 12), look.NewFace(e.app.Painter, game.Face{Emoji: group.Sample}, 0))
		tabs.Add(look.NewTappable(i18n.Named(group.Name), tab, func() {
			current = group
			show(i18n.Named(group.Name), group.Emoji)
		}))
	}
	var searching work.Job
	search := look.NewEntry(i18n.T("Search by name"), "", func(query string) {
		query = strings.TrimSpace(query)
		look.SetVisible(tabs, query == "")
		if query == "" {
			searching.Cancel()
			show(i18n.Named(current.Name), current.Emoji)
			return
		}
		searching.Start(func(context.Context) func() {
			found := emoji.Search(query)
			return func() { show(i18n.T("Found: %d", len(found)), found) }
		})
	})
	show(i18n.Named(current.Name), current.Emoji)
	// The least height keeps the sheet from jumping about as the results change.
	picks.Open(i18n.T("Emoji"), look.Stack(look.Space(0, 700), look.Column(look.Gap, search, tabs, heading, gallery, nothing))).Widen(620)
}

// pickSet offers the ready sets and the family's own, and to keep a level's emoji as one.
func (e editor) pickSet(current []memory.Pair, chosen func([]game.Face)) {
	own := e.app.Library.EmojiSets()
	sets := slices.Clone(own)
	for _, set := range emoji.Sets() {
		sets = append(sets, model.EmojiSet{Name: i18n.Named(set.Name), Pictures: set.Emoji})
	}
	lines := shell.NewLines()
	column := look.Column(look.Gap)
	sheet := e.app.Sheet(i18n.T("Sets"), column).Widen(860)

	var pictures []string
	for _, pair := range current {
		if pair.Face.Emoji != "" {
			pictures = append(pictures, pair.Face.Emoji)
		}
	}
	if len(pictures) > 1 {
		column.Add(look.NewButton(i18n.T("Save this level's emoji as a set"), paint.IconSave, sheet.Then(func() {
			e.app.Ask(i18n.T("A name for the set"), i18n.T("Our set %d", len(own)+1), model.MaxName, func(name string) {
				e.keepSet(name, pictures)
			})
		})))
	}
	lines.Set(len(sets), strconv.Itoa, func(i int) fyne.CanvasObject {
		set := sets[i]
		var after []fyne.CanvasObject
		if i < len(own) {
			after = append(after, look.NewButton(i18n.T("Remove %s", set.Name), paint.IconBin, sheet.Then(func() {
				e.app.Remove(setItem(set), i18n.T("%s is in the bin.", set.Name), func() {})
			})).As(look.Bare))
		}
		face := look.NewFace(e.app.Painter, game.Face{Emoji: set.Pictures[0]}, 0)
		card := shell.LineCard(face, set.Name, strings.Join(set.Pictures[1:min(8, len(set.Pictures))], ""), after...)
		return look.NewTappable(set.Name, card, sheet.Then(func() { chosen(game.EmojiFaces(set.Pictures)) }))
	})
	column.Add(lines)
}

func setItem(set model.EmojiSet) library.Item { return library.Item{Type: library.Set, ID: set.ID} }

// keepSet saves a set. One that it replaces can be had back.
func (e editor) keepSet(name string, pictures []string) {
	before := e.app.Library.EmojiSets()
	replaced := slices.IndexFunc(before, func(other model.EmojiSet) bool { return other.Name == name })
	set, err := e.app.Library.SaveEmojiSet(name, pictures)
	switch {
	case err != nil:
		e.app.Fail(err)
	case replaced < 0:
		e.app.Say(i18n.T("%s is among the sets.", name))
	default:
		e.app.Offer(i18n.T("%s replaced the set of that name.", name), shell.Undo(func() {
			e.app.Fail(errors.Join(e.app.Library.Remove(setItem(set)), e.app.Library.Restore(setItem(before[replaced]))))
		}))
	}
}
