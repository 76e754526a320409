package editor

import (
	"cmp"
	"context"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/gift"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// birthdayIdea makes a gift of some photos. With none, it asks for them first.
func (e editor) birthdayIdea(ids []photo.ID) idea {
	draw := func(size image.Point) *image.RGBA { return e.app.Painter.Parcel(model.Card{}.Paper(), size) }
	return idea{i18n.T("A birthday gift"), draw, func() {
		if ids == nil {
			e.pickPhotos(true, e.askForBirthday)
		} else {
			e.askForBirthday(ids)
		}
	}}
}

func (e editor) askForBirthday(ids []photo.ID) {
	complaint := look.Label(i18n.T("Type the age in digits, from 1 to 120.")).In(look.Tomato)
	complaint.Hide()
	name, age := look.NewEntry(i18n.T("Whose birthday is it?"), "", nil), look.NewEntry(i18n.T("How old will they be?"), "", nil)
	name.Most = model.MaxName / 2
	button := look.NewButton(i18n.T("Make the gift"), paint.IconGift, nil).As(look.Filled)
	sheet := e.app.Sheets.Open(i18n.T("A birthday gift"), look.Column(look.Gap, name, age, complaint), button).Lasting()
	button.OnTapped = func() {
		years, isAge := yearsIn(age.Text)
		look.SetVisible(complaint, !isAge)
		if isAge {
			sheet.Close()
			e.makeBirthday(ids, strings.Join(strings.Fields(name.Text), " "), years)
		}
	}
	name.OnSubmitted = func(string) { look.Canvas().Focus(age) }
	age.OnSubmitted = func(string) { button.OnTapped() }
	name.TakeFocus()
}

// yearsIn reads an age, also from "80th" or "８０岁".
func yearsIn(text string) (years int, isAge bool) {
	numbers := regexp.MustCompile(`\d+`).FindAllString(norm.NFKC.String(text), -1)
	if len(numbers) != 1 {
		return 0, false
	}
	years, err := strconv.Atoi(numbers[0])
	return years, err == nil && years >= 1 && years <= 120
}

// makeBirthday makes a puzzle of the first photo, a memory game of all, and a heap in the shape of the age.
func (e editor) makeBirthday(ids []photo.ID, name string, years int) {
	birthday, age := gift.New(e.app), model.AgeAt(years)
	birthday.Card.To, birthday.Card.Letter = name, i18n.T("Happy birthday!")
	birthday.Card.ShowsGuides = age == model.Toddler
	puzzleAge := age
	if age == model.Grandparent { // with no guide, it needs fewer pieces
		puzzleAge = model.Child
	}
	puzzleName := e.freeName(i18n.T("Birthday puzzle"))
	pairsName := e.freeName(i18n.T("Birthday pairs"))
	heapName := e.freeName(i18n.T("%d today", years))
	e.app.Tasks.Run(i18n.T("Making the gift"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		photos, unread := e.readFaces(ctx, ids, progress)
		if len(photos) == 0 {
			return nil, unread
		}
		faces := slices.Concat(photos, game.EmojiFaces(strings.Fields("🎂 🎈 🎁 🎉 🥳 👑 🍭 💐")))
		puzzle, puzzleErr := e.puzzleFor(puzzleAge, puzzleName, photos[0].Photo.ID)
		heap, heapErr := heapFor(age, heapName, faces, strconv.Itoa(years))
		if err := cmp.Or(ctx.Err(), puzzleErr, heapErr); err != nil {
			return nil, err
		}
		return func() { e.startGift(birthday, puzzle, memoryFor(age, pairsName, faces, len(photos)), heap) }, unread
	})
}

// startGift keeps a new gift with its levels, and opens its card.
func (e editor) startGift(birthday model.Collection, levels ...model.Preset) {
	made, err := e.app.Library.Collections.Add(birthday, levels...)
	if err != nil {
		e.app.Fail(err)
		return
	}
	e.app.Screens.Home()
	gift.Write(e.app, made.ID)
}
