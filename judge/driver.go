package judge

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

// This file is for function-only work, where the program begins in the teacher's driver.

var (
	languageNotTaken = message.Define("driver.language-not-taken",
		"this problem has no driver for {language}; hand in your code in one of: {taken}")
	unknownFolder = message.Define("driver.unknown-language", "{folder} is named after no language; there are {known}")
	driverPrints  = message.Define("driver.prints",
		"The driver does the printing, from what your code returns: see that you return what the statement asks for.")
	remarkAt = message.Define("pointer.remark", "See {file} line {line}.")
)

// driversOf returns the driver of each language. One such as PyPy takes that of the language it is like.
func (ls *Languages) driversOf(p *Problem) map[string]source.Driver {
	drivers := map[string]source.Driver{}
	for _, l := range ls.all {
		id := l.ID
		like, _ := ls.all.Named(l.Like)
		if p.Drivers[id] == nil && like != nil && slices.Equal(like.Extensions, l.Extensions) {
			id = like.ID
		}
		if p.Drivers[id] != nil {
			drivers[l.ID] = source.Driver{Language: id, Files: sourceFiles(p.Drivers[id]), Starter: sourceFiles(p.Starters[id])}
		}
	}
	return drivers
}

// refuseLanguage blames the problem first if one of its folders may have been meant for that language.
func (ls *Languages) refuseLanguage(p *Problem, id string) error {
	var taken []string
	for _, folder := range slices.Sorted(maps.Keys(p.Drivers)) {
		if !ls.all.Has(folder) {
			return ls.refuseFolder(p.path("driver/" + folder))
		}
		language, _ := ls.all.Named(folder)
		taken = append(taken, language.Name)
	}
	language, _ := ls.all.Named(id) // the files were found to be in it
	why := languageNotTaken.Text("language", language.Name).Text("taken", strings.Join(taken, ", "))
	return &SourceError{Err: why.Err(message.BadSubmission)}
}

func (ls *Languages) refuseFolder(folder string) error {
	return badInput(unknownFolder.Text("folder", folder).Text("known", strings.Join(ls.IDs(), ", ")))
}

// clearDriver returns an error if the driver is seen to crash without the student's code too,
// or if the crash is one that only a fault of the driver would give.
func (s *session) clearDriver(ctx context.Context, e *execution) error {
	first := e.firstFailure()
	if first < 0 || e.runs[first].Verdict != trial.RE {
		return nil
	}
	crash := s.plan.DriverCrash(e.runs[first].Stderr)
	if crash == nil || !s.plan.BlamesDriver(crash) {
		return nil
	}
	anyPassed := slices.ContainsFunc(e.runs, func(r *run) bool { return r != nil && !r.failed() })
	if anyPassed && !crash.IsCertain {
		return nil
	}
	isConfirmed, err := s.starterCrashesAlike(ctx, crash, e.cases[first])
	switch {
	case isConfirmed:
		return &InputError{Err: crash.Err()}
	case err == nil && crash.IsCertain:
		return &InputError{Err: crash.Unconfirmed()}
	}
	return err
}

func (s *session) starterCrashesAlike(ctx context.Context, crash *toolchain.DriverCrash, c *Case) (bool, error) {
	if !s.plan.Source.Driven.HasStarter() {
		return false, nil
	}
	alone, err := s.plan.Source.Driven.StandIn()
	if err != nil {
		return false, nil //nolint:nilerr // verify reports a starter that does not fit
	}
	plan := s.plan.Of(alone)
	outcome, err := s.runStarter(ctx, plan, c)
	_, isRefusal := errors.AsType[*toolchain.CompileError](err)
	if isRefusal {
		return false, nil
	}
	return err == nil && crash.IsLike(plan.DriverCrash(outcome.Stderr)), err
}

// runStarter builds a plan, and runs it on a case if there is one.
func (s *session) runStarter(ctx context.Context, plan *toolchain.Plan, c *Case) (trial.Outcome, error) {
	program, err := s.builder.Build(ctx, plan)
	if err != nil {
		return trial.Outcome{}, err
	}
	defer program.Close()
	if c == nil {
		return trial.Outcome{}, nil
	}
	task, err := c.load()
	if err != nil {
		return trial.Outcome{}, err
	}
	return s.runOnce(ctx, program, s.limits, task.Mazes)
}

// addRemarks tells a failing student what in their file does not suit the driver.
func (s *session) addRemarks(e *Explanation) {
	if s.plan.Source.Driven == nil {
		return
	}
	for _, says := range s.plan.Source.Driven.Replaced() {
		e.sayFirst(says)
	}
	for _, remark := range s.plan.Source.Driven.Remarks() {
		e.sayFirst(remark.Says)
		place := toolchain.Place{File: remark.File, Line: remark.Line}
		says := remarkAt.Text("file", remark.File).Int("line", remark.Line)
		e.Pointers = append(e.Pointers, pointerAt(WarningPointer, place, says))
	}
	if e.Advice != nil && speaksOfPrinting(mistake.Code(e.Advice.Code)) {
		e.sayLast(driverPrints)
	}
	e.sayLast(s.plan.Source.Driven.LeftOut())
}

func (e *Explanation) sayFirst(remark message.Message) { e.surround(remark, message.Message{}) }

func (e *Explanation) sayLast(remark message.Message) { e.surround(message.Message{}, remark) }

func (e *Explanation) surround(before, after message.Message) {
	if before.IsZero() && after.IsZero() {
		return
	}
	advice := Advice{Code: string(mistake.Observed)}
	if e.Advice != nil {
		advice = *e.Advice // the result shares it
	}
	advice.Message = message.Join(before, advice.Message, after)
	e.Advice = &advice
}

func speaksOfPrinting(code mistake.Code) bool {
	return slices.Contains([]mistake.Code{
		mistake.NoPath, mistake.StartIsExit, mistake.OtherFormat, mistake.ExtraText, mistake.Origin, mistake.Swapped,
		mistake.Reversed, mistake.StartMissing, mistake.StartExtra, mistake.ExitMissing, mistake.ExitExtra, mistake.EndMarks,
	}, code)
}
