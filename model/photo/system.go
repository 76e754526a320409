//go:build !js

package photo

import "image"

// Only a browser has codecs of its own to offer.

func (format) decodeBySystem(*source, request) *image.RGBA { return nil }
func encodeBySystem(*image.RGBA, int) []byte               { return nil }
