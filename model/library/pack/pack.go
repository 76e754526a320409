// Package pack is gifts and backups as files.
package pack

import "picnic/model/library"

// The types.
type (
	Pack      = library.Pack
	Level     = library.PackLevel
	LostPhoto = library.LostPhoto
)

// The constants.
const (
	SniffSize   = library.SniffSize
	AlreadyHere = library.AlreadyHere
	InBin       = library.InBin
	Changed     = library.Changed
)

// The rest.
var (
	Sniff              = library.IsPack
	ExportFile         = library.ExportFile
	FreePath           = library.FreePath
	ErrNoRoomToPrepare = library.ErrNoRoomToPrepare
)
