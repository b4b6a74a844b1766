package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// This file decides whether a failed build is the fault of the teacher's driver.

var driverBroken = message.Define("driver.broken",
	"the problem's driver in {folder} does not build, and no student's code is the cause; "+
		"the teacher must mend it: {error}")

// unlessDrivers returns a build's error as it is, unless the driver fails in the same way without the student's code.
func (b *Builder) unlessDrivers(ctx context.Context, plan *Plan, err error) error {
	failure, isRefusal := errors.AsType[*CompileError](err)
	if !isRefusal || failure.Unsure || plan.Source.Driven == nil {
		return err
	}
	first := plan.firstFault(failure.Log)
	if !plan.mayBeDrivers(first) {
		return err
	}
	alone, unfit := plan.Source.Driven.StandIn()
	if unfit != nil { // verify reports that
		return err
	}
	standIn := plan.Of(alone)
	log, stopped := b.refusalOf(ctx, standIn)
	if stopped != nil {
		return stopped
	}
	isSame := func(f fault) bool { return f.Place == first.Place && f.text == first.text }
	if !slices.ContainsFunc(standIn.faultsIn(log), isSame) {
		return err
	}
	if err := b.Prove(ctx, plan.Tool); err != nil {
		return err
	}
	folder := plan.Source.Driven.Folder()
	return driverBroken.Text("folder", folder).Text("error", first.inOneLine(log)).Err(message.BadInput)
}

// mayBeDrivers is false of a fault in the student's files, and of a name that the student was to define.
func (p *Plan) mayBeDrivers(f *fault) bool {
	found := p.misfitIn(f)
	switch {
	case found.cure.IsZero() || slices.Contains(p.Source.OwnNames(), f.File):
		return false
	case found.missing != "":
		return p.Source.Driven.IsNotAskedFor(found.missing)
	}
	return true
}

// refusalOf returns what the compiler says if it refuses a plan, and otherwise nothing.
func (b *Builder) refusalOf(ctx context.Context, plan *Plan) (string, error) {
	program, err := b.build(ctx, plan)
	if failure, isRefusal := errors.AsType[*CompileError](err); isRefusal {
		return failure.Log, nil
	}
	if err == nil {
		program.Close()
	}
	return "", err
}

// inOneLine takes the cause from the whole log for a runtime that gives it after the line that it quotes.
func (f *fault) inOneLine(log string) string {
	text := cmp.Or(f.text, search(`(?m)^(?<text>\w*Error: .*)`, log)["text"])
	text, _, _ = strings.Cut(strings.TrimPrefix(text, ": "), "\n")
	text = shortened(text)
	if f.File == "" {
		return text
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, text)
}
