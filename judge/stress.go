package judge

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// StressOptions set up a stress test.
type StressOptions struct {
	// Seed chooses the mazes. The same seed finds the same failure, given time to reach it.
	Seed int64
	// For is how long to go on if nothing fails.
	For time.Duration
}

// A StressReport is a [StressResult] in words, in the form that scripts read.
type StressReport struct {
	FormatVersion  int             `json:"format_version"`
	Problem        string          `json:"problem"`
	Language       string          `json:"language"`
	Isolation      Isolation       `json:"isolation"`
	Verdict        Verdict         `json:"verdict"`
	Seed           int64           `json:"seed"`
	Mazes          int             `json:"mazes"` // how many were tried
	Seconds        float64         `json:"seconds"`
	CompileLog     string          `json:"compile_log"`
	Diagnosis      *Diagnosis      `json:"diagnosis,omitempty"`
	Counterexample *Counterexample `json:"counterexample,omitempty"`
}

// A StressResult is the result of a stress test.
type StressResult struct {
	Seed    int64
	Mazes   int // how many were tried
	Seconds float64
	// Result is that of the first fresh maze to fail, if one did. It has no points.
	Result      *Result
	Explanation *Explanation
}

// Report puts the result into words. A nil wording gives English.
func (r *StressResult) Report(wording message.Wording) *StressReport {
	report := r.Result.Report(r.Explanation, wording)
	return &StressReport{
		FormatVersion:  reportFormat,
		Problem:        report.Problem,
		Language:       report.Language,
		Isolation:      report.Isolation,
		Verdict:        report.Verdict,
		Seed:           r.Seed,
		Mazes:          r.Mazes,
		Seconds:        r.Seconds,
		CompileLog:     report.CompileLog,
		Diagnosis:      report.Diagnosis,
		Counterexample: report.Counterexample,
	}
}

// Stress is [Judge.StressTest] with the result in English.
func (j *Judge) Stress(
	ctx context.Context, p *Problem, submission Submission, options StressOptions,
) (*StressReport, error) {
	result, err := j.StressTest(ctx, p, submission, options)
	if err != nil {
		return nil, err
	}
	return result.Report(nil), nil
}

// StressTest tries fresh mazes of growing size until one fails, then shrinks it.
func (j *Judge) StressTest(
	ctx context.Context, p *Problem, submission Submission, options StressOptions,
) (*StressResult, error) {
	return withWorkingTool(ctx, j, func() (*StressResult, error) { return j.stressOnce(ctx, p, submission, options) })
}

func (j *Judge) stressOnce(
	ctx context.Context, p *Problem, submission Submission, options StressOptions,
) (*StressResult, error) {
	s, err := j.begin(p.withOnly("fresh", p.Format), submission, RunOptions{})
	if err != nil {
		return nil, err
	}
	defer s.end()
	result := &StressResult{Seed: options.Seed}
	e, err := s.executeFresh(ctx, options, result)
	if err == nil {
		err = s.clearMachine(ctx)
	}
	if err != nil {
		return nil, err
	}
	result.Result = s.score(e)
	// The counterexample is what a stress test is for, so here explaining must not fail.
	result.Explanation, err = j.Explain(ctx, s.problem, submission, result.Result, RunOptions{})
	if err != nil {
		return nil, err
	}
	return result, nil
}

// executeFresh makes the first fresh maze that fails the session's first case, with a few more to test a slip on.
func (s *session) executeFresh(ctx context.Context, options StressOptions, result *StressResult) (*execution, error) {
	err := s.build(ctx)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		s.noteCompileError(failure)
		return &execution{compilation: compilation{Failure: failure}}, nil
	}
	if err != nil {
		return nil, err
	}
	began := time.Now()
	fresh := &freshMazes{session: s, seed: options.Seed, deadline: began.Add(options.For)}
	err = s.pool.Share(ctx, s.pool.Size(), fresh.tryNext)
	result.Mazes = fresh.tried
	result.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	e := &execution{compilation: compilation{Built: true, Log: s.program.Log}}
	if err != nil || fresh.failing == nil {
		return e, err
	}
	if fresh.outcome.CouldBeTheToolchains() {
		s.unproven.suspectToolchain()
	}
	inputs := [][]reference.Maze{fresh.failing}
	for _, g := range explain.Evidence(s.problem.Format) {
		inputs = append(inputs, check.Alone(g))
	}
	s.problem = s.problem.withOnly("fresh", s.problem.Format, inputs...)
	if err := s.problem.Validate(); err != nil {
		return nil, err
	}
	e.cases = s.problem.Cases()
	e.runs = make([]*run, len(e.cases))
	e.runs[0] = &run{Outcome: fresh.outcome}
	e.slips, err = s.suspectSlips(e)
	return e, err
}

// freshMazes finds the failure that comes first in the seed's order, however many run at once.
type freshMazes struct {
	*session
	seed     int64
	deadline time.Time

	mu       sync.Mutex
	next     int
	tried    int
	failing  check.Mazes
	failedAt int
	outcome  trial.Outcome
}

func (f *freshMazes) tryNext(ctx context.Context, seat *sandbox.Seat) (more bool, err error) {
	n, more := f.take()
	if !more {
		return false, nil
	}
	mazes := explain.Fresh(f.problem.Format, f.seed, n)
	if mazes == nil {
		return true, nil
	}
	outcome, err := f.runnerOn(seat).Run(ctx, trial.NewTask(f.problem.Format, mazes))
	if err != nil {
		return false, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.tried += len(mazes)
	isEarliest := f.failing == nil || n < f.failedAt
	if outcome.Verdict != trial.AC && isEarliest {
		f.failing = mazes
		f.failedAt = n
		f.outcome = outcome
	}
	return true, nil
}

// take returns the number of the next maze. At least one is tried, however short the time.
func (f *freshMazes) take() (n int, more bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n = f.next
	f.next++
	hasTime := n == 0 || time.Now().Before(f.deadline)
	return n, f.failing == nil && hasTime
}
