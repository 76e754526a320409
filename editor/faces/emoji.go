package faces

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/editor/photos"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// Choose asks for one emoji or one photo.
func Choose(app *core.App, chosen func(game.Face)) {
	first := func(faces []game.Face) {
		if len(faces) > 0 {
			chosen(faces[0])
		}
	}
	app.Sheets.Menu(i18n.T("Choose a picture"),
		shell.Item{Label: i18n.T("Emoji"), Icon: paint.IconSmile, Do: func() { pickEmoji(app, false, first) }},
		shell.Item{Label: i18n.T("Photo"), Icon: paint.IconPhoto, Do: func() {
			photos.Pick(app, false, func(ids []photo.ID) { photos.FacesOf(app, ids, first) })
		}},
	)
}

// pickEmoji shows every emoji by category, with a search by name.
func pickEmoji(app *core.App, several bool, chosen func([]game.Face)) {
	picks := shell.NewPicks(app.Sheets, several, func(pictures []string) { chosen(game.EmojiFaces(pictures)) })
	gallery, heading := look.NewGallery(48, look.Square), look.Label("")
	nothing := look.Body(i18n.T("No emoji has that name. Try one such as “cat” or “red heart”.")).In(look.SoftInk)
	show := func(title string, pictures []string) {
		heading.SetText(title)
		look.SetVisible(nothing, len(pictures) == 0)
		gallery.Set(len(pictures), func(i int) string { return pictures[i] }, func(i int) fyne.CanvasObject {
			face := look.NewFace(app.Painter, game.Face{Emoji: pictures[i]}, 0)
			return picks.Cell(pictures[i], look.NewTappable(pictures[i], look.Pad(4, 4, face), nil))
		})
	}

	groups, tabs := emoji.Groups(), look.Grid(46)
	current := groups[0]
	for _, group := range groups {
		tab := look.Stack(look.Space(0, 46), look.Plate(look.Sunken, 12), look.NewFace(app.Painter, game.Face{Emoji: group.Sample}, 0))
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
