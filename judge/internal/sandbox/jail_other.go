//go:build !linux

package sandbox

import (
	"os"
	"os/exec"
)

// Away from Linux there is only the limits level, and a jail is only a temporary folder.
type jail struct{ tempFolder }

func modesOf(level Level) []mode {
	if level != LimitsOnly {
		return nil
	}
	return []mode{{Level: level}}
}

func ownExecutable() (string, error) { return os.Executable() }

func newJail(mode) (*jail, error) {
	prepareSupervisor()
	folder, err := newTempFolder()
	return &jail{folder}, err
}

func (j *jail) prepare(*Command) (string, error) { return j.work, nil }
func (j *jail) tidy() error                      { return empty(j.work) }
func (j *jail) close()                           { j.remove() }
func (j *jail) newInput() (*os.File, error)      { return os.CreateTemp(j.parent, "input-") }

func (j *jail) start(command *Command, args []string, files [3]*os.File) (*process, error) {
	return startProcess(&exec.Cmd{
		Path: args[0], Args: args, Env: withHome(command.Env, j.work), Dir: j.work,
		Stdin: files[0], Stdout: files[1], Stderr: files[2],
	}, command.Limits)
}

func openInput(input *os.File) (*os.File, error) { return os.Open(input.Name()) }

func dropInput(input *os.File) {
	_, _ = input.Close(), os.Remove(input.Name()) // the whole folder goes at the end
}

func newPipe() (r, w *os.File, err error) { return os.Pipe() }

func (p *process) stackSize() Bytes { return 0 }

// withCopiesHidden does nothing, since nothing can be hidden here.
func withCopiesHidden(command Command, _ Level) *Command { return &command }
