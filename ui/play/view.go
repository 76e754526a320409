package play

import (
	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

const (
	headerHeight = 52
	railWidth    = 72
	panelWidth   = 300
)

// view lays the play screen out. The board takes all that a header and the
// tools leave; at the end, a panel takes the tools' place, and the board stays
// in view.
type view struct {
	root     fyne.CanvasObject
	content  fyne.CanvasObject
	stage    *look.Group // the board, or what stands in for it
	panel    *look.Group
	tools    []*look.Button
	standIn  *look.Group // for the tools
	confetti *confetti

	back, mute         fyne.CanvasObject
	name, count, clock *look.Text
	ended, covered     bool
}

func newView(app *shell.App, name string, content fyne.CanvasObject, tools []*look.Button) *view {
	v := &view{
		content: content, stage: look.Stack(content), panel: look.Stack(), tools: tools, standIn: look.Stack(), confetti: newConfetti(),
		back: look.NewButton(i18n.T("Back"), paint.IconBack, app.Back).As(look.Bare), mute: app.MuteButton(),
		name: look.Heading(name).Cut(1), count: look.Note(""), clock: look.Note(""),
	}
	parts := []fyne.CanvasObject{v.back, v.name, v.count, v.clock, v.mute}
	for _, tool := range tools {
		parts = append(parts, tool)
	}
	v.root = look.Custom(v.arrange, append(parts, v.standIn, v.panel, v.stage, v.confetti.layer)...)
	return v
}

func (v *view) showStatus(count, clock string) {
	resized := len(count) != len(v.count.Text)
	v.count.SetText(count)
	v.clock.SetText(clock)
	if resized {
		v.root.Refresh()
	}
}

// showBoard returns to the game in play.
func (v *view) showBoard() {
	if v.ended || v.covered {
		v.ended, v.covered = false, false
		v.confetti.stop()
		v.panel.Set()
		v.stage.Set(v.content)
		v.root.Refresh()
	}
}

// cover hides the board and the tools behind a column of items.
func (v *view) cover(main fyne.Focusable, items ...fyne.CanvasObject) {
	page := look.NewScroll(look.Pad(look.Gap, look.Gap, look.Column(12, items...)))
	v.covered = true
	v.stage.Set(look.Custom(func(size fyne.Size) {
		width := min(size.Width, 380)
		height := min(size.Height, page.HeightFor(width))
		look.Place(page, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}, page))
	v.root.Refresh()
	v.passFocus(main)
}

func (v *view) replaceBoard(with fyne.CanvasObject) { v.stage.Set(with) }

// replaceTools shows one button in place of the tools, or with nil the tools again.
func (v *view) replaceTools(with *look.Button) {
	if with == nil && len(v.standIn.Parts()) == 0 {
		return
	}
	v.standIn.Set()
	if with != nil {
		v.standIn.Set(with)
	}
	v.root.Refresh()
}

// showPanel puts the end of the game where the tools were.
func (v *view) showPanel(verdict, buttons fyne.CanvasObject, main fyne.Focusable) {
	v.ended = true
	v.panel.Set(look.Plate(look.Surface, 22), look.Frame(look.Space(0, 12), look.NewScroll(look.Pad(12, 0, verdict)), look.Pad(12, 12, buttons)))
	v.root.Refresh()
	v.passFocus(main)
}

// passFocus moves the focus, for someone who is using the keyboard.
func (v *view) passFocus(to fyne.Focusable) {
	if canvas := look.Canvas(); canvas != nil && canvas.Focused() != nil && canvas.Overlays().Top() == nil && look.Shown(to) {
		canvas.Focus(to)
	}
}

func (v *view) arrange(size fyne.Size) {
	v.confetti.layer.Resize(size)
	wide := size.Width > size.Height
	free := v.arrangeHeader(size, wide && size.Height < 480)
	for _, tool := range v.tools {
		look.SetVisible(tool, !v.ended && !v.covered && len(v.standIn.Parts()) == 0)
	}
	switch {
	case v.ended:
		free = v.arrangePanel(free, wide)
	case !v.covered:
		free = v.arrangeTools(free, wide)
		first, last := v.tools[0], v.tools[len(v.tools)-1]
		span := last.Position().Add(last.Size()).Subtract(first.Position())
		look.Place(v.standIn, first.Position().X, first.Position().Y, span.X, span.Y)
	}
	margin := float32(4)
	if min(size.Width, size.Height) > 600 {
		margin = look.Margin
	}
	free.Grown(-margin).Put(v.stage)
}

// arrangeHeader returns the room that the header leaves. On a phone on its side
// it stands at the left, and gives up the name.
func (v *view) arrangeHeader(size fyne.Size, aside bool) look.Box {
	look.SetVisible(v.name, !aside)
	v.count.Centre, v.clock.Centre, v.count.Lines, v.clock.Lines = aside, aside, 2, 1
	defer v.count.Refresh()
	defer v.clock.Refresh()
	line := v.count.LineHeight()
	if aside {
		const width = 60
		look.Place(v.back, (width-look.Target)/2, 4, look.Target, look.Target)
		look.Place(v.count, 2, size.Height/2-2*line, width-4, 2*line)
		look.Place(v.clock, 2, size.Height/2+4, width-4, line)
		look.Place(v.mute, (width-look.Target)/2, size.Height-look.Target-4, look.Target, look.Target)
		return look.Box{Position: fyne.NewPos(width, 0), Size: size.SubtractWidthHeight(width, 0)}
	}
	left, top := look.Target+look.Gap, max(0, headerHeight-v.name.LineHeight()-line)/2+2
	look.Place(v.back, 4, 2, look.Target, look.Target)
	look.Place(v.name, left, top, size.Width-2*left, v.name.LineHeight())
	count := v.count.Width() + look.Margin
	look.Place(v.count, left, top+v.name.LineHeight(), count, line)
	look.Place(v.clock, left+count, top+v.name.LineHeight(), 80, line)
	look.Place(v.mute, size.Width-look.Target-4, 2, look.Target, look.Target)
	return look.Box{Position: fyne.NewPos(0, headerHeight), Size: size.SubtractWidthHeight(0, headerHeight)}
}

// arrangeTools sets the tools under the thumb, and returns the room left.
func (v *view) arrangeTools(free look.Box, wide bool) look.Box {
	const gap = 6
	count, height := float32(len(v.tools)), v.tools[0].MinSize().Height
	if wide {
		width := float32(railWidth)
		if free.Height > 600 {
			width, height = railWidth+look.Margin, height+look.Margin
		}
		height = min(height, (free.Height-gap)/count-gap)
		margin := min(look.Margin, free.Width/100)
		for i, tool := range v.tools {
			y := free.Y + (free.Height-count*(height+gap)+gap)/2 + float32(i)*(height+gap)
			look.Place(tool, free.X+free.Width-width-margin, y, width, height)
		}
		free.Width -= width + margin
		return free
	}
	width := min(120, (free.Width-gap)/count-gap)
	for i, tool := range v.tools {
		x := (free.Width-count*(width+gap)+gap)/2 + float32(i)*(width+gap)
		look.Place(tool, x, free.Y+free.Height-height-gap, width, height)
	}
	free.Height -= height + gap
	return free
}

func (v *view) arrangePanel(free look.Box, wide bool) look.Box {
	room := free.Grown(-look.Gap)
	if wide {
		width := min(max(panelWidth, room.Width/4), room.Width*0.55)
		height := min(room.Height, v.panel.HeightFor(width))
		look.Place(v.panel, room.X+room.Width-width, room.Y+(room.Height-height)/2, width, height)
		free.Width -= width + look.Gap
		return free
	}
	width := min(room.Width, 520)
	height := min(room.Height*0.6, v.panel.HeightFor(width))
	look.Place(v.panel, room.X+(room.Width-width)/2, room.Y+room.Height-height, width, height)
	free.Height -= height + look.Gap
	return free
}
