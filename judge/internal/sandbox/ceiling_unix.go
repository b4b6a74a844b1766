//go:build unix

package sandbox

import (
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// unlimited is below every system's spelling of "no limit", and above any real one.
	unlimited    = 1 << 62
	maxOpenFiles = 256
)

func inheritedCeilings(limits Limits) []Ceiling { return ceilingsOf(limits, hardLimit) }

func ceilingsOf(limits Limits, hardLimit func(resource int) uint64) []Ceiling {
	stack := uint64(limits.Stack)
	if runtime.GOOS == "darwin" {
		stack = 0 // it is always low there, and the linker gives programs their stack
	}
	var ceilings []Ceiling
	for _, need := range []struct {
		flag        string
		resource    int
		least, unit uint64
	}{
		// An array that is never touched is free, so no bound on addresses is high enough.
		{"-d", unix.RLIMIT_DATA, unlimited, uint64(KiB)},
		{"-f", unix.RLIMIT_FSIZE, uint64(limits.Disk), uint64(KiB)},
		{"-n", unix.RLIMIT_NOFILE, maxOpenFiles, 1},
		{"-s", unix.RLIMIT_STACK, stack, uint64(KiB)},
		{"-t", unix.RLIMIT_CPU, lastCPUSecond(limits), 1},
		{"-u", unix.RLIMIT_NPROC, 2 * MaxTasks, 1}, // the user's other tasks count too
		{"-v", unix.RLIMIT_AS, unlimited, uint64(KiB)},
	} {
		hard := hardLimit(need.resource)
		if hard < need.least {
			ceilings = append(ceilings, Ceiling{Flag: need.flag, Value: hard / need.unit})
		}
	}
	return ceilings
}

// lastCPUSecond is when the kernel ends a program, in case its supervisor stalls.
func lastCPUSecond(limits Limits) uint64 { return uint64(limits.CPU/time.Second) + 3 }

// StackCeiling returns the largest stack that this process may give a program.
func StackCeiling() Bytes { return Bytes(hardLimit(unix.RLIMIT_STACK)) }

func hardLimit(resource int) uint64 {
	var limit syscall.Rlimit
	_ = syscall.Getrlimit(resource, &limit) // fails only for an unknown resource
	return min(limit.Max, unlimited)
}

// liftSoftLimits keeps the shell's soft limits from a supervisor, and so from its programs.
func liftSoftLimits() {
	const resources = 16 // as Linux has; macOS refuses those past its own
	for resource := range resources {
		var limit syscall.Rlimit
		err := syscall.Getrlimit(resource, &limit)
		if err != nil || resource == unix.RLIMIT_CORE { // no crash should leave a dump
			continue
		}
		limit.Cur = limit.Max
		if resource == unix.RLIMIT_NOFILE {
			limit.Cur = min(limit.Max, 4096) // macOS refuses "unlimited" here
		}
		_ = syscall.Setrlimit(resource, &limit) // a soft limit may always rise this far
	}
}
