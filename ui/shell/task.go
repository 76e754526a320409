package shell

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// Task does long work off the UI thread, behind a sheet that shows its progress
// and can cancel it. Quick work shows no sheet. Afterwards it calls apply, if
// there is one and the task was not cancelled, and then says what went wrong.
// No change of screen ends it.
func (a *App) Task(title string, do func(ctx context.Context, progress func(done, total int)) (apply func(), err error)) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := newProgressBar()
	stop := look.NewButton(i18n.T("Cancel"), paint.IconClose, nil)
	sheet := a.newSheet(title, bar.content, []fyne.CanvasObject{stop}).Lasting()
	sheet.task, sheet.sticky = title, true
	stop.OnTapped = sheet.Close
	var tick work.Timer
	sheet.onRemove = func() {
		cancel()
		tick.Stop()
	}
	var follow func()
	follow = func() {
		if sheet.hidden {
			sheet.appear()
		}
		bar.advance()
		tick.After(50*time.Millisecond, follow)
	}
	tick.After(200*time.Millisecond, follow)

	work.Go(func() func() {
		apply, err := do(ctx, bar.report)
		return func() {
			wasOpen := sheet.remove()
			if wasOpen {
				call(apply)
			}
			if errors.Is(err, context.Canceled) {
				a.Say(i18n.T("Cancelled."))
			} else {
				a.Fail(err)
			}
		}
	})
}

// Attempt does a short piece of work that waits for the disk, off the UI thread, and says what went wrong.
func (a *App) Attempt(do func() error) {
	work.Go(func() func() {
		err := do()
		return func() { a.Fail(err) }
	})
}

// progressBar fills as work is done. Until the first step it sweeps to and fro.
type progressBar struct {
	content     fyne.CanvasObject
	bar         fyne.CanvasObject
	count       *look.Text
	done, total atomic.Int64
	ticks       int
}

func newProgressBar() *progressBar {
	p := &progressBar{count: look.Note("").Centred()}
	track, fill := &canvas.Rectangle{CornerRadius: 6}, &canvas.Rectangle{CornerRadius: 6}
	p.bar = look.Custom(func(size fyne.Size) {
		track.FillColor, fill.FillColor = look.Colour(look.Edge), look.Colour(look.Teal)
		track.Resize(size)
		if done, total := p.done.Load(), p.total.Load(); done > 0 && total > 0 {
			look.Place(fill, 0, 0, max(size.Height, size.Width*float32(min(done, total))/float32(total)), size.Height)
			return
		}
		sweep := float32(p.ticks%40) / 20
		look.Place(fill, min(sweep, 2-sweep)*size.Width*0.75, 0, size.Width/4, size.Height)
	}, track, fill)
	p.content = look.Column(look.Gap, look.Stack(look.Space(0, 12), p.bar), p.count)
	return p
}

func (p *progressBar) report(done, total int) {
	p.done.Store(int64(done))
	p.total.Store(int64(total))
}

func (p *progressBar) advance() {
	p.ticks++
	p.bar.Refresh()
	if total := p.total.Load(); total > 1 {
		p.count.SetText(i18n.T("%d of %d", p.done.Load(), total))
	}
}
