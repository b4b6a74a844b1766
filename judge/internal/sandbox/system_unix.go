//go:build unix

package sandbox

import (
	"cmp"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// badNameErrors are what the system says of a name that no file can have, or that another file has.
var badNameErrors = []error{
	syscall.ENAMETOOLONG, syscall.EINVAL, syscall.EILSEQ, syscall.EEXIST, syscall.EISDIR, syscall.ENOTDIR,
}

// badProgramErrors are what execve says of a file that is no program, or that names an interpreter which is none.
var badProgramErrors = []error{
	syscall.ENOEXEC, syscall.ENOENT, syscall.E2BIG, syscall.EINVAL,
	syscall.EISDIR, syscall.ENOTDIR, syscall.ELOOP, syscall.ENAMETOOLONG,
}

// neitherFollowNorWait are flags for opening what may have become a link or a pipe.
const neitherFollowNorWait = unix.O_NOFOLLOW | unix.O_NONBLOCK

// countNames returns how many hard links a file has.
func countNames(file *os.File) (int, error) {
	var info unix.Stat_t
	err := unix.Fstat(int(file.Fd()), &info)
	return int(info.Nlink), err
}

func probe() Command {
	return Command{Steps: [][]string{{"/bin/sh", "-c", "echo >probe"}}, Limits: probeLimits}
}

// BaseEnvironment returns the variables that any program needs, with folder first on its search path.
func BaseEnvironment(folder string) []string {
	return []string{"PATH=" + folder + ":/usr/local/bin:/usr/bin:/bin", "LANG=" + utf8Locale, "LC_ALL=" + utf8Locale}
}

// WithSystemTools changes nothing here, where [BaseEnvironment] has the system's programs.
func WithSystemTools(env []string) []string { return env }

func withHome(env []string, folder string) []string {
	return append([]string{"HOME=" + folder, "TMPDIR=" + folder}, env...)
}

const nicest = 19

// GiveWay lets all other work go before that of a process from [StartApart], and of its children.
func GiveWay() {
	// On Linux, only a group covers every thread. A failure costs only speed.
	_ = unix.Setpriority(unix.PRIO_PGRP, 0, nicest)
}

func freeSpace(folder string) (free Bytes, known bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return Bytes(disk.Bavail) * Bytes(disk.Bsize), err == nil && disk.Blocks > 0
}

func resultOf(status syscall.WaitStatus, usage *syscall.Rusage, memoryUnit Bytes) *Result {
	result := &Result{
		CPU:      cpuOf(usage),
		Memory:   Bytes(usage.Maxrss) * memoryUnit,
		ExitCode: max(0, status.ExitStatus()),
	}
	if status.Signaled() {
		result.Signal = cmp.Or(unix.SignalName(status.Signal()), status.Signal().String())
	}
	return result
}

func cpuOf(usage *syscall.Rusage) time.Duration {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// IsUnderWine reports whether Wine stands in for Windows.
func IsUnderWine() bool { return false }
