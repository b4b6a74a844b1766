package explain

import (
	"slices"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

type (
	grid = reference.Grid
	cell = reference.Cell
)

// A rule is a wrong idea of which steps are allowed. It explains a program whose answers are all right under it.
type rule struct {
	Diagnosis
	// step returns where a move leads, and whether it may be made.
	step      func(g *grid, from cell, m reference.Move) (cell, bool)
	diagonals bool
	// exact says that legality alone proves little, so the answers must be shortest under the rule too.
	exact bool
}

var wraps = *worded("wraps", "The path leaves the grid at one edge and comes back in at the other. "+
	"Test that the new row and the new column are each inside the grid before you use them.")

var rules = []rule{
	{Diagnosis: *worded("ignores-walls", "Every answer would be right if there were no walls. Test that a cell is free before you step on it, "+
		"and check how the cells are read: a character such as '1' is not the number 1."), exact: true,
		step: func(g *grid, from cell, m reference.Move) (cell, bool) { return from.Step(m), g.Contains(from.Step(m)) }},
	{Diagnosis: *worded("diagonal", "The answers would be right if diagonal steps were allowed. A step goes only up, down, left or right."),
		diagonals: true, step: only("DLRU")},
	{Diagnosis: wraps, step: func(g *grid, from cell, m reference.Move) (cell, bool) { // one long array
		to := from.Step(m)
		index := to.Row*g.Cols() + to.Col
		to = cell{Row: index / g.Cols(), Col: index % g.Cols()}
		return to, g.Free(to)
	}},
	{Diagnosis: wraps, step: func(g *grid, from cell, m reference.Move) (cell, bool) { // indexes taken modulo the size
		to := from.Step(m)
		to = cell{Row: (to.Row + g.Rows()) % g.Rows(), Col: (to.Col + g.Cols()) % g.Cols()}
		return to, g.Free(to)
	}},
	{Diagnosis: *worded("no-bounds", "The path walks round the outside of the grid. Test that the new row and column are inside it before you look at the cell: "+
		"the unused part of an array can look like floor, and in Python the index -1 wraps round to the far edge."),
		step: func(g *grid, from cell, m reference.Move) (cell, bool) {
			to := from.Step(m)
			near := to.Row >= -g.Rows() && to.Col >= -g.Cols() && to.Row <= 2*g.Rows() && to.Col <= 2*g.Cols()
			return to, g.Free(to) || near && !g.Contains(to)
		}},
	oneWay("DR", "up or left"), oneWay("DLR", "up"), oneWay("DRU", "left"), oneWay("LRU", "down"), oneWay("DLU", "right"),
}

func only(allowed string) func(*grid, cell, reference.Move) (cell, bool) {
	return func(g *grid, from cell, m reference.Move) (cell, bool) {
		return from.Step(m), g.Free(from.Step(m)) && slices.Contains([]reference.Move(allowed), m)
	}
}

func oneWay(allowed, never string) rule {
	return rule{exact: true, step: only(allowed), Diagnosis: *worded("missing-direction",
		"Every answer is what a search would give that never steps "+never+". A route may have to lead away from the exit: try all four directions.")}
}

func (r *rule) neighbours(g *grid, from cell) (cells []cell) {
	for _, m := range []reference.Move("DLRU") {
		if to, allowed := r.step(g, from, m); allowed {
			cells = append(cells, to)
		}
	}
	if r.diagonals {
		for _, pair := range []string{"DL", "DR", "UL", "UR"} {
			if to := from.Step(reference.Move(pair[0])).Step(reference.Move(pair[1])); g.Free(to) {
				cells = append(cells, to)
			}
		}
	}
	return cells
}

// distance returns the fewest steps under the rule, or -1.
func (r *rule) distance(g *grid) int {
	steps := map[cell]int{g.Start: 0}
	for queue := []cell{g.Start}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == g.Exit {
			return steps[g.Exit]
		}
		for _, next := range r.neighbours(g, queue[0]) {
			if _, seen := steps[next]; !seen {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}

func (r *rule) explains(s *search, all []*observation) bool {
	wrong, right := 0, 0
	for _, o := range all {
		switch {
		case o.cells() > trial.SmallMaze || !r.fits(s, o):
			return false
		case o.passed():
			right++
		case o.Reason != check.NoAnswer && o.Reason != check.MissedPath && o.Verdict == trial.WA:
			wrong, right = wrong+1, right+1
		default: // finding no path fits many rules, so it counts only beside paths that were found
			wrong++
		}
	}
	needed := 1
	if r.exact || len(s.format.Output.Parts) == 1 && s.format.Output.Has(reference.PartLength) {
		needed = 3
	}
	return wrong >= needed && right > 0
}

// fits reports whether a run's output is right under the rule.
func (r *rule) fits(s *search, o *observation) bool {
	distance := r.distance(o.Grid)
	if o.passed() {
		return !r.exact || distance == o.Steps() && o.Best != nil || distance < 0 && o.Best == nil
	}
	claim := s.grammar.Claim(o.Whole)
	if distance < 0 {
		return claim.NoPath() || r.exact
	}
	if o.Verdict != trial.WA || !claim.Readable() || claim.NoPath() {
		return false
	}
	route := s.grammar.Route(claim, o.Grid.Start)
	if route == nil {
		length, stated := claim.Length()
		return stated && length == distance
	}
	if !s.format.Output.Has(reference.PartCells) {
		for i, m := range claim.Moves {
			route[i+1], _ = r.step(o.Grid, route[i], m)
		}
	}
	for i, at := range route[1:] {
		if !slices.Contains(r.neighbours(o.Grid, route[i]), at) {
			return false
		}
	}
	// A legal path that is merely long is no sign of a looser rule.
	return route[0] == o.Grid.Start && route[len(route)-1] == o.Grid.Exit &&
		(r.exact && len(route)-1 == distance || !r.exact && o.Reason != check.NotShortest && o.Reason != check.WrongLength && o.Reason != check.NotAlphabetical)
}
