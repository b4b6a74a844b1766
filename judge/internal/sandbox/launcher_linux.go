package sandbox

import (
	"fmt"
	"runtime"
	"syscall"
	"unsafe"

	"github.com/criyle/go-sandbox/pkg/forkexec/vfork"
	"golang.org/x/sys/unix"

	"example.com/mazejudge/judge/message"
)

var launcherKilled = message.Define("sandbox.launcher-killed", "the launcher was killed")

// A launcher is a copy of the supervisor, made at its start, that does nothing but start programs.
//
// A program's peak memory begins at that of the process whose memory it had
// before exec. The supervisor's is some 12 MiB, and a fork of it costs a
// millisecond; the launcher's is tiny, and is lent by vfork for nothing.
// It shares the supervisor's descriptors, and its children are the supervisor's.
type launcher struct {
	pid         int // 0 once it has been reaped
	page        *page
	begin, done int // eventfds
}

// newLauncher starts a launcher. It first runs the steps that setUp writes, whose effects every program inherits.
func newLauncher(setUp func(*script)) (*launcher, error) {
	const shared = unix.MAP_SHARED | unix.MAP_ANONYMOUS
	memory, err := unix.Mmap(-1, 0, int(unsafe.Sizeof(page{})), unix.PROT_READ|unix.PROT_WRITE, shared)
	if err != nil {
		return nil, err
	}
	l := &launcher{page: (*page)(unsafe.Pointer(&memory[0]))}
	l.begin, err = unix.Eventfd(0, unix.EFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	l.done, err = unix.Eventfd(0, unix.EFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	s := newScript(l.page)
	s.call("die with the supervisor", unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL))
	setUp(s)
	if err := l.fork(); err != nil {
		return nil, err
	}
	if err := l.await(); err != nil {
		return nil, err
	}
	return l, s.failure()
}

func (l *launcher) fork() error {
	// The runtime's signal handlers must never run in the copy.
	var all, before unix.Sigset_t
	for i := range all.Val {
		all.Val[i] = ^all.Val[i]
	}
	counter := uint64(1)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &all, &before) // fails only for a wrong first argument
	pid, errno := l.forkAndServe(uintptr(unix.Getpid()), &counter)
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &before, nil)
	if errno != 0 {
		return fmt.Errorf("start a launcher: %w", errno)
	}
	l.pid = int(pid)
	return nil
}

// launch has a new child run the script in the page. It returns the child's number once that has run execve or ended.
func (l *launcher) launch() (int, error) {
	if _, err := unix.Write(l.begin, []byte{1, 0, 0, 0, 0, 0, 0, 0}); err != nil {
		return 0, err
	}
	if err := l.await(); err != nil {
		return 0, err
	}
	if l.page.forkErrno != 0 {
		return 0, fmt.Errorf("fork: %w", l.page.forkErrno)
	}
	return int(l.page.child), nil
}

// await returns when the launcher has done what it was asked, or is dead.
func (l *launcher) await() error {
	const patience = 100 // milliseconds
	for {
		ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(l.done), Events: unix.POLLIN}}, patience)
		if ready > 0 {
			var counter [8]byte
			_, err := unix.Read(l.done, counter[:])
			return err
		}
		ended, _ := syscall.Wait4(l.pid, nil, syscall.WNOHANG|syscall.WALL, nil)
		if ended == l.pid {
			l.pid = 0
			return launcherKilled.Err(message.Passing)
		}
	}
}

func (l *launcher) stop() {
	if l.pid != 0 {
		_ = syscall.Kill(l.pid, syscall.SIGKILL)
		reap(l.pid)
	}
}

func reap(pid int) { _, _ = syscall.Wait4(pid, nil, syscall.WALL, nil) }

// forkAndServe returns only in the supervisor. The launcher ends with no
// signal to its parent, so that a wait for any program does not wait for it.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (l *launcher) forkAndServe(supervisor uintptr, counter *uint64) (uintptr, syscall.Errno) {
	pid, _, errno := syscall.RawSyscall6(unix.SYS_CLONE, unix.CLONE_FILES, 0, 0, 0, 0, 0)
	if pid != 0 || errno != 0 {
		return pid, errno
	}
	l.page.runSteps() // the supervisor reads how they went
	// The supervisor may have died before the first step tied this process to it.
	parent, _, _ := syscall.RawSyscall6(unix.SYS_GETPPID, 0, 0, 0, 0, 0, 0)
	for parent == supervisor {
		_, _, _ = syscall.RawSyscall6(unix.SYS_WRITE, uintptr(l.done), uintptr(unsafe.Pointer(counter)), 8, 0, 0, 0)
		_, _, errno = syscall.RawSyscall6(unix.SYS_READ, uintptr(l.begin), uintptr(unsafe.Pointer(counter)), 8, 0, 0, 0)
		if errno != 0 {
			break
		}
		l.page.child, l.page.forkErrno = l.page.vforkAndRun()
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
	for _, offset := range p.ownPIDs[:p.ownPIDCount] {
		*(*uint32)(unsafe.Pointer(&p.data[offset])) = uint32(own)
	}
	p.runSteps()
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, exitCannotRun, 0, 0, 0, 0, 0)
	}
}
