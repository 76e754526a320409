// Package tiles holds the level, the dealer, the rules and the solver of the
// layered matching game.
package tiles

import "picnic/model/game"

// Level describes a tile game.
type Level struct {
	// Faces holds at least one face for each kind; kind k shows Faces[k].
	Faces    []game.Face `json:"faces"`
	Kinds    int         `json:"kinds"`
	Layers   int         `json:"layers"`
	PerLayer int         `json:"perLayer"`
	Shrink   int         `json:"shrink"`
	Tray     int         `json:"tray"`
	Match    int         `json:"match"`
	Piles    int         `json:"piles"`
	PileSize int         `json:"pileSize"`
	// Kindness runs from 0, fierce, to 100, gentle.
	Kindness int `json:"kindness"`
	// Outline is the shape that the heap fills. None means a shrinking heap.
	Outline Outline `json:"outline,omitempty"`
	NoProps bool    `json:"noProps,omitempty"`
	// NoLosing empties a full tray into the spare row.
	NoLosing bool `json:"noLosing,omitempty"`
}

// Outline is a mask of the board: Grid rows of Grid cells, '#' inside and '.'
// outside.
type Outline []string
