package editor

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/tiles"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

func tilesMaker() maker {
	sample := tilesFor(child)
	sample.Faces = sampleFaces()
	return maker{sample: &sample, name: i18n.T("Our tiles"), summary: i18n.T("Clear a heap, three at a time"), newPart: newTilesPart}
}

// tilesFor returns the built-in level whose numbers suit an audience.
func tilesFor(who audience) tiles.Level {
	ids := map[audience]string{toddler: "tiles-first", child: "tiles-easy", teenager: "tiles-hell", grownUp: "tiles-hard", grandparent: "tiles-medium"}
	level, _ := model.FindBuiltIn(ids[who])
	return *level.Tiles
}

type tilesPart struct {
	form    *form
	faces   *faceList
	preview *board.Tiles
	brush   *brush
	meter   *meter
	dealing work.Job
	peeled  int // layers taken off the preview
	// wanted holds the numbers as they were chosen. Other values may force them
	// lower for a while, and they come back when they can.
	wanted struct{ kinds, perLayer int }
}

func newTilesPart(f *form) part {
	p := &tilesPart{form: f, preview: board.NewTiles(f.app.Painter), meter: newMeter()}
	p.preview.Preview = true
	p.brush = newBrush(p.preview.HeapBox, func(stroke func(tiles.Outline) tiles.Outline) {
		f.edit("outline", func(level *model.Preset) { level.Tiles.Outline = stroke(level.Tiles.Outline) })
	}, func() { f.lastControl = "" })
	p.faces = &faceList{
		form: f, field: "faces", most: 4 * tiles.MaxKinds,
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
	p.form.shownWhen(p.form.playable, p.preview)
	p.form.shownWhen(p.form.playable, p.meter.content)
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
	p.form.onChange(func() {
		inUse.SetText(i18n.T("The first %d are in the game. Tap a picture to move or remove it.", p.form.preset.Tiles.Kinds))
	})
	return p.faces.content(inUse)
}

func (p *tilesPart) controls() (front, more []fyne.CanvasObject) {
	level := func() *tiles.Level { return p.form.preset.Tiles }
	front = []fyne.CanvasObject{
		p.form.number(number{
			label: i18n.T("Kinds of tile"), field: "kinds", value: func(l *model.Preset) *int { return &l.Tiles.Kinds },
			limits: func() (int, int) { return tiles.MinKinds, max(tiles.MinKinds, min(tiles.MaxKinds, len(level().Faces))) },
			chosen: func(value int) { p.wanted.kinds = value },
		}),
		p.form.number(number{
			label: i18n.T("Layers"), field: "layers", least: tiles.MinLayers, most: tiles.MaxLayers,
			value: func(l *model.Preset) *int { return &l.Tiles.Layers },
		}),
		p.form.number(number{
			label: i18n.T("Tiles a layer"), field: "perLayer", value: func(l *model.Preset) *int { return &l.Tiles.PerLayer },
			limits: func() (int, int) { return tiles.MinPerLayer, max(tiles.MinPerLayer, level().MostPerLayer()) },
			chosen: func(value int) { p.wanted.perLayer = value },
		}),
		p.form.number(number{
			label: i18n.T("Kindness"), field: "kindness", least: tiles.MinKindness, most: tiles.MaxKindness, step: 5,
			value: func(l *model.Preset) *int { return &l.Tiles.Kindness }, text: kindness,
		}),
		p.outlines(),
		p.peel(),
	}
	more = []fyne.CanvasObject{
		p.form.number(number{
			label: i18n.T("Tiles that make a set"), field: "match", least: tiles.MinMatch, most: tiles.MaxMatch,
			value: func(l *model.Preset) *int { return &l.Tiles.Match },
		}),
		p.form.number(number{
			label: i18n.T("Places in the tray"), field: "tray", value: func(l *model.Preset) *int { return &l.Tiles.Tray },
			limits: func() (int, int) { return max(tiles.MinTray, level().Match), tiles.MaxTray },
		}),
		p.form.number(number{
			label: i18n.T("Side piles"), field: "piles", least: tiles.MinPiles, most: tiles.MaxPiles,
			value: func(l *model.Preset) *int { return &l.Tiles.Piles },
		}),
		p.form.shownWhen(func() bool { return level().Piles > 0 }, p.form.number(number{
			label: i18n.T("Tiles in a side pile"), field: "pileSize", least: 1, most: tiles.MaxPileSize,
			value: func(l *model.Preset) *int { return &l.Tiles.PileSize },
		})),
		p.form.shownWhen(func() bool { return level().Outline == nil && level().Pattern == tiles.Spilled }, p.form.number(number{
			label: i18n.T("Each layer shrinks by"), field: "shrink", least: tiles.MinShrink, most: tiles.MaxShrink,
			value: func(l *model.Preset) *int { return &l.Tiles.Shrink },
		})),
		look.Column(0,
			p.form.toggle(i18n.T("Props can be used"), true, func(l *model.Preset) *bool { return &l.Tiles.NoProps }),
			p.form.toggle(i18n.T("No losing: a full tray empties"), false, func(l *model.Preset) *bool { return &l.Tiles.NoLosing }),
		),
	}
	return front, more
}

func kindness(value int) string {
	switch {
	case value < 34:
		return i18n.T("%d, fierce", value)
	case value < 67:
		return i18n.T("%d, fair", value)
	}
	return i18n.T("%d, gentle", value)
}

// outlines returns the choice of the heap's shape, and the tools for painting one.
func (p *tilesPart) outlines() fyne.CanvasObject {
	set := func(outline tiles.Outline) {
		p.form.edit("", func(level *model.Preset) { level.Tiles.Outline = outline })
	}
	start := look.NewButton(i18n.T("Paint"), paint.IconEdit, func() {
		look.SetVisible(p.brush, true)
		if p.form.preset.Tiles.Outline == nil {
			set(tiles.Blank())
		}
		p.form.show()
	})
	tool := p.form.choice([]string{i18n.T("Brush"), i18n.T("Eraser"), i18n.T("Clear")}, 80, func() int {
		if p.brush.erasing {
			return 1
		}
		return 0
	}, func(i int) {
		p.brush.erasing = i == 1
		if i == 2 {
			set(tiles.Blank())
		}
	})
	p.form.onChange(func() { p.brush.show(p.form.preset.Tiles.Outline) })
	tools := p.form.shownWhen(p.brush.Visible, look.Column(look.Gap, look.Note(i18n.T("Drag over the board to paint where the tiles lie.")), tool))
	return look.Column(look.Gap, look.Heading(i18n.T("Shape")), p.shapeChoice(), p.spillSwitch(), start, tools, p.form.message("outline"))
}

// peel returns the slider that takes layers off the preview. It is no part of the level.
func (p *tilesPart) peel() fyne.CanvasObject {
	caption := look.Label("")
	slider := look.NewSlider(i18n.T("Look under the top layers"), 0, 0, 0, func(layers int) {
		p.peeled = layers
		p.showPeeled()
		caption.SetText(i18n.T("Look under the top layers: %d off", layers))
	})
	slider.Tone = p.form.tone
	p.form.onChange(func() {
		slider.Most = p.form.preset.Tiles.Layers - 1
		slider.Value = max(0, min(p.peeled, slider.Most))
		slider.OnChanged(slider.Value)
		slider.Refresh()
	})
	return look.Column(0, caption, slider)
}

func (p *tilesPart) showPeeled() {
	p.preview.Peel(float64(p.peeled) / float64(max(1, p.form.preset.Tiles.Layers)))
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

func (p *tilesPart) stopWork() {
	p.dealing.Cancel()
	p.meter.stop()
}

func (p *tilesPart) close() { p.preview.Close() }

func (p *tilesPart) takeAsChosen(level model.Preset) {
	p.wanted.kinds, p.wanted.perLayer = level.Tiles.Kinds, level.Tiles.PerLayer
}

func (p *tilesPart) clamp(preset *model.Preset) {
	level := preset.Tiles
	level.Tray = max(level.Tray, level.Match)
	level.Kinds = max(tiles.MinKinds, min(p.wanted.kinds, len(level.Faces)))
	if level.Piles > 0 && level.PileSize == 0 {
		level.PileSize = 4
	}
	level.PerLayer = max(tiles.MinPerLayer, min(p.wanted.perLayer, level.MostPerLayer()))
}

func (p *tilesPart) applyAudience(preset *model.Preset, who audience) {
	level := tilesFor(who)
	level.Faces = preset.Tiles.Faces
	if isSuggested := preset.Tiles.Outline == nil && slices.Contains(suggestedPatterns(), preset.Tiles.Pattern); !isSuggested {
		level.Pattern, level.Outline = preset.Tiles.Pattern, preset.Tiles.Outline
	}
	*preset.Tiles = level
	p.takeAsChosen(*preset)
}

func (p *tilesPart) dropPictures(level *model.Preset) { level.Tiles.Faces = nil }

func (p *tilesPart) takePhotos(ids []photo.ID) { p.faces.takePhotos(ids) }
