//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"

	"golang.org/x/sys/unix"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
)

func (b *bench) sharing() {
	cores := allowedCores()
	if b.postgres == "" || len(cores) < 2 {
		fmt.Fprintln(os.Stderr, "workers is left out: it needs two cores, and "+rig.PostgresVariable)
		return
	}
	queued := b.newBacklog(b.shared, func(int) lab.Program { return lab.InC })
	two, one := inTurns(b.passes,
		func() lab.Cost { return b.drain(postgres, queued, onCore(cores[0]), onCore(cores[1])) },
		func() lab.Cost { return b.drain(postgres, queued, onCore(cores[0])) },
	)
	work := fmt.Sprintf("Two workers of one core each, %d C programs, %s", b.shared, postgres)
	printTimes(work, "one worker", two.Wall, one.Wall)
}

// onCore pins a worker, and so all that it starts.
func onCore(core int) setUp {
	taskset := must(exec.LookPath("taskset"))
	return func(work *exec.Cmd) {
		work.Path = taskset
		work.Args = slices.Concat([]string{taskset, "-c", fmt.Sprint(core)}, work.Args, []string{"--jobs", "1"})
	}
}

func allowedCores() []int {
	var allowed unix.CPUSet
	lab.Must(unix.SchedGetaffinity(0, &allowed))
	var cores []int
	for core := 0; len(cores) < allowed.Count(); core++ {
		if allowed.IsSet(core) {
			cores = append(cores, core)
		}
	}
	return cores
}
