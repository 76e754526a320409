package editor

import (
	"context"
	"fmt"
	"image"
	"math"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/photo"
	"picnic/model/puzzle"
	puzzleui "picnic/ui/games/puzzle"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/work"
)

func puzzleMaker() maker {
	return maker{
		sample: &puzzle.Level{Photo: photo.Ref{ID: "scene-picnic"}, Columns: 3, Rows: 3},
		name:   i18n.T("Our puzzle"), summary: i18n.T("Swap the pieces of a picture"), newPart: newPuzzlePart,
	}
}

// puzzleAges has the pieces along the shorter side, and whether they lock.
var puzzleAges = map[model.Age]struct {
	side int
	lock bool
}{model.Toddler: {2, true}, model.Child: {3, true}, model.Teenager: {6, false}, model.GrownUp: {5, false}, model.Grandparent: {4, true}}

type puzzlePart struct {
	form              *form
	preview           *puzzleui.Board
	cutting, cropping work.Job
	// shape is the width over the height that the crop was made for.
	shape float64
	// chosen is the level as it was opened or last cropped. The crop for any other grid is made from its own.
	chosen puzzle.Level

	photo photoControls
	plain fyne.CanvasObject // warns of pieces that look the same
}

func newPuzzlePart(f *form) part {
	p := &puzzlePart{form: f, preview: puzzleui.NewBoard(f.app.Painter)}
	p.preview.Preview, p.preview.Whole = true, true
	p.preview.OnEdit = func(int) { p.crop() }
	return p
}

func gridShape(level *puzzle.Level) float64 { return float64(level.Columns) / float64(level.Rows) }

func (p *puzzlePart) board() fyne.CanvasObject { return p.form.shownWhen(p.form.playable, p.preview) }

func (p *puzzlePart) pictures() fyne.CanvasObject {
	addNumbers := look.NewButton(i18n.T("Number the pieces"), "", func() {
		p.form.edit("", func(level *model.Preset) { level.Puzzle.Numbers = true })
	})
	p.plain = warning(i18n.T("Many pieces look the same. Crop closer, use fewer pieces, or number them."), addNumbers)
	p.photo = p.form.photoControls(p.crop)
	p.photo.content.Add(p.grids(), p.plain)
	return p.photo.content
}

func (p *puzzlePart) crop() {
	level := p.form.preset.Puzzle
	p.form.editor.crop(level.Photo, image.Pt(level.Columns, level.Rows), func(crop photo.Crop) {
		p.form.edit("", func(l *model.Preset) {
			placeUnderGrid(&l.Puzzle.Photo, crop, &l.Puzzle.Columns, &l.Puzzle.Rows)
			p.takeAsChosen(*l)
		})
		p.form.flushDraft()
	})
}

// grids offers two square ones, and the last other one that the level has had.
func (p *puzzlePart) grids() fyne.CanvasObject {
	grids := []image.Point{{3, 3}, {4, 4}, {4, 3}}
	choice := look.NewChoice(make([]string, len(grids)), 80, -1, func(i int) {
		p.form.edit("", func(level *model.Preset) { level.Puzzle.Columns, level.Puzzle.Rows = grids[i].X, grids[i].Y })
	})
	p.form.onChange(func() {
		current := image.Pt(p.form.preset.Puzzle.Columns, p.form.preset.Puzzle.Rows)
		if !slices.Contains(grids, current) {
			grids[len(grids)-1] = current
		}
		for i, button := range choice.Buttons {
			button.Label = fmt.Sprintf("%d × %d", grids[i].X, grids[i].Y)
		}
		choice.Choose(slices.Index(grids, current))
	})
	return choice
}

func (p *puzzlePart) tabs() []tab {
	return []tab{{items: []fyne.CanvasObject{p.pictures(), p.form.audienceChoice()}, more: p.more()}}
}

func (p *puzzlePart) more() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		p.form.number(gridSide(i18n.T("Pieces across"), "columns", func(l *model.Preset) *int { return &l.Puzzle.Columns })),
		p.form.number(gridSide(i18n.T("Pieces down"), "rows", func(l *model.Preset) *int { return &l.Puzzle.Rows })),
		look.Column(0,
			p.form.toggle(i18n.T("Show the picture beside the board"), true, func(l *model.Preset) *bool { return &l.Puzzle.Surprise }),
			p.form.toggle(i18n.T("Numbers on the pieces"), false, func(l *model.Preset) *bool { return &l.Puzzle.Numbers }),
			p.form.toggle(i18n.T("Pieces lock when they are home"), false, func(l *model.Preset) *bool { return &l.Puzzle.Lock }),
		),
	}
}

func gridSide(label, field string, value func(*model.Preset) *int) number {
	return number{label: label, field: field, value: value, least: puzzle.MinSide, most: puzzle.MaxSide}
}

func (p *puzzlePart) show(preset model.Preset) {
	level := *preset.Puzzle
	if gridShape(&level) != p.shape {
		p.recrop(level)
		return
	}
	p.cutting.Follow(func(context.Context) func() {
		cut, err := puzzleui.CutPicture(p.form.app.Painter, level)
		if err != nil {
			return p.photo.showMissing
		}
		state, err := level.Deal(1, nil)
		if err != nil {
			return nil // the level was checked before it came here
		}
		return func() {
			p.preview.Deal(state, cut)
			p.photo.showFound(cut.Pixels)
			look.SetVisible(p.plain, !level.Numbers && photo.TooPlain(cut.Classes))
		}
	})
}

// recrop gives the crop the shape of a new grid, so that pieces stay square. It
// is part of the edit that changed the grid.
func (p *puzzlePart) recrop(level puzzle.Level) {
	shape, chosen := gridShape(&level), p.chosen
	p.cropping.Start(func(context.Context) func() {
		crop := level.Photo.Crop
		if whole, err := p.form.app.Painter.Whole(level.Photo.ID); err == nil {
			crop = cropFor(shape, chosen, whole)
		}
		return func() {
			if now := p.form.preset.Puzzle; now.Photo == level.Photo && gridShape(now) == shape {
				p.form.preset = p.form.preset.Clone()
				p.form.preset.Puzzle.Photo.Crop, p.shape = crop, shape
				p.form.keepDraftSoon()
			}
			p.form.show()
		}
	})
}

// cropFor returns a level's crop in a shape. Picnic looks for the subject again only where nobody has placed it.
func cropFor(shape float64, level puzzle.Level, whole *image.RGBA) photo.Crop {
	switch crop := level.Photo.Crop; {
	case shape == gridShape(&level):
		return crop
	case crop.IsFirst(whole):
		return photo.FirstCrop(whole, shape)
	default:
		return frameOf(crop, whole.Rect.Size(), shape).crop()
	}
}

func (p *puzzlePart) stopWork() {
	p.cutting.Cancel()
	p.cropping.Cancel()
}

func (p *puzzlePart) close() { p.preview.Close() }

func (p *puzzlePart) takeAsChosen(level model.Preset) {
	p.shape, p.chosen = gridShape(level.Puzzle), *level.Puzzle
}

func (p *puzzlePart) clamp(*model.Preset) {}

func (p *puzzlePart) applyAge(level *model.Preset, age model.Age) { fitPuzzleToAge(level.Puzzle, age) }

func fitPuzzleToAge(level *puzzle.Level, age model.Age) {
	short := puzzleAges[age].side
	shape := float64(max(1, level.Columns)) / float64(max(1, level.Rows))
	long := min(puzzle.MaxSide, int(math.Round(float64(short)*max(shape, 1/shape))))
	level.Columns, level.Rows = long, short
	if shape < 1 {
		level.Columns, level.Rows = short, long
	}
	level.Lock, level.Numbers, level.Surprise = puzzleAges[age].lock, false, false
}

func (p *puzzlePart) dropPictures(level *model.Preset) { level.Puzzle.Photo = photo.Ref{} }

func (p *puzzlePart) takePhotos(ids []photo.ID) {
	if len(ids) == 0 {
		return
	}
	level := *p.form.preset.Puzzle
	isSample := p.form.preset.ID == "" && reflect.DeepEqual(p.form.preset.Game(), puzzleMaker().sample)
	if isSample { // no grid was chosen, so it may follow the photo
		level.Columns, level.Rows = 0, 0
	}
	p.form.app.Tasks.Run(i18n.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		made, err := model.NewPuzzle(p.form.app.Library.Photos.Picture, "-", ids[0], level.Columns, level.Rows)
		if err != nil {
			return nil, err
		}
		return func() {
			p.takeAsChosen(made)
			p.form.edit("", func(l *model.Preset) {
				l.Puzzle.Photo, l.Puzzle.Columns, l.Puzzle.Rows = made.Puzzle.Photo, made.Puzzle.Columns, made.Puzzle.Rows
			})
		}, nil
	})
}
