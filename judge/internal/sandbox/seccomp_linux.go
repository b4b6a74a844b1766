package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

// Every program is under two filters. The first is loaded once, into the launcher, so its length costs a run
// nothing. The second is loaded for each run, and holds what depends on the run or would stop the launcher's work.

func launcherFilter() *filter {
	return newFilter(func(f *filter) {
		// Calls that are newer than this filter. Those of x32 lie above it too.
		f.from(unix.SYS_FUTEX_WAITV+1, absent)
		// Arguments in memory cannot be inspected; libraries fall back on the older calls.
		f.always(absent, unix.SYS_CLONE3, unix.SYS_OPENAT2, unix.SYS_PREADV2, unix.SYS_PWRITEV2)
		f.shieldOthers()
		f.shieldFiles()
		f.shareNothing()
		f.hideNoMemory()
		f.hideNoWaiting()
		// Kernel surface that no maze needs.
		f.always(refuse,
			unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN,
			unix.SYS_USERFAULTFD, unix.SYS_IO_URING_SETUP, unix.SYS_IO_SETUP, unix.SYS_SYSLOG,
			unix.SYS_LANDLOCK_CREATE_RULESET)
		const (
			fionread = 0x541b
			fionbio  = 0x5421
			fionclex = 0x5450
			fioclex  = 0x5451
		)
		f.when(unix.SYS_IOCTL, noTerminal, is(1, fionread, fionbio, fioclex, fionclex).then(allow))
	})
}

// shieldOthers keeps a program from the network and from other processes.
func (f *filter) shieldOthers() {
	f.always(refuse,
		unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND,
		unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PROCESS_MADVISE,
		unix.SYS_PIDFD_OPEN, unix.SYS_PIDFD_GETFD, unix.SYS_PIDFD_SEND_SIGNAL,
		unix.SYS_KCMP, unix.SYS_MIGRATE_PAGES, unix.SYS_MOVE_PAGES)
	// A datagram socket can send to any address.
	f.when(unix.SYS_SOCKETPAIR, allow, has(1, unix.SOCK_DGRAM).then(refuse))
}

// shieldFiles refuses the changes that Landlock does not cover, and files that a poll could not measure.
func (f *filter) shieldFiles() {
	f.always(refuse,
		unix.SYS_TRUNCATE, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR)
	f.always(refuse, slices.Concat(legacyMknod, []uint32{unix.SYS_MKNODAT})...)
	f.always(unsupported, unix.SYS_FALLOCATE)
	f.checkOpenFlags(unix.SYS_OPENAT, 2)
	for _, call := range legacyOpen {
		f.checkOpenFlags(call, 1)
	}
	// A folder's owner, and so its supervisor, can always list it.
	f.when(unix.SYS_UMASK, refuse, lacks(0, unix.S_IRWXU).then(allow))
	f.when(unix.SYS_MKDIRAT, refuse, has(2, unix.S_IRWXU).then(allow))
	for _, call := range legacyMkdir {
		f.when(call, refuse, has(1, unix.S_IRWXU).then(allow))
	}
}

func (f *filter) checkOpenFlags(call, flags uint32) {
	const truncating = unix.O_ACCMODE | unix.O_TRUNC
	f.when(call, allow,
		// Before ABI 3, Landlock lets a file that is opened for reading be emptied.
		masked(flags, truncating, unix.O_RDONLY|unix.O_TRUNC, truncating).then(refuse),
		// A nameless file leaves no sign in its folder. Libraries fall back on making one and removing it.
		has(flags, unix.O_TMPFILE).then(unsupported),
		// These wait for the disk at will.
		has(flags, unix.O_DIRECT).then(refuse),
		has(flags, unix.O_DSYNC).then(refuse))
}

// shareNothing keeps a run from leaving a mark that another can read, on a file that both see or in the kernel.
func (f *filter) shareNothing() {
	f.always(refuse,
		unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL,
		unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
		unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL,
		unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
		unix.SYS_FANOTIFY_INIT, unix.SYS_INOTIFY_INIT1, unix.SYS_INOTIFY_ADD_WATCH)
	for _, call := range legacyInotify {
		f.always(refuse, call)
	}
	// A run has its files to itself, so a lock that does nothing is as good as a real one.
	f.always(pretend, unix.SYS_FLOCK)
	locks := is(1, unix.F_SETLK, unix.F_SETLKW, unix.F_OFD_SETLK, unix.F_OFD_SETLKW)
	private := is(1, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETPIPE_SZ)
	// Among what is refused are leases, seals, write hints, larger pipes, and owners, who are sent signals.
	f.when(unix.SYS_FCNTL, refuse,
		locks.then(pretend),
		private.then(allow),
		has(2, unix.O_DIRECT).then(refuse), // as for open
		is(1, unix.F_SETFL).then(allow))
	// Which pages of a file are in memory can be neither chosen nor asked.
	f.always(pretend, unix.SYS_FADVISE64, unix.SYS_READAHEAD)
	f.always(absent, unix.SYS_MINCORE)
	f.when(unix.SYS_MADVISE, allow, is(2, unix.MADV_COLD, unix.MADV_PAGEOUT).then(pretend))
}

// hideNoMemory refuses memory that neither the resident size nor a count of descriptors shows.
func (f *filter) hideNoMemory() {
	f.always(refuse, unix.SYS_MEMFD_CREATE)
	f.always(absent, unix.SYS_MEMFD_SECRET)
	f.when(unix.SYS_MMAP, allow,
		has(3, unix.MAP_SHARED|unix.MAP_ANONYMOUS).then(refuse),
		has(3, unix.MAP_HUGETLB).then(refuse))
	// A socket keeps its small buffer, and carries no descriptors.
	f.always(refuse, unix.SYS_SETSOCKOPT, unix.SYS_SENDMSG, unix.SYS_SENDMMSG)
	// These pin whole pages in a pipe. Libraries fall back on reading and writing.
	f.always(absent, unix.SYS_VMSPLICE, unix.SYS_SPLICE, unix.SYS_TEE, unix.SYS_SENDFILE)
}

// hideNoWaiting keeps a program from seeming to wait for a core or a disk when it need not.
func (f *filter) hideNoWaiting() {
	f.always(refuse,
		unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
		unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR)
	// Nothing that a run writes need reach the disk.
	f.always(pretend,
		unix.SYS_SYNC, unix.SYS_SYNCFS, unix.SYS_FSYNC, unix.SYS_FDATASYNC, unix.SYS_SYNC_FILE_RANGE)
	f.when(unix.SYS_MSYNC, allow, has(2, unix.MS_SYNC).then(pretend))
}

// A role says how much a program may start.
type role int

const (
	asCompiler role = iota // any process
	asStarter              // no process, but it may become another program
	asSolver               // nothing but threads
	roleCount
)

const newNamespaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET

// metadata calls change modes, owners and times, which Landlock leaves open on all of the user's files.
var metadata = slices.Concat(legacyMetadata,
	[]uint32{unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT})

// execKeyArgument is the first that execve does not use. The call that starts a solver holds a key there,
// which the solver cannot learn, since the kernel clears its registers and shows it no filter.
const execKeyArgument = 3

func runFilter(r role, execKey uint64) *filter {
	return newFilter(func(f *filter) {
		// It stays in its process group, dies with its supervisor, and stays open to the polls.
		f.always(refuse, unix.SYS_SETSID, unix.SYS_SETPGID, unix.SYS_SECCOMP)
		settings := is(0, unix.PR_SET_PDEATHSIG, unix.PR_SET_DUMPABLE, unix.PR_SET_SECCOMP, unix.PR_SET_TIMERSLACK)
		f.when(unix.SYS_PRCTL, allow, settings.then(refuse))
		aimedAtProcesses := []uint32{
			unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO,
			unix.SYS_PRLIMIT64, unix.SYS_SCHED_SETAFFINITY,
		}
		f.byArguments(aimedAtProcesses, refuse, is(0, 0, ownPID).then(allow))
		if r == asCompiler {
			f.always(pretend, metadata...)
			f.when(unix.SYS_CLONE, refuse, lacks(0, newNamespaces).then(allow))
			return
		}
		f.always(refuse, slices.Concat(metadata, legacyFork)...)
		f.when(unix.SYS_CLONE, refuse, masked(0, newNamespaces|unix.CLONE_THREAD, unix.CLONE_THREAD).then(allow))
		if r == asSolver {
			f.always(refuse, unix.SYS_EXECVEAT)
			f.onlyWithKey(unix.SYS_EXECVE, execKeyArgument, execKey)
		}
	})
}
