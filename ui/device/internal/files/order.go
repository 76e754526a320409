package files

import (
	"picnic/model/natural"
	"picnic/ui/shell"
)

// InNaturalOrder sorts files that a system gives in an order of its own.
func InNaturalOrder(files []shell.File) []shell.File {
	natural.Sort(files, func(file shell.File) string { return file.Name })
	return files
}
