package locate

import (
	"context"
	"slices"
	"sync/atomic"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/edit"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
)

// The proof of an edit has two parts. It is right on the counterexample, and on all the fresh mazes. And built on its
// own, with no harness and with sanitizers if there are any, it is right on the counterexample and the first of
// those again, since an edit can pass by reading outside an array.

// proveBest returns the first of the woven edits, by rank, that passes the proof.
func (s *sieve) proveBest(ctx context.Context, survivors []*edit.Edit) (*edit.Edit, error) {
	const mostTried, mostBuilt = 6, 2
	built := 0
	for _, e := range ranked(survivors)[:min(len(survivors), mostTried)] {
		passed, err := s.passing(ctx, []*edit.Edit{e}, s.fresh, laterStepsPerCell)
		if err != nil {
			return nil, err
		}
		if len(passed) == 0 {
			continue
		}
		isProved, err := s.passesChecked(ctx, e)
		if isProved || err != nil {
			return keptIf(isProved, e), err
		}
		built++
		if built == mostBuilt {
			break
		}
	}
	return nil, nil
}

func keptIf(isProved bool, e *edit.Edit) *edit.Edit {
	if isProved {
		return e
	}
	return nil
}

// suggests reports whether the diagnosis speaks for an edit of a declaration, such as a bigger size.
func (s *sieve) suggests(e *edit.Edit) bool {
	switch e.Kind {
	case edit.TooSmall:
		return s.Mistake == mistake.FixedSize || s.Mistake.NamesNoCause() && s.Mazes.Cells() > trial.SmallMaze
	case edit.TooNarrow:
		return s.Mistake == mistake.ShortDistance
	case edit.Unset:
		return s.Mistake == mistake.Uninitialised && !e.IsWoven()
	case edit.WrongEnd:
		return s.Mistake == mistake.NotShortest && !e.IsWoven()
	}
	return false
}

// isWorthABuild is for an edit that cannot be woven, and that the diagnosis does not suggest.
func (s *sieve) isWorthABuild(e *edit.Edit) bool {
	return e.Kind == edit.StraySemicolon || e.Kind == edit.Unset && s.dependsOnBuild
}

// tryApart builds each edit on its own, as the student's program was built.
func (s *sieve) tryApart(ctx context.Context, edits []*edit.Edit) (*edit.Edit, error) {
	for _, e := range edits {
		if s.builds == 0 {
			break
		}
		s.builds--
		isProved, err := s.passesBuilt(ctx, s.Plan.Of(s.program.With(e)), s.fresh, s.Limits)
		if isProved && s.Plan.Sanitized() != nil {
			isProved, err = s.passesChecked(ctx, e)
		}
		if isProved || err != nil {
			return keptIf(isProved, e), err
		}
	}
	return nil, nil
}

// passesChecked is the second part of the proof.
func (s *sieve) passesChecked(ctx context.Context, e *edit.Edit) (bool, error) {
	plan := s.Plan.Of(s.program.With(e))
	if plan.Sanitized() == nil { // the language checks its own indexes
		return s.passesBuilt(ctx, plan, s.fresh[:variedMazes/2], s.Limits)
	}
	built, _, err := s.Builder.Draft(ctx, plan.Sanitized())
	if built == nil && err == nil && plan.Trapping() != nil { // MinGW has no libraries for the sanitizers
		built, _, err = s.Builder.Draft(ctx, plan.Trapping())
	}
	if built == nil {
		return false, err
	}
	return s.passes(ctx, built, s.fresh[:earlyMazes], toolchain.SanitizedLimits(s.Limits))
}

// passesBuilt judges a draft on the counterexample, and then on some fresh mazes.
func (s *sieve) passesBuilt(
	ctx context.Context, plan *toolchain.Plan, fresh []check.Mazes, limits sandbox.Limits,
) (bool, error) {
	built, _, err := s.Builder.Draft(ctx, plan)
	if built == nil {
		return false, err
	}
	return s.passes(ctx, built, fresh, limits)
}

// passes closes the draft.
func (s *sieve) passes(
	ctx context.Context, built *toolchain.Program, fresh []check.Mazes, limits sandbox.Limits,
) (bool, error) {
	defer built.Close()
	var failed atomic.Bool
	inputs := slices.Insert(slices.Clone(fresh), 0, s.Mazes)
	err := s.Pool.Each(ctx, len(inputs), func(ctx context.Context, seat *sandbox.Seat, n int) error {
		if failed.Load() {
			return nil
		}
		task := trial.NewTask(s.Grammar.Format(), inputs[n])
		task.Hasty = task.Mazes.Cells() <= trial.SmallMaze
		runner := trial.Runner{Sandbox: seat, Grammar: s.Grammar, Program: built, Limits: limits}
		outcome, err := runner.Run(ctx, task)
		if outcome.Verdict != trial.AC {
			failed.Store(true)
		}
		return err
	})
	return err == nil && !failed.Load(), err
}
