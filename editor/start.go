package editor

import (
	"fyne.io/fyne/v2"

	"picnic/editor/form"
	"picnic/editor/photos"
	"picnic/model"
	"picnic/model/photo"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func ideaCard(idea form.Idea) fyne.CanvasObject {
	name := look.Label(idea.Name).Cut(2).Centred()
	name.Whole = true
	content := look.Pad(6, 6, look.Column(4, look.Stack(look.Space(0, 96), look.Framed(idea.Draw)), name))
	return look.NewTappable(idea.Name, look.Stack(look.RaisedPlate(), look.Frame(nil, content, look.Space(0, 3))), idea.Make)
}

// ideaCards sets the games' ideas in a grid, and beneath them the gift, which holds every game.
func ideaCards(ofGames []form.Idea, gift form.Idea) fyne.CanvasObject {
	cards := look.Grid(150)
	for _, idea := range ofGames {
		cards.Add(ideaCard(idea))
	}
	return look.Column(look.Gap, cards, ideaCard(gift))
}

// start asks what to make.
func (e *editor) start() {
	fromPhoto := look.NewButton(i18n.T("Start from a photo"), paint.IconPhoto, func() { e.App.Device.ChoosePhotos(e.fromFiles) }).As(look.Filled)
	drafts, fillDrafts := e.draftList()
	recent, fillPhotos := photos.Recent(e.App, e.puzzleOf)
	var ideas []form.Idea
	var samples []fyne.CanvasObject
	for _, maker := range e.Makers() {
		ideas = append(ideas, maker.Ideas(e.Workshop)...)
		samples = append(samples, e.sampleCard(maker))
	}
	birthday := e.birthdayIdea(func() { photos.Pick(e.App, true, e.askForBirthday) })
	items := append([]fyne.CanvasObject{drafts, ideaCards(ideas, birthday), recent, look.Heading(i18n.T("Or choose a game"))}, samples...)
	items = append(items, look.Note(e.App.Device.Traits().PhotoAdvice).Centred())
	screen := e.App.Page(i18n.T("Make a level"), items...)
	screen.Foot, screen.Focus = look.Narrow(440, look.Pad(12, look.Gap, fromPhoto)), fromPhoto
	screen.Content = look.Frame(nil, screen.Content, screen.Foot)
	screen.Fill = func() {
		fillDrafts()
		fillPhotos()
	}
	e.App.Screens.Push(screen)
}

func (e *editor) sampleCard(maker form.Maker) fyne.CanvasObject {
	game := games.Of(maker.Sample.Kind())
	card := shell.LineCard(games.Cover(e.App.Painter, model.Preset{}.With(maker.Sample), false), game.Name, maker.Summary)
	return look.NewTappable(game.Name, card, func() { e.OpenSample(game.Kind) })
}

// askAbout asks what to make of several photos.
func (e *editor) askAbout(ids []photo.ID) {
	holder := look.Stack()
	sheet := e.App.Sheets.Open(i18n.T("What shall these %d photos become?", len(ids)), look.Pad(0, look.Gap, holder)).Lasting().Widen(680)
	var ideas []form.Idea
	for _, maker := range e.Makers() {
		idea := maker.OfPhotos(e.Workshop, ids)
		idea.Make = sheet.Then(idea.Make)
		ideas = append(ideas, idea)
	}
	holder.Set(ideaCards(ideas, e.birthdayIdea(sheet.Then(func() { e.askForBirthday(ids) }))))
}
