package main

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"example.com/mazejudge/judge"
)

const ordinaryUser = 64000

func isRoot() bool { return os.Geteuid() == 0 }

// atLevel makes the desk's judge run at a level, as root or not.
func (d *desk) atLevel(level judge.Isolation, root bool) {
	d.env = []string{
		"MAZEJUDGE_MAX_ISOLATION=" + string(level),
		"MAZEJUDGE_CACHE=" + d.path("cache"),
		"PATH=/usr/bin:/bin",
	}
	switch {
	case root && !isRoot():
		lacking(d.T, "root")
	case !root && isRoot():
		d.prepare = func(command *exec.Cmd) {
			user := &syscall.Credential{Uid: ordinaryUser, Gid: ordinaryUser}
			command.SysProcAttr = &syscall.SysProcAttr{Credential: user}
		}
	}
	d.write("probe.c", "x")
	if d.run("run", "small", "probe.c", "--isolation", string(level)).code == 3 {
		lacking(d.T, "gcc at the "+string(level)+" level")
	}
}

func TestRefusedUserNamespacesFallBackOnLandlock(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.atLevel(judge.Landlock, isRoot())
	d.env = append(d.env, "MAZEJUDGE_MAX_ISOLATION=")
	// A user with no id in its own namespace may make no further one.
	d.prepare = func(command *exec.Cmd) {
		command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER}
	}
	d.write("a.c", program(".c", "", ""))
	report := d.once("a.c")
	if report.Isolation != judge.Landlock || report.Verdict != judge.Accepted {
		t.Errorf("%s at %s", report.Verdict, report.Isolation)
	}
	d.expect(3, `"namespaces" is needed`, "run", "small", "a.c", "--isolation", "namespaces")
}

func TestGradeRefusesTheLimitsLevelUnlessAsked(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.atLevel(judge.LimitsOnly, isRoot())
	d.write("class/ada.c", example(t, "maze/accepted/bfs.c"))
	d.expect(3, "--isolation limits", "grade", "small", "class", "--out", "out")
	d.expect(0, "1 graded", "grade", "small", "class", "--out", "out", "--isolation", "limits")
}
