package toolchain

import (
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
)

// commonImports are compiled together, so that most programs share one cache entry.
var commonImports = []string{"bufio", "bytes", "container/heap", "container/list", "errors", "fmt", "io", "math", "os", "runtime", "sort", "strconv", "strings"}

var standardPath = regexp.MustCompile(`^[a-z][a-z0-9]*(/[a-z][a-z0-9]*)*$`)

// goPackages gives a build the compiled standard packages that it imports.
func (b *Builder) goPackages(ctx context.Context, plan *Plan) (aid speedup, err error) {
	imports := standardImports(plan)
	key := cache.KeyOf(append(imports, plan.Tool.identity)...)
	b.exporting.Lock()
	defer b.exporting.Unlock()
	entry := b.cache.Get(key)
	if entry == nil {
		if entry, err = b.cache.Put(key, func(folder string) error { return exportPackages(ctx, plan.Tool, imports, folder) }); err != nil {
			return aid, fmt.Errorf("compile Go's standard library: %w", err)
		}
	}
	aid.use(entry, "-importcfg", "importcfg")
	archives, err := os.ReadDir(entry.Folder)
	var config []byte
	for _, archive := range archives {
		name, _ := url.PathUnescape(archive.Name()) // it was escaped below
		config = fmt.Appendf(config, "packagefile %s=%s\n", name, filepath.Join(entry.Folder, archive.Name()))
	}
	aid.files = []sandbox.File{{Name: "importcfg", Data: config}}
	return aid, err
}

// standardImports lets through only names of packages in GOROOT, since they reach a command outside the sandbox.
func standardImports(plan *Plan) []string {
	imports := slices.Clone(commonImports)
	for _, file := range plan.Source.Files {
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", file.Data, parser.ImportsOnly) // the compiler reports faults
		for _, spec := range parsed.Imports {
			name, _ := strconv.Unquote(spec.Path.Value)
			private := slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
				return slices.Contains([]string{"internal", "cmd", "vendor", "testdata", "builtin"}, part)
			})
			if standardPath.MatchString(name) && !private {
				if sources, _ := filepath.Glob(filepath.Join(plan.Tool.prefix, "src", name, "*.go")); len(sources) > 0 {
					imports = append(imports, name)
				}
			}
		}
	}
	slices.Sort(imports)
	return slices.Compact(imports)
}

// exportPackages runs the go command on the standard library alone. It is not isolated,
// so that the user's own build cache can answer, but it is supervised like any run.
func exportPackages(ctx context.Context, tool *Tool, imports []string, folder string) error {
	pool, err := sandbox.Open(ctx, 1, sandbox.LimitsOnly, false)
	if err != nil {
		return err
	}
	defer pool.Close()
	spare := filepath.Join(folder, "cache")
	defer os.RemoveAll(spare)
	var said []byte
	own, _ := ask(tool.Path, []string{"env", "GOCACHE"}, false) // without one, the spare is used
	for _, goCache := range []string{own, spare} {
		var listing []byte
		result, err := pool.Run(ctx, sandbox.Job{
			Command: sandbox.Command{
				Steps: [][]string{append([]string{tool.Path, "list", "-e", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"}, imports...)},
				Env: append(sandbox.BaseEnvironment(filepath.Dir(tool.Path)),
					"GOCACHE="+goCache, "CGO_ENABLED=0", "GO111MODULE=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GOENV=off", "GOMAXPROCS=4"),
				Processes: true,
				Limits: sandbox.Limits{
					CPU: 10 * time.Minute, Idle: 5 * time.Minute, Memory: 8192 * sandbox.MiB, Stack: 8 * sandbox.MiB, Output: sandbox.MiB, Disk: 2048 * sandbox.MiB,
				},
			},
			Read: func(r io.Reader) (err error) { listing, err = io.ReadAll(r); return err },
		})
		if err != nil {
			return err
		}
		if said = result.Stderr; result.Succeeded() && strings.Contains(string(listing), "\nfmt=") {
			return copyArchives(string(listing), folder)
		}
	}
	return fmt.Errorf("go list failed: %s", said)
}

func copyArchives(listing, folder string) error {
	for line := range strings.Lines(listing) {
		if name, archive, found := strings.Cut(strings.TrimSpace(line), "="); found {
			if err := copyFile(archive, filepath.Join(folder, url.PathEscape(name))); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, data, 0o644), os.Chmod(to, 0o644))
}
