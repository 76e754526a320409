package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/tiles"
	tilesui "picnic/ui/games/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

func tilesMaker() maker {
	sample := tilesFor(model.Child)
	sample.Faces = sampleFaces()
	return maker{sample: &sample, name: i18n.T("Our tiles"), summary: i18n.T("Clear a heap, three at a time"), newPart: newTilesPart}
}

// tilesFor returns a built-in level with numbers that suit an age.
func tilesFor(age model.Age) tiles.Level {
	ids := map[model.Age]string{model.Toddler: "tiles-first", model.Teenager: "tiles-hell", model.GrownUp: "tiles-hard"}
	preset, _ := model.FindBuiltIn(cmp.Or(ids[age], "tiles-easy"))
	level := *preset.Tiles
	if age == model.Grandparent { // few and large tiles, and nothing at the side
		level.Kinds, level.Layers, level.PerLayer, level.Piles, level.Kindness = 6, 4, 13, 0, tiles.MaxKindness
	}
	return level
}

type tilesPart struct {
	form    *form
	faces   *faceList
	preview *tilesui.Board
	meter   *meter
	notice  *look.Text // of the preview's depth
	dealing work.Job
	peeled  int // layers taken off the preview
	// layerSizes counts the tiles of the preview's layers, from the bottom up.
	layerSizes []int
	// painting is set while the shape is being painted.
	painting *paintScreen
	// letters is the text of a shape that was typed.
	letters string
	// wanted holds the numbers as they were chosen. Other values may force others
	// on the level for a while, and they come back when they can.
	wanted struct{ kinds, layers, perLayer int }
}

func newTilesPart(f *form) part {
	p := &tilesPart{form: f, preview: tilesui.NewBoard(f.app.Painter), meter: newMeter(), notice: look.Note("").Centred().In(look.Ink)}
	p.notice.Scale = 0.75
	p.notice.Hide()
	p.preview.Preview = true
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
	f.onChange(func() {
		if p.painting != nil {
			p.painting.show(f.preset.Tiles.Outline, f.fault)
		}
	})
	return p
}

// board has the meter and the number of layers beneath it, whichever tab is open.
func (p *tilesPart) board() fyne.CanvasObject {
	f := p.form
	step := func(label string, icon paint.Icon, by int) *look.Button {
		return look.NewButton(label, icon, func() {
			f.edit("", func(level *model.Preset) { p.wanted.layers = level.Tiles.Depth() + by })
		}).As(look.Bare)
	}
	fewer, more := step(i18n.T("Fewer layers"), paint.IconMinus, -1), step(i18n.T("More layers"), paint.IconAdd, 1)
	count, word := look.Label("").Centred(), look.Note(i18n.T("layers")).Cut(1).Centred()
	word.Scale = 0.75
	f.onChange(func() {
		depth := f.preset.Tiles.Depth()
		least, most := p.layerLimits()
		count.SetText(strconv.Itoa(depth))
		fewer.SetEnabled(depth > least)
		more.SetEnabled(depth < most)
	})
	layers := look.Column(0, count, word)
	stepper := look.AtLeast(fyne.NewSize(2*look.Target+36, look.Target), func(size fyne.Size) {
		look.Place(fewer, 0, 0, look.Target, look.Target)
		look.Place(layers, look.Target-8, 3, size.Width-2*look.Target+16, size.Height)
		look.Place(more, size.Width-look.Target, 0, look.Target, look.Target)
	}, layers, fewer, more)
	foot := look.Narrow(460, look.Row(look.Stack(f.shownWhen(f.playable, p.meter.content)), stepper))
	return look.Frame(f.shownWhen(f.playable, look.Stack(p.notice)), look.Stack(f.shownWhen(f.playable, p.preview)), foot)
}

// depthNotice says how deep a deal lies, where its layers do not.
func depthNotice(level tiles.Level, deal tiles.State) string {
	if level.Pattern == tiles.Spilled {
		return i18n.T("Spilled at random, this deal lies %d deep.", deal.Depth())
	}
	if reason := level.DepthNotice(); reason != nil {
		return i18n.Explain(reason)
	}
	return ""
}

func (p *tilesPart) tabs() []tab {
	shape := look.Stack()
	var drawn tiles.Level
	p.form.onChange(func() {
		if level := p.form.preset.Tiles; level.Pattern != drawn.Pattern || !slices.Equal(level.Outline, drawn.Outline) || drawn.Kinds == 0 {
			drawn = *level
			shape.Set(shapePicture(level.Pattern, level.Outline))
		}
	})
	return []tab{
		{name: i18n.T("Pictures"), picture: p.faces.firstFace(), items: p.pictures()},
		{name: i18n.T("Shape"), picture: shape, items: []fyne.CanvasObject{p.ownShape(), p.form.message("outline"), p.spillSwitch(), p.shapeChoice(), p.peel()}},
		{name: i18n.T("How hard"), picture: p.form.emoji("🌶️"), items: p.numbers(), more: p.more()},
	}
}

func (p *tilesPart) pictures() []fyne.CanvasObject {
	f, faces := p.form, p.faces
	sets := look.Grid(46)
	for _, set := range emoji.Sets()[:6] {
		key := look.Stack(look.Space(0, look.Target), look.Plate(look.Surface, 12), look.Pad(6, 6, f.emoji(set.Emoji[0])))
		sets.Add(look.NewTappable(i18n.Named(set.Name), key, func() { faces.replaceEmoji(game.EmojiFaces(set.Emoji)) }))
	}
	chips, inUse := look.NewGallery(46, look.Square), look.Note("")
	f.onChange(func() {
		pairs, kinds := faces.pairs(), f.preset.Tiles.Kinds
		inUse.SetText(i18n.T("The %d bright ones are in the game. Tap a picture to move or remove it.", kinds))
		look.SetVisible(inUse, len(pairs) > 0)
		chips.Set(len(pairs), func(i int) string { return fmt.Sprint(i, pairs[i], i < kinds, f.app.Painter.Retries()) }, func(i int) fyne.CanvasObject {
			if i < kinds {
				return faces.chip(i, pairs[i].Face)
			}
			return look.Stack(faces.chip(i, pairs[i].Face), look.Veil())
		})
	})
	return []fyne.CanvasObject{sets, faces.sources(), f.message(faces.field), faces.advice(), chips, inUse, faces.typed(nil), faces.removeAllButton()}
}

func (p *tilesPart) show(preset model.Preset) {
	level := *preset.Tiles
	p.meter.measure(level)
	isUnderBrush := p.painting != nil && level.Outline != nil && level.Pattern != tiles.Spilled
	p.dealing.Follow(func(context.Context) func() {
		if isUnderBrush { // where a small heap would not lie
			level = level.Filling(level.Outline, true)
		}
		state, err := level.Deal(1)
		if err != nil {
			return nil // the level was checked before it came here
		}
		sizes := level.LayerSizes(1)
		return func() {
			p.layerSizes = sizes
			p.notice.SetText(depthNotice(level, state))
			look.SetVisible(p.notice, p.notice.Text != "")
			p.preview.Deal(state, level.Faces)
			p.showPeeled()
			p.preview.OnEdit = func(id int) {
				if kind := state.Kind(id); kind < len(p.faces.pairs()) {
					p.faces.showPair(kind)
				}
			}
			if p.painting != nil {
				p.painting.heap.Deal(state, level.Faces)
			}
		}
	})
}

func (p *tilesPart) stopWork() {
	p.dealing.Cancel()
	p.meter.stop()
}

func (p *tilesPart) close() { p.preview.Close() }

func (p *tilesPart) takeAsChosen(level model.Preset) {
	p.wanted.kinds, p.wanted.layers, p.wanted.perLayer = level.Tiles.Kinds, level.Tiles.Depth(), level.Tiles.PerLayer
}

func (p *tilesPart) clamp(preset *model.Preset) {
	level := preset.Tiles
	level.Tray = max(level.Tray, level.Match)
	level.Kinds = max(tiles.MinKinds, min(p.wanted.kinds, len(level.Faces)))
	if level.Piles > 0 && level.PileSize == 0 {
		level.PileSize = 4
	}
	// A stored level that is deeper than it asks keeps its tiles, until its heap is changed.
	before := p.form.preset.Tiles
	if before.DepthNotice() != nil && p.wanted.layers == before.Depth() && sameHeap(level, before) {
		return
	}
	level.Layers, level.PerLayer = p.wanted.layers, p.wanted.perLayer
	*level = level.Buildable()
}

func sameHeap(a, b *tiles.Level) bool {
	return a.Total() == b.Total() && a.Piles*a.PileSize == b.Piles*b.PileSize && a.Pattern == b.Pattern && slices.Equal(a.Outline, b.Outline)
}

func (p *tilesPart) applyAge(preset *model.Preset, age model.Age) {
	level, before := tilesFor(age), preset.Tiles
	level.Faces = before.Faces
	switch {
	case before.Outline != nil:
		level = level.Filling(before.Outline, needsWholeBoard(p.letters))
		level.Pattern = before.Pattern
	case !slices.ContainsFunc(model.Ages(), func(age model.Age) bool { return tilesFor(age).Pattern == before.Pattern }):
		level.Pattern = before.Pattern // no age has this pattern, so the person chose it
	}
	*preset.Tiles = level
	p.takeAsChosen(*preset)
}

func (p *tilesPart) dropPictures(level *model.Preset) { level.Tiles.Faces = nil }

func (p *tilesPart) takePhotos(ids []photo.ID) { p.faces.takePhotos(ids) }
