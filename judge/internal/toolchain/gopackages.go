package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/message"
)

// commonImports are compiled together, so that most programs share one cache entry.
var commonImports = []string{
	"bufio", "bytes", "container/heap", "container/list", "errors", "fmt",
	"io", "math", "os", "runtime", "sort", "strconv", "strings",
}

var noGoLibrary = message.Define("build.no-go-library", "Go's standard library cannot be compiled: {detail}")

// goPackages gives a build the compiled standard packages that it imports.
func (b *Builder) goPackages(ctx context.Context, plan *Plan) (speedup, error) {
	entry, err := b.exportOnce(ctx, plan.Tool, standardImports(plan))
	if err != nil {
		return speedup{}, err
	}
	archives, err := os.ReadDir(entry.Folder)
	if err != nil {
		entry.Release()
		return speedup{}, err
	}
	var config []byte
	for _, archive := range archives {
		name, _ := url.PathUnescape(archive.Name()) // copyArchives escaped it
		config = fmt.Appendf(config, "packagefile %s=%s\n", name, filepath.Join(entry.Folder, archive.Name()))
	}
	return speedup{
		args:     []string{"-importcfg", "importcfg"},
		files:    []sandbox.File{{Name: "importcfg", Data: config}},
		entry:    entry,
		required: true,
	}, nil
}

func (w *Warmer) exportOnce(ctx context.Context, tool *Tool, imports []string) (*cache.Entry, error) {
	k := key.For("go-packages").Key("tool", tool.Identity).List("imports", imports...).Sum()
	w.exporting.Lock()
	defer w.exporting.Unlock()
	entry := w.cache.Get(k)
	if entry != nil {
		return entry, nil
	}
	// The go command has a supervisor of its own, but it counts like any other job.
	seat, err := w.pool.Take(ctx, sandbox.Needed)
	if err != nil {
		return nil, err
	}
	defer seat.Leave()
	return w.cache.Put(k, func(folder string) error { return exportPackages(ctx, tool, imports, folder) })
}

func standardImports(plan *Plan) []string {
	imports := slices.Clone(commonImports)
	for _, file := range plan.Source.Files {
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", file.Data, parser.ImportsOnly) // the compiler reports faults
		for _, spec := range parsed.Imports {
			name, _ := strconv.Unquote(spec.Path.Value)
			if isStandard(plan.Tool, name) {
				imports = append(imports, name)
			}
		}
	}
	slices.Sort(imports)
	return slices.Compact(imports)
}

var standardPath = regexp.MustCompile(`^[a-z][a-z0-9]*(/[a-z][a-z0-9]*)*$`)

// isStandard lets through only names of packages in GOROOT, since they reach a command outside the sandbox.
func isStandard(tool *Tool, name string) bool {
	isPrivate := func(part string) bool {
		return slices.Contains([]string{"internal", "cmd", "vendor", "testdata", "builtin"}, part)
	}
	if !standardPath.MatchString(name) || slices.ContainsFunc(strings.Split(name, "/"), isPrivate) {
		return false
	}
	sources, _ := filepath.Glob(filepath.Join(tool.prefix, "src", name, "*.go"))
	return len(sources) > 0
}

// exportPackages runs the go command on the standard library alone. It is not isolated,
// so that the user's own build cache can answer, but it is supervised like any run.
func exportPackages(ctx context.Context, tool *Tool, imports []string, folder string) error {
	pool, err := sandbox.Open(ctx, 1, sandbox.LimitsOnly, false)
	if err != nil {
		return err
	}
	defer pool.Close()
	own, _ := ask(tool.Path, []string{"env", "GOCACHE"}, (*exec.Cmd).Output) // without one, the spare is used
	spare := filepath.Join(folder, "cache")
	defer func() { _ = paths.RemoveTree(spare) }() // a leftover costs only room
	var said []byte
	for _, goCache := range []string{own, spare} {
		var listing bytes.Buffer
		result, err := pool.Run(ctx, listingJob(tool, imports, goCache, &listing))
		if err != nil {
			return err
		}
		if result.Succeeded() && strings.Contains(listing.String(), "\nfmt=") {
			return copyArchives(listing.String(), folder)
		}
		said = result.Stderr
	}
	return noGoLibrary.Text("detail", string(said)).Err(message.MachineLacks)
}

// listingJob compiles packages, and prints a line NAME=ARCHIVE for each and for all that it needs.
func listingJob(tool *Tool, imports []string, goCache string, listing *bytes.Buffer) sandbox.Job {
	const line = "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"
	command := sandbox.Command{
		Steps: [][]string{append([]string{tool.Path, "list", "-e", "-export", "-deps", "-f", line}, imports...)},
		Env: append(sandbox.BaseEnvironment(filepath.Dir(tool.Path)), "GOCACHE="+goCache,
			"CGO_ENABLED=0", "GO111MODULE=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GOENV=off", "GOMAXPROCS=4"),
		Processes: true,
		Limits: sandbox.Limits{
			CPU:    10 * time.Minute,
			Idle:   5 * time.Minute,
			Memory: 8192 * sandbox.MiB,
			Stack:  8 * sandbox.MiB,
			Output: sandbox.MiB,
			Disk:   2048 * sandbox.MiB,
		},
	}
	read := func(output io.Reader) error {
		_, err := listing.ReadFrom(output)
		return err
	}
	return sandbox.Job{Command: command, Read: read}
}

func copyArchives(listing, folder string) error {
	for line := range strings.Lines(listing) {
		name, archive, found := strings.Cut(strings.TrimSpace(line), "=")
		if !found {
			continue
		}
		if err := linkOrCopy(archive, filepath.Join(folder, url.PathEscape(name))); err != nil {
			return err
		}
	}
	return nil
}

// linkOrCopy links where it can, since copying the library would slow a student's first run.
// The go command never changes an archive. One that only its owner can read is copied, for a compiler of another user.
func linkOrCopy(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	isOpenToAll := info.Mode()&0o004 != 0
	if isOpenToAll && os.Link(from, to) == nil {
		return nil
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, data, 0o644), os.Chmod(to, 0o644))
}
