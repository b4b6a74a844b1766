package judge

import (
	"context"
	"fmt"
	"slices"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/trial"
)

// findSlip names a printing slip if undoing it explains the failures, and gives any credit for it.
func (s *session) findSlip(ctx context.Context, report *Report, cases []*Case, outcomes []*trial.Outcome) error {
	slips, err := s.suspectedSlips(cases, outcomes)
	if err != nil || len(slips) == 0 {
		return err
	}
	undone, err := s.judgeWithout(ctx, slips, cases)
	if err != nil {
		return err
	}
	best, bestScore := -1, 0.0
	for n := range slips {
		_, score, _ := s.problem.points(func(i int) bool { return undone[i].passes(n) })
		if slipExplains(n, undone) && (best < 0 || score > bestScore) {
			best, bestScore = n, score
		}
	}
	if best < 0 {
		return nil
	}
	report.Diagnosis = inEnglish(new(explain.OfSlip(slips[best], &s.problem.Format.Output)))
	if report.MaxScore > 0 {
		report.Diagnosis.Message += fmt.Sprintf(" With that mended, the score would be %g of %g.", bestScore, report.MaxScore)
	}
	onlyFault := !slices.ContainsFunc(undone, func(u undoneCase) bool { return !u.passes(best) })
	if onlyFault && s.problem.SlipCredit > 0 {
		report.Score = 0
		for i := range report.Groups {
			group := &report.Groups[i]
			group.Score = tidy(max(group.Score, group.MaxScore*s.problem.SlipCredit/100))
			report.Score = tidy(report.Score + group.Score)
		}
		report.SlipDeduction = new(tidy(report.MaxScore - report.Score))
	}
	return nil
}

// suspectedSlips returns the slips under which every wrong answer that was kept whole becomes a legal path.
func (s *session) suspectedSlips(cases []*Case, outcomes []*trial.Outcome) ([]check.Slip, error) {
	first := outcomes[firstFailing(outcomes)]
	if first.Verdict != trial.WA || first.Reason == check.NotShortest || first.Cut {
		return nil, nil
	}
	slips := s.problem.grammar.Slips()
	for i, o := range outcomes {
		if o == nil || o.Verdict != trial.WA || o.Cut || cases[i].cells() >= bigCase && o != first {
			continue
		}
		loaded, err := cases[i].load()
		if err != nil {
			return nil, err
		}
		var kept []check.Slip
		for n, reason := range s.problem.grammar.Undo(slips, loaded.Maze, o.Output) {
			if reason == "" || o != first && isSearchFault(reason) || o == first && reason == check.NotShortest {
				kept = append(kept, slips[n])
			}
		}
		slips = kept
	}
	const mostTried = 6
	return slips[:min(len(slips), mostTried)], nil
}

// isSearchFault reports whether an output with this reason is well printed, though wrong.
func isSearchFault(reason check.Reason) bool {
	return reason == check.NotShortest || reason == check.MissedPath || reason == check.NotAlphabetical
}

// An undoneCase is one case judged once for each suspected slip.
type undoneCase struct {
	Verdict trial.Verdict  `json:"verdict"`
	Reasons []check.Reason `json:"reasons"` // nil if there was no output to judge
	big     bool
}

func (u undoneCase) passes(n int) bool { return u.Reasons != nil && u.Reasons[n] == "" }

// judgeWithout runs the cases again, since most were skipped. A group stops where no slip can save it.
func (s *session) judgeWithout(ctx context.Context, slips []check.Slip, cases []*Case) ([]undoneCase, error) {
	undone := make([]undoneCase, len(cases))
	keyOf := func(c *Case) cache.Key {
		return cache.KeyOf("slips", string(s.identity), string(c.key()), fmt.Sprint(slips))
	}
	workers := s.workers
	if s.memo.knows(keyOf(cases[0])) {
		workers = 1
	}
	counted, err := runCases(ctx, cases, workers, RunOptions{}, func(ctx context.Context, i int) (_ bool, err error) {
		undone[i], err = remember(s.memo, keyOf(cases[i]), func() (undoneCase, error) {
			outcome, err := s.runCase(ctx, cases[i], trial.Task{KeepOutput: true})
			if err != nil || outcome.Whole == nil || outcome.Verdict != trial.AC && outcome.Verdict != trial.WA {
				return undoneCase{Verdict: outcome.Verdict}, err
			}
			loaded, err := cases[i].load()
			if err != nil {
				return undoneCase{}, err
			}
			return undoneCase{Verdict: outcome.Verdict, Reasons: s.problem.grammar.Undo(slips, loaded.Maze, outcome.Whole)}, nil
		})
		undone[i].big = cases[i].cells() >= bigCase
		return slices.Contains(undone[i].Reasons, ""), err
	})
	for i := range counted {
		if !counted[i] {
			undone[i] = undoneCase{}
		}
	}
	return undone, err
}

// slipExplains reports whether undoing the nth slip mends several cases, spoils none, and leaves no small one misprinted.
func slipExplains(n int, undone []undoneCase) bool {
	mended := 0
	for _, u := range undone {
		switch {
		case u.Reasons == nil:
		case u.passes(n):
			if u.Verdict == trial.WA {
				mended++
			}
		case u.Verdict == trial.AC, !u.big && !isSearchFault(u.Reasons[n]):
			return false
		}
	}
	return mended >= 3
}
