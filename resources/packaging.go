package resources

import _ "embed" // for SmallIcon

// SmallIcon is Icon at 256 pixels, for windows and menus.
//
//go:embed packaging/icon-256.png
var SmallIcon []byte
