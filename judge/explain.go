package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unicode/utf8"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

// explain adds a diagnosis and a counterexample to the report of a failure.
func (s *session) explain(ctx context.Context, report *Report, cases []*Case, outcomes []*trial.Outcome, quick bool) error {
	first := firstFailing(outcomes)
	if cure := outcomes[first].OtherDialect; !cure.IsZero() && report.Score == 0 {
		report.CompileLog = report.Cases[first].Stderr
		s.failToCompile(report, cure.String())
		return nil
	}
	if s.blamesEncoding(outcomes) {
		report.Diagnosis = s.encodingDiagnosis()
	} else if err := s.findSlip(ctx, report, cases, outcomes); err != nil {
		return err
	}
	if name := s.plan.OwnFile(); report.Diagnosis == nil && name != "" && !answers(outcomes) {
		report.Diagnosis = &Diagnosis{"own-files", fmt.Sprintf("The program opens the file %q, but the judge gives it no files. "+
			"Read from standard input and print to standard output: remove the freopen or open that you used for testing.", name)}
	}
	if quick {
		return nil
	}
	lead, key, err := s.leadOf(cases, outcomes, first)
	if err != nil {
		return err
	}
	report.Counterexample, report.Diagnosis, err = s.search(ctx, key, lead, report.Diagnosis)
	return err
}

// answers reports whether the program can evidently read its input and print an answer.
func answers(outcomes []*trial.Outcome) bool {
	answered := 0
	for _, o := range outcomes {
		if o != nil && (o.Verdict == trial.AC || o.Reason == check.NotShortest || o.RightPath) {
			answered++
		}
	}
	return answered > len(outcomes)/8
}

// blamesEncoding reports whether a phrase that was lost with the source's encoding could be the whole fault.
func (s *session) blamesEncoding(outcomes []*trial.Outcome) bool {
	// Bytes that are printed as they are can be found in the problem's own encodings.
	legacy := s.plan.Source.Legacy
	if legacy == source.Unicode || legacy == source.LegacyBytes && s.spellsAPhrase() {
		return false
	}
	return slices.ContainsFunc(outcomes, func(o *trial.Outcome) bool {
		return o != nil && o.Reason == check.NoAnswer && bytes.ContainsRune(o.Output, utf8.RuneError)
	})
}

func (s *session) spellsAPhrase() bool { return s.problem.grammar.Claim(s.plan.Source.Plain).NoPath() }

func (s *session) encodingDiagnosis() *Diagnosis {
	return &Diagnosis{NeedsEncoding, "The source is not saved as UTF-8, and has text outside its comments that depends on the encoding: " +
		"save it as UTF-8, or name the encoding, as in --encoding gbk."}
}

// leadOf picks the failure to start from: the first that the student may see, or else the likeness of a hidden one.
func (s *session) leadOf(cases []*Case, outcomes []*trial.Outcome, first int) (lead explain.Lead, key cache.Key, err error) {
	chosen := first
	for i, o := range outcomes {
		if o != nil && o.Verdict != trial.AC && !cases[i].group.Hidden {
			chosen = i
			break
		}
	}
	c, outcome := cases[chosen], *outcomes[chosen]
	lead = explain.Lead{Recipe: c.likeness(), Outcome: trial.Outcome{Verdict: outcome.Verdict, Reason: outcome.Reason, RightPath: outcome.RightPath}}
	key = cache.KeyOf("search", string(s.identity), string(c.key()), fmt.Sprint(c.group.Hidden, s.problem.Format.MaxRows, s.problem.Format.MaxCols))
	if !c.group.Hidden && !s.memo.knows(key) {
		lead.Outcome = outcome
		lead.Grid, _, err = c.Maze()
	}
	return lead, key, err
}

// search returns a counterexample, and the known diagnosis or else the one that the search suggests.
func (s *session) search(ctx context.Context, key cache.Key, lead explain.Lead, known *Diagnosis) (*Counterexample, *Diagnosis, error) {
	format := s.problem.Format
	found, err := remember(s.memo, key, func() (explain.Finding, error) {
		runner, err := s.runner()
		if err != nil {
			return explain.Finding{}, err
		}
		found, err := explain.Search(ctx, runner, format, lead, s.plan.Language.SearchRuns)
		if err == nil && found.Input != nil {
			err = s.addCrashSite(ctx, runner, &found)
		}
		return found, err
	})
	if err != nil || found.Input == nil {
		return nil, known, err
	}
	g, err := format.ReadGrid(bytes.NewReader(found.Input))
	if err != nil {
		return nil, nil, err
	}
	if known == nil {
		known = inEnglish(found.Diagnosis)
	}
	example := &Counterexample{
		Input: string(found.Input), Answer: string(format.Answer(g.ShortestPath())),
		Result: newCaseResult("counterexample", false, found.Outcome, s.limits),
	}
	example.Output, example.Result.Output = example.Result.Output, ""
	return example, known, nil
}

// addCrashSite runs a crash again with sanitizers, where the toolchain has them, to learn its line.
func (s *session) addCrashSite(ctx context.Context, runner *trial.Runner, found *explain.Finding) error {
	plan := s.plan.Sanitized()
	suspect := found.Outcome.Verdict == trial.RE && !found.Outcome.RightPath || found.Diagnosis != nil && found.Diagnosis.Code == "fixed-size"
	if plan == nil || !suspect {
		return nil
	}
	program, err := s.builder.Build(ctx, plan)
	if _, absent := errors.AsType[*toolchain.CompileError](err); absent {
		return nil
	} else if err != nil {
		return err
	}
	defer program.Close()
	g, err := s.problem.Format.ReadGrid(bytes.NewReader(found.Input))
	if err != nil {
		return err
	}
	checked := *runner
	checked.Program, checked.Limits.Memory = program, 4*runner.Limits.Memory
	outcome, err := checked.Run(ctx, trial.NewTask(s.problem.Format, g))
	if err != nil || outcome.Verdict != trial.RE || outcome.Place == nil {
		return err
	}
	sentence := "Built with checks, it reports: " + outcome.Words().String() + "."
	if found.Outcome.Place == nil && reflect.DeepEqual(outcome.Message, found.Outcome.Message) {
		sentence = fmt.Sprintf("The crash is at %s line %d.", outcome.Place.File, outcome.Place.Line)
	}
	if found.Diagnosis == nil {
		found.Diagnosis = &explain.Diagnosis{Code: "crash", Message: message.Verbatim(sentence)}
	} else {
		found.Diagnosis = &explain.Diagnosis{Code: found.Diagnosis.Code, Message: message.Join(found.Diagnosis.Message, message.Verbatim(sentence))}
	}
	return nil
}

func inEnglish(d *explain.Diagnosis) *Diagnosis {
	if d == nil {
		return nil
	}
	return &Diagnosis{Code: string(d.Code), Message: d.Message.String()}
}
