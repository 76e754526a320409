// Package puzzle holds the level, the deal and the rules of the swap puzzle.
package puzzle

import (
	"picnic/model/photo"
	"picnic/model/problem"
)

// The limits on the columns and on the rows.
const (
	MinSide = 2
	MaxSide = 8
)

// Level describes a puzzle. The board has the shape of the cropped photo.
type Level struct {
	Photo   photo.Ref `json:"photo"`
	Columns int       `json:"columns"`
	Rows    int       `json:"rows"`
	// Surprise hides the whole picture until it is solved.
	Surprise bool `json:"surprise,omitzero"`
	// Numbers shows on each piece where it belongs.
	Numbers bool `json:"numbers,omitzero"`
	// Lock holds a piece in place once it is home.
	Lock bool `json:"lock,omitzero"`
}

// Validate reports the first value that cannot work, with its JSON field.
func (l Level) Validate() error {
	switch {
	case l.Columns < MinSide || l.Columns > MaxSide:
		return problem.In("columns", "Choose from %d to %d pieces across.", MinSide, MaxSide)
	case l.Rows < MinSide || l.Rows > MaxSide:
		return problem.In("rows", "Choose from %d to %d pieces down.", MinSide, MaxSide)
	}
	return l.Photo.Validate()
}

// Sizes returns the level on five grids of about its shape, its own among them, the smallest first.
func (l Level) Sizes() []Level {
	short, long := min(l.Columns, l.Rows), max(l.Columns, l.Rows)
	sides := []int{2, 3, 4, 5, 6}
	sides[min(short-MinSide, len(sides)-1)] = short
	var sizes []Level
	for _, side := range sides {
		size := l
		size.Columns, size.Rows = min(MaxSide, (side*long+short/2)/short), side
		if l.Rows > l.Columns {
			size.Columns, size.Rows = size.Rows, size.Columns
		}
		sizes = append(sizes, size)
	}
	return sizes
}
