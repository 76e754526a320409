package device

import (
	"strings"
	"unicode"

	"picnic/ui/core"
)

const packEnding = ".picnic"

func endingOf(export core.Export) string {
	if export.IsJPEG {
		return ".jpg"
	}
	return packEnding
}

func mediaTypeOf(export core.Export) string {
	if export.IsJPEG {
		return "image/jpeg"
	}
	return "application/octet-stream"
}

func fileNameOf(export core.Export) string { return fileStem(export.Name) + endingOf(export) }

// fileStem makes text safe as a file's name on every system.
func fileStem(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r != '-' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	letters := []rune(strings.Join(words, " "))
	stem := strings.TrimSpace(string(letters[:min(len(letters), 56)]))
	if len(stem) <= len("COM1") { // none so short, as Windows keeps such names for devices
		stem = strings.TrimSpace("Picnic " + stem)
	}
	return stem
}
