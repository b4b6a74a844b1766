package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/locale/localetest"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

// scratch holds the two binaries, which these tests use as people do, and their cache.
var scratch string

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "mazejudge-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	said, err := exec.Command("go", "build", "-ldflags", "-s -w", "-o", scratch, ".", "../mazejudge").CombinedOutput()
	if err := errors.Join(err, os.Chmod(scratch, 0o755)); err != nil {
		panic(fmt.Errorf("%w: %s", err, said))
	}
	m.Run()
}

func TestEveryMessageIsInChinese(t *testing.T) { localetest.CheckChinese(t, localetest.IsServers) }

// A desk is a folder in which commands are typed.
type desk struct {
	*testing.T
	folder string
	env    []string
}

func newDesk(t *testing.T) *desk {
	t.Parallel()
	d := &desk{T: t, folder: t.TempDir()}
	d.env = []string{"PATH=/usr/bin:/bin", "HOME=" + d.folder, "MAZEJUDGE_CACHE=" + filepath.Join(scratch, "cache")}
	return d
}

// with returns the desk with more variables.
func (d *desk) with(variables ...string) *desk {
	return &desk{T: d.T, folder: d.folder, env: slices.Concat(d.env, variables)}
}

func (d *desk) command(line string) *exec.Cmd {
	words := strings.Fields(line)
	command := exec.Command(filepath.Join(scratch, words[0]), words[1:]...)
	command.Dir = d.folder
	command.Env = d.env
	return command
}

// expect returns standard output. says may be there, or on standard error.
func (d *desk) expect(exitCode int, says, line string) string {
	d.Helper()
	var stdout, stderr strings.Builder
	command := d.command(line)
	command.Stdout = &stdout
	command.Stderr = &stderr
	storetest.Must(d.T, command.Start())
	hang := time.AfterFunc(3*time.Minute, func() { _ = command.Process.Kill() })
	defer hang.Stop()
	_ = command.Wait() // the exit code is checked
	if command.ProcessState.ExitCode() != exitCode || !strings.Contains(stdout.String()+stderr.String(), says) {
		d.Fatalf("%s: want %d and %q, got %s:\n%s%s", line, exitCode, says, command.ProcessState, &stdout, &stderr)
	}
	return stdout.String()
}

func (d *desk) start(line string) *rig.Process {
	d.Helper()
	p, err := rig.Start(d.command(line))
	storetest.Must(d.T, err)
	d.Cleanup(p.Kill)
	return p
}

func (d *desk) write(name, text string) {
	storetest.Must(d.T, os.WriteFile(filepath.Join(d.folder, name), []byte(text), 0o644))
}

func TestWrongUsageSaysWhatToDo(t *testing.T) {
	d := newDesk(t)
	d.expect(2, "say where the data is", "mazejudge-server serve")
	d.expect(2, "请说明数据在哪里", "mazejudge-server teacher ada --locale zh")
	d.expect(2, "database", "mazejudge-server work --data a --database b")
	d.expect(2, "with no path", "mazejudge-server serve --data a --url https://judge.invalid/maze")
	d.expect(2, "cannot listen at nowhere", "mazejudge-server serve --data a --listen nowhere")
	d.expect(2, "no data of mazejudge-server there", "mazejudge-server backup a.backup --data typo")
	d.expect(2, "own files", "mazejudge-server backup a/mazejudge.db --data a")
	d.expect(2, "no such file", "mazejudge-server restore a.backup --data b")
	left, _ := filepath.Glob(filepath.Join(d.folder, "*"))
	if len(left) != 1 {
		t.Errorf("these were left: %v", left)
	}
}
