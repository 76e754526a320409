// Package puzzle holds the level, the deal and the rules of the swap puzzle.
package puzzle

import "picnic/model/photo"

// Level describes a puzzle. The board has the shape of the cropped photo.
type Level struct {
	Photo   photo.Ref `json:"photo"`
	Columns int       `json:"columns"`
	Rows    int       `json:"rows"`
	// Surprise hides the whole picture until it is solved.
	Surprise bool `json:"surprise,omitempty"`
	// Numbers shows on each piece where it belongs.
	Numbers bool `json:"numbers,omitempty"`
	// Lock holds a piece in place once it is home.
	Lock bool `json:"lock,omitempty"`
}
