package judge

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// StressOptions set up a stress test.
type StressOptions struct {
	// Seed chooses the mazes. The same seed finds the same failure, given time to reach it.
	Seed int64
	// For is how long to go on if nothing fails.
	For time.Duration
}

// A StressReport is the result of a stress test.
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

// Stress tries fresh mazes of growing size until one fails, then shrinks it.
func (j *Judge) Stress(ctx context.Context, p *Problem, submission Submission, options StressOptions) (*StressReport, error) {
	s, err := j.begin(ctx, p, submission, nil)
	if err != nil {
		return nil, err
	}
	defer s.close()
	report := s.newReport()
	built, err := s.compile(ctx, nil)
	if err != nil {
		return nil, err
	}
	began, tried, seconds := time.Now(), 0, 0.0
	if report.CompileLog = built.Log; built.Failed {
		s.failToCompile(report, built.Cure)
	} else {
		var found *reference.Grid
		var outcome trial.Outcome
		found, outcome, tried, err = s.firstFreshFailure(ctx, options)
		if seconds = time.Since(began).Round(time.Millisecond).Seconds(); err == nil && found != nil {
			err = s.explainFresh(ctx, report, found, outcome)
		}
	}
	if err != nil {
		return nil, err
	}
	return &StressReport{
		reportFormat, report.Problem, report.Language, report.Isolation, report.Verdict, options.Seed, tried, seconds,
		report.CompileLog, report.Diagnosis, report.Counterexample,
	}, nil
}

// firstFreshFailure returns the failure that comes first in the seed's order, however many workers there are.
func (s *session) firstFreshFailure(ctx context.Context, options StressOptions) (found *reference.Grid, outcome trial.Outcome, tried int, err error) {
	runner, err := s.runner()
	if err != nil {
		return nil, outcome, 0, err
	}
	var mu sync.Mutex
	var next atomic.Int64
	var failed atomic.Bool
	format, deadline, foundAt := s.problem.Format, time.Now().Add(options.For), 0
	group, ctx := errgroup.WithContext(ctx)
	for range s.Jobs() {
		group.Go(func() error {
			for !failed.Load() && (next.Load() == 0 || time.Now().Before(deadline)) {
				n := int(next.Add(1)) - 1
				g := explain.Fresh(format, options.Seed, n)
				if g == nil {
					continue
				}
				result, err := runner.Run(ctx, trial.NewTask(format, g))
				if err != nil {
					return err
				}
				mu.Lock()
				if tried++; result.Verdict != trial.AC && (!failed.Swap(true) || n < foundAt) {
					found, outcome, foundAt = g, result, n
				}
				mu.Unlock()
			}
			return nil
		})
	}
	err = group.Wait()
	return found, outcome, tried, err
}

// explainFresh explains a failure as a run would, with a few more small mazes to test a slip on.
func (s *session) explainFresh(ctx context.Context, report *Report, found *reference.Grid, outcome trial.Outcome) error {
	if outcome.Verdict == trial.RE {
		if err := s.builder.Prove(ctx, s.plan.Language); err != nil {
			return err
		}
	}
	s.problem = s.problem.withOnly("fresh", append([]*reference.Grid{found}, explain.Evidence(s.problem.Format)...))
	cases := s.problem.Cases()
	outcomes := make([]*trial.Outcome, len(cases))
	outcomes[0] = &outcome
	s.score(report, cases, outcomes)
	if err := s.problem.Validate(); err != nil {
		return err
	}
	return s.explain(ctx, report, cases, outcomes, false)
}
