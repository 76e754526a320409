// Package natural puts the names of files in the order that people expect.
package natural

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// Sort sorts by name as a file manager does: Day 2 comes before day 10.
func Sort[T any](things []T, nameOf func(T) string) {
	keys := map[string]string{}
	for _, thing := range things {
		keys[nameOf(thing)] = sortKey(nameOf(thing))
	}
	slices.SortStableFunc(things, func(a, b T) int { return strings.Compare(keys[nameOf(a)], keys[nameOf(b)]) })
}

var number = regexp.MustCompile(`[0-9]+`)

// sortKey gives all numbers one width. Package collate would too, but adds a megabyte of tables to the program.
func sortKey(name string) string {
	const width = 20
	ending := path.Ext(name)
	key := strings.TrimSuffix(name, ending) + "\x00" + ending // so that Day.jpg comes before Day (2).jpg
	return number.ReplaceAllStringFunc(strings.ToLower(key), func(digits string) string {
		return strings.Repeat("0", max(0, width-len(digits))) + digits
	})
}
