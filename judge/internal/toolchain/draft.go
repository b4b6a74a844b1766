package toolchain

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// This file builds drafts: programs that differ from the one that was scored, and serve only to explain it.

// TakesGCCFlags reports whether the compiler is one of C or C++ that takes GCC's flags, as Clang does.
func (l *Language) TakesGCCFlags() bool { return l.Syntax == source.C && len(l.Sanitize) > 0 }

// Of returns the plan of another source, built in the same way.
func (p *Plan) Of(program *source.Program) *Plan {
	other := *p
	other.Source = program
	return &other
}

func (p *Plan) withFlags(flags ...string) *Plan {
	other := *p
	other.moreFlags = slices.Concat(p.moreFlags, flags)
	return &other
}

// Zeroed returns the plan of a build whose local variables begin as zero, or nil. GCC can do that from version 12.
func (p *Plan) Zeroed() *Plan {
	if !p.Language.TakesGCCFlags() {
		return nil
	}
	return p.withFlags("-ftrivial-auto-var-init=zero")
}

// Trapping returns the plan of a build that stops at the faults which can be seen with no library, or nil.
func (p *Plan) Trapping() *Plan {
	if !p.Language.TakesGCCFlags() {
		return nil
	}
	return p.withFlags("-O0", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS")
}

// Rough returns the plan of a build that is quick and forgiving, and reports all its errors.
func (p *Plan) Rough() *Plan {
	switch {
	case p.Language.Syntax == source.Java:
		return p.withFlags("-nowarn", "-Xmaxerrs", "5000", "-XDstringConcat=inline", "-g:none")
	case !p.Language.TakesGCCFlags():
		return p
	case p.Tool.isClang():
		return p.withFlags("-O0", "-w", "-ferror-limit=0")
	}
	// GCC uses a precompiled header only under the macros that it was made with.
	return p.withFlags("-O0", "-D__OPTIMIZE__", "-U__NO_INLINE__", "-w", "-fpermissive", "-fno-diagnostics-show-caret")
}

var errDraftRefused = errors.New("the draft does not compile")

// Draft tries one build, and keeps it in no cache. If the compiler refuses, the program is nil, and the log
// says why, with the files' staged names. That is nobody's fault, so it is no error.
func (b *Builder) Draft(ctx context.Context, plan *Plan) (program *Program, log string, err error) {
	for _, way := range plan.ways() {
		built, said, err := b.draft(ctx, way)
		if built != nil || err != nil {
			return built, "", err
		}
		if plan.isToldOf(way) {
			log = said
		}
	}
	return nil, log, nil
}

func (b *Builder) draft(ctx context.Context, plan *Plan) (program *Program, log string, err error) {
	usual := *plan
	usual.moreFlags = nil
	fast, err := b.speedupFor(ctx, &usual)
	if err != nil {
		return nil, "", err
	}
	defer fast.release()
	var said bytes.Buffer
	entry, err := b.cache.Scratch(func(folder string) error {
		job := b.compilerJob(plan, fast, folder)
		job.OneStream = true
		job.Limits.Output = 16 * sandbox.MiB
		job.Read = func(output io.Reader) error {
			_, err := said.ReadFrom(output)
			return err
		}
		result, err := b.pool.Run(ctx, job)
		switch {
		case err != nil:
		case stoppedFromOutside(result):
			return compilerStopped.Err(message.Passing)
		case !result.Succeeded():
			return errDraftRefused
		}
		return err
	})
	if errors.Is(err, errDraftRefused) {
		return nil, said.String(), nil
	}
	if err != nil {
		return nil, "", err
	}
	return b.programIn(entry, plan), "", nil
}
