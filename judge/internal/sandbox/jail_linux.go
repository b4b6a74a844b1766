package sandbox

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/message"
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
	attributes.Cloneflags = unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
		unix.CLONE_NEWIPC | unix.CLONE_NEWUTS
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
	launcher *launcher
	temp     tempFolder // not at the namespaces level

	view    *view // what the root or the ruleset was made for
	ruleset *ruleset

	work  string      // the working folder as the supervisor sees it; empty if there is none
	disk  Bytes       // the limit that it was made for
	fresh unix.Stat_t // how it was made

	filters [roleCount]*filter
	execKey uint64
	role    role
	roleKey roleKey
}

func newJail(m mode) (*jail, error) {
	if err := prepareSupervisor(); err != nil {
		return nil, err
	}
	j := &jail{mode: m, execKey: rand.Uint64()} // the runtime seeds it from the kernel
	for r := range roleCount {
		j.filters[r] = runFilter(r, j.execKey)
	}
	var err error
	j.launcher, err = newLauncher(j.setUpLauncher)
	if err != nil {
		return nil, message.WithKind(kindOf(err), err)
	}
	if m.Level == Namespaces {
		return j, message.WithKind(message.MachineLacks, enterNamespaces())
	}
	j.temp, err = newTempFolder()
	if err == nil && m.OtherUser {
		err = os.Chmod(j.temp.parent, 0o711)
	}
	return j, err
}

func prepareSupervisor() error {
	// Caught, not ignored: a program would inherit the ignoring.
	signal.Notify(make(chan os.Signal, 1),
		unix.SIGHUP, unix.SIGINT, unix.SIGQUIT, unix.SIGTERM, unix.SIGPIPE, unix.SIGABRT)
	unix.Umask(0)
	liftSoftLimits()
	// Programs inherit this. With huge pages, a sparse array would count for more on some machines than on others.
	_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("adopt orphans: %w", err)
	}
	// Descriptors that the judge's caller left open must not reach a program.
	for _, name := range procFolder("/proc/self").list("fd") {
		fd, _ := strconv.Atoi(name)
		if fd > unix.Stderr {
			unix.CloseOnExec(fd)
		}
	}
	return nil
}

// prepare makes the file system ready, and returns the working folder as the supervisor sees it.
func (j *jail) prepare(command *Command) (folder string, err error) {
	if j.Level != LimitsOnly && !j.view.serves(command) {
		if err := j.changeView(newView(command)); err != nil {
			return "", err
		}
	}
	resized := j.Level == Namespaces && j.disk != command.Limits.Disk
	if j.work == "" || resized {
		if err := j.makeWork(command.Limits.Disk); err != nil {
			return "", err
		}
	}
	if j.Level == Landlock && j.ruleset == nil {
		j.ruleset, err = newRuleset(j.view, j.work, j.LandlockABI)
	}
	return j.work, err
}

func (j *jail) changeView(v *view) error {
	j.view = v
	j.roleKey = roleKey{}
	if j.Level == Landlock {
		j.dropRuleset()
		return nil
	}
	j.work = "" // it goes with the old root
	return buildRoot(v)
}

func (j *jail) dropRuleset() {
	if j.ruleset != nil {
		j.ruleset.close()
		j.ruleset = nil
	}
}

// makeWork makes an empty working folder. Its times are set back, so that even the soonest change shows in them.
func (j *jail) makeWork(disk Bytes) error {
	var err error
	j.disk = disk
	if j.Level == Namespaces {
		j.work = rootFolder + workFolder
		err = mountWork(disk)
	} else {
		j.work = j.temp.work
		err = os.Mkdir(j.work, 0o700)
	}
	if err == nil && j.OtherUser && j.Level != Namespaces {
		err = os.Chown(j.work, nobody, nobody)
	}
	if err != nil {
		return err
	}
	earlier := time.Now().Add(-time.Minute)
	if err := os.Chtimes(j.work, earlier, earlier); err != nil {
		return err
	}
	return unix.Lstat(j.work, &j.fresh)
}

// touched reports whether anything was done to the working folder. If not, it is as good as a new one.
func (j *jail) touched() bool {
	var now unix.Stat_t
	err := unix.Lstat(j.work, &now)
	return err != nil || now != j.fresh
}

// discardWork removes the working folder itself, since its size and times would tell of the last run.
func (j *jail) discardWork() error {
	work := j.work
	j.work = ""
	if j.Level == Namespaces {
		return unix.Unmount(work, unix.MNT_DETACH)
	}
	j.dropRuleset() // it names the folder
	return paths.RemoveTree(work)
}

func (j *jail) diskFault(command *Command, wrote bool) error {
	if j.Level == Namespaces {
		return nil
	}
	return j.temp.diskFault(command, wrote)
}

func (j *jail) close() {
	j.launcher.stop()
	if j.Level != Namespaces {
		j.temp.remove()
	}
}
