//go:build !linux

package sandbox

import (
	"os"
	"os/exec"
	"time"

	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/message"
)

// Away from Linux there is only the limits level, and a jail is only a temporary folder.
type jail struct {
	temp  tempFolder
	fresh os.FileInfo // the working folder as it was made; nil if there is none
}

func modesOf(level Level) []mode {
	if level != LimitsOnly {
		return nil
	}
	return []mode{{Level: level}}
}

func ownExecutable() (string, error) { return os.Executable() }

// withCopiesHidden does nothing, since nothing can be hidden here.
func withCopiesHidden(command Command, _ Level) *Command { return &command }

func newJail(mode) (*jail, error) {
	prepareSupervisor()
	temp, err := newTempFolder()
	return &jail{temp: temp}, err
}

func (j *jail) prepare(*Command) (folder string, err error) {
	if j.fresh != nil {
		return j.temp.work, nil
	}
	if err := os.Mkdir(j.temp.work, 0o700); err != nil {
		return "", err
	}
	j.fresh, err = os.Lstat(j.temp.work)
	return j.temp.work, err
}

func (j *jail) touched() bool {
	now, err := os.Lstat(j.temp.work)
	if err != nil || now.Mode() != j.fresh.Mode() {
		return true
	}
	left, err := os.ReadDir(j.temp.work)
	return err != nil || len(left) > 0
}

func (j *jail) discardWork() error {
	j.fresh = nil
	return paths.RemoveTree(j.temp.work)
}

func (j *jail) diskFault(command *Command, wrote bool) error { return j.temp.diskFault(command, wrote) }

func (j *jail) close() { j.temp.remove() }

func (j *jail) start(command *Command, args []string, files [3]*os.File) (*process, error) {
	program := &exec.Cmd{
		Path:   args[0],
		Args:   args,
		Env:    withHome(command.Env, j.temp.work),
		Dir:    j.temp.work,
		Stdin:  files[0],
		Stdout: files[1],
		Stderr: files[2],
	}
	p, err := startProcess(program, command.Limits)
	if err == nil {
		return p, nil
	}
	kind := kindOf(err)
	// A working folder that is gone gives the same error as a program that is.
	if _, missing := os.Stat(j.temp.work); missing == nil && isBadProgram(err) {
		kind = message.BadSubmission
	}
	return nil, cannotRun.Text("program", args[0]).Wrap(kind, err)
}

func (j *jail) newInput() (*os.File, error) { return os.CreateTemp(j.temp.parent, "input-") }

func (in *input) open() (*os.File, error) { return os.Open(in.file.Name()) }

// drop may fail, since the whole folder goes at the end.
func (in *input) drop() {
	_ = in.file.Close()
	_ = os.Remove(in.file.Name())
}

// Only Linux shows these.

func (p *process) deletedBytes(string, Bytes) Bytes { return 0 }
func (p *process) dozed(time.Duration) bool         { return false }
