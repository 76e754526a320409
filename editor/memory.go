package editor

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/play"
	"picnic/ui/work"
)

func memoryMaker() maker {
	return maker{
		sample: &memory.Level{Cards: 16, Pairs: pairsOf(sampleFaces()[:8])},
		name:   i18n.T("Our memory game"), summary: i18n.T("Find the pairs of cards"), newPart: newMemoryPart,
	}
}

var memoryAudiences = map[audience]memory.Level{
	toddler:     {Cards: 6, MismatchMillis: 2000, PreviewMillis: 4000, KeepFound: true},
	child:       {Cards: 12, MismatchMillis: 1200},
	teenager:    {Cards: 36},
	grownUp:     {Cards: 24},
	grandparent: {Cards: 16, WaitForTap: true},
}

type memoryPart struct {
	form    *form
	faces   *faceList
	preview *board.Memory
	dealing work.Job
	// enough keeps the cards at enough for every pair, until a number is chosen.
	enough bool
}

func newMemoryPart(f *form) part {
	p := &memoryPart{form: f, preview: board.NewMemory(f.app.Painter)}
	p.preview.Preview = true
	p.faces = &faceList{
		form: f, field: "pairs", most: memory.MaxPairs, words: true,
		get: func(level *model.Preset) []memory.Pair { return level.Memory.Pairs },
		set: func(level *model.Preset, pairs []memory.Pair) { level.Memory.Pairs = pairs },
	}
	return p
}

func (p *memoryPart) board() fyne.CanvasObject { return p.form.shownWhen(p.form.playable, p.preview) }

func (p *memoryPart) pictures() fyne.CanvasObject {
	return p.faces.content(look.Note(i18n.T("Tap a picture to pair it with a name, crop it or remove it.")))
}

func (p *memoryPart) controls() (front, more []fyne.CanvasObject) {
	front = []fyne.CanvasObject{
		p.form.number(number{
			label: i18n.T("Cards"), field: "cards", least: memory.MinCards, most: memory.MaxCards, step: 2,
			value: func(l *model.Preset) *int { return &l.Memory.Cards }, chosen: func(int) { p.enough = false },
		}),
	}
	more = []fyne.CanvasObject{
		p.form.toggle(i18n.T("All cards show all the time"), false, func(l *model.Preset) *bool { return &l.Memory.Open }),
		p.form.toggle(i18n.T("Found pairs stay face up"), false, func(l *model.Preset) *bool { return &l.Memory.KeepFound }),
		p.form.toggle(i18n.T("A miss shows until the next tap"), false, func(l *model.Preset) *bool { return &l.Memory.WaitForTap }),
		p.form.shownWhen(func() bool { return !p.form.preset.Memory.WaitForTap }, p.form.number(number{
			label: i18n.T("A miss shows for"), field: "mismatchMillis", least: memory.MinMismatchMillis, most: memory.MaxMismatchMillis, step: 200,
			value: func(l *model.Preset) *int {
				if l.Memory.MismatchMillis == 0 && l == &p.form.preset {
					return new(memory.DefaultMismatchMillis)
				}
				return &l.Memory.MismatchMillis
			},
			text: seconds,
		})),
		p.form.number(number{
			label: i18n.T("A first look at all cards"), field: "previewMillis", most: memory.MaxPreviewMillis, step: 1000,
			value: func(l *model.Preset) *int { return &l.Memory.PreviewMillis }, text: seconds,
		}),
		p.seats(),
	}
	return front, more
}

func seconds(millis int) string {
	if millis == 0 {
		return i18n.T("none")
	}
	return i18n.T("%g s", float64(millis)/1000)
}

// seats returns the choice of how many play, and of who sits in each seat.
func (p *memoryPart) seats() fyne.CanvasObject {
	current := func() []memory.Seat {
		if len(p.form.preset.Memory.Seats) == 0 {
			return []memory.Seat{memory.Person}
		}
		return slices.Clone(p.form.preset.Memory.Seats)
	}
	set := func(seats []memory.Seat) { p.form.edit("", func(level *model.Preset) { level.Memory.Seats = seats }) }
	var counts []string
	for n := range memory.MaxSeats {
		counts = append(counts, strconv.Itoa(n+1))
	}
	count := p.form.choice(counts, 48, func() int { return len(current()) - 1 }, func(i int) {
		set(append(current(), slices.Repeat([]memory.Seat{memory.Person}, memory.MaxSeats)...)[:i+1])
	})
	column := look.Column(look.Gap, look.Heading(i18n.T("Players")), count)

	kinds := []memory.Seat{memory.Person, memory.Forgetful, memory.Clever, memory.Perfect}
	skills := []string{i18n.T("Person"), i18n.T("Forgetful"), i18n.T("Clever"), i18n.T("Perfect")}
	for seat := range memory.MaxSeats {
		who := look.Grid(64)
		for i, kind := range kinds {
			face := cmp.Or(play.Robot(kind).Face, game.Face{Emoji: "🙂"})
			key := pictureKey(skills[i], look.NewFace(p.form.app.Painter, face, 0), func() {
				seats := current()
				seats[seat] = kind
				set(seats)
			})
			p.form.onChange(func() { key.SetSelected(seat < len(current()) && current()[seat] == kind) })
			who.Add(key)
		}
		seated := func() bool { return len(current()) > max(1, seat) }
		column.Add(p.form.shownWhen(seated, look.Column(4, look.Note(i18n.T("Player %d", seat+1)), who)))
	}
	column.Add(p.form.message("seats"))
	return column
}

func (p *memoryPart) show(level model.Preset) {
	p.dealing.Follow(func(context.Context) func() {
		state, err := level.Memory.Deal(1)
		if err != nil {
			return nil // the level was checked before it came here
		}
		return func() { p.preview.Deal(state) }
	})
}

func (p *memoryPart) stopWork() { p.dealing.Cancel() }
func (p *memoryPart) close()    { p.preview.Close() }

func enoughCards(pairs []memory.Pair) int {
	return max(memory.MinCards, min(memory.MaxCards, 2*len(pairs)))
}

func (p *memoryPart) takeAsChosen(level model.Preset) {
	p.enough = level.Memory.Cards == enoughCards(level.Memory.Pairs)
}

func (p *memoryPart) clamp(level *model.Preset) {
	if p.enough {
		level.Memory.Cards = enoughCards(level.Memory.Pairs)
	}
	if len(level.Memory.Seats) == 1 {
		level.Memory.Seats = nil // a computer alone is no game
	}
}

func (p *memoryPart) applyAudience(preset *model.Preset, who audience) {
	level := memoryAudiences[who]
	level.Pairs, level.Seats = preset.Memory.Pairs, preset.Memory.Seats
	*preset.Memory, p.enough = level, false
}

func (p *memoryPart) dropPictures(level *model.Preset) { level.Memory.Pairs = nil }

func (p *memoryPart) takePhotos(ids []photo.ID) { p.faces.takePhotos(ids) }
