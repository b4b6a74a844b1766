package judge

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"example.com/mazejudge/judge/internal/mistake"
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
		"The source can open the file {file:quoted}, and the program printed the same on each maze that it failed. "+
			"Is a freopen or an open left from testing? The judge gives it no files: "+
			"read from standard input, and print to standard output.")
	namesOwnFile   = message.Define("pointer.own-file", "That file is named at {file} line {line}.")
	compilerDoubts = message.Define("pointer.warning", "The compiler warns that at {file} line {line}, {meaning}")
	onlyWarnings   = message.Define("advice.only-warnings", "The compiler has doubts about the source.")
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
	if r.Verdict == Accepted {
		return e, nil
	}
	leave := j.pool.Attend()
	defer leave()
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
	wasBuilt := r.Verdict != CompileError
	isDamaged := json.Unmarshal(r.Clues, &c) != nil || c.Case < 0 || c.Case >= len(p.Cases())
	if wasBuilt && isDamaged {
		return badInput(noClues)
	}
	options.Until = time.Time{} // only a score can be paused
	s, err := j.begin(p, submission, options)
	if err != nil {
		return err
	}
	defer s.end()
	if !wasBuilt {
		other, err := s.adviseOfOther(ctx, submission, wasBuilt)
		e.Advice = cmp.Or(e.Advice, other)
		return err
	}
	err = s.explain(ctx, e, c)
	mayFitOther := c.GivesNoAnswers && r.Advice == nil
	if err == nil && mayFitOther {
		var other *Advice
		other, err = s.adviseOfOther(ctx, submission, wasBuilt)
		e.Advice = e.Advice.withOther(other)
	}
	s.addWarnings(e, r)
	s.addRemarks(e)
	if p.Hints == HintNone {
		e.Pointers = nil
	}
	return err
}

func (s *session) explain(ctx context.Context, e *Explanation, c clues) (err error) {
	if e.Advice == nil && len(c.Slips) > 0 {
		c.Proven, err = s.testSlips(ctx, c)
	}
	if err != nil {
		return err
	}
	isSettled := e.Advice != nil && c.Proven == nil // by the encoding
	// One case says little, so where there is a search it decides.
	ignoresInput := c.AlikeFailures > 1 || c.AlikeFailures == 1 && s.options.Quick
	format := s.problem.Format
	switch {
	case c.Proven != nil:
		e.Advice = adviceOf(&c.Proven.Diagnosis)
	case !isSettled && c.OwnFile != nil && ignoresInput:
		e.blameOwnFile(c.OwnFile, format)
		isSettled = len(trial.FileNames(format)) == 0 // with files, a search may show a surer cause
	}
	if s.options.Quick {
		return nil
	}
	group := s.problem.Cases()[c.Case].group
	s.grammar = group.grammar
	found, err := s.find(ctx, c)
	if err != nil || found.Input == nil {
		return err
	}
	mazes, err := s.mazesOf(found.Input)
	if err != nil {
		return err
	}
	if !isSettled {
		e.takeDiagnosis(found, c, format)
	}
	e.Input = string(found.Input)
	e.Answer = string(format.AnswerTo(mazes))
	if s.problem.hasOwnRule(group) {
		e.Group = group.Name
	}
	e.Trial = new(s.newTrial("counterexample", false, &found.Outcome))
	return nil
}

func (e *Explanation) takeDiagnosis(found *finding, c clues, format *reference.Format) {
	ignoresInput := found.IgnoresInput || c.Proven == nil && c.AlikeFailures > 1
	switch {
	case c.OwnFile != nil && ignoresInput && !found.outranksOwnFile():
		e.blameOwnFile(c.OwnFile, format)
	case found.Diagnosis != nil && c.Proven != nil:
		e.Advice = adviceOf(c.Proven.Diagnosis.And(found.Diagnosis))
		e.Pointers = found.Pointers
	case found.Diagnosis != nil:
		e.Advice = adviceOf(found.Diagnosis)
		e.Pointers = found.Pointers
	}
}

func (e *Explanation) blameOwnFile(own *toolchain.OwnFile, format *reference.Format) {
	advice := opensOwnFile.Text("file", own.Name)
	if len(trial.FileNames(format)) > 0 {
		advice = opensAnother.Text("file", own.Name).Part("places", placesIn(format))
	}
	e.Advice = &Advice{Code: string(mistake.OwnFiles), Message: advice}
	says := namesOwnFile.Text("file", own.File).Int("line", own.Line)
	e.Pointers = []Pointer{pointerAt(WarningPointer, own.Place, says)}
}

func (s *session) testSlips(ctx context.Context, c clues) (*provenSlip, error) {
	cases := s.problem.Cases()
	runs, err := s.runCases(ctx, cases, c.Slips)
	if err == nil {
		err = s.clearMachine(ctx)
	}
	if err != nil {
		return nil, err
	}
	return s.problem.proveSlip(cases, c.Slips, runs), nil
}

// addWarnings points at what the compiler doubts. A wrong program is worth that look, and a right one is not.
func (s *session) addWarnings(e *Explanation, r *Result) {
	if s.problem.Hints == HintNone {
		return
	}
	for _, w := range s.plan.Warnings(r.CompilerText) {
		says := compilerDoubts.Text("file", w.File).Int("line", w.Line).Part("meaning", w.Meaning)
		e.Pointers = append(e.Pointers, pointerAt(WarningPointer, w.Place, says))
	}
	if e.Advice == nil && len(e.Pointers) > 0 {
		e.Advice = &Advice{Code: string(mistake.Observed), Message: onlyWarnings}
	}
}
