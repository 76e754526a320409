package resources

import _ "embed" // for Icon

// Icon is the app's icon: an opaque PNG, 1024 pixels square.
//
//go:embed icon.png
var Icon []byte
