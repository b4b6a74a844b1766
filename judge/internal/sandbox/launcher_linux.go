package sandbox

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"unsafe"

	"github.com/criyle/go-sandbox/pkg/forkexec/vfork"
	"golang.org/x/sys/unix"
)

// A launcher is a copy of the supervisor, made at its start, that does nothing but start programs.
//
// A program's peak memory begins at that of the process whose memory it had
// before exec. The supervisor's is some 12 MiB, and a fork of it costs a
// millisecond; the launcher's is tiny, and is lent by vfork for nothing.
// It shares the supervisor's descriptors, and its children are the supervisor's.
type launcher struct {
	pid         int
	page        *page
	begin, done int // eventfds
}

func newLauncher() (*launcher, error) {
	memory, err := unix.Mmap(-1, 0, int(unsafe.Sizeof(page{})), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED|unix.MAP_ANONYMOUS)
	if err != nil {
		return nil, err
	}
	l := &launcher{page: (*page)(unsafe.Pointer(&memory[0]))}
	if l.begin, err = unix.Eventfd(0, unix.EFD_CLOEXEC); err != nil {
		return nil, err
	}
	if l.done, err = unix.Eventfd(0, unix.EFD_CLOEXEC); err != nil {
		return nil, err
	}
	// The runtime's signal handlers must never run in the copy.
	var all, before unix.Sigset_t
	for i := range all.Val {
		all.Val[i] = ^all.Val[i]
	}
	signal := new(uint64)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &all, &before) // fails only for a wrong first argument
	pid, errno := l.forkAndServe(uintptr(unix.Getpid()), signal)
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &before, nil)
	if errno != 0 {
		return nil, fmt.Errorf("start a launcher: %w", errno)
	}
	l.pid = int(pid)
	return l, nil
}

// launch has a script run, whose last step must be execve, and returns the program's number.
func (l *launcher) launch(s *script) (int, error) {
	if s.err != nil {
		return 0, s.err
	}
	signal := []byte{1, 0, 0, 0, 0, 0, 0, 0}
	if _, err := unix.Write(l.begin, signal); err != nil {
		return 0, err
	}
	for {
		if ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(l.done), Events: unix.POLLIN}}, 1000); ready > 0 {
			break
		}
		if ended, _ := syscall.Wait4(l.pid, nil, syscall.WNOHANG|syscall.WALL, nil); ended == l.pid {
			return 0, errors.New("the launcher was killed")
		}
	}
	switch _, err := unix.Read(l.done, signal); {
	case err != nil:
		return 0, err
	case s.errno == 0:
		return int(s.child), nil
	case s.failedStep < 0:
		return 0, fmt.Errorf("fork: %w", s.errno)
	}
	_, _ = syscall.Wait4(int(s.child), nil, syscall.WALL, nil)
	return 0, fmt.Errorf("%s: %w", s.names[s.failedStep], s.errno)
}

func (l *launcher) stop() {
	_ = syscall.Kill(l.pid, syscall.SIGKILL)
	_, _ = syscall.Wait4(l.pid, nil, syscall.WALL, nil)
}

// forkAndServe returns only in the supervisor. The launcher ends with no
// signal to its parent, so that a wait for any program does not wait for it.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (l *launcher) forkAndServe(supervisor uintptr, signal *uint64) (uintptr, syscall.Errno) {
	if pid, _, errno := syscall.RawSyscall6(unix.SYS_CLONE, unix.CLONE_FILES, 0, 0, 0, 0, 0); pid != 0 || errno != 0 {
		return pid, errno
	}
	_, _, _ = syscall.RawSyscall6(unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0, 0)
	for parent, _, _ := syscall.RawSyscall6(unix.SYS_GETPPID, 0, 0, 0, 0, 0, 0); parent == supervisor; {
		if _, _, errno := syscall.RawSyscall6(unix.SYS_READ, uintptr(l.begin), uintptr(unsafe.Pointer(signal)), 8, 0, 0, 0); errno != 0 {
			break
		}
		child, errno := l.page.vforkAndRun()
		if l.page.child = child; errno != 0 {
			l.page.failedStep, l.page.errno = -1, errno
		}
		_, _, _ = syscall.RawSyscall6(unix.SYS_WRITE, uintptr(l.done), uintptr(unsafe.Pointer(signal)), 8, 0, 0, 0)
	}
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 1, 0, 0, 0, 0, 0)
	}
}

// vforkAndRun returns once the child has run execve or failed. Until then the
// child borrows this stack frame, so the parent uses none of it afterwards.
//
//go:noinline
//go:nosplit
//go:norace
//go:nocheckptr
func (p *page) vforkAndRun() (pid uintptr, errno syscall.Errno) {
	pid, errno = vfork.RawVforkSyscall(unix.SYS_CLONE, unix.CLONE_VM|unix.CLONE_VFORK|unix.CLONE_PARENT, 0, 0)
	if pid != 0 || errno != 0 {
		return pid, errno
	}
	own, _, _ := syscall.RawSyscall6(unix.SYS_GETPID, 0, 0, 0, 0, 0, 0)
	for _, offset := range p.ownPIDs[:p.slots] {
		*(*uint32)(unsafe.Pointer(&p.data[offset])) = uint32(own)
	}
	for i := range p.steps[:p.count] {
		next := &p.steps[i]
		if _, _, fault := syscall.RawSyscall6(next.trap, next.args[0], next.args[1], next.args[2], next.args[3], 0, 0); fault != 0 && !next.optional {
			p.failedStep, p.errno = i, fault
			break
		}
	}
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 127, 0, 0, 0, 0, 0)
	}
}
