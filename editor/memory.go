package editor

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/memory"
	"picnic/model/photo"
	memoryui "picnic/ui/games/memory"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

func memoryMaker() maker {
	return maker{
		sample: &memory.Level{Cards: 16, Pairs: pairsOf(sampleFaces()[:8])},
		name:   i18n.T("Our memory game"), summary: i18n.T("Find the pairs of cards"), newPart: newMemoryPart,
	}
}

// memoryAges has the most cards for each age. A level never repeats a pair to reach that.
var memoryAges = map[model.Age]memory.Level{
	model.Toddler:     {Cards: 6, MismatchMillis: 2000, PreviewMillis: 4000, KeepFound: true},
	model.Child:       {Cards: 12, MismatchMillis: 1200},
	model.Teenager:    {Cards: 36},
	model.GrownUp:     {Cards: 24},
	model.Grandparent: {Cards: 16, WaitForTap: true, KeepFound: true},
}

type memoryPart struct {
	form    *form
	faces   *faceList
	table   *pairTable
	preview *memoryui.Board
	dealing work.Job
	// cardsFollowPairs is set until a number of cards is chosen. Every pair then gets its cards, up to mostCards.
	cardsFollowPairs bool
	mostCards        int
}

func newMemoryPart(f *form) part {
	p := &memoryPart{form: f, preview: memoryui.NewBoard(f.app.Painter)}
	p.preview.Preview = true
	p.faces = &faceList{
		form: f, field: "pairs", most: memory.MaxPairs, words: true,
		get: func(level *model.Preset) []memory.Pair { return level.Memory.Pairs },
		set: func(level *model.Preset, pairs []memory.Pair) {
			noneHadPartners := !slices.ContainsFunc(level.Memory.Pairs, hasPartner)
			allHavePartners := len(pairs) > 1 && !slices.ContainsFunc(pairs, lacksPartner)
			if noneHadPartners && allHavePartners {
				level.Memory.TwoBacks = true
			}
			level.Memory.Pairs = pairs
		},
	}
	p.table = newPairTable(p.faces)
	return p
}

func hasPartner(pair memory.Pair) bool   { return !pair.Partner.IsZero() }
func lacksPartner(pair memory.Pair) bool { return pair.Partner.IsZero() }

func (p *memoryPart) board() fyne.CanvasObject { return p.form.shownWhen(p.form.playable, p.preview) }

func (p *memoryPart) tabs() []tab {
	f, faces := p.form, p.faces
	f.screen.OnPasted = func(text string) { faces.takePastedList(text) }
	f.screen.OnDrop = func(files []shell.File) { f.editor.importFiles(files, faces.takePhotos, faces.takeList) }
	words := shell.Item{Label: i18n.T("Words"), Icon: paint.IconWord, Do: faces.askForList}
	twoBacks := f.toggle(i18n.T("The two sides have different backs"), false, func(l *model.Preset) *bool { return &l.Memory.TwoBacks })
	count := look.Note("")
	f.onChange(func() {
		count.SetText(i18n.T("Pairs: %d. Cards: %d.", len(faces.pairs()), f.preset.Memory.Cards))
	})
	cards := f.number(number{
		label: i18n.T("Cards"), field: "cards", least: memory.MinCards, most: memory.MaxCards, step: 2,
		value: func(l *model.Preset) *int { return &l.Memory.Cards }, chosen: func(int) { p.cardsFollowPairs = false },
	})
	return []tab{
		{name: i18n.T("Pairs"), picture: faces.firstFace(), items: []fyne.CanvasObject{
			faces.sources(words), f.message(faces.field), faces.listReminder(), faces.advice(), count, p.table.rows,
			f.shownWhen(func() bool { return slices.ContainsFunc(faces.pairs(), hasPartner) }, twoBacks),
			faces.typed(faces.takePastedList), faces.removeAllButton(),
		}},
		{name: i18n.T("How hard"), picture: f.emoji("🌶️"), items: []fyne.CanvasObject{f.audienceChoice(), cards}, more: p.more()},
		{name: i18n.T("Players"), picture: f.emoji("🦉"), items: []fyne.CanvasObject{p.seats()}},
	}
}

func (p *memoryPart) more() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		p.form.toggle(i18n.T("All cards show all the time"), false, func(l *model.Preset) *bool { return &l.Memory.Open }),
		p.form.toggle(i18n.T("Found pairs stay face up"), false, func(l *model.Preset) *bool { return &l.Memory.KeepFound }),
		p.form.toggle(i18n.T("A miss shows until the next tap"), false, func(l *model.Preset) *bool { return &l.Memory.WaitForTap }),
		p.form.shownWhen(func() bool { return !p.form.preset.Memory.WaitForTap }, p.form.number(number{
			label: i18n.T("A miss shows for"), field: "mismatchMillis", least: memory.MinMismatchMillis, most: memory.MaxMismatchMillis, step: 200,
			value: func(l *model.Preset) *int {
				isBeingShown := l == &p.form.preset // an edit is given a copy
				if l.Memory.MismatchMillis == 0 && isBeingShown {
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
	}
}

func seconds(millis int) string {
	if millis == 0 {
		return i18n.T("none")
	}
	return i18n.T("%g s", float64(millis)/1000)
}

func (p *memoryPart) show(level model.Preset) {
	p.dealing.Follow(func(context.Context) func() {
		state, err := level.Memory.Deal(1)
		if err != nil {
			return nil // the level was checked before it came here
		}
		return func() {
			p.preview.Deal(state)
			p.preview.OnEdit = func(card int) {
				if i := slices.Index(p.faces.pairs(), state.PairOf(card)); i >= 0 {
					p.faces.showPair(i)
				}
			}
		}
	})
}

func (p *memoryPart) stopWork() { p.dealing.Cancel() }

func (p *memoryPart) close() { p.preview.Close() }

func (p *memoryPart) takeAsChosen(level model.Preset) {
	p.cardsFollowPairs = level.Memory.Cards == memory.CardsFor(len(level.Memory.Pairs))
	p.mostCards = memory.MaxCards
}

func (p *memoryPart) clamp(level *model.Preset) {
	if p.cardsFollowPairs {
		level.Memory.Cards = min(p.mostCards, memory.CardsFor(len(level.Memory.Pairs)))
	}
	if len(level.Memory.Seats) == 1 {
		level.Memory.Seats = nil // a computer alone is no game
	}
}

func (p *memoryPart) applyAge(preset *model.Preset, age model.Age) {
	level := memoryAges[age]
	level.Pairs, level.Seats, level.TwoBacks = preset.Memory.Pairs, preset.Memory.Seats, preset.Memory.TwoBacks
	level.Unadded = preset.Memory.Unadded
	if p.faces.hasSamples() {
		level.Pairs = pairsOf(sampleFaces()[:level.Cards/2])
	}
	*preset.Memory = level
	p.cardsFollowPairs, p.mostCards = true, level.Cards
}

func (p *memoryPart) dropPictures(level *model.Preset) {
	level.Memory.Pairs, level.Memory.Unadded = nil, memory.List{}
}

func (p *memoryPart) takePhotos(ids []photo.ID) { p.faces.takePhotos(ids) }
