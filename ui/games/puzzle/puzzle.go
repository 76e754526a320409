// Package puzzle is how that game looks and is played.
package puzzle

import (
	"picnic/ui/board"
)

type Board = board.Puzzle

var NewBoard = board.NewPuzzle
var CutPicture = board.CutPuzzle
