// Package emoji knows which emoji Picnic can draw, what they are called and how
// they look. The art is Noto Color Emoji, so it is the same on every platform.
// Everything here is safe for concurrent use.
package emoji

import (
	"strings"

	"github.com/forPelevin/gomoji"

	"picnic/model/problem"
)

// Check reports, by name, anything but one whole picture that the art has.
func Check(picture string) error {
	if _, err := gomoji.GetInfo(picture); err != nil {
		return problem.New("%s is not an emoji.", picture)
	}
	return nil
}

// Look is equal for two emoji that are drawn alike.
func Look(picture string) string { return bare(picture) }

// bare drops the selectors that ask for text or picture style.
func bare(picture string) string {
	return strings.ReplaceAll(strings.ReplaceAll(picture, "\ufe0f", ""), "\ufe0e", "")
}
