package tiles

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"picnic/editor/form"
	"picnic/model"
	"picnic/model/tiles"
	tilesui "picnic/ui/games/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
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

func shapePicture(pattern tiles.Pattern, outline tiles.Outline) fyne.CanvasObject {
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		if outline == nil && pattern == tiles.AnyPattern {
			return paint.IconShuffle.Draw(min(size.X, size.Y), paint.Plum)
		}
		level := tilesFor(model.GrownUp)
		level.Pattern, level.Outline = pattern, outline
		level = level.Buildable()
		return tilesui.HeapShape(level, size)
	})
}

// needsWholeBoard reports whether a shape of letters is too fine to be read in a small heap.
func needsWholeBoard(letters string) bool {
	return utf8.RuneCountInString(strings.TrimSpace(letters)) > 1
}

// ownShape returns the field that makes a shape of a number or a name, and the way to paint one.
func (p *part) ownShape() fyne.CanvasObject {
	message := shell.NewComplaint()
	field := look.NewEntry(i18n.T("Type an age or a name"), "", func(text string) {
		if text == "" {
			shell.Complain(message, nil)
			return
		}
		outline, err := tiles.Lettered(text)
		shell.Complain(message, err)
		if err != nil {
			return
		}
		p.letters = text
		p.form.Edit("letters", func(level *model.Preset) {
			*level.Tiles = level.Tiles.Filling(outline, needsWholeBoard(text))
			p.wanted.layers, p.wanted.perLayer = level.Tiles.Layers, level.Tiles.PerLayer
		})
	})
	p.form.OnChange(func() {
		if typed, err := tiles.Lettered(field.Text); err == nil && !slices.Equal(typed, p.form.Level().Tiles.Outline) {
			field.SetText("")
		}
	})
	return look.Column(4, look.Row(field, look.NewButton(i18n.T("Paint"), paint.IconEdit, p.openPaintScreen).In(p.form.Tone)), message)
}

// peel returns the slider that takes layers off the preview. It is no part of the level.
func (p *part) peel() fyne.CanvasObject {
	caption := look.Label("")
	slider := look.NewSlider(i18n.T("Look under the top layers"), 0, 0, 0, func(layers int) {
		p.peeled = layers
		p.showPeeled()
		caption.SetText(i18n.T("Layers lifted off, to look beneath: %d", layers))
	})
	slider.Tone = p.form.Tone
	p.form.OnChange(func() {
		slider.Most = p.form.Level().Tiles.Depth() - 1
		slider.Value = max(0, min(p.peeled, slider.Most))
		slider.OnChanged(slider.Value)
		slider.Refresh()
	})
	return look.Column(0, caption, slider)
}

// shapeChoice returns the shapes as pictures.
func (p *part) shapeChoice() fyne.CanvasObject {
	keys := look.Grid(72)
	for _, s := range shapes() {
		key := form.PictureKey(s.name, shapePicture(s.pattern, s.outline), func() {
			p.letters = ""
			p.form.Edit("", func(level *model.Preset) { level.Tiles.Pattern, level.Tiles.Outline = s.pattern, s.outline })
		})
		p.form.OnChange(func() { key.SetSelected(s.isOf(p.form.Level().Tiles)) })
		keys.Add(key)
	}
	return keys
}

// spillSwitch chooses how an outline is filled.
func (p *part) spillSwitch() fyne.CanvasObject {
	isSpilled := func() bool { return p.form.Level().Tiles.Pattern == tiles.Spilled }
	spill := p.form.Switch(i18n.T("Spill the tiles at random"), isSpilled, func(level *model.Preset, on bool) {
		level.Tiles.Pattern = tiles.AnyPattern
		if on {
			level.Tiles.Pattern = tiles.Spilled
		}
	})
	return p.form.ShownWhen(func() bool { return p.form.Level().Tiles.Outline != nil }, spill)
}

func (p *part) showPeeled() {
	lifted, all := 0, 0
	for layer, size := range p.layerSizes {
		all += size
		if layer >= len(p.layerSizes)-p.peeled {
			lifted += size
		}
	}
	p.preview.Peel(float64(lifted) / float64(max(1, all)))
}
