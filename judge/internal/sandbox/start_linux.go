package sandbox

import (
	"io"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"

	"example.com/mazejudge/judge/message"
)

var mayNotRun = message.Define("sandbox.may-not-run",
	"run {program}: {cause}; it must be readable by all, on a disk that allows programs")

// setUpLauncher writes the steps that are the same for every program.
func (j *jail) setUpLauncher(s *script) {
	s.limit(unix.RLIMIT_NOFILE, maxOpenFiles)
	s.limit(unix.RLIMIT_CORE, 1)            // unlike 0, this also stops a dump that is piped to a crash reporter
	s.limit(unix.RLIMIT_SIGPENDING, 16<<10) // each queued signal and timer holds the kernel's memory
	s.call("set the file mask", unix.SYS_UMASK, 0o022)
	// Fixed addresses make a faulty program fail in the same way every time.
	const addrNoRandomize = 0x40000
	s.try("fix addresses", unix.SYS_PERSONALITY, addrNoRandomize)
	if j.Level != LimitsOnly && !j.OtherUser {
		// Root, of a user namespace too, would be due capabilities at execve, and the kernel then undoes the step above.
		const noRoot = 1 // SECBIT_NOROOT
		s.try("give root no capabilities", unix.SYS_PRCTL, unix.PR_SET_SECUREBITS, noRoot)
	}
	if j.Level != LimitsOnly {
		s.call("forbid new privileges", unix.SYS_PRCTL, unix.PR_SET_NO_NEW_PRIVS, 1)
		launcherFilter().load(s)
	}
}

// start runs one step of a command, with files as its standard input, output and error.
func (j *jail) start(command *Command, args []string, files [3]*os.File) (*process, error) {
	s := newScript(j.launcher.page)
	s.call("start a session", unix.SYS_SETSID)
	for number, file := range files {
		s.call("pass a descriptor", unix.SYS_DUP3, file.Fd(), uintptr(number))
	}
	home := j.enterFolder(s)
	s.limit(unix.RLIMIT_STACK, uint64(command.Limits.Stack))
	s.limit(unix.RLIMIT_FSIZE, uint64(command.Limits.Disk))
	s.limit(unix.RLIMIT_CPU, lastCPUSecond(command.Limits))
	j.confine(s, command, args)
	const signalSetSize = 8
	s.call("allow signals", unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, place(s, unix.Sigset_t{}), 0, signalSetSize)
	pid, err := j.execute(s, args, withHome(command.Env, home))
	if err != nil {
		return nil, err
	}
	if command.Processes {
		keepGivingWay(pid)
	}
	return &process{
		pid:      pid,
		launcher: j.launcher.pid,
		compiler: command.Processes,
		mayFork:  command.Processes || j.Level == LimitsOnly,
	}, nil
}

// keepGivingWay carries [GiveWay] into the session that a compiler has just started. Linux can share
// the cores between sessions first, and then a nice value counts only inside one; see sched(7).
func keepGivingWay(pid int) {
	weight, err := unix.Getpriority(unix.PRIO_PROCESS, 0) // the kernel gives 20 minus the nice value
	if err != nil || 20-weight < nicest {
		return
	}
	_ = os.WriteFile(procFolderOf(pid).path("autogroup"), []byte(strconv.Itoa(nicest)), 0) // a failure costs only speed
}

// enterFolder returns the working folder as the program sees it.
func (j *jail) enterFolder(s *script) string {
	folder := j.temp.work
	if j.Level == Namespaces {
		folder = workFolder
		s.call("enter the root", unix.SYS_CHROOT, s.text(rootFolder))
	}
	s.call("enter the working folder", unix.SYS_CHDIR, s.text(folder))
	return folder
}

func (j *jail) confine(s *script, command *Command, args []string) {
	if j.OtherUser {
		s.call("drop groups", unix.SYS_SETGROUPS)
		s.call("change group", unix.SYS_SETRESGID, nobody, nobody, nobody)
		s.call("change user", unix.SYS_SETRESUID, nobody, nobody, nobody)
	}
	// A change of user would undo this, so it comes after.
	s.call("die with the supervisor", unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL))
	if j.Level == LimitsOnly && command.InputFile != "" {
		// Otherwise root could write to a read-only file. Any other user is refused this call, and does not need it.
		s.try("heed the modes of files", unix.SYS_PRCTL, unix.PR_CAPBSET_DROP, unix.CAP_DAC_OVERRIDE)
	}
	if j.Level == LimitsOnly {
		return
	}
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	s.call("drop capabilities", unix.SYS_CAPSET, place(s, header), place(s, [2]unix.CapUserData{}))
	if j.Level == Landlock {
		s.call("enter Landlock", unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(j.ruleset.fd))
	}
	step := args[:len(args)-len(command.Arguments)]
	j.filterFor(command, step).load(s)
}

// filterFor remembers the role of the last program, which most often is the next one too.
func (j *jail) filterFor(command *Command, args []string) *filter {
	next := roleKey{program: args[0], argCount: len(args), processes: command.Processes}
	if next != j.roleKey {
		j.roleKey = next
		j.role = roleOf(command, args)
	}
	return j.filters[j.role]
}

// A roleKey is all that decides a role, while the view stays the same.
type roleKey struct {
	program   string
	argCount  int
	processes bool
}

// execute ends the script with the program, has it run, and returns the program's number.
func (j *jail) execute(s *script, args, env []string) (int, error) {
	program := s.text(args[0])
	execution := s.try("run", unix.SYS_EXECVE, program, s.list(args), s.list(env), uintptr(j.execKey))
	// This is reached only if execve fails.
	currentFolder := unix.AT_FDCWD
	access := s.try("ask for access", unix.SYS_FACCESSAT, uintptr(currentFolder), program, unix.X_OK)
	if s.tooLong {
		return 0, execError(args[0], unix.E2BIG, 0)
	}
	pid, err := j.launcher.launch()
	if err != nil {
		return 0, err
	}
	if err := s.failure(); err != nil {
		reap(pid)
		return 0, message.WithKind(kindOf(err), err)
	}
	if execution.errno != 0 {
		reap(pid)
		return 0, execError(args[0], execution.errno, access.errno)
	}
	return pid, nil
}

// execError says whose fault it is that execve failed. A program names its own
// interpreter, so it can choose EACCES and EIO too; then its own file is sound.
func execError(program string, errno, accessErrno syscall.Errno) error {
	badInterpreter := errno == unix.ELIBBAD ||
		errno == unix.EACCES && accessErrno == 0 ||
		errno == unix.EIO && isReadable(program)
	switch {
	case badInterpreter, isAny(errno, badProgramErrors...):
		return cannotRun.Text("program", program).Wrap(message.BadSubmission, errno)
	case errno == unix.EACCES:
		return mayNotRun.Text("program", program).Wrap(message.MachineLacks, errno)
	}
	return cannotRun.Text("program", program).Wrap(kindOf(errno), errno)
}

func isReadable(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = io.Copy(io.Discard, file)
	return err == nil
}
