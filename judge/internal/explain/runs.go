package explain

import (
	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// tinyMaze is the size, in cells, at which a search is content.
const tinyMaze = 12

// What runs cost, counted in runs of a small maze.
const (
	cellsPerRun  = 5000 // a big maze costs one run more for so many cells
	mostSizeCost = 20
	hangCost     = 25 // for running into a limit
)

const (
	// mostHangs bounds the shrinking of a maze on which the program runs into a limit.
	mostHangs = 4
	// mostSlowRuns bounds the runs that go all the way to a real limit.
	mostSlowRuns = 3
)

// An observation is one run. A nil one stands for a maze that was not run.
type observation struct {
	check.Maze
	trial.Outcome
}

func (o *observation) failed() bool    { return o != nil && o.Verdict != trial.AC }
func (o *observation) passed() bool    { return o != nil && o.Verdict == trial.AC }
func (o *observation) exhausted() bool { return o != nil && o.Verdict.Exhausted() }

func (o *observation) cells() int   { return trial.Cells(o.Grid) }
func (o *observation) tiny() bool   { return o.cells() <= tinyMaze }
func (o *observation) small() bool  { return isSmall(o.Grid) }
func (o *observation) square() bool { return o.Grid.Rows() == o.Grid.Cols() }

func isSmall(g *reference.Grid) bool { return trial.Cells(g) <= trial.SmallMaze }

func (o *observation) cost() int {
	cost := 1 + min(o.cells()/cellsPerRun, mostSizeCost)
	if o.exhausted() {
		cost += hangCost
	}
	return cost
}

func (s *search) hasBudget() bool   { return s.err == nil && s.budget > 0 }
func (s *search) hasSlowRuns() bool { return s.err == nil && s.slowRuns > 0 }

// spendingAtMost holds the rest of the budget back from one stage of the search.
func (s *search) spendingAtMost(runs int, stage func() *observation) *observation {
	held := max(0, s.budget-runs)
	s.budget -= held
	found := stage()
	s.budget += held
	return found
}

// A pace says under which limits a maze is run.
type pace int

const (
	realLimits pace = iota
	hastyLimits
)

// try runs a maze if it is valid and the budget allows, and otherwise returns nil.
func (s *search) try(g *reference.Grid) *observation {
	if g == nil || !s.hasBudget() {
		return nil
	}
	limits := hastyLimits
	if !isSmall(g) {
		if !s.hasSlowRuns() {
			return nil
		}
		limits = realLimits
	}
	o, ran := s.observe(g, limits)
	if ran {
		s.budget -= o.cost()
	}
	return o
}

// observe runs a maze, unless it has been run or is not valid for the problem. It spends none of the budget.
func (s *search) observe(g *reference.Grid, limits pace) (o *observation, ran bool) {
	best, invalid := s.format.Solve(g)
	if invalid != nil {
		return nil, false
	}
	input := string(s.format.Text(g))
	earlier := s.byInput[input]
	mayHaveBeenHurried := limits == realLimits && earlier.exhausted()
	if earlier != nil && !mayHaveBeenHurried {
		return earlier, false
	}

	o = s.run(s.format, trial.Task{
		Maze:       check.Maze{Grid: g, Best: best},
		Hasty:      limits == hastyLimits,
		KeepOutput: isSmall(g),
	})
	if o == nil {
		return nil, false
	}
	if limits == realLimits && o.exhausted() {
		s.slowRuns--
	}
	if o.small() {
		s.byInput[input] = o
		s.seen = append(s.seen, o)
	}
	return o, true
}

// run gives the program a task's maze, written in a format. After an error it returns nil, then and ever after.
func (s *search) run(format *reference.Format, task trial.Task) *observation {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return nil
	}
	task.Input = sandbox.Input{Data: format.Text(task.Maze.Grid)}
	outcome, err := s.runner.Run(s.ctx, task)
	if err != nil {
		s.err = err
		return nil
	}
	return &observation{Maze: task.Maze, Outcome: outcome}
}
