// Package lists has the one operation on slices that the standard library lacks.
package lists

import "slices"

// Distinct joins lists into a new one, keeping the first of equal values.
func Distinct[T comparable](lists ...[]T) []T {
	all := slices.Concat(lists...)
	seen := make(map[T]bool, len(all))
	return slices.DeleteFunc(all, func(value T) bool {
		repeat := seen[value]
		seen[value] = true
		return repeat
	})
}
