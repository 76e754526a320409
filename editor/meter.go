package editor

import (
	"context"
	"math"
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/tiles"
	"picnic/ui/look"
)

// meter shows a tile level's size, and how often a casual player wins it.
type meter struct {
	content       fyne.CanvasObject
	count, advice *look.Text
	bar           fyne.CanvasObject
	difficulty    float64
	measured      tiles.Level // without its faces, which make no difference
	wait          look.Timer
	rating        look.Job
}

func newMeter() *meter {
	m := &meter{count: look.Label(""), advice: look.Note(" ")}
	var steps []fyne.CanvasObject
	for range 10 {
		steps = append(steps, &canvas.Rectangle{CornerRadius: 4})
	}
	m.bar = look.Custom(func(size fyne.Size) {
		width := (size.Width + 3) / float32(len(steps))
		for i, object := range steps {
			step, tone := object.(*canvas.Rectangle), look.Edge
			if float64(i) < math.Ceil(m.difficulty*float64(len(steps))) {
				tone = []look.Tone{look.Teal, look.Gold, look.Tomato}[3*i/len(steps)]
			}
			step.FillColor = look.Colour(tone)
			look.Place(step, float32(i)*width, 0, width-3, size.Height)
		}
	}, steps...)
	m.content = look.Column(4, m.count, look.Stack(look.Space(0, 10), m.bar), m.advice)
	return m
}

// measure rates a level in the background, refining the figure as deals are played.
func (m *meter) measure(level tiles.Level) {
	plain := level
	if plain.Faces = nil; reflect.DeepEqual(plain, m.measured) {
		return
	}
	m.stop()
	m.measured = plain
	total := look.Count(level.Total(), "%d tile", "%d tiles")
	m.count.SetText(total)
	if level.NoLosing {
		m.show(total, look.T("This level cannot be lost."), 1)
		return
	}
	m.advice.SetText(look.T("Measuring how hard it is…"))
	m.wait.After(120*time.Millisecond, func() {
		m.rating.Start(func(ctx context.Context) func() {
			report := func(rating tiles.Rating) func() {
				return func() {
					if ctx.Err() == nil {
						m.show(total, casualWins(rating.Share()), rating.Share())
					}
				}
			}
			shown := time.Now()
			rating, err := level.Rate(ctx, tiles.FullRating, func(rating tiles.Rating) {
				if time.Since(shown) > 250*time.Millisecond {
					shown = time.Now()
					fyne.Do(report(rating))
				}
			})
			if err != nil {
				return nil // cancelled
			}
			return report(rating)
		})
	})
}

func casualWins(share float64) string {
	if share < 0.005 {
		return look.T("A casual player almost never wins, but it can always be won.")
	}
	return look.T("A casual player wins about %d in 100 games.", int(math.Round(100*share)))
}

func (m *meter) show(total, advice string, wins float64) {
	verdict := look.T("very hard")
	switch {
	case wins >= 0.75:
		verdict = look.T("easy")
	case wins >= 0.45:
		verdict = look.T("medium")
	case wins >= 0.2:
		verdict = look.T("hard")
	}
	m.difficulty = max(0.01, 1-wins)
	m.count.SetText(total + " · " + verdict)
	m.advice.SetText(advice)
	m.bar.Refresh()
}

func (m *meter) stop() {
	m.wait.Stop()
	m.rating.Cancel()
	m.measured = tiles.Level{}
}
