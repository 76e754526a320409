package resources

import _ "embed"

// Chinese maps each English text to its Simplified Chinese, as JSON.
//
//go:embed translations/zh-Hans.json
var Chinese []byte
