package editor

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/tiles"
	"picnic/ui/board"
	"picnic/ui/look"
)

func tilesMaker() maker {
	sample := tilesFor(child)
	sample.Faces = sampleFaces()
	return maker{sample: &sample, name: look.T("Our tiles"), summary: look.T("Clear a heap, three at a time"), newPart: newTilesPart}
}

// tilesFor returns the built-in level whose numbers suit an audience.
func tilesFor(who audience) tiles.Level {
	ids := map[audience]string{toddler: "tiles-first", child: "tiles-easy", teenager: "tiles-hell", grownUp: "tiles-hard", grandparent: "tiles-medium"}
	level, _ := model.FindBuiltIn(ids[who])
	return *level.Tiles
}

type tilesPart struct {
	*form
	*faceList
	preview *board.Tiles
	brush   *brush
	meter   *meter
	dealing look.Job
	peeled  int // layers taken off the preview
	// wanted holds the numbers as they were chosen. Other values may force them
	// lower for a while, and they come back when they can.
	wanted struct{ kinds, perLayer int }
}

func newTilesPart(f *form) part {
	p := &tilesPart{form: f, preview: board.NewTiles(f.Painter), meter: newMeter()}
	p.preview.Preview = true
	p.brush = newBrush(p.preview.HeapBox, func(stroke func(tiles.Outline) tiles.Outline) {
		f.edit("outline", func(level *model.Preset) { level.Tiles.Outline = stroke(level.Tiles.Outline) })
	}, func() { f.editing = "" })
	p.faceList = &faceList{
		f: f, field: "faces", most: 4 * tiles.MaxKinds,
		get: func(level *model.Preset) []memory.Pair { return pairsOf(level.Tiles.Faces) },
		set: func(level *model.Preset, pairs []memory.Pair) {
			level.Tiles.Faces = make([]game.Face, len(pairs))
			for i, pair := range pairs {
				level.Tiles.Faces[i] = pair.Face
			}
		},
	}
	return p
}

func (p *tilesPart) board() fyne.CanvasObject {
	p.shownWhen(p.playable, p.preview)
	p.shownWhen(p.playable, p.meter.content)
	// The brush needs the board's layout, and must not move, while both of those are hidden.
	return look.Custom(func(size fyne.Size) {
		meter := look.HeightFor(p.meter.content, size.Width)
		size.Height -= meter
		p.preview.Resize(size)
		p.brush.Resize(size)
		p.brush.Refresh()
		look.Place(p.meter.content, 0, size.Height, size.Width, meter)
	}, p.preview, p.brush, p.meter.content)
}

func (p *tilesPart) pictures() fyne.CanvasObject {
	inUse := look.Note("")
	p.onChange(func() {
		inUse.SetText(look.T("The first %d are in the game. Tap a picture to move or remove it.", p.level.Tiles.Kinds))
	})
	return p.content(inUse)
}

func (p *tilesPart) controls() (front, more []fyne.CanvasObject) {
	level := func() *tiles.Level { return p.level.Tiles }
	front = []fyne.CanvasObject{
		p.number(number{
			label: look.T("Kinds of tile"), field: "kinds", value: func(l *model.Preset) *int { return &l.Tiles.Kinds },
			limits: func() (int, int) { return tiles.MinKinds, max(tiles.MinKinds, min(tiles.MaxKinds, len(level().Faces))) },
			chosen: func(value int) { p.wanted.kinds = value },
		}),
		p.number(number{
			label: look.T("Layers"), field: "layers", least: tiles.MinLayers, most: tiles.MaxLayers,
			value: func(l *model.Preset) *int { return &l.Tiles.Layers },
		}),
		p.number(number{
			label: look.T("Tiles a layer"), field: "perLayer", value: func(l *model.Preset) *int { return &l.Tiles.PerLayer },
			limits: func() (int, int) { return tiles.MinPerLayer, max(tiles.MinPerLayer, level().MostPerLayer()) },
			chosen: func(value int) { p.wanted.perLayer = value },
		}),
		p.number(number{
			label: look.T("Kindness"), field: "kindness", least: tiles.MinKindness, most: tiles.MaxKindness, step: 5,
			value: func(l *model.Preset) *int { return &l.Tiles.Kindness }, text: kindness,
		}),
		p.outlines(),
		p.peel(),
	}
	more = []fyne.CanvasObject{
		p.number(number{
			label: look.T("Tiles that make a set"), field: "match", least: tiles.MinMatch, most: tiles.MaxMatch,
			value: func(l *model.Preset) *int { return &l.Tiles.Match },
		}),
		p.number(number{
			label: look.T("Places in the tray"), field: "tray", value: func(l *model.Preset) *int { return &l.Tiles.Tray },
			limits: func() (int, int) { return max(tiles.MinTray, level().Match), tiles.MaxTray },
		}),
		p.number(number{
			label: look.T("Side piles"), field: "piles", least: tiles.MinPiles, most: tiles.MaxPiles,
			value: func(l *model.Preset) *int { return &l.Tiles.Piles },
		}),
		p.shownWhen(func() bool { return level().Piles > 0 }, p.number(number{
			label: look.T("Tiles in a side pile"), field: "pileSize", least: 1, most: tiles.MaxPileSize,
			value: func(l *model.Preset) *int { return &l.Tiles.PileSize },
		})),
		p.shownWhen(func() bool { return level().Outline == nil }, p.number(number{
			label: look.T("Each layer shrinks by"), field: "shrink", least: tiles.MinShrink, most: tiles.MaxShrink,
			value: func(l *model.Preset) *int { return &l.Tiles.Shrink },
		})),
		look.Column(0,
			p.toggle(look.T("Props can be used"), true, func(l *model.Preset) *bool { return &l.Tiles.NoProps }),
			p.toggle(look.T("No losing: a full tray empties"), false, func(l *model.Preset) *bool { return &l.Tiles.NoLosing }),
		),
	}
	return front, more
}

func kindness(value int) string {
	switch {
	case value < 34:
		return look.T("%d, fierce", value)
	case value < 67:
		return look.T("%d, fair", value)
	}
	return look.T("%d, gentle", value)
}

// outlines returns the choice of the heap's shape, and the tools for painting one.
func (p *tilesPart) outlines() fyne.CanvasObject {
	shapes := []tiles.Outline{nil, tiles.Square(), tiles.Heart(), tiles.Star(), tiles.Ring()}
	set := func(outline tiles.Outline) {
		p.edit("", func(level *model.Preset) { level.Tiles.Outline = outline })
	}
	names := []string{look.T("Heap"), look.T("Square"), look.T("Heart"), look.T("Star"), look.T("Ring"), look.T("Paint")}
	shape := p.choice(names, 90, func() int {
		i := slices.IndexFunc(shapes, func(shape tiles.Outline) bool { return slices.Equal(shape, p.level.Tiles.Outline) })
		if i < 0 || i > 0 && p.brush.Visible() {
			return len(shapes)
		}
		return i
	}, func(i int) {
		switch look.SetVisible(p.brush, i == len(shapes)); {
		case i < len(shapes):
			set(shapes[i])
		case p.level.Tiles.Outline == nil:
			set(tiles.Blank())
		default:
			p.form.show()
		}
	})
	tool := p.choice([]string{look.T("Brush"), look.T("Eraser"), look.T("Clear")}, 80, func() int {
		if p.brush.erasing {
			return 1
		}
		return 0
	}, func(i int) {
		if p.brush.erasing = i == 1; i == 2 {
			set(tiles.Blank())
		}
	})
	p.onChange(func() { p.brush.show(p.level.Tiles.Outline) })
	tools := p.shownWhen(p.brush.Visible, look.Column(look.Gap, look.Note(look.T("Drag over the board to paint where the tiles lie.")), tool))
	return look.Column(look.Gap, look.Heading(look.T("Shape")), shape, tools, p.message("outline"))
}

// peel returns the slider that takes layers off the preview. It is no part of the level.
func (p *tilesPart) peel() fyne.CanvasObject {
	caption := look.Label("")
	slider := look.NewSlider(look.T("Look under the top layers"), 0, 0, 0, func(layers int) {
		p.peeled = layers
		p.showPeeled()
		caption.SetText(look.T("Look under the top layers: %d off", layers))
	})
	slider.Tone = p.tone
	p.onChange(func() {
		slider.Most = p.level.Tiles.Layers - 1
		slider.Value = max(0, min(p.peeled, slider.Most))
		slider.OnChanged(slider.Value)
		slider.Refresh()
	})
	return look.Column(0, caption, slider)
}

func (p *tilesPart) showPeeled() {
	p.preview.Peel(float64(p.peeled) / float64(max(1, p.level.Tiles.Layers)))
}

func (p *tilesPart) show(preset model.Preset) {
	level := *preset.Tiles
	p.meter.measure(level)
	p.dealing.Follow(func(context.Context) func() {
		state, err := level.Deal(1)
		if err != nil {
			return nil // the level was checked before it came here
		}
		return func() {
			p.preview.Deal(state, level.Faces)
			p.brush.Refresh()
		}
	})
}

func (p *tilesPart) rest() {
	p.dealing.Cancel()
	p.meter.stop()
}

func (p *tilesPart) close() { p.preview.Close() }

func (p *tilesPart) adopt(level model.Preset) {
	p.wanted.kinds, p.wanted.perLayer = level.Tiles.Kinds, level.Tiles.PerLayer
}

func (p *tilesPart) tame(preset *model.Preset) {
	level := preset.Tiles
	level.Tray = max(level.Tray, level.Match)
	level.Kinds = max(tiles.MinKinds, min(p.wanted.kinds, len(level.Faces)))
	if level.Piles > 0 && level.PileSize == 0 {
		level.PileSize = 4
	}
	level.PerLayer = max(tiles.MinPerLayer, min(p.wanted.perLayer, level.MostPerLayer()))
}

func (p *tilesPart) suit(preset *model.Preset, who audience) {
	level := tilesFor(who)
	level.Faces, level.Outline = preset.Tiles.Faces, preset.Tiles.Outline
	*preset.Tiles = level
	p.adopt(*preset)
}

func (p *tilesPart) dropPictures(level *model.Preset) { level.Tiles.Faces = nil }
