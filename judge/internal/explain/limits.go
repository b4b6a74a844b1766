package explain

import (
	"fmt"
	"time"

	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	timeExplodes = message.Define("explain.time-explodes",
		"The cost explodes on grids without walls: {passes} takes {seconds} s, and {fails} runs out of time.")
	memoryExplodes = message.Define("explain.memory-explodes",
		"The cost explodes on grids without walls: {passes} takes {mib} MiB, and {fails} runs out of memory.")
	markEarly = message.Define("explain.mark-early",
		"Is the same cell queued many times, or every path tried? Mark a cell as visited when you put it into the queue, "+
			"not when you take it out, and never unmark it.")

	timeClimbs = message.Define("explain.time-climbs",
		"The time grows faster than the maze: one of {passes} takes {seconds} s, and one of {fails} over {more} s.")
	timeGrows = message.Define("explain.time-grows",
		"The program is right at {passes}, which takes {seconds} s; at {fails} it runs out of time.")
	memoryGrows = message.Define("explain.memory-grows",
		"The program is right at {passes}, which takes {mib} MiB; at {fails} it runs out of memory.")
	outputGrows = message.Define("explain.output-grows",
		"The program is right at {passes}; at {fails} it writes more than the limit. "+
			"Does it print much besides the answer, such as spaces or lines for debugging?")
	keepLess = message.Define("explain.keep-less",
		"Does it copy the whole path at each step, search a list for visited cells, or visit a cell many times? "+
			"Keep a grid of visited marks, and for each cell only the cell that it came from.")

	deepRecursion = message.Define("explain.deep-recursion",
		"The program is right at {passes}, and overflows its stack at {fails}, where the path has {steps:step/steps}. "+
			"Does a function call itself once for each cell, perhaps to print the path? Use a loop.")
	failsFromASize = message.Define("explain.fails-from-a-size",
		"The program is right at {passes}, and fails at {fails}.")
	tooSmallQuestion = message.Define("explain.too-small-question",
		"Has an array or a queue a fixed size that is too small? Size each one from the input; "+
			"a queue may have to hold every cell.")
	needsOpenSpace = message.Define("explain.needs-open-space",
		"It fails at that size without walls, but is right on a maze of {size} that is one long corridor. "+
			"Is the same cell queued many times, or is there too little room for the cells that wait?")
	rightWhenZeroed = message.Define("explain.right-when-zeroed",
		"The program is right on this maze when it is built so that every local variable begins as zero. "+
			"Is a variable or an array inside a function used before it is given a value?")

	failsOnLongPaths = message.Define("explain.fails-on-long-paths",
		"The program is right on a path of {passes:step/steps} and fails on one of {fails}.")
	pathArrayTooShort = message.Define("explain.path-array-too-short",
		"Is the array for the path too short, or a number that stands for infinity too small? "+
			"A path can pass through half of all the cells.")
	typeTooNarrow = message.Define("explain.type-too-narrow",
		"The most that fits in {type} is {most}. Is the distance or the path's length kept in one? Use int.")
	signedShort   = message.Define("explain.signed-short", "a 16-bit integer (short)")
	unsignedShort = message.Define("explain.unsigned-short", "an unsigned 16-bit integer")
	signedChar    = message.Define("explain.signed-char", "a char or byte")
	unsignedChar  = message.Define("explain.unsigned-char", "an unsigned char")
)

// costGrew reports whether time or memory rose by more than noise while the answers were still right.
func (t *threshold) costGrew() bool {
	slower := t.lastPass.CPU > 2*t.passes[0].CPU+15*time.Millisecond
	bigger := t.lastPass.Memory > t.passes[0].Memory+8*sandbox.MiB
	return slower || bigger
}

// explodes is true only of a cost that multiplies with each row: no other is dear on an open grid as small as this.
func (t *threshold) explodes() bool {
	return t.recipe.Kind == reference.Open && t.firstFailure.cells() <= 40*40
}

func inSeconds(d time.Duration) string { return fmt.Sprintf("%.2g", d.Seconds()) }

// outgrows reports whether a cell takes twice as long at the failure as in a smaller maze.
// That one's time must be more than noise.
func (t *threshold) outgrows(pass *observation) bool {
	work := func(o *observation) time.Duration { return o.CPU - t.passes[0].CPU }
	perCell := func(o *observation) float64 { return work(o).Seconds() / float64(o.cells()) }
	return work(pass) >= 10*time.Millisecond && perCell(t.firstFailure) >= 2*perCell(pass)
}

func (t *threshold) growthSince(pass *observation) *Diagnosis {
	seen := timeClimbs.
		Text("passes", sizeOf(pass.Grid).String()).
		Text("seconds", inSeconds(pass.CPU)).
		Text("fails", sizeOf(t.firstFailure.Grid).String()).
		Text("more", inSeconds(t.firstFailure.CPU.Truncate(100*time.Millisecond)))
	if t.explodes() {
		return diagnosis(mistake.BlowUp, seen, markEarly)
	}
	return diagnosis(mistake.TooCostly, seen, keepLess)
}

// costDiagnosis tells a cost that explodes from one that only grows too fast.
func (t *threshold) costDiagnosis() *Diagnosis {
	explodes := t.explodes()
	ofMemory := t.firstFailure.Verdict == trial.MLE

	passes := sizeOf(t.lastPass.Grid).String()
	fails := sizeOf(t.firstFailure.Grid).String()
	seconds := inSeconds(t.lastPass.CPU)
	mib := int(t.lastPass.Memory / sandbox.MiB)
	switch {
	case t.firstFailure.Verdict == trial.OLE:
		return diagnosis(mistake.Observed, outputGrows.Text("passes", passes).Text("fails", fails))
	case explodes && ofMemory:
		seen := memoryExplodes.Text("passes", passes).Int("mib", mib).Text("fails", fails)
		return diagnosis(mistake.BlowUp, seen, markEarly)
	case explodes:
		seen := timeExplodes.Text("passes", passes).Text("seconds", seconds).Text("fails", fails)
		return diagnosis(mistake.BlowUp, seen, markEarly)
	case ofMemory:
		seen := memoryGrows.Text("passes", passes).Int("mib", mib).Text("fails", fails)
		return diagnosis(mistake.TooCostly, seen, keepLess)
	default:
		seen := timeGrows.Text("passes", passes).Text("seconds", seconds).Text("fails", fails)
		return diagnosis(mistake.TooCostly, seen, keepLess)
	}
}

// limitDiagnosis tells a limit on the path's length from one on the grid's size, and both from chance.
func (s *search) limitDiagnosis(t *threshold) (*observation, *Diagnosis) {
	failure := t.firstFailure
	z := sizeOf(failure.Grid)
	if failure.StackOverflow {
		return failure, t.recursionDiagnosis()
	}
	bigger := s.runBigger(t.recipe, z)
	if bigger.count((*observation).passed) > 0 { // a true limit does not go away
		return failure, nil
	}
	pathIsLong := t.recipe.Kind != reference.Open && failure.Steps() > 2*(z.rows+z.cols)
	if pathIsLong {
		return failure, t.lengthDiagnosis()
	}
	corridor := s.biggerCorridor(t)
	failure = s.thinnest(failure)
	seen := failsFromASize.Text("passes", sizeOf(t.lastPass.Grid).String()).Text("fails", sizeOf(failure.Grid).String())
	if corridor.passed() {
		return failure, diagnosis(mistake.Observed, seen, needsOpenSpace.Text("size", sizeOf(corridor.Grid).String()))
	}
	return failure, diagnosis(mistake.FixedSize, seen, tooSmallQuestion)
}

// biggerCorridor runs a corridor with more free cells than a small open grid that fails, or returns nil.
// A program that is right there has room for that many cells.
func (s *search) biggerCorridor(t *threshold) *observation {
	failure := t.firstFailure
	if t.recipe.Kind != reference.Open || !failure.small() {
		return nil
	}
	twice := size{rows: 2 * failure.Grid.Rows(), cols: 2 * failure.Grid.Cols()}
	o := s.runAtSize(reference.Recipe{Kind: reference.Snake}, twice)
	if o == nil || o.Steps() < failure.cells() {
		return nil
	}
	return o
}

// Uninitialised is the diagnosis of a program that is right once its local variables begin as zero.
func Uninitialised() *Diagnosis { return diagnosis(mistake.Uninitialised, rightWhenZeroed) }

// runBigger tries mazes an eighth and a quarter bigger.
func (s *search) runBigger(recipe reference.Recipe, z size) (runs observations) {
	for _, share := range []int{8, 4} {
		bigger := size{rows: z.rows + 1 + z.rows/share, cols: z.cols + 1 + z.cols/share}
		runs = append(runs, s.runAtSize(recipe, bigger))
	}
	return runs
}

// thinnest returns a strip as tall or as wide as the failing maze, if that fails too, and otherwise the maze.
func (s *search) thinnest(failure *observation) *observation {
	rows, cols := failure.Grid.Rows(), failure.Grid.Cols()
	for _, strip := range []size{{rows, 1}, {1, cols}, {rows, 2}, {2, cols}} {
		o := s.runAtSize(openGrid, strip)
		if o.failed() && o.cells() < failure.cells() {
			return o
		}
	}
	return failure
}

func (t *threshold) recursionDiagnosis() *Diagnosis {
	return diagnosis(mistake.DeepRecursion, deepRecursion.
		Text("passes", sizeOf(t.lastPass.Grid).String()).
		Text("fails", sizeOf(t.firstFailure.Grid).String()).
		Int("steps", t.firstFailure.Steps()))
}

// narrowTypes are those in which a distance can overflow, the likeliest first.
var narrowTypes = []struct {
	most int
	name message.Message
}{
	{32767, signedShort},
	{65535, unsignedShort},
	{127, signedChar},
	{255, unsignedChar},
}

func (t *threshold) lengthDiagnosis() *Diagnosis {
	const slack = 4 // programs count from 0, 1 or 2
	passes := t.lastPass.Steps()
	fails := t.firstFailure.Steps()
	seen := failsOnLongPaths.Int("passes", passes).Int("fails", fails)
	for _, narrow := range narrowTypes {
		if passes <= narrow.most+slack && fails >= narrow.most-slack {
			cause := typeTooNarrow.Part("type", narrow.name).Int("most", narrow.most)
			return diagnosis(mistake.ShortDistance, seen, cause)
		}
	}
	return diagnosis(mistake.FixedSize, seen, pathArrayTooShort)
}
