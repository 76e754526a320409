package resources

import _ "embed" // for the icons

// Icon is the app's icon: an opaque PNG, 1024 pixels square.
//
//go:embed icon.png
var Icon []byte

// SmallIcon is Icon at 256 pixels, for windows and menus.
//
//go:embed packaging/icon-256.png
var SmallIcon []byte
