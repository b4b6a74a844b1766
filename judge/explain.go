package judge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"

	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	notExplained = message.Define("explain.failed", "the failure could not be fully explained: {cause}")
	otherProblem = message.Define("explain.other-problem", "the problem has changed since the program was scored")
	noClues      = message.Define("explain.no-clues", "the stored result is damaged")
	opensOwnFile = message.Define("advice.own-files",
		"The program opens the file {file:quoted}, but the judge gives it no files. "+
			"Read from standard input and print to standard output: "+
			"remove the freopen or open that you used for testing.")
	checksReport = message.Define("advice.checks-report", "Built with checks, it reports: {crash}.")
	crashIsAt    = message.Define("advice.crash-is-at", "The crash is at {file} line {line}.")
)

// Explain is the third stage: it looks for the mistake behind a result, and for a small maze that shows it.
// It may be called much later, in another process, with the problem and the submission that were scored.
//
// It is best effort, and never changes the result. Beside an error it returns what was found until then.
func (j *Judge) Explain(
	ctx context.Context, p *Problem, submission Submission, r *Result, options RunOptions,
) (*Explanation, error) {
	defer j.builder.Detach(ctx)
	e := &Explanation{Advice: r.Advice}
	if r.Verdict == Accepted || r.Verdict == CompileError {
		return e, nil
	}
	if err := j.explainInto(ctx, e, p, submission, r, options); err != nil {
		return e, notExplained.Wrap(message.KindOf(err), err)
	}
	return e, nil
}

func (j *Judge) explainInto(
	ctx context.Context, e *Explanation, p *Problem, submission Submission, r *Result, options RunOptions,
) error {
	if p.Digest() != r.ProblemDigest {
		return badInput(otherProblem)
	}
	var c clues
	isDamaged := json.Unmarshal(r.Clues, &c) != nil || c.Case < 0 || c.Case >= len(p.Cases())
	if isDamaged {
		return badInput(noClues)
	}
	s, err := j.begin(p, submission, options)
	if err != nil {
		return err
	}
	defer s.end()
	return s.explain(ctx, e, c)
}

func (s *session) explain(ctx context.Context, e *Explanation, c clues) (err error) {
	if e.Advice == nil && len(c.Slips) > 0 {
		e.Advice, err = s.testSlips(ctx, c)
	}
	if err != nil {
		return err
	}
	if e.Advice == nil && c.OwnFile != "" {
		e.Advice = &Advice{Code: string(mistake.OwnFiles), Message: opensOwnFile.Text("file", c.OwnFile)}
	}
	if s.options.Quick {
		return nil
	}
	found, err := s.find(ctx, c)
	if err != nil || found.Input == nil {
		return err
	}
	g, err := s.gridOf(found)
	if err != nil {
		return err
	}
	if e.Advice == nil {
		e.Advice = adviceOf(found.Diagnosis)
	}
	e.Input = string(found.Input)
	e.Answer = string(s.problem.Format.Answer(g.ShortestPath()))
	e.Trial = new(newTrial("counterexample", false, &found.Outcome, s.limits))
	return nil
}

func (s *session) testSlips(ctx context.Context, c clues) (*Advice, error) {
	cases := s.problem.Cases()
	runs, err := s.runCases(ctx, cases, c.Slips)
	if err == nil {
		err = s.clearMachine(ctx)
	}
	if err != nil {
		return nil, err
	}
	proven := s.problem.proveSlip(cases, c.Slips, runs)
	if proven != nil {
		return proven.advice, nil
	}
	return nil, nil
}

func (s *session) gridOf(found *explain.Finding) (*reference.Grid, error) {
	return s.problem.Format.ReadGrid(bytes.NewReader(found.Input))
}

func (s *session) isValidFinding(found *explain.Finding) bool {
	if found.Input == nil {
		return true
	}
	_, err := s.gridOf(found)
	isWorded := found.Diagnosis == nil || !found.Diagnosis.Message.IsZero()
	return err == nil && isWorded && found.Outcome.Valid() && found.Outcome.Verdict != trial.AC
}

// find searches for a counterexample, unless the memo knows how that ends.
func (s *session) find(ctx context.Context, c clues) (*explain.Finding, error) {
	failed := s.problem.Cases()[c.Case]
	searchKey := s.searchKey(failed, c)
	known := recall(s.options.Memo, searchKey, s.isValidFinding)
	if known != nil {
		return known, nil
	}
	lead := explain.Lead{Recipe: failed.similarRecipe(), Outcome: c.Outcome}
	if !failed.group.Hidden {
		task, err := failed.load()
		if err != nil {
			return nil, err
		}
		lead.Grid = task.Maze.Grid
	}
	found, err := s.search(ctx, lead)
	if err != nil {
		return nil, err
	}
	if err := s.addCrashSite(ctx, found); err != nil {
		return nil, err
	}
	// The toolchain may have broken since the scored runs.
	failsInANewWay := found.Outcome.Verdict != c.Outcome.Verdict && found.Outcome.CouldBeTheToolchains()
	if found.Input == nil || failsInANewWay {
		s.unproven.suspectToolchain()
	}
	if !found.Outcome.Killed {
		s.unproven.rememberOnceCleared(func() { remember(s.options.Memo, searchKey, found) })
	}
	return found, s.clearMachine(ctx)
}

func (s *session) search(ctx context.Context, lead explain.Lead) (*explain.Finding, error) {
	if err := s.build(ctx); err != nil {
		return nil, err
	}
	seat, err := s.pool.Take(ctx, sandbox.Needed)
	if err != nil {
		return nil, err
	}
	defer seat.Leave()
	found, err := explain.Search(ctx, s.runnerOn(seat), s.problem.Format, lead, s.plan.Language.SearchRuns)
	return &found, err
}

// addCrashSite runs a crash again with sanitizers, where the toolchain has them, to learn its line.
func (s *session) addCrashSite(ctx context.Context, found *explain.Finding) error {
	crashed := found.Outcome.Verdict == trial.RE && !found.Outcome.RightPath
	overran := found.Diagnosis != nil && found.Diagnosis.Code == mistake.FixedSize
	if !crashed && !overran {
		return nil
	}
	checked, err := s.runSanitized(ctx, found)
	if checked == nil || checked.Verdict != trial.RE || checked.Place == nil {
		return err
	}
	site := checksReport.Part("crash", checked.Words())
	onlyAddsThePlace := found.Outcome.Place == nil && reflect.DeepEqual(checked.Message, found.Outcome.Message)
	if onlyAddsThePlace {
		site = crashIsAt.Text("file", checked.Place.File).Int("line", checked.Place.Line)
	}
	if found.Diagnosis == nil {
		found.Diagnosis = &explain.Diagnosis{Code: mistake.Crash, Message: site}
		return nil
	}
	found.Diagnosis = &explain.Diagnosis{Code: found.Diagnosis.Code, Message: message.Join(found.Diagnosis.Message, site)}
	return nil
}

// runSanitized returns nil if the toolchain has no sanitizers.
func (s *session) runSanitized(ctx context.Context, found *explain.Finding) (*trial.Outcome, error) {
	plan := s.plan.Sanitized()
	if plan == nil {
		return nil, nil
	}
	program, err := s.builder.Build(ctx, plan)
	if _, absent := errors.AsType[*toolchain.CompileError](err); absent {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer program.Close()
	g, err := s.gridOf(found)
	if err != nil {
		return nil, err
	}
	runner := trial.Runner{Sandbox: s.pool, Grammar: s.problem.grammar, Program: program, Limits: s.limits}
	runner.Limits.Memory *= 4 // for the sanitizer's own tables
	outcome, err := runner.Run(ctx, trial.NewTask(s.problem.Format, g))
	if err != nil {
		return nil, err
	}
	return &outcome, nil
}
