//go:build unix

package files

import "io/fs"

// isMarkedHidden has no mark to look for but a dot.
func isMarkedHidden(fs.DirEntry) bool { return false }
