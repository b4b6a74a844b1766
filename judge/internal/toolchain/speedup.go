package toolchain

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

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
	args     []string
	files    []sandbox.File
	visible  []string
	optional bool
	entry    *cache.Entry
}

func (s *speedup) use(entry *cache.Entry, args ...string) {
	s.entry, s.visible, s.args = entry, []string{entry.Folder}, append(s.args, args...)
}

func (s *speedup) release() {
	if s.entry != nil {
		s.entry.Release()
	}
}

func (b *Builder) speedupFor(ctx context.Context, plan *Plan) (speedup, error) {
	aid := speedup{optional: true}
	switch kind := plan.Language.Speedup; {
	case kind == goPackages:
		return b.goPackages(ctx, plan)
	case plan.sanitized, plan.nonce != "":
	case kind == fastLinker:
		aid.args = linkerFlags()
	case kind == headers:
		aid.args = linkerFlags()
		b.addHeaders(plan, &aid)
	case kind == classArchive:
		b.addClassArchive(plan, &aid)
	}
	return aid, nil
}

var linkerFlags = sync.OnceValue(func() []string {
	for _, linker := range []string{"gold", "lld"} {
		if runtime.GOOS == "linux" && exists("/usr/bin/ld."+linker) {
			return []string{"-fuse-ld=" + linker}
		}
	}
	return nil
})

// A warmer prepares speed-ups beside the builds.
type warmer struct {
	ctx     context.Context
	started sync.Map // from a speed-up's key to a channel that closes when the try has ended
	working sync.WaitGroup
}

// Wait returns when the speed-ups that are under way are in the cache.
func (w *warmer) Wait() { w.working.Wait() }

// warm returns a speed-up if it is ready. If not, it starts making it once it has been wanted often enough to pay.
// One that is worth it the first time is waited for.
func (b *Builder) warm(plan *Plan, key cache.Key, worthIt int, command sandbox.Command) *cache.Entry {
	if entry := b.cache.Get(key); entry != nil {
		return entry
	}
	wanted := b.cache.Tally(key, 1)
	// Trying again only now and then keeps a speed-up that cannot be made from slowing every run.
	maker := wanted >= worthIt && (wanted-worthIt)%8 <= 1 && b.cache.Unusable == nil && b.startMaking(key, command)
	made, started := b.started.Load(key)
	if !started || worthIt > 1 {
		return nil
	}
	if !maker { // the maker's core is at work, and this one is free for another student
		defer plan.LendCore()()
	}
	<-made.(chan struct{})
	return b.cache.Get(key)
}

// startMaking reports whether this call was the first for its key.
func (b *Builder) startMaking(key cache.Key, command sandbox.Command) bool {
	made := make(chan struct{})
	if _, started := b.started.LoadOrStore(key, made); started {
		return false
	}
	b.working.Go(func() {
		defer close(made)
		entry, err := b.cache.Put(key, func(folder string) error {
			command.Keep = folder
			result, err := b.pool.Run(b.ctx, sandbox.Job{Command: command})
			if err == nil && !result.Succeeded() {
				err = errors.New("no speed-up")
			}
			return err
		})
		if err == nil {
			entry.Release()
		}
	})
	return true
}

// paysFrom returns which use of a common speed-up is the one to make it on: a student's first run must not wait.
func (p *Plan) paysFrom() int {
	if p.LendCore != nil {
		return 1
	}
	return 2
}

var leadingInclude = regexp.MustCompile(`\A\s*#[ \t]*include[ \t]*<([a-z_]+|bits/stdc\+\+\.h|(?:stdio|stdlib|string|math|limits)\.h)>[ \t]*\n`)

// addHeaders precompiles only headers that the program includes before anything
// else: all of them once that set is common, and before that the heaviest.
func (b *Builder) addHeaders(plan *Plan, aid *speedup) {
	if len(plan.Source.Sources) > 1 { // the header would be forced on the other files too
		return
	}
	var included []string
	for rest := plan.Source.Lead; ; {
		match := leadingInclude.FindSubmatch(rest)
		if match == nil {
			break
		}
		included, rest = append(included, string(match[1])), rest[len(match[0]):]
	}
	heaviest := slices.IndexFunc([]string{"bits/stdc++.h", "iostream"}, func(name string) bool { return slices.Contains(included, name) })
	if heaviest < 0 {
		return
	}
	sets := [][]string{{"bits/stdc++.h"}}
	if heaviest == 1 {
		sets = slices.CompactFunc([][]string{slices.Compact(slices.Sorted(slices.Values(included))), {"iostream"}}, slices.Equal)
	}
	for i, set := range sets {
		text := "#include <" + strings.Join(set, ">\n#include <") + ">\n"
		command := b.compilerCommand(plan)
		command.Files = []sandbox.File{{Name: "out/leading.h", Data: []byte(text)}}
		command.Steps = [][]string{plan.expand([]string{"{tool}", "{flags}", "-x", "c++-header", "out/leading.h", "-o", "out/leading.h.gch"}, nil, "")}
		worthIt := plan.paysFrom()
		if i < len(sets)-1 {
			worthIt = 12
		}
		if entry := b.warm(plan, cache.KeyOf(plan.Tool.identity, fmt.Sprint(command.Steps), text), worthIt, command); entry != nil {
			aid.use(entry, "-include", filepath.Join(entry.Folder, "leading.h"))
			return
		}
	}
}

// addClassArchive lets javac start from classes that are already parsed.
func (b *Builder) addClassArchive(plan *Plan, aid *speedup) {
	sample, err := b.samplePlan(plan.Language)
	if err != nil {
		return
	}
	command := b.compilerCommand(sample)
	command.Files = []sandbox.File{sandbox.File(sample.Source.Files[0])}
	command.Steps = [][]string{sample.expand(plan.Language.Build[0], []string{"-J-XX:ArchiveClassesAtExit=out/javac.jsa"}, "")}
	if entry := b.warm(plan, cache.KeyOf(plan.Tool.identity, fmt.Sprint(command.Steps)), plan.paysFrom(), command); entry != nil {
		aid.use(entry, "-J-XX:SharedArchiveFile="+filepath.Join(entry.Folder, "javac.jsa"), "-J-Xlog:disable")
	}
}
