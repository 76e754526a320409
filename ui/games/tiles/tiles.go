// Package tiles is how that game looks and is played.
package tiles

import (
	"picnic/ui/board"
	"picnic/ui/paint"
)

type Board = board.Tiles

var NewBoard = board.NewTiles
var HeapShape = paint.HeapShape
