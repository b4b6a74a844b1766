package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/mazejudge/judge"
)

func TestAKilledJudgeLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock, judge.LimitsOnly} {
		d := newDesk(t)
		d.atLevel(level, isRoot())
		d.edit("small/problem.toml", "300ms", "100s")
		must(t, os.Mkdir(d.path("tmp"), 0o755))
		d.env = append(d.env, "TMPDIR="+d.path("tmp"))
		d.write("sleeper.c", program(".c", "#include <unistd.h>", "sleep(90);"))
		d.write("right.c", program(".c", "", ""))
		d.killDuringRun("sleeper.c", syscall.SIGINT)
		d.killDuringRun("sleeper.c", syscall.SIGKILL)
		d.wants(d.once("right.c"), "AC", "")
	}
}

func (d *desk) killDuringRun(source string, signal syscall.Signal) {
	d.Helper()
	command := d.command("run", "small", source)
	must(d.T, command.Start())
	running := func() bool { return len(processesNamed(d.path("cache"))) > 0 }
	eventually(d.T, "the program starts", running)
	must(d.T, command.Process.Signal(signal))
	_ = command.Wait() // its state says how it ended
	if signal == syscall.SIGINT && command.ProcessState.ExitCode() != exitInterrupted {
		d.Errorf("Ctrl-C gives %v", command.ProcessState)
	}
	eventually(d.T, "the program and its folder go", func() bool {
		left, err := os.ReadDir(d.path("tmp"))
		return !running() && err == nil && len(left) == 0
	})
}

func processesNamed(text string) []string {
	var found []string
	names, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, name := range names {
		line, _ := os.ReadFile(name) // it may have ended
		if strings.Contains(string(line), text) {
			found = append(found, string(line))
		}
	}
	return found
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatal("never happened: " + what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}
