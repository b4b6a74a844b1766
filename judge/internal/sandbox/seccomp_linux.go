package sandbox

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// forbidden calls fail with EPERM. They fail rather than kill, so that system("pause") does no harm.
var forbidden = []uint32{
	// The network, and other processes.
	unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV,
	unix.SYS_PIDFD_OPEN, unix.SYS_PIDFD_GETFD, unix.SYS_PIDFD_SEND_SIGNAL, unix.SYS_PROCESS_MADVISE, unix.SYS_KCMP,
	unix.SYS_MIGRATE_PAGES, unix.SYS_MOVE_PAGES,
	// Leaving the process group, or hiding from the idle clock at a low priority.
	unix.SYS_SETSID, unix.SYS_SETPGID, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
	unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR,
	// Memory that the resident size does not show, or that outlives the run.
	unix.SYS_MEMFD_CREATE, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV,
	unix.SYS_MSGCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
	// Changes to files that Landlock does not cover.
	unix.SYS_TRUNCATE, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
	unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
	// Kernel surface that no maze needs.
	unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD,
	unix.SYS_IO_URING_SETUP, unix.SYS_SYSLOG, unix.SYS_FANOTIFY_INIT, unix.SYS_INOTIFY_ADD_WATCH,
}

// metadata calls change modes, owners and times, which Landlock leaves open on all of the user's files.
var metadata = slices.Concat(legacyMetadata,
	[]uint32{unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT})

// A filter is a seccomp program. It is assembled here because some of its
// tests compare with the process's own number, known only after the fork.
type filter struct {
	code    []unix.SockFilter
	ownPIDs []int // the instructions that hold that number
}

const (
	allow   = unix.SECCOMP_RET_ALLOW
	refuse  = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	absent  = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	pretend = unix.SECCOMP_RET_ERRNO // does nothing, and reports success
	ownPID  = 0xfffffff0             // a stand-in
	// firstUnknown is the first call newer than this filter. x32 calls lie above it too.
	firstUnknown = unix.SYS_FUTEX_WAITV + 1
)

func newFilter(compiler bool) *filter {
	const numberOffset, archOffset = 0, 4
	f := &filter{code: []unix.SockFilter{
		load(archOffset), jump(unix.BPF_JEQ, auditArch, 1, 0), answer(absent),
		load(numberOffset), jump(unix.BPF_JGE, firstUnknown, 0, 1), answer(absent),
	}}
	f.always(refuse, forbidden...)
	// Arguments in memory cannot be inspected; libraries fall back on the older calls.
	f.always(absent, unix.SYS_CLONE3, unix.SYS_OPENAT2, unix.SYS_MEMFD_SECRET)
	f.always(unix.SECCOMP_RET_ERRNO|uint32(unix.EOPNOTSUPP), unix.SYS_FALLOCATE)
	const newNamespaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET
	if compiler {
		f.always(pretend, metadata...)
		f.byArgument(unix.SYS_CLONE, 0, newNamespaces, allow, refuse, 0)
	} else {
		f.always(refuse, slices.Concat(metadata, legacyFork)...)
		f.byArgument(unix.SYS_CLONE, 0, newNamespaces|unix.CLONE_THREAD, allow, refuse, unix.CLONE_THREAD)
	}
	const whole = 0xffffffff
	for _, call := range []uint32{
		unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO,
		unix.SYS_PRLIMIT64, unix.SYS_SCHED_SETAFFINITY,
	} {
		f.byArgument(call, 0, whole, allow, refuse, 0, ownPID)
	}
	// A file's owner is sent signals.
	f.byArgument(unix.SYS_FCNTL, 1, whole, refuse, allow, unix.F_SETOWN, unix.F_SETOWN_EX, unix.F_SETLEASE, unix.F_NOTIFY)
	const fionread, fionbio, fioclex, fionclex = 0x541b, 0x5421, 0x5451, 0x5450
	f.byArgument(unix.SYS_IOCTL, 1, whole, allow, unix.SECCOMP_RET_ERRNO|uint32(unix.ENOTTY), fionread, fionbio, fioclex, fionclex)
	f.byArgument(unix.SYS_PRCTL, 0, whole, refuse, allow, unix.PR_SET_PDEATHSIG)
	// A datagram socket can send to any address.
	f.byArgument(unix.SYS_SOCKETPAIR, 1, unix.SOCK_DGRAM, allow, refuse, 0)
	f.byArgument(unix.SYS_MMAP, 3, unix.MAP_SHARED|unix.MAP_ANONYMOUS, refuse, allow, unix.MAP_SHARED|unix.MAP_ANONYMOUS)
	// Before ABI 3, Landlock lets a file that is opened for reading be emptied.
	f.byArgument(unix.SYS_OPENAT, 2, unix.O_ACCMODE|unix.O_TRUNC, refuse, allow, unix.O_TRUNC, unix.O_ACCMODE|unix.O_TRUNC)
	for _, call := range legacyOpen {
		f.byArgument(call, 1, unix.O_ACCMODE|unix.O_TRUNC, refuse, allow, unix.O_TRUNC, unix.O_ACCMODE|unix.O_TRUNC)
	}
	f.code = append(f.code, answer(allow))
	return f
}

func (f *filter) always(action uint32, calls ...uint32) {
	for i, call := range calls {
		miss := 0
		if i == len(calls)-1 {
			miss = 1
		}
		f.code = append(f.code, jump(unix.BPF_JEQ, call, len(calls)-1-i, miss))
	}
	f.code = append(f.code, answer(action))
}

// byArgument answers a call by whether the masked low half of an argument is one of the values.
func (f *filter) byArgument(call, argument, mask, onMatch, otherwise uint32, values ...uint32) {
	const argumentsOffset = 16
	f.code = append(f.code, jump(unix.BPF_JEQ, call, 0, len(values)+4), load(argumentsOffset+8*argument),
		unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: mask})
	for i, value := range values {
		if value == ownPID {
			f.ownPIDs = append(f.ownPIDs, len(f.code))
		}
		f.code = append(f.code, jump(unix.BPF_JEQ, value, len(values)-i, 0))
	}
	f.code = append(f.code, answer(otherwise), answer(onMatch))
}

func (f *filter) load(s *script) {
	code := place(s, f.code...)
	for _, i := range f.ownPIDs {
		s.fillWithOwnPID(code + uintptr(i)*unix.SizeofSockFilter + unsafe.Offsetof(f.code[i].K))
	}
	program := [2]uintptr{uintptr(len(f.code)), code} // struct sock_fprog
	s.call("load the system-call filter", unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, place(s, program))
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func jump(test uint16, value uint32, ifTrue, ifFalse int) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jt: uint8(ifTrue), Jf: uint8(ifFalse)}
}

func answer(action uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
}
