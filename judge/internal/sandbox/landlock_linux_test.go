package sandbox

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The judge's behaviour towards whole programs is tested through the binary, in cmd/mazejudge.
// What cannot be reached from there is an older kernel's Landlock.

const meddler = `
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#define REFUSED(call) if ((call) >= 0) printf("allowed: %s\n", #call)
int main(int argc, char **argv) {
    int other = atoi(argv[1]);
    struct rlimit none = {0, 0};
    REFUSED(kill(other, SIGTERM));
    REFUSED(syscall(SYS_tgkill, other, other, SIGTERM));
    REFUSED(syscall(SYS_tkill, other, SIGTERM));
    REFUSED(sigqueue(other, SIGTERM, (union sigval){0}));
    REFUSED(syscall(SYS_pidfd_open, other, 0));
    REFUSED(fcntl(1, F_SETOWN, other));
    REFUSED(prlimit(other, RLIMIT_NOFILE, &none, NULL));
    REFUSED(truncate(argv[2], 0));
    REFUSED(open(argv[2], O_RDONLY | O_TRUNC));
    puts("done");
    fflush(stdout);
    abort();
}`

func TestOlderLandlockStillConfinesSignalsAndTruncation(t *testing.T) {
	missing := t.Skipf
	if os.Getenv("CI") == "true" {
		missing = t.Fatalf
	}
	folder := t.TempDir()
	program, precious := filepath.Join(folder, "meddler"), filepath.Join(folder, "precious")
	build := exec.Command("gcc", "-w", "-x", "c", "-", "-o", program)
	build.Stdin = strings.NewReader(meddler)
	if err := build.Run(); err != nil {
		missing("this test needs gcc: %v", err)
	}
	victim := exec.Command("sleep", "30")
	if err := victim.Start(); err != nil || os.WriteFile(precious, []byte("kept"), 0o600) != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = victim.Process.Kill(), victim.Wait() }()
	for _, abi := range []int{1, 4} {
		pool, err := open(t.Context(), 1, mode{Level: Landlock, LandlockABI: abi})
		if err != nil {
			missing("this test needs Landlock: %v", err)
		}
		command, printed := probe(), []byte(nil)
		command.Steps, command.Visible = [][]string{{program, fmt.Sprint(victim.Process.Pid), precious}}, []string{folder}
		result, err := pool.Run(t.Context(), Job{Command: command, Read: func(r io.Reader) (err error) { printed, err = io.ReadAll(r); return err }})
		pool.Close()
		if err != nil || string(printed) != "done\n" || result.Signal != "SIGABRT" {
			t.Errorf("ABI %d: printed %q, result %+v, error %v", abi, printed, result, err)
		}
	}
}

func TestHiddenPathsStayHiddenInsideVisibleOnes(t *testing.T) {
	visible := t.TempDir()
	hidden := filepath.Join(visible, "opt", "problem")
	for _, name := range []string{filepath.Join(hidden, "answer"), filepath.Join(hidden, "build", "own"), filepath.Join(visible, "opt", "tool")} {
		if os.MkdirAll(filepath.Dir(name), 0o755) != nil || os.WriteFile(name, []byte(filepath.Base(name)+"\n"), 0o644) != nil {
			t.Fatal("cannot write", name)
		}
	}
	for _, level := range []Level{Namespaces, Landlock} {
		pool, err := Open(t.Context(), 1, level, false)
		if err != nil {
			t.Fatal(err)
		}
		defer pool.Close()
		if pool.Level() != level {
			if os.Getenv("CI") == "true" {
				t.Fatal(pool.Refused[level])
			}
			t.Skipf("this machine has no %s: %v", level, pool.Refused[level])
		}
		command, printed := probe(), []byte(nil)
		command.Steps = [][]string{{"/bin/cat", hidden + "/answer", hidden + "/build/own", visible + "/opt/tool"}}
		command.Visible, command.Hidden = []string{visible, hidden + "/build"}, []string{hidden}
		if _, err := pool.Run(t.Context(), Job{Command: command, Read: func(r io.Reader) (err error) { printed, err = io.ReadAll(r); return err }}); err != nil || string(printed) != "own\ntool\n" {
			t.Errorf("%s: read %q, error %v", level, printed, err)
		}
	}
}
