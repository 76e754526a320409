package memory

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/editor/form"
	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	memoryui "picnic/ui/games/memory"
	"picnic/ui/i18n"
	"picnic/ui/look"
)

// seats returns the choice of how many play, and of who sits in each seat.
func (p *part) seats() fyne.CanvasObject {
	current := func() []memory.Seat {
		if len(p.form.Level().Memory.Seats) == 0 {
			return []memory.Seat{memory.Person}
		}
		return slices.Clone(p.form.Level().Memory.Seats)
	}
	set := func(seats []memory.Seat) { p.form.Edit("", func(level *model.Preset) { level.Memory.Seats = seats }) }
	var counts []string
	for n := range memory.MaxSeats {
		counts = append(counts, strconv.Itoa(n+1))
	}
	count := look.NewChoice(counts, 48, -1, func(i int) {
		seats := current()
		for len(seats) <= i {
			seats = append(seats, memory.Person)
		}
		set(seats[:i+1])
	})
	for _, button := range count.Buttons {
		button.In(p.form.Tone)
	}
	p.form.OnChange(func() { count.Choose(len(current()) - 1) })
	column := look.Column(look.Gap, look.Heading(i18n.T("How many play?")), count)

	kinds := []memory.Seat{memory.Person, memory.Forgetful, memory.Clever, memory.Perfect}
	skills := []string{i18n.T("Person"), i18n.T("Forgetful"), i18n.T("Clever"), i18n.T("Perfect")}
	for seat := range memory.MaxSeats {
		who := look.Grid(64)
		for i, kind := range kinds {
			face := cmp.Or(memoryui.Robot(kind).Face, game.Face{Emoji: "🙂"})
			key := form.PictureKey(skills[i], look.NewFace(p.form.App.Painter, face, 0), func() {
				seats := current()
				seats[seat] = kind
				set(seats)
			})
			p.form.OnChange(func() { key.SetSelected(seat < len(current()) && current()[seat] == kind) })
			who.Add(key)
		}
		seated := func() bool { return len(current()) > max(1, seat) }
		column.Add(p.form.ShownWhen(seated, look.Column(4, look.Note(i18n.T("Player %d", seat+1)), who)))
	}
	isShared := func() bool { return len(current()) > 1 }
	column.Add(p.form.ShownWhen(isShared, look.Note(i18n.T("The fish, the owl and the robot are played by Picnic. In the game, tap a person's seat to say who sits there."))))
	column.Add(p.form.Message("seats"))
	return column
}
