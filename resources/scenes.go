//go:build !js

package resources

import "embed"

//go:generate go run ../tools/scenes -out .

// Scenes holds the built-in puzzle pictures as scenes/NAME.jpg, each with a
// scenes/NAME-thumb.jpg of 384 pixels on its long side, and the wrapping papers.
//
//go:embed scenes/*.jpg
var Scenes embed.FS

// ReadScene returns a file of the folder scenes.
func ReadScene(name string) ([]byte, error) { return Scenes.ReadFile("scenes/" + name) }
