//go:build unix

package sandbox

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A task is one process in the system's table.
type task struct {
	pid, parent, group int
	sample
}

// family picks from a process table all that descend from this supervisor or belong to a group.
func family(table []task, group int) (members []task) {
	ours := map[int]bool{os.Getpid(): true}
	for grew := true; grew; {
		grew = false
		for _, t := range table {
			if !ours[t.pid] && (ours[t.parent] || t.group == group) {
				ours[t.pid], members, grew = true, append(members, t), true
			}
		}
	}
	return members
}

func total(tasks []task) (sum sample) {
	for _, t := range tasks {
		sum = sample{sum.cpu + t.cpu, sum.memory + t.memory, sum.tasks + t.tasks, sum.runnable || t.runnable}
	}
	return sum
}

func killAll(tasks []task) {
	for _, t := range tasks {
		_ = syscall.Kill(t.pid, syscall.SIGKILL) // it may have ended by itself
	}
}

func resultOf(status syscall.WaitStatus, usage *syscall.Rusage, memoryUnit Bytes) *Result {
	result := &Result{CPU: cpuOf(usage), Memory: Bytes(usage.Maxrss) * memoryUnit, ExitCode: max(0, status.ExitStatus())}
	if status.Signaled() {
		if result.Signal = unix.SignalName(status.Signal()); result.Signal == "" {
			result.Signal = status.Signal().String()
		}
	}
	return result
}

func cpuOf(usage *syscall.Rusage) time.Duration {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func probe() Command {
	return Command{
		Steps:  [][]string{{"/bin/sh", "-c", "echo >probe"}},
		Limits: Limits{CPU: 10 * time.Second, Idle: 10 * time.Second, Memory: 256 * MiB, Stack: 8 * MiB, Output: MiB, Disk: MiB},
	}
}

// BaseEnvironment returns the variables that any program needs, with folder first on its search path.
func BaseEnvironment(folder string) []string {
	return []string{"PATH=" + folder + ":/usr/local/bin:/usr/bin:/bin", "LANG=" + utf8Locale, "LC_ALL=" + utf8Locale}
}

func withHome(env []string, folder string) []string {
	return append([]string{"HOME=" + folder, "TMPDIR=" + folder}, env...)
}
