//go:build linux

// Bench measures mazejudge beside a bare shell loop, and prints the table of docs/performance.md.
// Run it from the repository's root, on a quiet Linux machine:
//
//	go run ./cmd/internal/bench
//
// With -against BINARY, another build of mazejudge, such as the last release, takes turns with this one.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A bench is a scratch folder, in which every command runs.
type bench struct {
	folder string
	builds []build // ours, then the one that -against names
	rounds int
	caches int
	peer   string
	edits  int
}

// A build is a folder of the bench that holds one binary, with its own cache and grading folder.
type build string

func (b build) binary() string { return filepath.Join(string(b), "mazejudge") }
func (b build) cache() string  { return filepath.Join(string(b), "cache") }
func (b build) grades() string { return filepath.Join(string(b), "grades") }

var parts = map[string]func(*bench){
	"run":       (*bench).editedPrograms,
	"wrong":     (*bench).wrongPrograms,
	"tiny":      (*bench).tinyCases,
	"solve":     (*bench).solving,
	"grade20":   func(b *bench) { b.grading(20, b.rounds) },
	"grade300":  func(b *bench) { b.grading(300, 1) },
	"decide":    (*bench).deciding,
	"mixed300":  func(b *bench) { b.mixedClass(300, allCases) },
	"mixed3000": func(b *bench) { b.mixedClass(3000, smallCases) },
}

func init() {
	for _, l := range languages {
		parts["run-"+l.name] = func(b *bench) { b.editedProgram(l) }
	}
}

func main() {
	b := &bench{}
	only := flag.String("only", "run,tiny,solve,grade20,grade300", "the `PARTS` to run; there are also wrong, decide, "+
		"mixed300, mixed3000, and for one language run-iostream, run-bits, run-java, run-python and run-go")
	against := flag.String("against", "", "another `BINARY` of mazejudge to measure beside this one")
	flag.IntVar(&b.rounds, "rounds", 5, "how many timings each median is taken of")
	flag.IntVar(&b.caches, "caches", 3, "on how many empty caches the first three runs are timed")
	flag.StringVar(&b.peer, "peer", examples+"accepted/bfs.cpp", "the C++ solution `FILE` that solve is compared with")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	hasUnknownPart := slices.ContainsFunc(chosen, func(name string) bool { return parts[name] == nil })
	if hasUnknownPart || b.rounds < 1 || b.caches < 1 {
		flag.Usage()
		os.Exit(2)
	}

	var err error
	b.folder, err = os.MkdirTemp("", "mazejudge-bench-")
	must(err)
	defer os.RemoveAll(b.folder)
	defer b.awaitSpeedups()
	b.addOurBuild()
	if *against != "" {
		b.addOtherBuild(*against)
	}
	b.prepare("gen", "maze", "-o", "cases")
	fmt.Println(heading(len(b.builds)))
	for _, name := range chosen {
		parts[name](b)
	}
}

func (b *bench) addOurBuild() {
	ours := build(b.path("ours"))
	compile := exec.Command("go", "build", "-o", ours.binary(), "./cmd/mazejudge")
	compile.Stderr = os.Stderr
	must(compile.Run())
	b.builds = append(b.builds, ours)
}

func (b *bench) addOtherBuild(binary string) {
	other := build(b.path("other"))
	must(os.Mkdir(string(other), 0o755))
	// Not through memory: a child's peak begins at its parent's.
	must(exec.Command("cp", "--", binary, other.binary()).Run())
	b.builds = append(b.builds, other)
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

func remove(paths ...string) {
	for _, path := range paths {
		must(os.RemoveAll(path))
	}
}
