package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

const nobody = 65534

func modesOf(level Level) []mode {
	if level == Namespaces && os.Geteuid() == 0 {
		return []mode{{Level: level, OtherUser: true}, {Level: level}}
	}
	return []mode{{Level: level}}
}

// ownExecutable still works after the binary has been replaced or removed.
func ownExecutable() (string, error) { return "/proc/self/exe", nil }

// supervisorAttributes puts a supervisor in a session of its own, out of the reach of Ctrl-C.
func supervisorAttributes(m mode) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setsid: true}
	if m.Level != Namespaces {
		return attributes
	}
	attributes.Cloneflags = unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_NEWIPC | unix.CLONE_NEWUTS
	if !m.OtherUser {
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return attributes
}

// A jail is what a supervisor keeps between runs in order to confine them.
type jail struct {
	mode
	temp     tempFolder // not at the namespaces level
	shown    string     // the view that the root or the ruleset was made for
	ruleset  int
	launcher *launcher
	disk     Bytes // the size of the mounted working folder
	filters  map[bool]*filter
}

func newJail(m mode) (j *jail, err error) {
	// Caught, not ignored: a program would inherit the ignoring.
	signal.Notify(make(chan os.Signal, 1), unix.SIGHUP, unix.SIGINT, unix.SIGQUIT, unix.SIGTERM, unix.SIGPIPE, unix.SIGABRT)
	unix.Umask(0)
	liftSoftLimits()
	// Programs inherit this. With huge pages, a sparse array would count for more on some machines than on others.
	_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return nil, fmt.Errorf("adopt orphans: %w", err)
	}
	// Descriptors that the judge's caller left open must not reach a program.
	inherited, _ := os.ReadDir("/proc/self/fd")
	for _, entry := range inherited {
		var fd int
		if _, err := fmt.Sscan(entry.Name(), &fd); err == nil && fd > 2 {
			unix.CloseOnExec(fd)
		}
	}
	j = &jail{mode: m}
	if j.launcher, err = newLauncher(); err != nil {
		return nil, err
	}
	j.filters = map[bool]*filter{false: newFilter(false), true: newFilter(true)}
	if m.Level == Namespaces {
		return j, enterNamespaces()
	}
	if j.temp, err = newTempFolder(); err == nil && m.OtherUser {
		err = errors.Join(os.Chmod(j.temp.parent, 0o711), os.Chown(j.temp.work, nobody, nobody))
	}
	return j, err
}

// prepare makes the file system ready, and returns the working folder as the supervisor sees it.
func (j *jail) prepare(command *Command) (folder string, err error) {
	key := fmt.Sprint(command.Visible, command.Hidden)
	changed := key != j.shown
	j.shown = key
	if j.Level == Namespaces {
		if changed {
			j.disk = 0
			err = buildRoot(newView(command))
		}
		if err == nil && j.disk != command.Limits.Disk {
			j.disk = command.Limits.Disk
			err = mountWork(j.disk)
		}
		return rootFolder + workFolder, err
	}
	if j.Level == Landlock && changed {
		err = j.buildRuleset(newView(command))
	}
	return j.temp.work, err
}

// tidy removes what a run left behind.
func (j *jail) tidy() error {
	if j.Level != Namespaces {
		return empty(j.temp.work)
	}
	// The filter forbids changing modes and attributes, so an empty folder is as good as a new one.
	if left, err := os.ReadDir(rootFolder + workFolder); err == nil && len(left) == 0 {
		return nil
	}
	j.disk = 0
	return unix.Unmount(rootFolder+workFolder, unix.MNT_DETACH)
}

func (j *jail) diskFault() error {
	if j.Level == Namespaces {
		return nil
	}
	return j.temp.diskFault()
}

func (j *jail) close() {
	j.launcher.stop()
	if j.Level != Namespaces {
		j.temp.remove()
	}
}

func (j *jail) start(command *Command, args []string, files [3]*os.File) (*process, error) {
	s := newScript(j.launcher.page)
	s.call("start a session", unix.SYS_SETSID)
	for number, file := range files {
		s.call("pass a descriptor", unix.SYS_DUP3, file.Fd(), uintptr(number))
	}
	home := j.temp.work
	if j.Level == Namespaces {
		home = workFolder
		s.call("enter the root", unix.SYS_CHROOT, s.text(rootFolder))
	}
	s.call("enter the working folder", unix.SYS_CHDIR, s.text(home))
	s.call("set the file mask", unix.SYS_UMASK, 0o022)
	s.limit(command.Limits)
	// Fixed addresses make a faulty program fail in the same way every time.
	const addrNoRandomize = 0x40000
	s.call("fix addresses", unix.SYS_PERSONALITY, addrNoRandomize).optional = true
	if j.OtherUser {
		s.call("drop groups", unix.SYS_SETGROUPS)
		s.call("change group", unix.SYS_SETRESGID, nobody, nobody, nobody)
		s.call("change user", unix.SYS_SETRESUID, nobody, nobody, nobody)
	}
	if j.Level != LimitsOnly {
		header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
		s.call("drop capabilities", unix.SYS_CAPSET, place(s, header), place(s, [2]unix.CapUserData{}))
		s.call("forbid new privileges", unix.SYS_PRCTL, unix.PR_SET_NO_NEW_PRIVS, 1)
	}
	s.call("die with the supervisor", unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL))
	if j.Level == Landlock {
		s.call("enter Landlock", unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(j.ruleset))
	}
	if j.Level != LimitsOnly {
		j.filters[command.Processes].load(s)
	}
	const signalSetSize = 8
	s.call("allow signals", unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, place(s, unix.Sigset_t{}), 0, signalSetSize)
	s.call("run "+args[0], unix.SYS_EXECVE, s.text(args[0]), s.list(args), s.list(withHome(command.Env, home)))
	pid, err := j.launcher.launch(s)
	if errors.Is(err, unix.EACCES) {
		err = fmt.Errorf("%w; it must be readable by all, on a disk that allows programs", err)
	}
	return &process{pid: pid, launcher: j.launcher.pid, mayFork: command.Processes || j.Level == LimitsOnly}, err
}

func (s *script) limit(limits Limits) {
	for resource, value := range map[int]uint64{
		unix.RLIMIT_STACK:  uint64(limits.Stack),
		unix.RLIMIT_FSIZE:  uint64(limits.Disk),
		unix.RLIMIT_CPU:    lastCPUSecond(limits),
		unix.RLIMIT_NOFILE: maxOpenFiles,
		unix.RLIMIT_CORE:   1, // unlike 0, this also stops a dump that is piped to a crash reporter
	} {
		var inherited unix.Rlimit
		_ = unix.Getrlimit(resource, &inherited) // cannot fail for these
		value = min(value, inherited.Max)
		s.call("set a limit", unix.SYS_PRLIMIT64, 0, uintptr(resource), place(s, unix.Rlimit{Cur: value, Max: value}))
	}
}
