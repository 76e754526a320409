//go:build !js

package store

// Open returns the store at a place, which here is a folder.
func Open(place string) (Store, error) { return OpenFolder(place) }
