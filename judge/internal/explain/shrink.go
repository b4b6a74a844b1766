package explain

import (
	"iter"
	"slices"

	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// shrink takes the first simpler maze that fails alike, until there is none.
func (s *search) shrink(best *observation) *observation {
	for improved := true; improved && s.budget > 0; {
		improved = false
		for g := range s.simpler(best) {
			// A maze with nowhere to go teaches little, unless that is the failure.
			if g = s.settle(g); g.Start == g.Exit && best.Grid.Start != best.Grid.Exit {
				continue
			}
			if o := s.try(g); s.failsAlike(o) {
				best, improved = o, true
				break
			}
			if s.budget <= 0 {
				break
			}
		}
	}
	return best
}

// A span is the rows or columns from one index up to another.
type span struct{ from, to int }

// spans yields ever shorter runs of n lines, outer ones first.
func spans(n int) (all []span) {
	for width := n / 2; width >= 1 && len(all) < 64; width /= 2 {
		all = append(all, span{n - width, n})
		for from := 0; from+width < n; from += width {
			all = append(all, span{from, from + width})
		}
	}
	return all
}

// simpler yields mazes with fewer cells, then with fewer walls, then with a shorter way.
func (s *search) simpler(o *observation) iter.Seq[*reference.Grid] {
	g := o.Grid
	return func(yield func(*reference.Grid) bool) {
		for _, cut := range s.cuts(g) {
			if !yield(without(g, cut[0], cut[1])) {
				return
			}
		}
		if trial.Cells(g) > trial.SmallMaze {
			return
		}
		for c := range g.Cells() {
			if !g.Free(c) {
				opened := g.Clone()
				if opened.SetWall(c, false); !yield(opened) {
					return
				}
			}
		}
		if o.Steps() > 1 && s.format.Input.Ends != reference.EndsCorners {
			cells := slices.Collect(o.Best.Cells())
			later, sooner := g.Clone(), g.Clone()
			later.Start, sooner.Exit = cells[1], cells[len(cells)-2]
			_ = yield(later) && yield(sooner)
		}
	}
}

// cuts lists the rows and columns to try leaving out, the most cells first.
func (s *search) cuts(g *reference.Grid) (cuts [][2]span) {
	rows, cols := spans(g.Rows()), spans(g.Cols())
	switch s.format.Input.Size {
	case reference.SizeNone:
	case reference.SizeSide:
		for _, r := range rows {
			for _, c := range cols {
				if r.to-r.from == c.to-c.from {
					cuts = append(cuts, [2]span{r, c})
				}
			}
		}
	case reference.SizeRowsCols:
		for _, r := range rows {
			cuts = append(cuts, [2]span{r, {}})
		}
		for _, c := range cols {
			cuts = append(cuts, [2]span{{}, c})
		}
	}
	left := func(cut [2]span) int {
		return (g.Rows() - cut[0].to + cut[0].from) * (g.Cols() - cut[1].to + cut[1].from)
	}
	slices.SortStableFunc(cuts, func(a, b [2]span) int { return left(a) - left(b) })
	return cuts
}

// without returns g less some rows and columns. An end that stood on one moves to the nearest that is left.
func without(g *reference.Grid, rows, cols span) *reference.Grid {
	smaller := reference.NewGrid(g.Rows()-rows.to+rows.from, g.Cols()-cols.to+cols.from)
	for c := range smaller.Cells() {
		smaller.SetWall(c, !g.Free(reference.Cell{Row: rows.before(c.Row), Col: cols.before(c.Col)}))
	}
	move := func(c reference.Cell) reference.Cell {
		return reference.Cell{Row: min(rows.after(c.Row), smaller.Rows()-1), Col: min(cols.after(c.Col), smaller.Cols()-1)}
	}
	smaller.Start, smaller.Exit = move(g.Start), move(g.Exit)
	return smaller
}

// before and after convert an index between the grids with and without the span.
func (s span) before(i int) int {
	if i >= s.from {
		return i + s.to - s.from
	}
	return i
}

func (s span) after(i int) int { return max(min(i, s.from), i-s.to+s.from) }
