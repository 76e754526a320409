package resources

import (
	_ "embed" // for the list
	"strings"
)

// licences is written by tools/licences. Packages carry the same file.
//
//go:embed licences.txt
var licences string

// LicenceRule begins each entry of the list. A name and a note follow, a line
// each, and then the text.
const LicenceRule = "########################################################################\n"

// Licence is the terms of Picnic, or of something that it bundles.
type Licence struct{ Name, Note, Text string }

// Licences returns Picnic's own, and then those of all that any platform's build holds.
func Licences() (all []Licence) {
	for _, entry := range strings.Split(licences, LicenceRule)[1:] {
		name, entry, _ := strings.Cut(entry, "\n")
		note, text, _ := strings.Cut(entry, "\n")
		all = append(all, Licence{name, note, strings.TrimSpace(text)})
	}
	return all
}
