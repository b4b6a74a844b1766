//go:build linux

package lab

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A Cost is what some work took.
type Cost struct {
	Wall time.Duration
	MiB  float64 // the peak of the biggest process
	// OwnMiB is the peak of the started process alone, if it lived long enough to be seen.
	OwnMiB float64
}

// Seconds returns the wall time, for a table.
func (c Cost) Seconds() string { return fmt.Sprintf("%.3g s", c.Wall.Seconds()) }

// Measure runs a command in the scratch folder, and panics if it fails.
func (s *Scratch) Measure(command *exec.Cmd) Cost {
	command.Dir = s.Folder
	command.Stderr = os.Stderr
	began := time.Now()
	Must(command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	poll := time.Tick(100 * time.Millisecond)
	ownMiB := 0.0
	for {
		select {
		case <-poll:
			ownMiB = max(ownMiB, PeakMiB(command.Process.Pid))
		case err := <-ended:
			wall := time.Since(began)
			if err != nil {
				panic(fmt.Errorf("%s: %w", command, err))
			}
			usage := command.ProcessState.SysUsage().(*syscall.Rusage)
			return Cost{Wall: wall, MiB: float64(usage.Maxrss) / 1024, OwnMiB: ownMiB}
		}
	}
}

// PeakMiB returns 0 for a process that has ended.
func PeakMiB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	_, _ = fmt.Sscan(peak, &kib)
	return kib / 1024
}

// Median goes by wall time. Of two in the middle it takes the slower.
func Median(costs []Cost) Cost {
	if len(costs) == 0 {
		return Cost{}
	}
	sorted := slices.SortedFunc(slices.Values(costs), func(a, b Cost) int { return cmp.Compare(a.Wall, b.Wall) })
	return sorted[len(sorted)/2]
}
