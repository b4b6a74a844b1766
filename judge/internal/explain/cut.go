package explain

import (
	"slices"

	"example.com/mazejudge/reference"
)

// A cut is some rows and some columns to leave out of a maze.
type cut struct{ rows, cols span }

// A span is the rows or columns from one index up to another.
type span struct{ from, to int }

// cuts lists the cuts that the format allows, those that leave the fewest cells first.
func (s *search) cuts(g *reference.Grid) []cut {
	var cuts []cut
	switch s.format.Input.Size {
	case reference.SizeNone:
		return nil
	case reference.SizeSide:
		for _, rows := range spans(g.Rows()) {
			for _, cols := range spans(g.Cols()) {
				if rows.width() == cols.width() {
					cuts = append(cuts, cut{rows: rows, cols: cols})
				}
			}
		}
	case reference.SizeRowsCols:
		for _, rows := range spans(g.Rows()) {
			cuts = append(cuts, cut{rows: rows})
		}
		for _, cols := range spans(g.Cols()) {
			cuts = append(cuts, cut{cols: cols})
		}
	}
	cellsLeft := func(c cut) int { return (g.Rows() - c.rows.width()) * (g.Cols() - c.cols.width()) }
	slices.SortStableFunc(cuts, func(a, b cut) int { return cellsLeft(a) - cellsLeft(b) })
	return cuts
}

// spans lists ever narrower spans of n lines, and of each width the outer ones first.
func spans(n int) []span {
	const enough = 64
	var all []span
	for width := n / 2; width >= 1 && len(all) < enough; width /= 2 {
		all = append(all, span{from: n - width, to: n})
		for from := 0; from+width < n; from += width {
			all = append(all, span{from: from, to: from + width})
		}
	}
	return all
}

// apply returns what is left of g. An end that was cut out moves to the nearest cell that is left.
func (c cut) apply(g *reference.Grid) *reference.Grid {
	smaller := reference.NewGrid(g.Rows()-c.rows.width(), g.Cols()-c.cols.width())
	for at := range smaller.Cells() {
		original := reference.Cell{Row: c.rows.oldIndex(at.Row), Col: c.cols.oldIndex(at.Col)}
		smaller.SetWall(at, !g.Free(original))
	}
	moved := func(end reference.Cell) reference.Cell {
		return reference.Cell{
			Row: min(c.rows.newIndex(end.Row), smaller.Rows()-1),
			Col: min(c.cols.newIndex(end.Col), smaller.Cols()-1),
		}
	}
	smaller.Start = moved(g.Start)
	smaller.Exit = moved(g.Exit)
	return smaller
}

func (s span) width() int { return s.to - s.from }

// oldIndex returns where a line was before the span was cut out.
func (s span) oldIndex(i int) int {
	if i >= s.from {
		return i + s.width()
	}
	return i
}

// newIndex returns where a line is after the span is cut out. One inside the span goes to the line after it.
func (s span) newIndex(i int) int {
	if i >= s.to {
		return i - s.width()
	}
	return min(i, s.from)
}
