// Package grading is the one path from what a student handed in to an [Attempt],
// and holds all policy on errors. Every command that judges a submission calls it.
package grading

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A Grader judges submissions on one problem. It may be used from several goroutines.
type Grader struct {
	Judge   *judge.Judge
	Problem *catalog.Problem
}

// Grade scores some work and then explains it. Whatever goes wrong is in the attempt; the only error is the end of ctx.
func (g Grader) Grade(ctx context.Context, work Work, options judge.RunOptions) (*Attempt, error) {
	attempt, err := g.Score(ctx, work, options)
	if err != nil {
		return nil, err
	}
	return attempt, g.Explain(ctx, attempt, work, options)
}

// Score is the first half of Grade. Its attempt can be stored and shown as it is.
// If the options set a time, the error may also be [judge.ErrPaused].
func (g Grader) Score(ctx context.Context, work Work, options judge.RunOptions) (*Attempt, error) {
	attempt, err := g.tryToScore(ctx, work, options)
	if work.Fault == nil && isWorthAnotherTry(ctx, err) {
		attempt, err = g.tryToScore(ctx, work, options)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, judge.ErrPaused):
		return nil, err
	case err != nil:
		return g.NotJudged(work, err), nil
	}
	return attempt, nil
}

func isWorthAnotherTry(ctx context.Context, err error) bool {
	hasFailed := err != nil && ctx.Err() == nil && !errors.Is(err, judge.ErrPaused)
	return hasFailed && ConsequenceOf(message.KindOf(err)).Retry
}

func (g Grader) tryToScore(ctx context.Context, work Work, options judge.RunOptions) (*Attempt, error) {
	if work.Fault != nil {
		return nil, work.Fault
	}
	result, err := g.Judge.Score(ctx, g.Problem.Problem, work.Submission, options)
	if err != nil {
		return nil, err
	}
	attempt := g.newAttempt(work)
	attempt.Result = result
	if g.Problem.IsOneMaze {
		attempt.Given = g.exhibitOfCase(attempt.OnlyTrial())
	} else {
		attempt.FirstFailure = g.exhibitOfCase(result.FirstFailure())
	}
	return attempt, nil
}

// NotJudged returns the attempt of work that an error kept from being scored.
func (g Grader) NotJudged(work Work, err error) *Attempt {
	attempt := Unjudged(g.summary(), work, err)
	if ConsequenceOf(attempt.Obstacle.Kind).StudentCanMend {
		attempt.Unbuilt = g.unbuilt(work)
	}
	return attempt
}

// Unjudged is [Grader.NotJudged] where there is no judge, or the problem cannot be opened.
func Unjudged(p Problem, work Work, err error) *Attempt {
	attempt := attemptAt(p, work)
	attempt.Obstacle = &Obstacle{Kind: message.KindOf(err), Message: message.Of(err)}
	return attempt
}

var otherWork = message.Define("attempt.other-work", "the files are not those that were scored")

// Explain is the second half of Grade. It may come much later, in another process. It changes
// no score, and notes its own failure in the attempt; the only error is the end of ctx.
func (g Grader) Explain(ctx context.Context, attempt *Attempt, work Work, options judge.RunOptions) error {
	if attempt.Result == nil {
		return nil
	}
	if !slices.Equal(attempt.Files, work.Listing()) {
		attempt.Unexplained = otherWork
		return nil
	}
	submission := attempt.Reading.Of(work.Files)
	return g.improve(ctx, attempt, func() (*judge.Explanation, error) {
		return g.Judge.Explain(ctx, g.Problem.Problem, submission, attempt.Result, options)
	})
}

// improve runs a stage that is best effort, and gives the attempt what it found.
func (g Grader) improve(ctx context.Context, attempt *Attempt, stage func() (*judge.Explanation, error)) error {
	explanation, err := stage()
	if isWorthAnotherTry(ctx, err) {
		explanation, err = stage()
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	g.attach(attempt, explanation, err)
	return nil
}

// attach keeps an earlier explanation rather than one that was cut short.
func (g Grader) attach(attempt *Attempt, explanation *judge.Explanation, failure error) {
	attempt.Unexplained = message.Message{}
	if failure != nil {
		attempt.Unexplained = message.Of(failure)
	}
	if failure != nil && attempt.Explanation != nil {
		return
	}
	attempt.Explanation = explanation
	attempt.Counterexample = nil
	if explanation.Trial != nil {
		attempt.Counterexample = g.exhibit(g.mazesOf(explanation), explanation.Trial)
	}
}

// Stress tries the work on fresh mazes. It gives no grade, so what goes wrong is an error.
func (g Grader) Stress(ctx context.Context, work Work, options judge.StressOptions) (*StressTest, error) {
	if work.Fault != nil {
		return nil, work.Fault
	}
	result, err := g.Judge.StressTest(ctx, g.Problem.Problem, work.Submission, options)
	if err != nil {
		return nil, err
	}
	attempt := g.newAttempt(work)
	attempt.Result = result.Result
	g.attach(attempt, result.Explanation, nil)
	return &StressTest{StressResult: result, Attempt: attempt}, nil
}

// A StressTest is the result of a stress test, with the attempt on the maze that it found.
type StressTest struct {
	*judge.StressResult
	Attempt *Attempt
}

func (g Grader) newAttempt(work Work) *Attempt { return attemptAt(g.summary(), work) }

func (g Grader) summary() Problem {
	p := g.Problem
	return Problem{
		Name: p.Name, Title: p.Title, Label: p.Label, Digest: p.Digest(), MaxScore: p.MaxScore(), Practice: p.Practice,
	}
}

func attemptAt(p Problem, work Work) *Attempt {
	return &Attempt{
		FormatVersion: attemptFormat,
		Problem:       p,
		Files:         work.Listing(),
		Reading:       Reading{Language: work.Language, Main: work.Main, Encoding: work.Encoding},
	}
}

// Listing names the files, with a digest of each that was read.
func (work Work) Listing() []File {
	files := make([]File, len(work.Files))
	for i, file := range work.Files {
		files[i].Name = file.Name
		if file.Data != nil {
			files[i].SHA256 = fmt.Sprintf("%x", sha256.Sum256(file.Data))
		}
	}
	return files
}
