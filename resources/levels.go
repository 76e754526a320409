package resources

import "embed"

// Levels holds the built-in presets as levels/NAME.json. They stand on the
// shelf in the order of their file names.
//
//go:embed levels/*.json
var Levels embed.FS
