package home

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/family"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shelf"
)

// childShelf is home under the lock: who is playing, and then large cards of their own levels.
type childShelf struct {
	app          *core.App
	held         *contents
	openSettings func()
	content      *look.Group
	// hasAsked is set once someone has said who they are.
	hasAsked bool
}

func (c *childShelf) fill() {
	players := family.PlayersUnderLock(c.app.Library)
	isOffered := slices.ContainsFunc(players, func(p model.Player) bool { return p.ID == c.held.player.ID })
	switch {
	case len(players) > 1 && (!c.hasAsked || !isOffered):
		c.show(look.Title(i18n.T("Who's playing?")).Cut(1), c.faces(players))
	case !isOffered:
		switchTo(c.app, players[0])
	default:
		c.show(c.owner(len(players) > 1), scrolling(c.cards()))
	}
}

// forget has it ask again who is playing, when the lock is next on.
func (c *childShelf) forget() {
	c.hasAsked = false
	c.content.Set()
}

func (c *childShelf) show(title, body fyne.CanvasObject) {
	unlock := look.NewButton(i18n.T("Settings"), paint.IconLock, c.openSettings).As(look.Bare)
	bar := look.Pad(4, 4, look.Row(look.Space(1, 56), title, c.app.MuteButton(), unlock))
	look.Release(c.content)
	c.content.Set(look.Frame(bar, body, nil))
}

// faces fills the screen with the players, in as many columns as makes them largest. Too many for that scroll.
func (c *childShelf) faces(players []model.Player) fyne.CanvasObject {
	const most, largest = 8, 320
	if len(players) > most {
		gallery := largeGallery(len(players), look.Title("").LineHeight()+18)
		gallery.Set(len(players), strconv.Itoa, func(i int) fyne.CanvasObject { return c.face(players[i]) })
		return scrolling(gallery)
	}
	var faces []fyne.CanvasObject
	for _, player := range players {
		faces = append(faces, c.face(player))
	}
	return look.Pad(12, look.Gap, look.Custom(func(size fyne.Size) {
		var columns, rows int
		var width float32
		for across := 1; across <= len(faces); across++ {
			down := (len(faces) + across - 1) / across
			if fits := min(largest, size.Width/float32(across), size.Height/float32(down)); fits >= width {
				columns, rows, width = across, down, fits
			}
		}
		corner := fyne.NewPos(size.Width-float32(columns)*width, size.Height-float32(rows)*width)
		for i, face := range faces {
			at := fyne.NewPos(corner.X/2+float32(i%columns)*width, corner.Y/2+float32(i/columns)*width)
			look.Box{Position: at, Size: fyne.NewSquareSize(width)}.Grown(-look.Gap / 2).Put(face)
		}
	}, faces...))
}

func (c *childShelf) face(player model.Player) fyne.CanvasObject {
	name := naming.OfPlayer(player)
	picture := look.Pad(look.Gap, look.Gap, look.NewFace(c.app.Painter, player.Face, 0))
	card := look.Frame(nil, picture, look.Pad(6, 9, look.Title(name).Cut(1).Centred()))
	return look.NewTappable(name, look.Stack(look.RaisedPlate(), card), func() {
		c.hasAsked = true
		if player.ID == c.held.player.ID {
			c.fill()
		} else {
			switchTo(c.app, player)
		}
	})
}

func scrolling(body fyne.CanvasObject) fyne.CanvasObject {
	return look.NewScroll(look.Pad(12, look.Gap, body))
}

// largeGallery has one card across a phone, unless there are many.
func largeGallery(count int, foot float32) *look.Gallery {
	least := float32(220)
	if count > 4 {
		least = 160
	}
	return look.NewGallery(least, func(width float32) float32 { return width + foot })
}

// owner shows whose shelf it is, and leads back to the faces.
func (c *childShelf) owner(canSwitch bool) fyne.CanvasObject {
	player := c.held.player
	row := look.Row(look.Fixed(fyne.NewSquareSize(48), look.NewFace(c.app.Painter, player.Face, 0)), look.Title(cmp.Or(player.Name, "Picnic")).Cut(1))
	if !canSwitch {
		return row
	}
	return look.NewTappable(i18n.T("Who's playing?"), row, func() {
		c.hasAsked = false
		c.fill()
	})
}

// entries returns the player's own, in the order of their shelf.
func (c *childShelf) entries() []shelf.Entry {
	own := c.held.shelves[c.held.player.ID]
	if len(own) == 0 {
		received := slices.DeleteFunc(slices.Clone(c.held.gifts), shelf.Entry.IsBeingWritten)
		return slices.Concat(received, c.held.collections, c.held.loose, c.held.builtIn)
	}
	return shelf.Read(c.app.Library).Find(own...)
}

func (c *childShelf) cards() fyne.CanvasObject {
	shown := c.entries()
	if len(shown) == 0 {
		return c.app.Empty("🧺", i18n.T("Nothing is on this shelf yet. A grown-up can choose levels for it in Settings."))
	}
	cards := largeGallery(len(shown), look.Label("").LineHeight()+34)
	cards.Set(len(shown), strconv.Itoa, func(i int) fyne.CanvasObject {
		return shelf.NewCard(c.app, shown[i], func() { open(c.app, shown[i].ID()) }, nil)
	})
	return look.Column(14, look.Narrow(max(336, 330*float32(len(shown))), cards), todayCards(c.app, c.held))
}
