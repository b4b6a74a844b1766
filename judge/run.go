package judge

import (
	"context"
	"errors"
	"slices"
	"sync"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
)

// RunOptions change one run. The zero value is right for most uses.
type RunOptions struct {
	// All runs every case, where a group would stop at its first failure.
	All bool
	// Quick searches for no counterexample. It never changes the score.
	Quick bool
	// Batch says that more runs than there are cores are still to come. Cases then run
	// one at a time, which wastes none, and compilers are warmed up at once.
	Batch bool
	// Memo, if set, answers for runs that were made before, and learns the others.
	Memo *Memo
	// Progress, if set, is called as cases finish, one call at a time.
	Progress func(done, total int)
}

// Run judges a submission.
func (j *Judge) Run(ctx context.Context, p *Problem, submission Submission, options RunOptions) (*Report, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	s, err := j.begin(ctx, p, submission, options.Memo)
	if err != nil {
		return nil, err
	}
	defer s.close()
	select {
	case j.turns <- struct{}{}:
		defer j.endTurn()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if options.Batch {
		s.workers = 1
		s.plan.Batch = true
	}
	report, cases := s.newReport(), p.Cases()
	outcomes := make([]*trial.Outcome, len(cases)) // nil for a case that does not count
	built, err := s.compile(ctx, cases)
	if err == nil && !built.Failed {
		err = s.runAll(ctx, cases, outcomes, options)
	}
	if err != nil {
		return nil, err
	}
	report.CompileLog = built.Log
	s.score(report, cases, outcomes)
	if built.Failed {
		s.failToCompile(report, built.Cure)
	} else if report.Verdict != Accepted {
		err = s.explain(ctx, report, cases, outcomes, options.Quick)
	}
	if err != nil {
		return nil, err
	}
	return report, nil
}

func (j *Judge) endTurn() { <-j.turns }

// A compilation is what is remembered of a build.
type compilation struct {
	Failed bool   `json:"failed,omitempty"`
	Cure   string `json:"cure,omitempty"`
	Log    string `json:"log,omitempty"`
}

// compile builds the program, unless the memo knows how that ends. Meanwhile an idle core makes the mazes.
func (s *session) compile(ctx context.Context, cases []*Case) (compilation, error) {
	built, err := remember(s.memo, cache.KeyOf("build", string(s.identity)), func() (compilation, error) {
		ctx, cancel := context.WithCancel(ctx)
		var preparing sync.WaitGroup
		defer preparing.Wait()
		defer cancel()
		preparing.Go(func() {
			for i := 0; i < len(cases) && ctx.Err() == nil && s.problem.held.Load() < heldMazes/2; i++ {
				_, _ = cases[i].load() // a fault shows when the case is run
			}
		})
		_, err := s.runner()
		if _, failed := errors.AsType[*toolchain.CompileError](err); failed {
			if err := s.builder.Prove(ctx, s.plan.Language); err != nil {
				return compilation{}, err
			}
		}
		if failure, ok := errors.AsType[*toolchain.CompileError](err); ok && !failure.Unsure {
			return compilation{true, failure.Cure.String(), failure.Log}, nil
		} else if err != nil {
			return compilation{}, err
		}
		return compilation{Log: s.program.Log}, nil
	})
	// A compiler that ran out of time may not the next time, so that is not remembered.
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return compilation{true, failure.Cure.String(), failure.Log}, nil
	}
	return built, err
}

func (s *session) runAll(ctx context.Context, cases []*Case, outcomes []*trial.Outcome, options RunOptions) error {
	keys, workers := make([]cache.Key, len(cases)), s.workers
	for i, c := range cases {
		// Remembered cases are taken in order, so that none is run which an earlier failure would skip.
		if keys[i] = cache.KeyOf("case", string(s.identity), string(c.key())); s.memo.knows(keys[i]) {
			workers = 1
		}
	}
	counted, err := runCases(ctx, cases, workers, options, func(ctx context.Context, i int) (bool, error) {
		outcome, err := remember(s.memo, keys[i], func() (trial.Outcome, error) {
			outcome, err := s.runCase(ctx, cases[i], trial.Task{})
			if err == nil && outcome.Verdict == trial.RE {
				err = s.builder.Prove(ctx, s.plan.Language)
			}
			return outcome, err
		})
		outcomes[i] = &outcome
		return outcome.Verdict == trial.AC, err
	})
	for i := range counted {
		if !counted[i] {
			outcomes[i] = nil
		}
	}
	return err
}

func (s *session) runCase(ctx context.Context, c *Case, task trial.Task) (trial.Outcome, error) {
	loaded, err := c.load()
	if err != nil {
		return trial.Outcome{}, err
	}
	runner, err := s.runner()
	if err != nil {
		return trial.Outcome{}, err
	}
	task.Maze = loaded.Maze
	task.Input = loaded.input
	return runner.Run(ctx, task)
}

func (s *session) score(report *Report, cases []*Case, outcomes []*trial.Outcome) {
	for i, c := range cases {
		result := CaseResult{Name: c.Name, Verdict: Skipped, Hidden: c.group.Hidden}
		if outcomes[i] != nil {
			result = newCaseResult(c.Name, c.group.Hidden, *outcomes[i], s.limits)
		}
		report.Cases = append(report.Cases, result)
	}
	report.Groups, report.Score, report.MaxScore = s.problem.points(func(i int) bool { return report.Cases[i].Verdict == Accepted })
	if failure := report.FirstFailure(); failure != nil {
		report.Verdict = failure.Verdict
	}
}

// points scores each group, given which of the problem's cases passed.
func (p *Problem) points(passed func(index int) bool) (groups []GroupResult, score, maxScore float64) {
	index := 0
	for _, group := range p.Groups {
		result := GroupResult{Name: group.Name, Score: group.Points, MaxScore: group.Points, Hidden: group.Hidden}
		for range group.Cases {
			if !passed(index) {
				result.Score = 0
			}
			index++
		}
		groups, score, maxScore = append(groups, result), score+result.Score, maxScore+result.MaxScore
	}
	return groups, tidy(score), tidy(maxScore)
}

func (s *session) failToCompile(report *Report, cure string) {
	if cure == "" {
		report.Diagnosis = s.encodingDiagnosis()
		cure = report.Diagnosis.Message
	}
	report.Verdict, report.CompileLog = CompileError, cure+"\n"+report.CompileLog
}

func firstFailing(outcomes []*trial.Outcome) int {
	return slices.IndexFunc(outcomes, func(o *trial.Outcome) bool { return o != nil && o.Verdict != trial.AC })
}
