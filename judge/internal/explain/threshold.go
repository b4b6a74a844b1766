package explain

import (
	"fmt"
	"time"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// A threshold is where a family of mazes begins to fail.
type threshold struct {
	family                reference.Recipe
	least, passes, breaks *observation
}

// bySize looks for the size at which failure begins. It returns nil if size seems not to be the cause.
func (s *search) bySize(start *observation) (*observation, *Diagnosis) {
	if s.format.Input.Size == reference.SizeNone || s.lead.Outcome.Reason == check.NotShortest {
		return nil, nil
	}
	families := []reference.Recipe{{Kind: reference.Open}}
	if like := s.lead.Recipe; like.Rows*like.Cols > trial.SmallMaze {
		if like.Kind == "" {
			like.Kind = reference.Snake
		}
		if like.Kind != reference.Open {
			families = append(families, like)
		}
	}
	for _, family := range families {
		t := s.findThreshold(family)
		switch {
		case t.breaks == nil:
			continue
		case t.passes == nil || t.breaks.cells() <= tiny:
			if s.failsAlike(t.breaks) {
				return t.breaks, nil
			}
		case t.breaks.Verdict.Exhausted() && t.costGrew():
			return t.breaks, t.costDiagnosis()
		default:
			if found, diagnosis := s.limitDiagnosis(t); diagnosis != nil || start == nil {
				return found, diagnosis
			}
		}
	}
	return nil, nil
}

// sized runs a family's maze under the real limits. Its longer side is n, and its shape that of the failing case.
func (s *search) sized(family reference.Recipe, n int) *observation {
	like := s.lead.Recipe
	longer := max(like.Rows, like.Cols)
	if longer*longer <= trial.SmallMaze || n*n <= trial.SmallMaze && min(like.Rows, like.Cols) > 2 {
		return s.shaped(family, n, n)
	}
	return s.shaped(family, (n*like.Rows+longer-1)/longer, (n*like.Cols+longer-1)/longer)
}

func (s *search) shaped(family reference.Recipe, rows, cols int) *observation {
	family.Rows, family.Cols = rows, cols
	g := generate(s.format, family, "size")
	if g == nil || s.slowRuns <= 0 {
		return nil
	}
	if family.Kind == reference.Open { // corner to corner, so that the size alone says what the maze is
		g.Start, g.Exit = reference.Cell{}, reference.Cell{Row: g.Rows() - 1, Col: g.Cols() - 1}
	}
	o, _ := s.observe(g, false)
	return o
}

// findThreshold climbs in steps that are small where a cost can explode, then halves the last step.
func (s *search) findThreshold(family reference.Recipe) threshold {
	t := threshold{family: family}
	top, low, high := max(s.lead.Recipe.Rows, s.lead.Recipe.Cols), 0, 0
	note := func(n int) {
		switch o := s.sized(family, n); {
		case o.failed():
			t.breaks, high = o, n
		case o.passed():
			if t.passes, low = o, n; t.least == nil {
				t.least = o
			}
		default:
			low = n
		}
	}
	for n := 2; t.breaks == nil && low < top && s.slowRuns > 0 && s.err == nil; {
		note(min(n, top))
		if n += max(1, n/4); n > 24 {
			n += n / 2
		}
	}
	// A slow program is not worth many slow runs: a tenth is near enough.
	for t.breaks != nil && t.passes != nil && s.slowRuns > 0 && s.err == nil && high-low > 1 &&
		(!t.breaks.Verdict.Exhausted() || high-low > high/10) {
		note((low + high) / 2)
	}
	return t
}

func (t threshold) costGrew() bool {
	return t.passes.CPU > 2*t.least.CPU+15*time.Millisecond || t.passes.Memory > t.least.Memory+8*sandbox.MiB
}

func size(o *observation) string { return fmt.Sprintf("%d×%d", o.Grid.Rows(), o.Grid.Cols()) }

func (t threshold) costDiagnosis() *Diagnosis {
	what, cost := "time", fmt.Sprintf("%.2g s", t.passes.CPU.Seconds())
	if t.breaks.Verdict == trial.MLE {
		what, cost = "memory", fmt.Sprintf("%d MiB", t.passes.Memory/sandbox.MiB)
	}
	if t.family.Kind == reference.Open && t.breaks.cells() <= 40*40 {
		return worded("blow-up", fmt.Sprintf("The cost explodes on grids without walls: %s takes %s, and %s runs out of %s. "+
			"Most likely the same cell is queued many times. Mark a cell as visited when you put it into the queue, "+
			"not when you take it out, and never unmark it: a search that tries every path explodes too.", size(t.passes), cost, size(t.breaks), what))
	}
	return worded("too-costly", fmt.Sprintf("The answers are right up to %s, which takes %s; at %s the program runs out of %s. "+
		"Perhaps each step searches a list for visited cells, or copies the whole path so far. "+
		"Keep a grid of visited marks, and for each cell only the cell that it came from.", size(t.passes), cost, size(t.breaks), what))
}

// limitDiagnosis tells a limit on the path's length from one on the grid's size, and both from chance.
func (s *search) limitDiagnosis(t threshold) (*observation, *Diagnosis) {
	rows, cols := t.breaks.Grid.Rows(), t.breaks.Grid.Cols()
	if t.breaks.StackOverflow {
		return t.breaks, worded("deep-recursion", fmt.Sprintf("The program is right at %s, and overflows its stack at %s, where the path has %d steps. "+
			"Does a function call itself once for each cell, perhaps to print the path? Use a loop.", size(t.passes), size(t.breaks), t.breaks.Steps()))
	}
	// A limit does not go away: somewhat bigger mazes must fail too.
	for _, extra := range []int{8, 4} {
		if s.shaped(t.family, rows+1+rows/extra, cols+1+cols/extra).passed() {
			return t.breaks, nil
		}
	}
	if t.family.Kind != reference.Open && t.breaks.Best != nil && t.breaks.Steps() > 2*(rows+cols) {
		return t.breaks, t.lengthDiagnosis()
	}
	for _, thin := range [][2]int{{rows, 1}, {1, cols}, {rows, 2}, {2, cols}} {
		if o := s.shaped(reference.Recipe{Kind: reference.Open}, thin[0], thin[1]); o.failed() && o.cells() < t.breaks.cells() {
			return o, fixedSize(t.passes, o)
		}
	}
	return t.breaks, fixedSize(t.passes, t.breaks)
}

func fixedSize(passes, breaks *observation) *Diagnosis {
	return worded("fixed-size", fmt.Sprintf("The program is right at %s and fails at %s, and on bigger mazes too. "+
		"Probably an array or a queue has a fixed size that is too small. Size each one from the input; "+
		"a queue may have to hold every cell.", size(passes), size(breaks)))
}

func (t threshold) lengthDiagnosis() *Diagnosis {
	seen := fmt.Sprintf("The program is right on a path of %d steps and fails on one of %d, though it solves an open grid of that size. ",
		t.passes.Steps(), t.breaks.Steps())
	for _, limit := range []struct {
		most int
		name string
	}{{32767, "a 16-bit integer (short)"}, {65535, "an unsigned 16-bit integer"}, {127, "a char or byte"}, {255, "an unsigned char"}} {
		const slack = 4 // programs count from 0, 1 or 2
		if t.passes.Steps() <= limit.most+slack && t.breaks.Steps() >= limit.most-slack {
			return worded("short-distance", seen+fmt.Sprintf("The most that fits in %s is %d, "+
				"so the distance or the path's length is probably kept in one. Use int.", limit.name, limit.most))
		}
	}
	return worded("fixed-size", seen+"Probably the array for the path is too short, or a number that stands for infinity is too small. "+
		"A path can pass through half of all the cells.")
}
