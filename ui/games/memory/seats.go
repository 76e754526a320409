package memory

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/shell"
)

// seats shows who plays, whose turn it is, and each one's pile of pairs.
type seats struct {
	app   *core.App
	kinds []memory.Seat
	// seated has the id of the player in each seat, and changed is told when that is someone else.
	seated  []string
	changed func(seated []string)

	// Several players have a strip above the table, and one alone a badge in the header.
	strip *look.Group
	badge fyne.CanvasObject
	piles []*look.Picture
	piled []int
	turn  int
}

func newSeats(app *core.App, kinds []memory.Seat, seated []string, changed func([]string)) *seats {
	s := &seats{app: app, kinds: kinds, seated: seated, changed: changed, strip: look.Stack(), piled: slices.Repeat([]int{-1}, len(kinds))}
	for range kinds {
		s.piles = append(s.piles, look.NewPicture(fyne.Size{}, nil))
	}
	if len(kinds) == 1 {
		s.badge = look.Fixed(fyne.NewSquareSize(44), s.piles[0])
	} else if len(seated) != len(kinds) {
		s.seated = seatFamily(app, kinds)
	}
	return s
}

// seatFamily seats whoever is playing first, and then the others in their order.
func seatFamily(app *core.App, kinds []memory.Seat) []string {
	waiting := []string{app.Library.Players.Current().ID}
	for _, player := range app.Library.Players.All() {
		if player.ID != waiting[0] && player.Name != "" {
			waiting = append(waiting, player.ID)
		}
	}
	seated := make([]string, len(kinds))
	for seat, kind := range kinds {
		if kind == memory.Person && len(waiting) > 0 {
			seated[seat], waiting = waiting[0], waiting[1:]
		}
	}
	return seated
}

// Robot returns the character that plays a computer's seat.
func Robot(kind memory.Seat) model.Player {
	return map[memory.Seat]model.Player{
		memory.Forgetful: {Name: i18n.T("Bubbles"), Face: game.Face{Emoji: "🐠"}},
		memory.Clever:    {Name: i18n.T("Hoot"), Face: game.Face{Emoji: "🦉"}},
		memory.Perfect:   {Name: i18n.T("Bolt"), Face: game.Face{Emoji: "🤖"}},
	}[kind]
}

func (s *seats) player(seat int) model.Player {
	if s.kinds[seat] != memory.Person {
		robot := Robot(s.kinds[seat])
		if slices.Index(s.kinds, s.kinds[seat]) < seat {
			robot.Name = fmt.Sprint(robot.Name, " ", seat+1)
		}
		return robot
	}
	for _, player := range s.app.Library.Players.All() {
		if player.ID == s.seated[seat] {
			player.Name = naming.OfPlayer(player)
			return player
		}
	}
	return model.Player{Name: i18n.T("Guest %d", seat+1), Face: game.Face{Emoji: []string{"🐻", "🐰", "🐯", "🐨"}[seat]}}
}

func (s *seats) name(seat int) string { return s.player(seat).Name }

// showTurn fills the plate of whoever is to move.
func (s *seats) showTurn(state memory.State) {
	turn := state.Turn()
	if state.Outcome() != game.Playing {
		turn = -1
	}
	if len(s.kinds) > 1 && (turn != s.turn || len(s.strip.Parts()) == 0) {
		s.turn = turn
		s.fillStrip()
	}
}

func (s *seats) fillStrip() {
	var plates []fyne.CanvasObject
	for seat, kind := range s.kinds {
		ground, ink, player := look.Surface, look.Ink, s.player(seat)
		if seat == s.turn {
			ground, ink = look.Tomato, look.OnAccent
		}
		square := func(item fyne.CanvasObject) fyne.CanvasObject { return look.Fixed(fyne.NewSquareSize(34), item) }
		pictures := look.Narrow(76, look.Row(square(look.NewFace(s.app.Painter, player.Face, 0)), square(s.piles[seat])))
		plate := look.Stack(look.Plate(ground, 12), look.Pad(2, 2, look.Column(0, pictures, look.Note(player.Name).Cut(1).Centred().In(ink))))
		if kind == memory.Person {
			plates = append(plates, look.NewTappable(player.Name, plate, func() { s.offerSeat(seat) }))
		} else {
			plates = append(plates, plate)
		}
	}
	s.strip.Set(look.Narrow(130*float32(len(plates)), look.Pad(4, 2, look.Grid(64, plates...))))
}

// offerSeat lets another of the family, or a guest, take a seat.
func (s *seats) offerSeat(seat int) {
	choices := look.Column(look.Gap)
	sheet := s.app.Sheets.Open(i18n.T("Who sits here?"), choices)
	for _, player := range append(s.app.Library.Players.All(), model.Player{Name: i18n.T("A guest"), Face: game.Face{Emoji: "🐻"}}) {
		name := naming.OfPlayer(player)
		choices.Add(look.NewTappable(name, shell.LineCard(look.NewFace(s.app.Painter, player.Face, 0), name, ""), sheet.Then(func() {
			seated := slices.Clone(s.seated)
			if other := slices.Index(seated, player.ID); other >= 0 && player.ID != "" {
				seated[other] = seated[seat]
			}
			seated[seat] = player.ID
			s.seated = seated
			s.fillStrip()
			s.changed(seated)
		})))
	}
}

// showPiles shows each seat's number of pairs, on a stack of that many cards.
func (s *seats) showPiles(state memory.State) {
	for seat, pairs := range state.Scores() {
		if pairs == s.piled[seat] {
			continue
		}
		s.piled[seat] = pairs
		s.piles[seat].Set(func(size image.Point) *image.RGBA { return drawPile(s.app.Painter, pairs, size) })
	}
}
