// Package lists has the few operations on slices that the standard library lacks.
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

// Set returns which values are in a list.
func Set[T comparable](list []T) map[T]bool {
	set := make(map[T]bool, len(list))
	for _, value := range list {
		set[value] = true
	}
	return set
}

// Without returns a new list of the values that another list lacks.
func Without[T comparable](list, unwanted []T) []T {
	isUnwanted := Set(unwanted)
	return slices.DeleteFunc(slices.Clone(list), func(value T) bool { return isUnwanted[value] })
}

// Indices returns the numbers from 0 to count-1.
func Indices(count int) []int {
	indices := make([]int, count)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// IsPermutation reports whether a list has each number from 0 to count-1 once, and no other.
func IsPermutation(list []int, count int) bool {
	return slices.Equal(slices.Sorted(slices.Values(list)), Indices(count))
}
