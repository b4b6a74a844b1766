package toolchain

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
)

type speedupKind string

const (
	fastLinker   speedupKind = "linker"
	headers      speedupKind = "headers"
	classArchive speedupKind = "class-archive"
	goPackages   speedupKind = "go-packages"
)

var speedupKinds = []speedupKind{"", "none", fastLinker, headers, classArchive, goPackages}

// A speedup is what a build may be given to finish sooner. Its files are made
// from the toolchain alone, never from a submission, and are read-only to builds.
type speedup struct {
	args  []string
	files []sandbox.File
	entry *cache.Entry // nil if it needs no folder
	// required says that the build cannot do without it.
	required bool
}

func (s speedup) changesBuild() bool { return !s.required && len(s.args) > 0 }

func (s speedup) onlyRequired() speedup {
	if s.required {
		return s
	}
	return speedup{}
}

func (s speedup) intact() bool { return !s.required || s.entry.Intact() }

func (s speedup) release() {
	if s.entry != nil {
		s.entry.Release()
	}
}

func (b *Builder) requiredSpeedup(ctx context.Context, plan *Plan) (speedup, error) {
	if plan.Language.Speedup == goPackages {
		return b.goPackages(ctx, plan)
	}
	return speedup{}, nil
}

func (b *Builder) speedupFor(ctx context.Context, plan *Plan) (speedup, error) {
	switch {
	case plan.sanitized && plan.Language.Speedup == headers:
		return b.precompiledHeaders(ctx, plan), nil
	case plan.sanitized:
		return b.requiredSpeedup(ctx, plan)
	}
	switch plan.Language.Speedup {
	case fastLinker:
		return speedup{args: plan.Tool.linkerFlags()}, nil
	case headers:
		fast := b.precompiledHeaders(ctx, plan)
		fast.args = append(plan.Tool.linkerFlags(), fast.args...)
		return fast, nil
	case classArchive:
		return b.classArchive(ctx, plan), nil
	}
	return b.requiredSpeedup(ctx, plan)
}

// linkerFlags is only for the system's own compilers, since another may give its linker flags that the system's lacks.
func (t *Tool) linkerFlags() []string {
	if !strings.HasPrefix(cmp.Or(t.behind, t.Path), "/usr/") {
		return nil
	}
	for _, linker := range []string{"gold", "lld"} {
		if runtime.GOOS == "linux" && exists("/usr/bin/ld."+linker) {
			return []string{"-fuse-ld=" + linker}
		}
	}
	return nil
}

// paysFrom returns the use of a common speed-up at which making it pays. A single run would not repay it.
func (p *Plan) paysFrom() int {
	if p.Batch && !p.sanitized {
		return 1
	}
	return 2
}

// precompiledHeaders covers only headers that the program includes before anything
// else: all of them once that set is common, and before that the heaviest.
func (b *Builder) precompiledHeaders(ctx context.Context, plan *Plan) speedup {
	if len(plan.Source.Sources) > 1 { // the header would be forced on the other files too
		return speedup{}
	}
	const commonFrom = 12
	included := leadingHeaders(plan.Source.Lead)
	var entry *cache.Entry
	switch {
	case slices.Contains(included, "bits/stdc++.h"):
		entry = b.warm(ctx, b.headerOrder(plan, "bits/stdc++.h"), plan.paysFrom())
	case slices.Contains(included, "iostream"):
		if len(included) > 1 {
			entry = b.warm(ctx, b.headerOrder(plan, included...), commonFrom)
		}
		if entry == nil {
			entry = b.warm(ctx, b.headerOrder(plan, "iostream"), plan.paysFrom())
		}
	}
	if entry == nil {
		return speedup{}
	}
	return speedup{entry: entry, args: []string{"-include", filepath.Join(entry.Folder, "leading.h")}}
}

var leadingInclude = regexp.MustCompile(
	`\A\s*#[ \t]*include[ \t]*<([a-z_]+|bits/stdc\+\+\.h|(?:stdio|stdlib|string|math|limits)\.h)>[ \t]*\n`)

// leadingHeaders returns, sorted, the standard headers that a source begins with.
func leadingHeaders(text []byte) (included []string) {
	for {
		match := leadingInclude.FindSubmatch(text)
		if match == nil {
			slices.Sort(included)
			return slices.Compact(included)
		}
		included = append(included, string(match[1]))
		text = text[len(match[0]):]
	}
}

func (b *Builder) headerOrder(plan *Plan, included ...string) order {
	text := "#include <" + strings.Join(included, ">\n#include <") + ">\n"
	step := []string{"{tool}", "{flags}", "-x", "c++-header", "out/leading.h", "-o", "out/leading.h.gch"}
	command := b.compilerCommand(plan)
	command.Files = []sandbox.File{{Name: "out/leading.h", Data: []byte(text)}}
	command.Steps = [][]string{plan.expand(step, nil, "")}
	o := newOrder(plan.Tool, command)
	o.Slow = true
	return o
}

// classArchive lets javac start from classes that are already parsed.
func (b *Builder) classArchive(ctx context.Context, plan *Plan) speedup {
	sample, err := b.samplePlan(plan.Language)
	hasArchives := plan.Tool.major() == 0 || plan.Tool.major() >= 13
	if err != nil || len(plan.Language.Build) == 0 || !hasArchives {
		return speedup{}
	}
	command := b.compilerCommand(sample)
	command.Files = []sandbox.File{sandbox.File(sample.Source.Files[0])}
	command.Steps = sample.buildCommands([]string{"-J-XX:ArchiveClassesAtExit=out/javac.jsa"})[:1]
	entry := b.warm(ctx, newOrder(plan.Tool, command), plan.paysFrom())
	if entry == nil {
		return speedup{}
	}
	archive := filepath.Join(entry.Folder, "javac.jsa")
	return speedup{entry: entry, args: []string{"-J-XX:SharedArchiveFile=" + archive, "-J-Xlog:disable"}}
}
