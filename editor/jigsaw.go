package editor

import (
	"context"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/jigsaw"
	"picnic/model/photo"
	jigsawui "picnic/ui/games/jigsaw"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/work"
)

func jigsawMaker() maker {
	return maker{
		sample: &jigsaw.Level{Photo: photo.Ref{ID: "scene-harbour"}, Columns: 6, Rows: 4, Outlines: true},
		name:   i18n.T("Our jigsaw"), summary: i18n.T("Fit interlocking pieces together"), newPart: newJigsawPart,
		conversions: jigsawConversions(),
	}
}

var jigsawAges = map[model.Age]struct {
	pieces          int
	ghost, outlines bool
}{
	model.Toddler: {4, true, true}, model.Child: {20, false, true}, model.Teenager: {150, false, false},
	model.GrownUp: {100, false, false}, model.Grandparent: {48, false, true},
}

type jigsawPart struct {
	form    *form
	preview *jigsawui.Board
	cutting work.Job
	photo   photoControls
	// picture was read from shown. That lags behind the level's photo while a new one is read.
	picture jigsawui.Pyramid
	shown   photo.Ref
}

func newJigsawPart(f *form) part {
	p := &jigsawPart{form: f, preview: jigsawui.NewBoard(f.app.Painter)}
	p.preview.Preview = true
	p.preview.OnEdit = func(int) { p.crop() }
	return p
}

// shape returns the proportions of a level's picture, or of its grid while that is still being read.
func (p *jigsawPart) shape(level *jigsaw.Level) image.Point {
	if p.picture != nil && p.shown == level.Photo {
		return p.picture.Size()
	}
	return image.Pt(max(1, level.Columns), max(1, level.Rows))
}

func (p *jigsawPart) board() fyne.CanvasObject { return p.form.shownWhen(p.form.playable, p.preview) }

func (p *jigsawPart) tabs() []tab {
	f := p.form
	p.photo = f.photoControls(p.crop)
	p.photo.content.Add(p.pieceCount())
	aids := look.Column(0,
		f.toggle(i18n.T("Show the picture beside the board"), true, func(l *model.Preset) *bool { return &l.Jigsaw.Surprise }),
		f.toggle(i18n.T("A faint picture in the frame"), false, func(l *model.Preset) *bool { return &l.Jigsaw.Ghost }),
		f.toggle(i18n.T("The pieces' outlines in the frame"), false, func(l *model.Preset) *bool { return &l.Jigsaw.Outlines }),
	)
	return []tab{{items: []fyne.CanvasObject{p.photo.content, f.audienceChoice(), aids}}}
}

// pieceCount is a slider over the numbers of pieces that suit the picture's shape.
func (p *jigsawPart) pieceCount() fyne.CanvasObject {
	sizes := func() []jigsaw.Level { return p.form.preset.Jigsaw.Sizes(p.shape(p.form.preset.Jigsaw)) }
	var index int
	p.form.onChange(func() {
		all, count := sizes(), p.form.preset.Jigsaw.Count()
		index, _ = slices.BinarySearchFunc(all[:len(all)-1], count, func(size jigsaw.Level, count int) int { return size.Count() - count })
	})
	return p.form.number(number{
		label: i18n.T("Pieces"), field: "columns", most: 1,
		value:  func(*model.Preset) *int { return &index },
		limits: func() (least, most int) { return 0, len(sizes()) - 1 },
		text:   func(_ int) string { return strconv.Itoa(p.form.preset.Jigsaw.Count()) },
		apply:  func(level *model.Preset, index int) { *level.Jigsaw = sizes()[index] },
	})
}

func (p *jigsawPart) crop() {
	level := p.form.preset.Jigsaw
	p.form.editor.cropInOwnShape(level.Photo, image.Pt(level.Columns, level.Rows), func(crop photo.Crop) {
		p.form.edit("", func(l *model.Preset) { placeUnderGrid(&l.Jigsaw.Photo, crop, &l.Jigsaw.Columns, &l.Jigsaw.Rows) })
		p.form.flushDraft()
	})
}

func (p *jigsawPart) takePhotos(ids []photo.ID) {
	if len(ids) == 0 {
		return
	}
	level := *p.form.preset.Jigsaw
	level.Photo = photo.Ref{ID: ids[0]}
	p.form.app.Tasks.Run(i18n.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		fitted, err := level.FittedTo(p.form.app.Painter.Whole, level.Count())
		if err != nil {
			return nil, err
		}
		return func() { p.form.edit("", func(level *model.Preset) { *level.Jigsaw = fitted }) }, nil
	})
}

func (p *jigsawPart) show(preset model.Preset) {
	level, picture, shown := *preset.Jigsaw, p.picture, p.shown
	p.cutting.Follow(func(context.Context) func() {
		if picture == nil || shown != level.Photo {
			var err error
			picture, err = jigsawui.ReadPyramid(p.form.app.Painter, level.Photo)
			if err != nil {
				return p.photo.showMissing
			}
		}
		state, err := partlyDone(level, picture.Size())
		if err != nil {
			return nil // the level was checked before it came here
		}
		return func() {
			isNew := p.shown != level.Photo
			p.picture, p.shown = picture, level.Photo
			p.preview.Deal(state, picture, jigsawui.Aids{Ghost: level.Ghost, Outlines: level.Outlines})
			p.photo.showFound(picture.Size())
			if isNew { // the sizes on offer follow its shape
				p.form.show()
			}
		}
	})
}

// partlyDone deals a level that is finished but for one corner, whose pieces lie close by.
// That shows the picture, the cut and the aids at once.
func partlyDone(level jigsaw.Level, picture image.Point) (jigsaw.State, error) {
	state, err := level.Deal(1, picture)
	if err != nil {
		return state, err
	}
	var move jigsaw.Move
	for piece := range level.Count() {
		fromRight, fromFoot := level.Columns-1-piece%level.Columns, level.Rows-1-piece/level.Columns
		lay := jigsaw.Lay{Piece: piece}
		if 3*(fromRight*level.Rows+fromFoot*level.Columns) < level.Count() {
			lay.X, lay.Y = state.Grid().Frame().Dx()/9, state.Grid().Frame().Dy()/14
		}
		move = append(move, lay)
	}
	return state.Apply(move)
}

func (p *jigsawPart) stopWork() { p.cutting.Cancel() }

func (p *jigsawPart) close() { p.preview.Close() }

func (p *jigsawPart) takeAsChosen(model.Preset) {}

func (p *jigsawPart) clamp(*model.Preset) {}

func (p *jigsawPart) applyAge(level *model.Preset, age model.Age) {
	wanted := jigsawAges[age]
	*level.Jigsaw = level.Jigsaw.WithPieces(wanted.pieces, p.shape(level.Jigsaw))
	level.Jigsaw.Surprise, level.Jigsaw.Ghost, level.Jigsaw.Outlines = false, wanted.ghost, wanted.outlines
}

func (p *jigsawPart) dropPictures(level *model.Preset) { level.Jigsaw.Photo = photo.Ref{} }
