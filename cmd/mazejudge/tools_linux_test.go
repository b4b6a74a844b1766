package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// putFirstOnPath installs a script as a tool.
func (d *desk) putFirstOnPath(name, script string) {
	must(d.T, os.Chmod(d.path(d.write("shims/bin/"+name, "#!/bin/sh\n"+script+"\n")), 0o755))
	d.env = append(d.env, "PATH="+d.path("shims/bin")+":"+os.Getenv("PATH"))
}

func TestABrokenCompilerHidesNoWorkingOne(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	for name, fault := range map[string]string{
		"it names no file":  "echo 'cannot execute cc1' >&2",
		"it lacks a header": "echo 'src/a.c:1:10: fatal error: stdio.h: No such file or directory' >&2",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.putFirstOnPath("gcc", `[ "$1" = --version ] && echo 'gcc (broken) 9.1.0' && exit; `+fault+"; exit 1")
			report := d.once(d.write("a.c", program(".c", "", "")))
			d.wants(report, judge.Accepted, "")
			if !strings.Contains(strings.Join(report.Warnings, ""), "shims/bin/gcc does not work, so ") {
				t.Errorf("the warnings are %q", report.Warnings)
			}
			d.wants(d.once(d.write("a.c", "oops")), judge.CompileError, "oops")
		})
	}
}

func TestAScriptForJavacLeadsToItsJDK(t *testing.T) {
	t.Parallel()
	need(t, "javac")
	javac, _ := exec.LookPath("javac")
	d := newDesk(t)
	d.putFirstOnPath("javac", fmt.Sprintf(`exec %s "$@"`, javac))
	report := d.once(d.write("a.java", program(".java", "", "")))
	d.wants(report, judge.Accepted, "")
	if len(report.Warnings) > 0 {
		t.Errorf("the warnings are %q", report.Warnings)
	}
}

func TestAToolWhoseChildKeepsItsOutputOpenIsStillFound(t *testing.T) {
	t.Parallel()
	need(t, "node")
	node, _ := exec.LookPath("node")
	d := newDesk(t)
	// The child ends with the desk, or after a minute and a half.
	wait := fmt.Sprintf(`(for i in $(seq 900); do [ -d %s ] && sleep 0.1; done; touch %s) &`, d.folder, d.path("ended"))
	d.putFirstOnPath("node", fmt.Sprintf(`%s exec %s "$@"`, wait, node))
	d.wants(d.once(d.write("a.js", program(".js", "", ""))), judge.Accepted, "")
	if _, err := os.Stat(d.path("ended")); err == nil {
		t.Error("the judge waited for the child")
	}
}

func TestAddressesAreFixedForAnyUser(t *testing.T) {
	t.Parallel()
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock, judge.LimitsOnly} {
		d := newDesk(t)
		d.atLevel(level, false)
		d.write("a.c", program(".c", "", `printf("%p", (void *)main);`))
		first := d.once("a.c").Cases[0].Output
		second := d.once("a.c").Cases[0].Output
		if first != second || !strings.HasPrefix(first, "0x") {
			t.Errorf("%s: %q, then %q", level, first, second)
		}
	}
}

// withoutMemoryFiles runs a command under a filter by which memfd_create does not exist, as in WSL 1.
const withoutMemoryFiles = `#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char **words) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_memfd_create, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {4, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 9;
    return execv(words[1], words + 1);
}`

func TestAKernelWithoutMemoryFilesStillJudges(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	wrapper := d.path("wrapper")
	must(t, exec.Command("gcc", "-o", wrapper, d.path(d.write("wrapper.c", withoutMemoryFiles))).Run())
	d.prepare = func(command *exec.Cmd) {
		command.Path = wrapper
		command.Args = append([]string{wrapper}, command.Args...)
	}
	d.wants(d.judge("small", d.write("a.c", example(t, "maze/accepted/bfs.c"))), judge.Accepted, "")
}
