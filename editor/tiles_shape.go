package editor

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// shape is one of the heaps on offer.
type shape struct {
	name    string
	pattern tiles.Pattern
	outline tiles.Outline
}

func shapes() []shape {
	names := map[tiles.Pattern]string{
		"pyramid": i18n.T("Pyramid"), "diamond": i18n.T("Diamond"), "turtle": i18n.T("Turtle"), "cross": i18n.T("Cross"),
		"courtyard": i18n.T("Courtyard"), "towers": i18n.T("Towers"), "twins": i18n.T("Twins"), "hourglass": i18n.T("Hourglass"),
		"butterfly": i18n.T("Butterfly"), "stairs": i18n.T("Stairs"), "tree": i18n.T("Tree"), "bridge": i18n.T("Bridge"),
		"crown": i18n.T("Crown"), "basket": i18n.T("Basket"),
	}
	all := []shape{
		{i18n.T("Heart"), tiles.AnyPattern, tiles.Heart()},
		{i18n.T("Star"), tiles.AnyPattern, tiles.Star()},
		{i18n.T("Ring"), tiles.AnyPattern, tiles.Ring()},
		{i18n.T("Square"), tiles.AnyPattern, tiles.Square()},
	}
	for _, pattern := range tiles.Patterns() {
		all = append(all, shape{names[pattern], pattern, nil})
	}
	return append(all, shape{i18n.T("New each time"), tiles.AnyPattern, nil}, shape{i18n.T("Random heap"), tiles.Spilled, nil})
}

func (s shape) isOf(level *tiles.Level) bool {
	return slices.Equal(s.outline, level.Outline) && (s.outline != nil || s.pattern == level.Pattern)
}

func (s shape) picture() fyne.CanvasObject {
	level := tilesFor(grandparent)
	level.Pattern, level.Outline = s.pattern, s.outline
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		if s.outline == nil && s.pattern == tiles.AnyPattern {
			return paint.IconShuffle.Draw(min(size.X, size.Y)/2, paint.Plum)
		}
		return paint.HeapShape(level, size)
	})
}

// shapeChoice returns the shapes as pictures.
func (p *tilesPart) shapeChoice() fyne.CanvasObject {
	keys := look.Grid(72)
	for _, s := range shapes() {
		key := pictureKey(s.name, s.picture(), func() {
			p.form.edit("", func(level *model.Preset) { level.Tiles.Pattern, level.Tiles.Outline = s.pattern, s.outline })
		})
		p.form.onChange(func() { key.SetSelected(s.isOf(p.form.preset.Tiles)) })
		keys.Add(key)
	}
	return keys
}

// spillSwitch chooses how an outline is filled.
func (p *tilesPart) spillSwitch() fyne.CanvasObject {
	spill := look.NewSwitch(i18n.T("Spill the tiles at random"), false, func(on bool) {
		p.form.edit("", func(level *model.Preset) {
			level.Tiles.Pattern = tiles.AnyPattern
			if on {
				level.Tiles.Pattern = tiles.Spilled
			}
		})
	})
	p.form.onChange(func() { spill.Set(p.form.preset.Tiles.Pattern == tiles.Spilled) })
	return p.form.shownWhen(func() bool { return p.form.preset.Tiles.Outline != nil }, spill)
}

// suggestedPatterns are those that come with an audience, and so may go with it.
func suggestedPatterns() (patterns []tiles.Pattern) {
	for who := range audienceNames() {
		patterns = append(patterns, tilesFor(audience(who)).Pattern)
	}
	return patterns
}
