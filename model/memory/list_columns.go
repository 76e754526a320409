package memory

import (
	"slices"
	"strconv"
	"strings"
)

// Column is one of a list's columns.
type Column struct {
	// Number counts from 1.
	Number int
	// Cells are those that are not empty, from the top.
	Cells []string
}

// columns returns those that have words in them.
func (s split) columns() (columns []Column) {
	all := make([]Column, s.width)
	for _, cells := range s.cells {
		if !s.fits(cells) {
			continue
		}
		for i, cell := range cells {
			if cell != "" {
				all[i] = Column{Number: i + 1, Cells: append(all[i].Cells, cell)}
			}
		}
	}
	return slices.DeleteFunc(all, func(column Column) bool { return len(column.Cells) == 0 })
}

// likelyColumns returns the first two, but puts last those that do not look like a side of
// a pair: the extras, a count of the rows, and what is often empty or much the same all the way down.
func (s split) likelyColumns(columns []Column, extras []int) [2]int {
	if len(columns) < 2 {
		return [2]int{}
	}
	var likely, unlikely []int
	for _, column := range columns {
		isSparse := 3*len(column.Cells) < 2*s.fitting
		isMonotonous := 2*column.variety() <= s.fitting
		if slices.Contains(extras, column.Number) || column.countsRows() || isSparse || isMonotonous {
			unlikely = append(unlikely, column.Number)
		} else {
			likely = append(likely, column.Number)
		}
	}
	taken := slices.Concat(likely, unlikely)[:2]
	return [2]int{slices.Min(taken), slices.Max(taken)}
}

// countsRows reports whether the first column counts up, below any heading.
func (c Column) countsRows() bool {
	var numbers []int
	for _, cell := range c.Cells {
		if number, err := strconv.Atoi(strings.TrimSuffix(cell, ".")); err == nil {
			numbers = append(numbers, number)
		}
	}
	return c.Number == 1 && len(numbers) >= max(2, len(c.Cells)-1) && slices.IsSorted(numbers)
}

// variety is how many different cells there are.
func (c Column) variety() int { return len(slices.Compact(slices.Sorted(slices.Values(c.Cells)))) }
