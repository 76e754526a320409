// Package jigsaw is how that game looks and is played.
package jigsaw

import (
	"picnic/ui/board"
	"picnic/ui/paint"
)

type Board = board.Jigsaw

var NewBoard = board.NewJigsaw

type (
	Pyramid = paint.Pyramid
	Aids    = paint.Aids
)

var ReadPyramid = (*paint.Painter).Pyramid
