package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

var (
	toolBroken = message.Define("tool.broken",
		"{path} does not work in the sandbox, even for a trivial program: {detail}")
	sampleFails = message.Define("tool.sample-fails",
		"given 21 it must print 42, but printed {printed:quoted} and ended with {ending}")
	sampleStopped = message.Define("tool.sample-stopped",
		"even a trivial program was starved or killed from outside; try again when the machine is less busy")
)

// Prove builds and runs the language's sample, so that a broken toolchain is never blamed on a student.
// Nothing stored answers for it: a toolchain can break, and be mended, with no change to its version.
func (b *Builder) Prove(ctx context.Context, planned *Tool) error {
	l := planned.language
	if l.Sample == "" {
		return nil
	}
	tool, err := b.Tool(l)
	if err == nil && tool.inPlaceOf == planned.foundAt { // its stand-in says nothing of it
		tool = planned
	}
	if err != nil {
		return err
	}
	err = b.prove(ctx, tool)
	if err == nil {
		b.tools.sightingOf(l).hasWorked.Store(true)
	}
	return err
}

func (b *Builder) prove(ctx context.Context, tool *Tool) error {
	plan, err := b.samplePlanOf(tool)
	if err != nil {
		return err
	}
	entry, err := b.cache.Scratch(func(folder string) error {
		required, err := b.requiredSpeedup(ctx, plan)
		if err != nil {
			return err
		}
		defer required.release()
		return b.compile(ctx, plan, required, folder)
	})
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return unbuildable(plan, failure)
	}
	if err != nil {
		return err
	}
	program := b.programIn(entry, plan)
	defer program.Close()
	return b.runSample(ctx, program)
}

func unbuildable(plan *Plan, failure *CompileError) error {
	err := broken(plan, message.Verbatim(strings.TrimSpace(failure.Log)))
	if failure.Unsure {
		return message.WithKind(message.Passing, err)
	}
	return err
}

func broken(plan *Plan, detail message.Message) error {
	return &brokenError{says: toolBroken.Text("path", plan.Tool.Path).Part("detail", detail), tool: plan.Tool}
}

func (b *Builder) samplePlan(l *Language) (*Plan, error) {
	tool, err := b.Tool(l)
	if err != nil {
		return nil, err
	}
	return b.samplePlanOf(tool)
}

func (b *Builder) samplePlanOf(tool *Tool) (*Plan, error) {
	l := tool.language
	files := []source.File{{Name: "sample" + l.Extensions[0], Data: []byte(l.Sample)}}
	program, err := source.Find(files, Languages{l}.Kinds(), source.Choice{})
	if err != nil {
		return nil, message.WithKind(message.MachineLacks, err) // the sample is no student's
	}
	// A tight limit on students' builds says nothing about the toolchain.
	patient := *l
	patient.BuildSeconds = max(l.BuildSeconds, defaultBuildSeconds)
	return &Plan{
		Language: &patient,
		Tool:     tool,
		Source:   program,
		Level:    b.pool.Level(),
		Memory:   256 * sandbox.MiB,
		isSample: true,
	}, nil
}

func (b *Builder) runSample(ctx context.Context, program *Program) error {
	limits := program.CompilerLimits()
	limits.Stack = program.MemoryLimit()
	var printed bytes.Buffer
	result, err := b.pool.Run(ctx, sandbox.Job{
		Command: program.Command(limits),
		Input:   sandbox.Input{Data: []byte("21\n")},
		Read:    keepBeginning(&printed),
	})
	if err != nil {
		return err
	}
	if result.Succeeded() && strings.TrimSpace(printed.String()) == "42" {
		return nil
	}
	if stoppedFromOutside(result) {
		return sampleStopped.Err(message.Passing)
	}
	ending := strings.TrimSpace(fmt.Sprintf("%d %s %s", result.ExitCode, result.Signal, result.Stderr))
	return broken(program.Plan, sampleFails.Text("printed", printed.String()).Text("ending", ending))
}
