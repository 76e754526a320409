package editor

import (
	"context"
	"image"
	"math"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/paint"
)

func puzzleMaker() maker {
	return maker{
		sample: &puzzle.Level{Photo: photo.Ref{ID: "scene-picnic"}, Columns: 3, Rows: 3},
		name:   look.T("Our puzzle"), summary: look.T("Swap the pieces of a picture"), newPart: newPuzzlePart,
	}
}

// puzzleAudiences has the pieces along the shorter side, and whether they lock.
var puzzleAudiences = map[audience]struct {
	side int
	lock bool
}{toddler: {2, true}, child: {3, true}, teenager: {6, false}, grownUp: {5, false}, grandparent: {4, true}}

type puzzlePart struct {
	*form
	preview           *board.Puzzle
	cutting, cropping look.Job
	// shape is the width over the height that the crop was made for, and cropped
	// is set once the person has placed it.
	shape   float64
	cropped bool

	plain, blurry, missing fyne.CanvasObject
}

func newPuzzlePart(f *form) part {
	p := &puzzlePart{form: f, preview: board.NewPuzzle(f.Painter)}
	p.preview.Preview, p.preview.Whole = true, true
	return p
}

func gridShape(level *puzzle.Level) float64 { return float64(level.Columns) / float64(level.Rows) }

func (p *puzzlePart) board() fyne.CanvasObject { return p.shownWhen(p.playable, p.preview) }

func (p *puzzlePart) pictures() fyne.CanvasObject {
	choose := look.NewButton(look.T("Choose a photo"), paint.IconPhoto, func() { p.pickPhotos(false, p.takePhotos) }).In(p.tone)
	crop := look.NewButton(look.T("Crop"), paint.IconCrop, func() {
		level := p.level.Puzzle
		p.crop(level.Photo, image.Pt(level.Columns, level.Rows), func(crop photo.Crop) {
			p.cropped = true
			p.edit("", func(level *model.Preset) { level.Puzzle.Photo.Crop = crop })
		})
	}).In(p.tone)
	p.onChange(func() { crop.SetEnabled(p.playable()) })
	addNumbers := look.NewButton(look.T("Number the pieces"), "", func() {
		p.edit("", func(level *model.Preset) { level.Puzzle.Numbers = true })
	})
	p.plain = warning(look.T("Many pieces look the same. Crop closer, use fewer pieces, or number them."), addNumbers)
	p.blurry = warning(blurryAdvice())
	p.missing = warning(look.T("This photo is missing. Choose another."))

	sides := []int{3, 4}
	quick := p.choice([]string{"3 × 3", "4 × 4"}, 80, func() int {
		for i, side := range sides {
			if level := p.level.Puzzle; level.Columns == side && level.Rows == side {
				return i
			}
		}
		return -1
	}, func(i int) {
		p.edit("", func(level *model.Preset) { level.Puzzle.Columns, level.Puzzle.Rows = sides[i], sides[i] })
	})
	return look.Column(12, look.Row(look.Stack(choose), crop), p.message("photo"), p.missing, p.blurry, quick, p.plain)
}

func (p *puzzlePart) controls() (front, more []fyne.CanvasObject) {
	return nil, []fyne.CanvasObject{
		p.number(gridSide(look.T("Pieces across"), "columns", func(l *model.Preset) *int { return &l.Puzzle.Columns })),
		p.number(gridSide(look.T("Pieces down"), "rows", func(l *model.Preset) *int { return &l.Puzzle.Rows })),
		look.Column(0,
			p.toggle(look.T("Show the picture beside the board"), true, func(l *model.Preset) *bool { return &l.Puzzle.Surprise }),
			p.toggle(look.T("Numbers on the pieces"), false, func(l *model.Preset) *bool { return &l.Puzzle.Numbers }),
			p.toggle(look.T("Pieces lock when they are home"), false, func(l *model.Preset) *bool { return &l.Puzzle.Lock }),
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
		cut, err := board.CutPuzzle(p.Painter, level)
		if err != nil {
			return func() { look.SetVisible(p.missing, true) }
		}
		state, err := level.Deal(1, nil)
		if err != nil {
			return nil // the level was checked before it came here
		}
		return func() {
			p.preview.Deal(state, cut)
			look.SetVisible(p.missing, false)
			look.SetVisible(p.plain, !level.Numbers && photo.TooPlain(cut.Classes))
			look.SetVisible(p.blurry, tooSmall(cut.Pixels, sharpPuzzle))
		}
	})
}

// recrop gives the crop the shape of a new grid, so that pieces stay square. It
// is part of the edit that changed the grid.
func (p *puzzlePart) recrop(level puzzle.Level) {
	shape, cropped := gridShape(&level), p.cropped
	p.cropping.Start(func(context.Context) func() {
		crop := level.Photo.Crop
		if small, err := p.Painter.Thumbnail(level.Photo.ID); err == nil && cropped {
			crop = frameOf(crop, small.Rect.Size(), shape).crop()
		} else if whole, err := p.Painter.Whole(level.Photo.ID); err == nil {
			crop = photo.FirstCrop(whole, shape)
		}
		return func() {
			if now := p.level.Puzzle; now.Photo == level.Photo && gridShape(now) == shape {
				p.level = p.level.Clone()
				p.level.Puzzle.Photo.Crop, p.shape = crop, shape
			}
			p.form.show()
		}
	})
}

func (p *puzzlePart) rest() {
	p.cutting.Cancel()
	p.cropping.Cancel()
}

func (p *puzzlePart) close() { p.preview.Close() }

func (p *puzzlePart) adopt(level model.Preset) {
	crop := level.Puzzle.Photo.Crop
	p.shape, p.cropped = gridShape(level.Puzzle), crop.Turns != 0 || crop.W != 0 && max(crop.W, crop.H) < 0.99
}

func (p *puzzlePart) tame(*model.Preset) {}

func (p *puzzlePart) suit(preset *model.Preset, who audience) {
	level, short := preset.Puzzle, puzzleAudiences[who].side
	shape := float64(max(1, level.Columns)) / float64(max(1, level.Rows))
	long := min(puzzle.MaxSide, int(math.Round(float64(short)*max(shape, 1/shape))))
	if level.Columns, level.Rows = long, short; shape < 1 {
		level.Columns, level.Rows = short, long
	}
	level.Lock, level.Numbers, level.Surprise = puzzleAudiences[who].lock, false, false
}

func (p *puzzlePart) dropPictures(level *model.Preset) { level.Puzzle.Photo = photo.Ref{} }

func (p *puzzlePart) takePhotos(ids []photo.ID) {
	if len(ids) == 0 {
		return
	}
	level := *p.level.Puzzle
	if p.sample && len(p.earlier) == 0 { // no grid was chosen, so it may follow the photo
		level.Columns, level.Rows = 0, 0
	}
	p.Task(look.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		made, err := model.NewPuzzle(p.Library.Picture, "-", ids[0], level.Columns, level.Rows)
		if err != nil {
			return nil, err
		}
		return func() {
			p.adopt(made)
			p.edit("", func(l *model.Preset) {
				l.Puzzle.Photo, l.Puzzle.Columns, l.Puzzle.Rows = made.Puzzle.Photo, made.Puzzle.Columns, made.Puzzle.Rows
			})
		}, nil
	})
}
