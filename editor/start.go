package editor

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// idea is something to make, as a large picture.
type idea struct {
	name string
	draw func(size image.Point) *image.RGBA
	make func()
}

func ideaCards(ideas ...idea) fyne.CanvasObject {
	cards := look.Grid(150)
	for _, idea := range ideas {
		name := look.Label(idea.name).Cut(2).Centred()
		name.Whole = true
		content := look.Pad(6, 6, look.Column(4, look.Stack(look.Space(0, 112), look.Framed(idea.draw)), name))
		cards.Add(look.NewTappable(idea.name, look.Stack(look.RaisedPlate(), look.Frame(nil, content, look.Space(0, 3))), idea.make))
	}
	return cards
}

// start asks what to make.
func (e editor) start() {
	fromPhoto := look.NewButton(i18n.T("Start from a photo"), paint.IconPhoto, func() { e.app.Device.ChoosePhotos(e.fromPhotos) }).As(look.Filled)
	drafts, fillDrafts := e.draftList()
	photos, fillPhotos := e.recentPhotos()
	items := []fyne.CanvasObject{
		drafts,
		ideaCards(e.photoPuzzleIdea(), e.whosWhoIdea(), e.holidayIdea(), e.wordPairsIdea(), e.tileHeapIdea(), e.birthdayIdea(nil)),
		photos, look.Heading(i18n.T("Or choose a game")),
	}
	for _, game := range games.All() {
		card := shell.LineCard(games.Cover(e.app.Painter, e.sample(game.Kind), false), game.Name, makerOf(game.Kind).summary)
		items = append(items, look.NewTappable(game.Name, card, func() { e.openSample(game.Kind, "") }))
	}
	items = append(items, look.Note(e.app.Device.Traits().PhotoAdvice).Centred())
	screen := e.app.Page(i18n.T("Make a level"), items...)
	screen.Foot, screen.Focus = look.Narrow(440, look.Pad(12, look.Gap, fromPhoto)), fromPhoto
	screen.Content = look.Frame(nil, screen.Content, screen.Foot)
	screen.Fill = func() {
		fillDrafts()
		fillPhotos()
	}
	e.app.Screens.Push(screen)
}

// recentPhotos offers a puzzle of each of the latest photos, and the album.
func (e editor) recentPhotos() (content fyne.CanvasObject, fill func()) {
	const most = 8
	gallery, title, none := look.NewGallery(76, look.Square), look.Heading(i18n.T("Recent photos")), look.Note(i18n.T("No photos yet"))
	heading := look.Row(look.Stack(title, none), look.NewButton(i18n.T("Album"), paint.IconPhoto, e.showAlbum))
	return look.Column(look.Gap, heading, gallery), func() {
		album := e.app.Library.Photos.Album()
		look.SetVisible(title, len(album) > 0)
		look.SetVisible(none, len(album) == 0)
		e.fillGallery(gallery, album[:min(most, len(album))], e.puzzleOf)
	}
}

func (e editor) fromPhotos(files []shell.File) { e.importPhotos(files, e.makeOf) }

// makeOf makes a finished puzzle of one photo, and asks what to make of several.
func (e editor) makeOf(ids []photo.ID) {
	switch len(ids) {
	case 0:
	case 1:
		e.puzzleOf(ids[0])
	default:
		holder := look.Stack()
		sheet := e.app.Sheets.Open(i18n.T("What shall these %d photos become?", len(ids)), look.Pad(0, look.Gap, holder)).Lasting().Widen(680)
		ideas := []idea{e.memoryOfIdea(ids), e.tilesOfIdea(ids), e.puzzlesOfIdea(ids), e.birthdayIdea(ids)}
		for i := range ideas {
			ideas[i].make = sheet.Then(ideas[i].make)
		}
		holder.Set(ideaCards(ideas...))
	}
}

// wholeFaces shows photos as faces, for a picture of an idea.
func wholeFaces(ids []photo.ID) []game.Face {
	faces := make([]game.Face, len(ids))
	for i, id := range ids {
		faces[i].Photo.ID = id
	}
	return faces
}
