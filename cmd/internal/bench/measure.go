//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

type cost struct {
	wall time.Duration
	mib  float64 // the peak of the biggest process
	// ownMiB is the peak of the started process alone, if it lived long enough to be seen.
	ownMiB float64
}

// mazejudge runs one of the builds.
func (b *bench) mazejudge(with build, args ...string) cost {
	command := exec.Command(with.binary(), args...)
	command.Env = append(os.Environ(), "MAZEJUDGE_CACHE="+with.cache())
	return b.measure(command)
}

// prepare makes files for all the builds. The older one does it, since a later build reads what an earlier wrote.
func (b *bench) prepare(args ...string) { b.mazejudge(b.builds[len(b.builds)-1], args...) }

func (b *bench) shell(script string) cost { return b.measure(exec.Command("bash", "-ec", script)) }

// measure runs a command in the scratch folder, and panics if it fails.
func (b *bench) measure(command *exec.Cmd) cost {
	command.Dir = b.folder
	command.Stderr = os.Stderr
	began := time.Now()
	must(command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	poll := time.Tick(100 * time.Millisecond)
	ownMiB := 0.0
	for {
		select {
		case <-poll:
			ownMiB = max(ownMiB, peakMiB(command.Process.Pid))
		case err := <-ended:
			wall := time.Since(began)
			if err != nil {
				panic(fmt.Errorf("%s: %w", command, err))
			}
			usage := command.ProcessState.SysUsage().(*syscall.Rusage)
			return cost{wall: wall, mib: float64(usage.Maxrss) / 1024, ownMiB: ownMiB}
		}
	}
}

// peakMiB returns 0 for a process that has ended.
func peakMiB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	_, _ = fmt.Sscan(peak, &kib)
	return kib / 1024
}

// awaitSpeedups waits for the processes that a build left to finish a speed-up, which would slow the next timing.
func (b *bench) awaitSpeedups() {
	deadline := time.Now().Add(5 * time.Minute)
	for slices.ContainsFunc(b.builds, build.isFinishingASpeedup) {
		if time.Now().After(deadline) {
			panic("a speed-up is not finished after five minutes")
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (b build) isFinishingASpeedup() bool {
	binary, err := os.Stat(b.binary())
	must(err)
	processes, _ := filepath.Glob("/proc/[0-9]*") // the pattern is well formed
	return slices.ContainsFunc(processes, func(process string) bool {
		line, _ := os.ReadFile(process + "/cmdline") // it may have ended
		args := strings.Split(string(line), "\x00")
		if len(args) < 2 || args[1] != "mazejudge-speedup" {
			return false
		}
		running, err := os.Stat(process + "/exe")
		return err == nil && os.SameFile(running, binary)
	})
}

// timings gathers the costs of one piece of work, for each build.
type timings map[build][]cost

func (t timings) add(with build, c cost) { t[with] = append(t[with], c) }

// inTurns has each build do some work, round after round, since a machine's speed drifts.
// After the builds of each round comes the baseline, unless that is nil.
func (b *bench) inTurns(rounds int, work func(build), baseline func() cost) (medianOfBaseline cost) {
	var costs []cost
	for round := range rounds {
		for i := range b.builds {
			work(b.builds[(round+i)%len(b.builds)]) // none is always first
			b.awaitSpeedups()
		}
		if baseline != nil {
			costs = append(costs, baseline())
		}
	}
	return median(costs)
}

// median goes by wall time. Of two in the middle it takes the slower.
func median(costs []cost) cost {
	if len(costs) == 0 {
		return cost{}
	}
	sorted := slices.SortedFunc(slices.Values(costs), func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	return sorted[len(sorted)/2]
}
