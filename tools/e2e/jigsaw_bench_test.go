package e2e

import (
	"bytes"
	"image"
	"math"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/jigsaw"
	"picnic/model/library"
	"picnic/model/photo"
	"picnic/tools/probe"
	"picnic/tools/uitest"
)

// BenchmarkJigsaw opens 300 pieces of a 12 MP photo, of which 100 are joined and 50 home, and drags the 100.
func BenchmarkJigsaw(b *testing.B) {
	d := newDesk(b, false)
	home := d.stocked(0)
	lib, err := library.Open(filepath.Join(home, "library"))
	d.must(err)
	lib.Load()
	id, err := lib.Photos.Add(b.Context(), bytes.NewReader(uitest.JPEG(uitest.Picture(1, 4000, 3000))))
	d.must(err)
	level, err := lib.Levels.Save(model.Preset{Name: "Large", Jigsaw: &jigsaw.Level{Photo: photo.Ref{ID: id}, Columns: 20, Rows: 15, Ghost: true, Outlines: true}}, "")
	d.must(err)
	start, err := level.Jigsaw.Deal(1, image.Pt(4, 3))
	d.must(err)
	var move jigsaw.Move
	for piece := range 300 {
		if column, row := piece%20, piece/20; column < 10 && row < 10 {
			move = append(move, jigsaw.Lay{Piece: piece, X: jigsaw.Unit, Y: jigsaw.Unit})
		} else if piece >= 250 {
			move = append(move, jigsaw.Lay{Piece: piece})
		}
	}
	record := &jigsaw.Record{Start: start, Moves: []jigsaw.Move{move}, Cursor: 1}
	d.must(lib.Games.Keep(model.Save{ID: model.NewID(), Player: lib.Players.Current().ID, Level: level, Record: record}))
	d.must(lib.Close())

	p := d.start(home)
	p.resize(800, 600)
	p.xdo(p.to(p.find("Large").Box.Centre())...)
	p.query(probe.Frames, new(probe.Meter))
	began := time.Now()
	p.xdo("mousedown", "1", "mouseup", "1")
	// It is open when the frame that shows the pieces has been drawn, after which none follows.
	var meter probe.Meter
	var lastFrame time.Time
	for time.Since(began) < 3*time.Second {
		if p.query(probe.Frames, &meter); meter.Frames > 0 {
			lastFrame = time.Now()
		}
		time.Sleep(5 * time.Millisecond)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(millis(lastFrame.Sub(began)), "ms-to-open")

	dragRate := func(from fyne.Position) float64 {
		p.hold(from)
		var moves []string
		for i := range 500 {
			sin, cos := math.Sincos(float64(i) / 20)
			moves = append(moves, p.sweepTo(from.AddXY(float32(50-50*cos), float32(50*sin)))...)
		}
		rate, _ := p.drawing(func() { p.xdo(moves...) })
		p.xdo(append(p.to(from), "mouseup", "1")...)
		return rate
	}
	const piece = 2 * 147 // as a target
	b.ReportMetric(dragRate(p.target(piece)), "fps-drag-100")
	p.tap("Zoom in", "Zoom in")
	time.Sleep(time.Second)
	b.ReportMetric(dragRate(p.target(piece)), "fps-drag-100-zoomed")
}
