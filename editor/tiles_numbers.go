package editor

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
)

func (p *tilesPart) numbers() []fyne.CanvasObject {
	level := func() *tiles.Level { return p.form.preset.Tiles }
	return []fyne.CanvasObject{
		p.form.audienceChoice(),
		p.form.number(number{
			label: i18n.T("Kinds of tile"), field: "kinds", value: func(l *model.Preset) *int { return &l.Tiles.Kinds },
			limits: func() (int, int) { return tiles.MinKinds, max(tiles.MinKinds, min(tiles.MaxKinds, len(level().Faces))) },
			chosen: func(value int) { p.wanted.kinds = value },
		}),
		p.form.number(number{
			label: i18n.T("Layers"), field: "layers", limits: p.layerLimits,
			value:  func(l *model.Preset) *int { return new(l.Tiles.Depth()) },
			chosen: func(value int) { p.wanted.layers = value },
		}),
		p.layerWidth(),
		p.form.number(number{
			label: i18n.T("Kindness"), field: "kindness", least: tiles.MinKindness, most: tiles.MaxKindness, step: 5,
			value: func(l *model.Preset) *int { return &l.Tiles.Kindness }, text: kindness,
		}),
	}
}

// layerWidth is a slider over the numbers of tiles that can be dealt, so that each step changes the game.
func (p *tilesPart) layerWidth() fyne.CanvasObject {
	var widths []tiles.Level
	var index int
	p.form.onChange(func() {
		level := p.form.preset.Tiles
		widths = level.Widths()
		index, _ = slices.BinarySearchFunc(widths[:len(widths)-1], level.Total(), func(width tiles.Level, total int) int { return width.Total() - total })
	})
	return p.form.number(number{
		label: i18n.T("Tiles a layer"), field: "perLayer",
		value:  func(*model.Preset) *int { return &index },
		limits: func() (least, most int) { return 0, len(widths) - 1 },
		text:   func(int) string { return i18n.T("%g on average", math.Round(10*p.form.preset.Tiles.MeanLayer())/10) },
		apply: func(level *model.Preset, index int) {
			level.Tiles.Layers, level.Tiles.PerLayer = widths[index].Layers, widths[index].PerLayer
			p.wanted.layers, p.wanted.perLayer = level.Tiles.Layers, level.Tiles.PerLayer
		},
	})
}

// layerLimits are the fewest and the most layers that can be built.
func (p *tilesPart) layerLimits() (least, most int) {
	level := p.form.preset.Tiles
	offered := append(level.LayerChoices(), level.Depth())
	return slices.Min(offered), slices.Max(offered)
}

func (p *tilesPart) more() []fyne.CanvasObject {
	level := func() *tiles.Level { return p.form.preset.Tiles }
	return []fyne.CanvasObject{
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
		p.form.shownWhen(func() bool { return level().Outline == nil && level().Pattern == tiles.Spilled }, look.Column(0, p.form.number(number{
			label: i18n.T("Each layer shrinks by"), field: "shrink", least: tiles.MinShrink, most: tiles.MaxShrink,
			value: func(l *model.Preset) *int { return &l.Tiles.Shrink }, text: shrinkage,
		}), look.Note(i18n.T("The sides take turns to move in, while a layer has room.")))),
		look.Column(0,
			p.form.toggle(i18n.T("Props can be used"), true, func(l *model.Preset) *bool { return &l.Tiles.NoProps }),
			p.form.toggle(i18n.T("No losing: a full tray empties"), false, func(l *model.Preset) *bool { return &l.Tiles.NoLosing }),
		),
	}
}

func shrinkage(cells int) string {
	switch cells {
	case 0:
		return i18n.T("nothing")
	case tiles.TileSize:
		return i18n.T("up to a tile")
	}
	return i18n.T("up to %d/%d of a tile", cells, tiles.TileSize)
}

func kindness(value int) string {
	switch {
	case value < 34:
		return i18n.T("fierce (%d)", value)
	case value < 67:
		return i18n.T("fair (%d)", value)
	}
	return i18n.T("gentle (%d)", value)
}
