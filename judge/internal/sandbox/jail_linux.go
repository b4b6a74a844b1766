package sandbox

import (
	"errors"
	"fmt"
	"math/rand/v2"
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
	filters  [roleCount]*filter
	execKey  uint64
	role     role
	roleKey  roleKey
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
	j = &jail{mode: m, execKey: rand.Uint64()}
	if j.launcher, err = newLauncher(j.setUpLauncher); err != nil {
		return nil, err
	}
	for r := range roleCount {
		j.filters[r] = runFilter(r, j.execKey)
	}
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
