// Package explain finds the smallest maze on which a program fails, and names the mistake.
//
// It is given only mazes that the student may see. Every choice is seeded, and
// the search is bounded by a count of runs, so it ends the same way every time.
package explain

import (
	"context"
	"errors"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Lead is where a search starts.
type Lead struct {
	// Grid is a maze on which the program fails, or nil if that maze is hidden.
	Grid *reference.Grid
	// Recipe makes mazes of the same size and, if its Kind is set, of the same kind.
	Recipe  reference.Recipe
	Outcome trial.Outcome
}

// A Diagnosis names a mistake.
type Diagnosis struct {
	Code    mistake.Code    `json:"code"`
	Message message.Message `json:"message"`
}

func worded(code mistake.Code, text string) *Diagnosis {
	return &Diagnosis{Code: code, Message: message.Verbatim(text)}
}

// A Runner runs the program that is being explained.
type Runner interface {
	Run(ctx context.Context, task trial.Task) (trial.Outcome, error)
}

// A Finding is the result of a search. Its Input is nil if no maze was found.
type Finding struct {
	Input     []byte        `json:"input,omitempty"`
	Outcome   trial.Outcome `json:"outcome"`
	Diagnosis *Diagnosis    `json:"diagnosis,omitempty"`
}

// An observation is one run.
type observation struct {
	check.Maze
	trial.Outcome
}

func (o *observation) failed() bool { return o != nil && o.Verdict != trial.AC }
func (o *observation) passed() bool { return o != nil && o.Verdict == trial.AC }
func (o *observation) cells() int   { return trial.Cells(o.Grid) }

type search struct {
	ctx     context.Context
	runner  Runner
	grammar *check.Grammar
	format  *reference.Format
	lead    Lead

	budget   int // in runs of a small maze
	slowRuns int // how many more runs may go all the way to a limit
	err      error
	known    map[string]*observation
	seen     []*observation // in order
}

// Search explains a failure in about runs runs.
func Search(ctx context.Context, runner Runner, format *reference.Format, lead Lead, runs int) (Finding, error) {
	s := &search{ctx: ctx, runner: runner, grammar: check.NewGrammar(format), format: format, lead: lead, budget: runs, slowRuns: 3, known: map[string]*observation{}}
	found, diagnosis := s.smallest(s.start())
	if found != nil && diagnosis == nil {
		diagnosis = s.diagnose(found)
	}
	if found == nil || s.err != nil {
		return Finding{}, s.err
	}
	return Finding{format.Text(found.Grid), found.Outcome, diagnosis}, nil
}

// start returns a failing maze that the student may see, or nil.
func (s *search) start() *observation {
	if s.lead.Grid != nil {
		return &observation{check.Maze{Grid: s.lead.Grid, Best: s.lead.Grid.ShortestPath()}, s.lead.Outcome}
	}
	if s.lead.Outcome.Verdict.Exhausted() && s.lead.Recipe.Rows*s.lead.Recipe.Cols > trial.SmallMaze {
		return nil // climbing up from small sizes is much cheaper
	}
	defer s.spendAtMost(s.budget / 2)()
	for g := range s.standIns() {
		if o := s.try(g); s.failsAlike(o) {
			return o
		}
	}
	return nil
}

func (s *search) smallest(start *observation) (*observation, *Diagnosis) {
	exhausted := s.lead.Outcome.Verdict.Exhausted()
	if exhausted || start != nil && start.cells() > trial.SmallMaze {
		if found, diagnosis := s.bySize(start); found != nil {
			if found.cells() > tiny {
				return found, diagnosis
			}
			start = found
		}
	}
	if start == nil {
		return nil, nil
	}
	best := start
	if exhausted {
		s.budget = min(s.budget, 4*hangCost)
	}
	restore := s.spendAtMost(s.budget * 3 / 5)
	best = s.shrink(best)
	if restore(); best.cells() > tiny {
		for g := range s.tinyMazes() {
			if o := s.try(g); s.failsAlike(o) {
				best = o
				break
			}
		}
	}
	return s.confirm(s.shrink(best), start), nil
}

// confirm runs a maze again under the real limits, and falls back on one that has been.
func (s *search) confirm(best, fallback *observation) *observation {
	for _, candidate := range []*observation{best, fallback} {
		if candidate.Grid == s.lead.Grid {
			return candidate
		}
		if again := s.run(candidate.Maze, s.format, trial.Task{KeepOutput: true}); s.failsAlike(again) {
			return again
		}
	}
	return nil
}

func (s *search) failsAlike(o *observation) bool {
	want := s.lead.Outcome
	return o != nil && (o.Verdict == want.Verdict && o.Reason == want.Reason && o.RightPath == want.RightPath ||
		o.Verdict.Exhausted() && want.Verdict.Exhausted())
}

// spendAtMost holds part of the budget back until the returned function is called.
func (s *search) spendAtMost(runs int) (restore func()) {
	held := max(0, s.budget-runs)
	s.budget -= held
	return func() { s.budget += held }
}

// hangCost is what a small maze costs when the program runs into a limit on it.
const hangCost = 25

// try runs a maze if it is valid and the budget allows, and otherwise returns nil.
func (s *search) try(g *reference.Grid) *observation {
	if g == nil || s.budget <= 0 {
		return nil
	}
	small := trial.Cells(g) <= trial.SmallMaze
	if !small && s.slowRuns <= 0 {
		return nil
	}
	o, fresh := s.observe(g, small)
	if fresh {
		if s.budget -= 1 + min(o.cells()/5000, 20); o.Verdict.Exhausted() {
			s.budget -= hangCost
		}
	}
	return o
}

// observe runs a maze, unless it has been run or is not valid for the problem.
func (s *search) observe(g *reference.Grid, hasty bool) (o *observation, fresh bool) {
	best, invalid := s.format.Solve(g)
	if invalid != nil {
		return nil, false
	}
	key := string(s.format.Text(g))
	if o := s.known[key]; o != nil && (hasty || !o.Verdict.Exhausted()) {
		return o, false
	}
	small := trial.Cells(g) <= trial.SmallMaze
	if o = s.run(check.Maze{Grid: g, Best: best}, s.format, trial.Task{Hasty: hasty, KeepOutput: small}); o == nil {
		return nil, false
	}
	if !hasty && o.Verdict.Exhausted() {
		s.slowRuns--
	}
	if small {
		s.known[key], s.seen = o, append(s.seen, o)
	}
	return o, true
}

func (s *search) run(maze check.Maze, format *reference.Format, task trial.Task) *observation {
	if s.err != nil {
		return nil
	}
	task.Maze = maze
	task.Input = sandbox.Input{Data: format.Text(maze.Grid)}
	outcome, err := s.runner.Run(s.ctx, task)
	if err != nil {
		s.err, s.budget = errors.Join(s.err, err), 0
		return nil
	}
	return &observation{maze, outcome}
}
