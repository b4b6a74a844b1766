//go:build linux

// Server measures mazejudge-server, and prints its rows of docs/performance.md.
// Run it from the repository's root, on a quiet Linux machine:
//
//	go run ./cmd/internal/bench/server
//
// With MAZEJUDGE_TEST_POSTGRES it measures on PostgreSQL too, in databases that it makes and drops there.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
)

// A bench is a scratch folder that holds both binaries, and the sizes of the work.
type bench struct {
	*lab.Scratch
	// ctx ends on a signal. The next step then panics, and so no server or database is left behind.
	ctx      context.Context
	postgres string

	rounds, passes   int
	programs, shared int
	waiting, samples int
	students         int
}

var parts = map[string]func(*bench){
	"submit":   (*bench).submitting,
	"queue300": (*bench).queueing,
	"workers":  (*bench).sharing,
	"accept":   (*bench).accepting,
	"pages":    (*bench).watching,
	"sheet":    (*bench).sheets,
}

const allParts = "submit,queue300,workers,accept,sheet,pages"

func main() {
	b := &bench{postgres: os.Getenv(rig.PostgresVariable)}
	only := flag.String("only", allParts, "the `PARTS` to run")
	hasHeading := flag.Bool("heading", true, "print the table's heading")
	flag.IntVar(&b.rounds, "rounds", 15, "for submit and sheet: how many timings each median is taken of")
	flag.IntVar(&b.passes, "passes", 1, "for queue300, workers and pages: how many timings each median is taken of")
	flag.IntVar(&b.programs, "programs", 300, "for queue300 and pages: how many programs are queued")
	flag.IntVar(&b.shared, "shared", 60, "for workers: how many programs are queued")
	flag.IntVar(&b.waiting, "waiting", 1000, "for accept: how many submissions wait on the busy server, at least")
	flag.IntVar(&b.samples, "samples", 300, "for accept: how many timings each percentile is taken of")
	flag.IntVar(&b.students, "students", 300, "for sheet: the size of the small class; the big one is ten times that")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	hasUnknownPart := slices.ContainsFunc(chosen, func(name string) bool { return parts[name] == nil })
	if hasUnknownPart || min(b.rounds, b.passes, b.programs, b.shared, b.waiting, b.samples, b.students) < 1 {
		flag.Usage()
		os.Exit(2)
	}

	ctx, stopListening := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stopListening()
	b.ctx = ctx
	b.Scratch = lab.NewScratch()
	defer os.RemoveAll(b.Folder)
	lab.Compile(judgeBinary, b.Path(judgeBinary))
	lab.Compile(serverBinary, b.Path(serverBinary))
	defer b.awaitSpeedups()
	if *hasHeading {
		fmt.Println(lab.Heading())
	}
	for _, name := range chosen {
		parts[name](b)
	}
}

// must is [lab.Must] for what returns something.
func must[T any](result T, err error) T {
	lab.Must(err)
	return result
}

// expect panics unless the work was done, and done right.
func expect(holds bool, format string, args ...any) {
	if !holds {
		panic(fmt.Sprintf(format, args...))
	}
}
