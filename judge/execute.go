package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
)

// An execution is all the runs that a score rests on.
type execution struct {
	compilation
	cases []*Case
	runs  []*run // by case; nil for one that does not count
	// slips are those that could explain the wrong answers.
	slips []check.Slip
	// slipRuns test the slips. They are made in this stage only where a slip earns credit.
	slipRuns []*run
}

// runsOf returns the runs of one case that count.
func (e *execution) runsOf(index int) (runs []*run) {
	for _, all := range [][]*run{e.runs, e.slipRuns} {
		if all != nil && all[index] != nil {
			runs = append(runs, all[index])
		}
	}
	return runs
}

// firstFailure returns the index of the first case that failed, or -1.
func (e *execution) firstFailure() int { return slices.IndexFunc(e.runs, (*run).failed) }

// A compilation is how a build ended.
type compilation struct {
	Built   bool                    `json:"built,omitempty"`
	Log     string                  `json:"log,omitempty"`
	Failure *toolchain.CompileError `json:"failure,omitempty"`
}

func (c *compilation) valid() bool { return c.Built == (c.Failure == nil) }

// A run is a program's outcome on one case.
type run struct {
	trial.Outcome
	// Undone holds the reason that is left with each slip undone, where slips are tested and there was output to judge.
	Undone []check.Reason `json:"undone,omitempty"`
}

func (r *run) failed() bool { return r != nil && r.Verdict != trial.AC }

func (r *run) outcome() *trial.Outcome {
	if r == nil {
		return nil
	}
	return &r.Outcome
}

// execute is the first stage. It decides nothing about points.
func (s *session) execute(ctx context.Context) (*execution, error) {
	e := &execution{cases: s.problem.Cases()}
	err := s.compileAndRun(ctx, e)
	failure, isRefused := errors.AsType[*toolchain.CompileError](err)
	switch {
	case isRefused:
		e = &execution{cases: e.cases, compilation: compilation{Failure: failure}}
		s.noteCompileError(failure)
	case errors.Is(err, ErrPaused): // the failures so far must be remembered too
		return nil, cmp.Or(s.clearMachine(ctx), err)
	case err != nil:
		return nil, err
	}
	if e.runs == nil {
		e.runs = make([]*run, len(e.cases))
	}
	defer s.forgetKills(e)
	return e, s.clearMachine(ctx)
}

// forgetKills has a later judging run again what the machine may have killed.
func (s *session) forgetKills(e *execution) {
	for i, r := range e.runs {
		if r != nil && r.Killed {
			s.options.Memo.forget(s.runKey(e.cases[i], nil))
		}
	}
	for i, r := range e.slipRuns {
		if r != nil && r.Killed {
			s.options.Memo.forget(s.runKey(e.cases[i], e.slips))
		}
	}
}

func (s *session) compileAndRun(ctx context.Context, e *execution) (err error) {
	e.compilation, err = s.compile(ctx, e.cases)
	if err != nil || !e.Built {
		return err
	}
	if err := s.noticeHang(ctx, e.cases); err != nil {
		return err
	}
	e.runs, err = s.runCases(ctx, e.cases, nil)
	if err != nil {
		return err
	}
	e.slips, err = s.suspectSlips(e)
	if err == nil && len(e.slips) > 0 && s.problem.SlipCredit > 0 {
		e.slipRuns, err = s.runCases(ctx, e.cases, e.slips)
	}
	return err
}

// compile builds the program, unless the memo knows how that ends. A fresh failure is a [*toolchain.CompileError].
func (s *session) compile(ctx context.Context, cases []*Case) (compilation, error) {
	known := recall(s.options.Memo, s.compilationKey(), (*compilation).valid)
	if known != nil {
		return *known, nil
	}
	stop := s.makeMazesMeanwhile(ctx, cases)
	defer stop()
	if err := s.build(ctx); err != nil {
		return compilation{}, err
	}
	built := compilation{Built: true, Log: s.program.Log}
	remember(s.options.Memo, s.compilationKey(), &built)
	return built, nil
}

// makeMazesMeanwhile gives work to a core that the compiler leaves idle.
func (s *session) makeMazesMeanwhile(ctx context.Context, cases []*Case) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var making sync.WaitGroup
	making.Go(func() {
		for _, c := range cases {
			if ctx.Err() != nil || s.problem.held.Load() >= heldMazes/2 {
				return
			}
			_, _ = c.load() // a fault shows when the case is run
		}
	})
	return func() {
		cancel()
		making.Wait()
	}
}

func (s *session) noteCompileError(failure *toolchain.CompileError) {
	s.unproven.suspectToolchain()
	if failure.Unsure {
		return
	}
	s.unproven.rememberOnceCleared(func() {
		remember(s.options.Memo, s.compilationKey(), &compilation{Failure: failure})
	})
}

// runCases returns the run of each case that counts. With slips, each output is also
// judged with each of them undone, and a group stops only where no slip can save it.
func (s *session) runCases(ctx context.Context, cases []*Case, slips []check.Slip) ([]*run, error) {
	options := s.options
	if slips != nil {
		options = RunOptions{Batch: options.Batch, Until: options.Until}
	}
	runs := make([]*run, len(cases))
	queue := newSchedule(cases, options)
	for i, c := range cases {
		runs[i] = recall(s.options.Memo, s.runKey(c, slips), func(r *run) bool { return r.valid(slips) })
		if runs[i] != nil {
			queue.settle(i, runs[i].passed(slips))
		}
	}
	if queue.hasWork() {
		if err := s.build(ctx); err != nil {
			return nil, err
		}
	}
	err := queue.work(ctx, s.pool, func(ctx context.Context, seat *sandbox.Seat, i int) (bool, error) {
		r, err := s.runCase(ctx, seat, cases[i], slips)
		runs[i] = r
		return err == nil && r.passed(slips), err
	})
	for i := range runs {
		if !queue.counts(i) {
			runs[i] = nil
		}
	}
	return runs, err
}

func (r *run) valid(slips []check.Slip) bool {
	isUnknown := func(reason check.Reason) bool { return reason != "" && !reason.Known() }
	fitsSlips := r.Undone == nil || len(r.Undone) == len(slips)
	return r.Valid() && fitsSlips && !slices.ContainsFunc(r.Undone, isUnknown)
}

func (r *run) passed(slips []check.Slip) bool {
	if slips == nil {
		return r.Verdict == trial.AC
	}
	return slices.Contains(r.Undone, "")
}

func (s *session) runCase(ctx context.Context, seat *sandbox.Seat, c *Case, slips []check.Slip) (*run, error) {
	task, err := c.load()
	if err != nil {
		return nil, err
	}
	task.KeepOutput = slips != nil
	task.ShowRightOutput = s.problem.isOneMaze
	runner := s.runnerOn(seat)
	runner.Grammar = c.group.grammar
	outcome, err := runner.Run(ctx, task)
	if err != nil {
		return nil, err
	}
	r := &run{Outcome: outcome}
	if slips != nil {
		r = undoSlips(runner.Grammar, slips, task.Mazes, outcome)
	}
	keep := func() { remember(s.options.Memo, s.runKey(c, slips), r) }
	switch {
	case !r.failed():
		keep() // no fault of the machine makes a program right
	case r.Killed && s.options.Until.IsZero():
		s.unproven.suspectToolchain()
	case r.Killed, outcome.CouldBeTheToolchains(): // a paused score must get past a kill; see forgetKills
		s.unproven.suspectToolchain()
		s.unproven.rememberOnceCleared(keep)
	default:
		s.unproven.rememberOnceCleared(keep)
	}
	return r, nil
}
