package sandbox

import (
	"fmt"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Between fork and exec a child may run no Go code that allocates or grows its
// stack, so all that it must do is listed beforehand as plain system calls.
// os/exec cannot do this job: it has no way to set limits, or to load a filter
// that names the child's own process number.

type step struct {
	name     string
	trap     uintptr
	args     [4]uintptr
	optional bool
}

// A script is the system calls that turn a forked child into a confined program.
type script struct {
	steps   []step
	pinned  runtime.Pinner
	ownPIDs []*uint32 // filled in by the child
}

func (s *script) call(name string, trap uintptr, args ...uintptr) *step {
	next := step{name: name, trap: trap}
	copy(next.args[:], args)
	s.steps = append(s.steps, next)
	return &s.steps[len(s.steps)-1]
}

// address keeps a value alive and in place until the script has run.
func address[T any](s *script, value *T) uintptr {
	s.pinned.Pin(value)
	return uintptr(unsafe.Pointer(value))
}

func (s *script) text(text string) uintptr { return address(s, &append([]byte(text), 0)[0]) }

func (s *script) list(texts []string) uintptr {
	pointers := make([]uintptr, len(texts)+1)
	for i, text := range texts {
		pointers[i] = s.text(text)
	}
	return address(s, &pointers[0])
}

// A failure is what a child writes to its parent in place of starting.
type failure struct{ step, errno uint64 }

// spawn forks a child that runs the script, whose last step must be execve.
func (s *script) spawn() (pid int, err error) {
	defer s.pinned.Unpin()
	var report [2]int
	if err := unix.Pipe2(report[:], unix.O_CLOEXEC); err != nil {
		return 0, err
	}
	defer unix.Close(report[0])

	// The runtime's signal handlers must not run in the child.
	var all, before unix.Sigset_t
	for i := range all.Val {
		all.Val[i] = ^all.Val[i]
	}
	runtime.LockOSThread()
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &all, &before) // fails only for a wrong first argument
	failed := new(failure)
	child, errno := fork(s.steps, s.ownPIDs, uintptr(report[1]), failed)
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &before, nil)
	runtime.UnlockOSThread()

	_ = unix.Close(report[1])
	if errno != 0 {
		return 0, fmt.Errorf("fork: %w", errno)
	}
	n, err := -1, error(unix.EINTR)
	for err == unix.EINTR {
		n, err = unix.Read(report[0], unsafe.Slice((*byte)(unsafe.Pointer(failed)), unsafe.Sizeof(*failed)))
	}
	if n <= 0 {
		return int(child), err
	}
	_, _ = syscall.Wait4(int(child), nil, 0, nil)
	return 0, fmt.Errorf("%s: %w", s.steps[failed.step].name, syscall.Errno(failed.errno))
}

// fork copies the address space rather than sharing it: a program's peak memory
// starts at what it had before exec, and a copy leaves out this binary's own pages.
//
//go:nosplit
//go:norace
//go:nocheckptr
func fork(steps []step, ownPIDs []*uint32, report uintptr, failed *failure) (uintptr, syscall.Errno) {
	pid, _, errno := syscall.RawSyscall6(unix.SYS_CLONE, uintptr(unix.SIGCHLD), 0, 0, 0, 0, 0)
	if pid != 0 || errno != 0 {
		return pid, errno
	}
	pid, _, _ = syscall.RawSyscall6(unix.SYS_GETPID, 0, 0, 0, 0, 0, 0)
	for _, slot := range ownPIDs {
		*slot = uint32(pid)
	}
	for i := range steps {
		next := &steps[i]
		if _, _, errno = syscall.RawSyscall6(next.trap, next.args[0], next.args[1], next.args[2], next.args[3], 0, 0); errno != 0 && !next.optional {
			failed.step, failed.errno = uint64(i), uint64(errno)
			break
		}
	}
	_, _, _ = syscall.RawSyscall6(unix.SYS_WRITE, report, uintptr(unsafe.Pointer(failed)), unsafe.Sizeof(*failed), 0, 0, 0)
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 127, 0, 0, 0, 0, 0)
	}
}
