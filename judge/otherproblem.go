package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

// This file tries a program that can do nothing of its problem on the built-in ones, for which it may be written.

var fitsOther = message.Define("advice.other-problem",
	"The program is right on {right} of {tried} small cases of the built-in problem {name}, "+
		"which reads or prints in another way than this one. Was it written for that problem?")

// A fit is how a program does on the first cases of a built-in problem. The zero value is none.
type fit struct {
	Problem string `json:"problem,omitempty"`
	Right   int    `json:"right,omitempty"`
	Tried   int    `json:"tried,omitempty"`
}

// withOther puts the other problem first. A mistake that was proved on this one keeps its code, and follows.
func (a *Advice) withOther(other *Advice) *Advice {
	switch {
	case other == nil:
		return a
	case a == nil || mistake.Code(a.Code).NamesNoCause():
		return other
	}
	return &Advice{Code: a.Code, Message: message.Join(other.Message, a.Message), Slip: a.Slip, Problem: other.Problem}
}

// adviseOfOther returns advice that names a built-in problem, or nil. Of a program that
// did not build, it asks only whether that is a function where a program is wanted, or the other way round.
func (s *session) adviseOfOther(ctx context.Context, submission Submission, wasBuilt bool) (*Advice, error) {
	if s.problem.isDerived || s.plan.Language.SearchRuns == 0 {
		return nil, nil
	}
	fitKey := key.For("other-problem").Int("version", explainingVersion).Key("session", s.identity).Sum()
	found := recall(s.options.Memo, fitKey, func(f *fit) bool { return f.Right <= f.Tried })
	if found == nil {
		best, err := s.findFit(ctx, submission, wasBuilt)
		if err != nil {
			return nil, err
		}
		found = &best
		remember(s.options.Memo, fitKey, found)
	}
	if found.Problem == "" {
		return nil, nil
	}
	says := fitsOther.Int("right", found.Right).Int("tried", found.Tried).Text("name", found.Problem)
	return &Advice{Code: string(mistake.OtherProblem), Message: says, Problem: found.Problem}, nil
}

func (s *session) findFit(ctx context.Context, submission Submission, wasBuilt bool) (fit, error) {
	var whole *session // of the submission as a whole program, if it can be one
	switch {
	case s.plan.Source.Driven != nil:
		whole = s.sessionAs(s.problem.withoutDrivers(), submission)
		defer whole.endIfAny()
	case wasBuilt:
		whole = s
	}
	for _, name := range problems.Names() {
		files, _ := problems.Open(name)
		other, err := Load(files, name)
		if err != nil {
			return fit{}, err
		}
		runner := whole
		if len(other.Drivers) > 0 {
			runner = s.sessionAs(other, submission)
			defer runner.endIfAny()
		}
		if runner == nil || other.isLike(s.problem) {
			continue
		}
		found, err := runner.fitTo(ctx, other)
		_, isRefused := errors.AsType[*toolchain.CompileError](err)
		switch {
		case isRefused && runner == whole: // it would be refused for each of the others too
			whole = nil
		case isRefused:
		case err != nil, found.Problem != "":
			return found, err
		}
	}
	return fit{}, nil
}

// sessionAs returns nil if the submission is plainly no work for a problem.
func (s *session) sessionAs(p *Problem, submission Submission) *session {
	other, err := s.begin(p, submission, RunOptions{})
	if err != nil || !other.plan.Source.MayStart() {
		return nil
	}
	return other
}

func (s *session) endIfAny() {
	if s != nil {
		s.end()
	}
}

func (p *Problem) withoutDrivers() *Problem {
	whole := p.withOnly("", p.Format)
	whole.Drivers = nil
	return whole
}

// isLike reports whether a right program for the one problem is one for the other.
func (p *Problem) isLike(other *Problem) bool {
	sameInput := inputKey(p.Format.Input) == inputKey(other.Format.Input)
	sameOutput := outputKey(p.Format.Output) == outputKey(other.Format.Output)
	return sameInput && sameOutput && (len(p.Drivers) > 0) == (len(other.Drivers) > 0)
}

// fitTo forgives a path that is only too long, and one other failure after the first case.
func (s *session) fitTo(ctx context.Context, other *Problem) (fit, error) {
	const mostTried, leastRight = 8, 3
	if err := s.build(ctx); err != nil {
		return fit{}, err
	}
	seat, err := s.pool.Take(ctx, sandbox.Needed)
	if err != nil {
		return fit{}, err
	}
	defer seat.Leave()
	runner := s.runnerOn(seat)
	runner.Grammar = other.grammar
	runner.Limits.CPU = min(runner.Limits.CPU, 5*time.Second) // a hasty run gets a tenth, and each problem may hang
	stored := slices.DeleteFunc(other.Cases(), func(c *Case) bool { return c.Recipe != nil })
	found := fit{Problem: other.Name}
	misses := 0
	for _, c := range stored[:min(len(stored), mostTried)] {
		task, err := c.load()
		if err != nil {
			return fit{}, err
		}
		task.Hasty = true
		task.Input.Key = "" // it names the maze within its own problem
		outcome, err := runner.Run(ctx, task)
		found.Tried++
		switch {
		case err != nil:
			return fit{}, err
		case outcome.Verdict == trial.AC:
			found.Right++
		case outcome.Reason != check.NotShortest:
			misses++
		}
		if misses > min(found.Tried-1, 1) {
			return fit{}, nil
		}
	}
	if found.Right < leastRight {
		return fit{}, nil
	}
	return found, nil
}
