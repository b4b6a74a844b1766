//go:build linux

// Bench measures mazejudge beside a bare shell loop, and prints the table of docs/performance.md.
// Run it from the repository's root, on a quiet Linux machine:
//
//	go run ./cmd/internal/bench
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A bench is a scratch folder with a fresh binary and a cache of its own.
type bench struct {
	folder string
	rounds int
	peer   string
	edits  int
}

var parts = []struct {
	name string
	run  func(*bench)
}{
	{"run", (*bench).edited}, {"tiny", (*bench).tinyCases}, {"solve", (*bench).solving},
	{"grade20", func(b *bench) { b.grading(20, b.rounds) }}, {"grade300", func(b *bench) { b.grading(300, 1) }},
	{"mixed300", func(b *bench) { b.mixedClass(300, false) }}, {"mixed3000", func(b *bench) { b.mixedClass(3000, true) }},
}

func main() {
	b := &bench{}
	only := flag.String("only", "run,tiny,solve,grade20,grade300", "the parts to run; there are also mixed300 and mixed3000")
	flag.IntVar(&b.rounds, "rounds", 5, "how many timings each median is taken of")
	flag.StringVar(&b.peer, "peer", "submissions/maze/accepted/bfs.cpp", "the C++ solution of maze that solve is compared with")
	flag.Parse()
	var err error
	b.folder, err = os.MkdirTemp("", "mazejudge-bench-")
	must(err)
	defer os.RemoveAll(b.folder)
	build := exec.Command("go", "build", "-o", b.path("mazejudge"), "./cmd/mazejudge")
	build.Stderr = os.Stderr
	must(build.Run())
	b.shell("./mazejudge gen maze -o cases")
	fmt.Println("| Work | mazejudge | Against | Ratio | Target |\n|---|---|---|---|---|")
	for _, part := range parts {
		if slices.Contains(strings.Split(*only, ","), part.name) {
			part.run(b)
		}
	}
}

// must panics, so that the scratch folder is removed on the way out.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (b *bench) path(name string) string { return filepath.Join(b.folder, name) }

func (b *bench) write(name, text string) {
	must(os.MkdirAll(filepath.Dir(b.path(name)), 0o755))
	must(os.WriteFile(b.path(name), []byte(text), 0o644))
}

func read(name string) string {
	data, err := os.ReadFile(name)
	must(err)
	return string(data)
}

type cost struct {
	wall time.Duration
	mib  float64 // the peak of the biggest process
	// ownMiB is the peak of the started process alone, if it lived long enough to be seen.
	ownMiB float64
}

// shell runs a script in the scratch folder, and panics if it fails.
func (b *bench) shell(script string) cost { return b.run("bash", "-ec", script) }

func (b *bench) run(args ...string) (c cost) {
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Env, command.Stderr = b.folder, append(os.Environ(), "MAZEJUDGE_CACHE="+b.path("cache")), os.Stderr
	began := time.Now()
	must(command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for poll := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-poll:
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
			_, peak, _ := strings.Cut(string(status), "VmHWM:")
			var kib float64
			_, _ = fmt.Sscan(peak, &kib)
			c.ownMiB = max(c.ownMiB, kib/1024)
		case err := <-ended:
			if c.wall = time.Since(began); err != nil {
				panic(fmt.Errorf("%s: %w", args, err))
			}
			c.mib = float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
			return c
		}
	}
}

// compare takes turns between two jobs, and returns the median cost of each.
func compare(rounds int, ours, theirs func() cost) (cost, cost) {
	var costs [2][]cost
	for range rounds {
		costs[0], costs[1] = append(costs[0], ours()), append(costs[1], theirs())
	}
	for _, list := range costs {
		slices.SortFunc(list, func(a, b cost) int { return int(a.wall - b.wall) })
	}
	return costs[0][rounds/2], costs[1][rounds/2]
}

func row(work string, ours, theirs cost, against, target string) {
	fmt.Printf("| %s | %.3g s | %.3g s, %s | %.3g | %s |\n", work, ours.wall.Seconds(), theirs.wall.Seconds(), against, ours.wall.Seconds()/theirs.wall.Seconds(), target)
}
