package ui

import (
	"image"
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

// giftPage is a gift as its recipient has it: a parcel, then what has been unwrapped, and last a keepsake.
type giftPage struct {
	app  *shell.App
	host play.Host
	gift model.Collection

	body, foot *look.Group
	tearing    look.Motion
	torn       work.Timer
}

func showGift(host play.Host, gift model.Collection) {
	app := host.App
	p := &giftPage{app: app, host: host, gift: gift, body: look.Stack(), foot: look.Stack()}
	p.host.Within, p.host.ShowGift = &p.gift, func(model.Collection) { app.Pop() }
	title := giftName(gift, true)
	if host.Rehearsal != nil && !app.Settings().ChildLock {
		title = i18n.T("As they will see it")
	}
	paper := look.NewBackdrop(func(size image.Point, ground color.NRGBA) *image.RGBA {
		return paint.Veiled(app.Painter.Paper(gift.Card.Paper(), size), ground)
	})
	app.Push(&shell.Screen{
		Content: look.Stack(paper, look.Frame(app.Bar(title), p.body, p.foot)), Foot: p.foot, OnShow: p.fill,
		OnAway: func() {
			p.tearing.Stop()
			p.torn.Stop()
		},
	})
}

func giftName(gift model.Collection, isReceived bool) string {
	switch {
	case isReceived && !model.IsBlank(gift.Card.From):
		return i18n.T("From %s", gift.Card.From)
	case !isReceived && !model.IsBlank(gift.Card.To):
		return i18n.T("For %s", gift.Card.To)
	}
	return i18n.T("A gift")
}

func (p *giftPage) fill() {
	look.Release(p.body)
	if !p.host.IsTorn(p.gift) {
		p.body.Set(p.parcel())
		p.foot.Set()
		return
	}
	levels := p.app.Library.LevelsIn(p.gift)
	opened := slices.DeleteFunc(slices.Clone(levels), p.host.IsWrapped)
	page := look.Column(12)
	main := look.NewButton(i18n.T("Open the next"), paint.IconGift, p.playNext)
	if left := len(levels) - len(opened); left > 0 {
		page.Add(p.stillWrapped(left))
		next, _ := p.host.NextWrapped(p.gift)
		if _, isBegun := p.app.Library.SavedGame(p.app.Library.CurrentPlayer().ID, next.ID); isBegun && p.host.Rehearsal == nil {
			main.Label = i18n.T("Carry on")
		}
	} else {
		page.Add(p.letter())
		main = look.NewButton(i18n.T("Say thank you"), paint.IconHeart, func() { sayThankYou(p.host, p.gift, opened) })
		main.SetEnabled(len(opened) > 0) // the postcard shows a level
	}
	page.Add(p.keepsakes(opened)...)
	p.body.Set(look.NewScroll(look.Narrow(560, look.Pad(12, look.Gap, page))))
	p.foot.Set(look.Narrow(440, look.Pad(12, look.Gap, look.Stack(look.Space(0, 56), main.As(look.Filled)))))
}

func (p *giftPage) playNext() {
	if next, found := p.host.NextWrapped(p.gift); found {
		p.host.Play(next)
	}
	p.fill()
}

// parcel fills the page, and one tap tears it in two.
func (p *giftPage) parcel() fyne.CanvasObject {
	painter, card, scale := p.app.Painter, p.gift.Card, look.Scale()
	half := func(isRight bool) fyne.CanvasObject {
		return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
			return paint.Torn(paint.Framed(painter.Parcel(card.Paper(), size), float64(18*scale)), isRight)
		})
	}
	left, right, inside := half(false), half(true), look.Pad(40, 40, look.NewFace(painter, game.Face{Emoji: "🎉"}, 0))
	sender := look.Heading(giftName(p.gift, true)).Cut(2).Centred().In(look.Tomato)
	look.SetVisible(sender, !model.IsBlank(card.From))
	tag := look.Panel(look.Column(0, look.Title(addressee(*card)).Cut(2).Centred(), sender))
	advice := look.Label(i18n.T("Tap to open it")).Centred()
	var apart float32
	scene := look.Custom(func(size fyne.Size) {
		words, room := min(size.Width-24, 420), size.SubtractWidthHeight(24, 16)
		tagHeight := tag.HeightFor(words)
		side := min(room.Width, room.Height-tagHeight-advice.LineHeight()-24, 560)
		box := look.Box{Position: fyne.NewPos((size.Width-side)/2, (size.Height-side-tagHeight-advice.LineHeight()-24)/2), Size: fyne.NewSquareSize(side)}
		look.Place(tag, (size.Width-words)/2, box.Y+side+12, words, tagHeight)
		look.Place(advice, 0, box.Y+side+tagHeight+24, size.Width, advice.LineHeight())
		box.Put(inside)
		look.Place(left, box.X-apart*size.Width*0.8, box.Y+apart*40, side, side)
		look.Place(right, box.X+apart*size.Width*0.8, box.Y+apart*40, side, side)
		look.SetVisible(inside, apart > 0)
	}, inside, left, right, tag, advice)
	return look.NewTappable(i18n.T("Open the parcel"), scene, func() {
		const tearTime = 420 * time.Millisecond
		if p.host.IsTorn(p.gift) {
			return
		}
		p.host.Tear(p.gift)
		p.app.Sound.Play(sound.Deal)
		p.tearing.Start(tearTime, func(t float32) {
			apart = t * t
			scene.Refresh()
		})
		p.torn.After(tearTime+80*time.Millisecond, p.playNext)
	})
}

func addressee(card model.Card) string {
	if model.IsBlank(card.To) {
		return i18n.T("A gift for you")
	}
	return i18n.T("For %s", card.To)
}

func (p *giftPage) stillWrapped(count int) fyne.CanvasObject {
	picture := play.Framed(func(size image.Point) *image.RGBA { return p.app.Painter.Parcel(p.gift.Card.Paper(), size) })
	words := look.Heading(i18n.Count(count, "%d more to unwrap", "%d more to unwrap"))
	column := look.Column(4, words)
	if !model.IsBlank(p.gift.Card.Letter) {
		column.Add(look.Body(i18n.T("A letter waits at the end.")))
	}
	return look.NewTappable(words.Text, look.Panel(look.Row(look.Fixed(fyne.NewSquareSize(110), picture), column)), p.playNext)
}

func (p *giftPage) letter() fyne.CanvasObject {
	card := p.gift.Card
	lines := []fyne.CanvasObject{look.Title(addressee(*card)).In(look.Tomato)}
	if !model.IsBlank(card.Letter) {
		text := look.Body(card.Letter)
		text.Scale = 1.15
		lines = append(lines, text)
	}
	if !model.IsBlank(card.From) {
		lines = append(lines, look.Heading(giftName(p.gift, true)).In(look.Tomato))
	}
	return look.Panel(look.Pad(6, 6, look.Column(12, lines...)))
}
