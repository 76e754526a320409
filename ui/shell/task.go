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

// Tasks does the work that a person waits for, off the UI thread, behind a sheet that
// shows its progress. Quick work shows no sheet. No change of screen ends a task.
type Tasks struct{ shell *Shell }

// Run does work that can be cancelled. Afterwards it calls apply, if there is one and
// the task was not cancelled, and then says what went wrong.
func (t Tasks) Run(title string, do func(ctx context.Context, progress func(done, total int)) (apply func(), err error)) {
	stop := look.NewButton(i18n.T("Cancel"), paint.IconClose, nil)
	stop.OnTapped = t.start(title, do, stop).Close
}

// RunToEnd is Run for work that cannot be taken back once it has begun, such as a save.
func (t Tasks) RunToEnd(title string, do func() (apply func(), err error)) {
	sheet := t.start(title, func(context.Context, func(int, int)) (func(), error) { return do() })
	sheet.stays = true
	sheet.closer.Hide()
}

func (t Tasks) start(title string, do func(context.Context, func(int, int)) (func(), error), buttons ...fyne.CanvasObject) *Sheet {
	ctx, cancel := context.WithCancel(context.Background())
	bar := newProgressBar()
	sheet := t.shell.Sheets.add(title, bar.content, buttons).Lasting()
	sheet.task = title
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
			wasOpen := t.shell.Sheets.remove(sheet)
			if wasOpen {
				call(apply)
			}
			if errors.Is(err, context.Canceled) {
				t.shell.Messages.Say(i18n.T("Cancelled."))
			} else {
				t.shell.Fail(err)
			}
		}
	})
	return sheet
}

// IsBusy reports whether a task is under way.
func (t Tasks) IsBusy() bool { return t.Title() != "" }

// Title returns that of the task under way, if there is one.
func (t Tasks) Title() string {
	for _, sheet := range t.shell.Sheets.open {
		if sheet.task != "" {
			return sheet.task
		}
	}
	return ""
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
