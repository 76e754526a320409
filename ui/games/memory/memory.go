// Package memory is how that game looks and is played.
package memory

import (
	"picnic/ui/board"
	"picnic/ui/paint"
	"picnic/ui/play"
)

type Board = board.Memory

var NewBoard = board.NewMemory

const TurnTime = board.TurnTime

var PairsCover = (*paint.Painter).PairsCover
var Robot = play.Robot
