package editor

import (
	"cmp"
	"context"
	"image"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"picnic/editor/form"
	"picnic/editor/photos"
	"picnic/model"
	"picnic/model/photo"
	"picnic/ui/gift"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

func (e *editor) birthdayIdea(start func()) form.Idea {
	draw := func(size image.Point) *image.RGBA { return e.App.Painter.Parcel(model.Card{}.Paper(), size) }
	return form.Idea{Name: i18n.T("A birthday gift"), Draw: draw, Make: start}
}

func (e *editor) askForBirthday(ids []photo.ID) {
	complaint := look.Label(i18n.T("Type the age in digits, from 1 to 120.")).In(look.Tomato)
	complaint.Hide()
	name, age := look.NewEntry(i18n.T("Whose birthday is it?"), "", nil), look.NewEntry(i18n.T("How old will they be?"), "", nil)
	name.Most = model.MaxName / 2
	button := look.NewButton(i18n.T("Make the gift"), paint.IconGift, nil).As(look.Filled)
	sheet := e.App.Sheets.Open(i18n.T("A birthday gift"), look.Column(look.Gap, name, age, complaint), button).Lasting()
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

// makeBirthday makes a gift of the levels that each game has for it.
func (e *editor) makeBirthday(ids []photo.ID, name string, years int) {
	birthday, age := gift.New(e.App), model.AgeAt(years)
	birthday.Card.To, birthday.Card.Letter = name, i18n.T("Happy birthday!")
	birthday.Card.ShowsGuides = age == model.Toddler
	makers := e.Makers()
	e.App.Tasks.Run(i18n.T("Making the gift"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		read, unread := photos.ReadEach(ctx, ids, progress, e.App.Library.Photos.Face)
		if len(read) == 0 {
			return nil, unread
		}
		var levels []model.Preset
		for _, maker := range makers {
			made, err := maker.ForBirthday(form.Birthday{Years: years, Age: age, Photos: read, Pictures: e.App.Library.Photos.Thumbnail})
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return nil, err
			}
			levels = append(levels, made...)
		}
		return func() { e.startGift(birthday, levels) }, unread
	})
}

// startGift keeps a new gift with its levels, and opens its card.
func (e *editor) startGift(birthday model.Collection, levels []model.Preset) {
	for i := range levels {
		levels[i].Name = e.FreeName(levels[i].Name)
	}
	made, err := e.App.Library.Collections.Add(birthday, levels...)
	if err != nil {
		e.App.Fail(err)
		return
	}
	e.App.Screens.Home()
	gift.Write(e.App, made.ID)
}
