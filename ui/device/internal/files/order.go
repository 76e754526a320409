package files

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"picnic/ui/shell"
)

// InNaturalOrder sorts files that a system gives in an order of its own.
func InNaturalOrder(files []shell.File) []shell.File {
	sortNaturally(files, func(file shell.File) string { return file.Name })
	return files
}

// sortNaturally sorts by name as a file manager does: Day 2 comes before day 10.
func sortNaturally[T any](things []T, nameOf func(T) string) {
	keys := map[string]string{}
	for _, thing := range things {
		keys[nameOf(thing)] = naturalKey(nameOf(thing))
	}
	slices.SortStableFunc(things, func(a, b T) int { return strings.Compare(keys[nameOf(a)], keys[nameOf(b)]) })
}

var number = regexp.MustCompile(`[0-9]+`)

// naturalKey gives all numbers one width. Package collate would too, but adds a megabyte of tables to the program.
func naturalKey(name string) string {
	const width = 20
	ending := path.Ext(name)
	key := strings.TrimSuffix(name, ending) + "\x00" + ending // so that Day.jpg comes before Day (2).jpg
	return number.ReplaceAllStringFunc(strings.ToLower(key), func(digits string) string {
		return strings.Repeat("0", max(0, width-len(digits))) + digits
	})
}
