package play

import (
	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/ui/look"
	"picnic/ui/shell"
)

// controller joins one game's board to the screen.
type controller[S game.State[S, M], M any] interface {
	// Prepare and Deal run off the UI thread.
	Prepare(h Host, level model.Preset) error
	Deal(seed uint64) (S, error)

	// Attach builds the board, and describes the game to the screen.
	Attach(s *screen[S, M]) setup
	// Dealt lays a position out, and Changed moves on to another.
	Dealt(state S)
	Changed(before, after S)
	// Run starts whatever goes on by itself, such as a computer's turn; Halt stops it.
	Run()
	Halt()
	Close()

	// Teach returns moves that show a newcomer the game.
	Teach(state S) []M
	// Path returns where a finger starts and ends a move.
	Path(move M) (from, to look.Box)
	// Show puts the board in a position of the lesson, which the round does not keep.
	Show(state S)
	// Nudge wiggles something that would help.
	Nudge()

	Hint()
	// ShowMe finishes the game for the player, from wherever it stands.
	ShowMe()
	// Drawer returns the game's own items under "More".
	Drawer() []shell.Item
	// Status is the line under the level's name, and Describe the one under the stars.
	Status(state S) string
	Describe(result game.Result) string
	Ending() ending
}

// setup is what stays the same for a whole game.
type setup struct {
	content fyne.CanvasObject
	board   boardWidget
	// badge lies at the end of the header. It may be nil.
	badge fyne.CanvasObject
	// scene lies softened behind the board. Without one, that is a blanket.
	scene  photo.Ref
	lesson string
	// scoring says what wins stars, if that is not few moves.
	scoring string
	undo    bool
	// keepsLoss is set if a lost game has a way back, and so is still saved.
	keepsLoss bool
	// hidesFaces is set if a deal is easier the second time.
	hidesFaces bool
	// forSmallChildren is set if a useful piece is to wiggle after a wait.
	forSmallChildren bool
	// tool is the game's own button in the bar, if it has one.
	tool *look.Button
}

type boardWidget interface {
	fyne.CanvasObject
	fyne.Focusable
	WhenTouched(do func())
}
