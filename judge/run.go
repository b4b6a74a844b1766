package judge

import (
	"context"
	"time"

	"example.com/mazejudge/judge/message"
)

// RunOptions change one run. The zero value is right for most uses.
type RunOptions struct {
	// All runs every case, where a group would stop at its first failure.
	All bool
	// Quick searches for no counterexample and no line. It never changes the score.
	Quick bool
	// Batch says that more runs than there are cores are still to come. Cases then run
	// in the problem's order, which wastes fewer runs, and compilers are warmed up at once.
	Batch bool
	// Memo, if set, answers for runs that were made before, and learns the others.
	Memo *Memo
	// Notice, if set, is told at once of a program that hangs on a tiny maze, since its score will be slow to come.
	Notice func(message.Message)
	// Progress, if set, is called as cases finish, one call at a time.
	Progress func(done, total int)
	// Until, if set, is when Score starts no more cases, and ends with [ErrPaused]. It always runs at least one.
	Until time.Time
}

// ErrPaused says that [RunOptions.Until] came before the score. A call with the same Memo goes on from there.
var ErrPaused = message.Define("judge.paused", "the judging was paused").Err(message.Passing)

// Score builds a submission, runs it on the problem's cases, and scores it. Beside an error there is no result.
func (j *Judge) Score(ctx context.Context, p *Problem, submission Submission, options RunOptions) (*Result, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	leave := j.pool.Attend()
	defer leave()
	return withWorkingTool(ctx, j, func() (*Result, error) { return j.scoreOnce(ctx, p, submission, options) })
}

func (j *Judge) scoreOnce(ctx context.Context, p *Problem, submission Submission, options RunOptions) (*Result, error) {
	s, err := j.begin(p, submission, options)
	if err != nil {
		return nil, err
	}
	defer s.end()
	e, err := s.execute(ctx)
	if err == nil {
		err = s.clearDriver(ctx, e)
	}
	if err != nil {
		return nil, err
	}
	return s.score(e), nil
}

// Run is [Judge.Score], [Judge.Explain] and [Judge.Locate] in turn, with the result in English.
// If only the explaining fails, the report has its score, and a warning.
func (j *Judge) Run(ctx context.Context, p *Problem, submission Submission, options RunOptions) (*Report, error) {
	result, err := j.Score(ctx, p, submission, options)
	if err != nil {
		return nil, err
	}
	explanation, err := j.Explain(ctx, p, submission, result, options)
	if err == nil {
		explanation, err = j.Locate(ctx, p, submission, result, explanation, options)
	}
	if err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	report := result.Report(explanation, nil)
	if err != nil {
		report.Warnings = append(report.Warnings, message.Of(err).String())
	}
	return report, nil
}
