package editor

import (
	"context"
	"math"
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/work"
)

// meter shows a tile level's size, and how often a casual player wins it.
type meter struct {
	content    fyne.CanvasObject
	caption    *look.Text
	bar        fyne.CanvasObject
	difficulty float64
	measured   tiles.Level // without its faces, which make no difference
	wait       work.Timer
	rating     work.Job
}

func newMeter() *meter {
	m := &meter{caption: look.Note("").Cut(1).Centred().In(look.Ink)}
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
	m.content = look.Narrow(460, look.Pad(6, 2, look.Column(2, m.caption, look.Stack(look.Space(0, 8), m.bar))))
	return m
}

// measure rates a level in the background, refining the figure as deals are played.
func (m *meter) measure(level tiles.Level) {
	plain := level
	plain.Faces = nil
	if reflect.DeepEqual(plain, m.measured) {
		return
	}
	m.stop()
	m.measured = plain
	total := i18n.Count(level.Total(), "%d tile", "%d tiles")
	if level.NoLosing {
		m.show(total+" · "+i18n.T("cannot be lost"), 1)
		return
	}
	m.caption.SetText(total + " · " + i18n.T("measuring…"))
	m.wait.After(120*time.Millisecond, func() {
		m.rating.Start(func(ctx context.Context) func() {
			report := func(rating tiles.Rating) func() {
				return func() {
					if ctx.Err() == nil {
						m.show(total+" · "+casualWins(rating.Share()), rating.Share())
					}
				}
			}
			shown := time.Now()
			rating, err := level.Rate(ctx, tiles.FullRating, func(rating tiles.Rating) {
				if time.Since(shown) > 250*time.Millisecond {
					shown = time.Now()
					work.Post(report(rating))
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
	verdict := i18n.T("very hard")
	switch {
	case share >= 0.75:
		verdict = i18n.T("easy")
	case share >= 0.45:
		verdict = i18n.T("medium")
	case share >= 0.2:
		verdict = i18n.T("hard")
	}
	return verdict + " · " + i18n.T("casual wins %d %%", int(math.Round(100*share)))
}

func (m *meter) show(caption string, wins float64) {
	m.difficulty = max(0.01, 1-wins)
	m.caption.SetText(caption)
	m.bar.Refresh()
}

func (m *meter) stop() {
	m.wait.Stop()
	m.rating.Cancel()
	m.measured = tiles.Level{}
}
