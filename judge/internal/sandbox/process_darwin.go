package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

const (
	pollInterval = 50 * time.Millisecond // each poll runs ps
	utf8Locale   = "en_US.UTF-8"
)

type process struct{ command *exec.Cmd }

func supervisorAttributes(mode) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func prepareSupervisor() {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGPIPE)
	// Interpreters inherit the stack; compiled programs get theirs from the linker.
	liftSoftLimits()
}

func startProcess(command *exec.Cmd, _ Limits) (*process, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return &process{command}, command.Start()
}

func (p *process) awaitExit() { _ = p.command.Wait() } // finish reads how it ended

func (p *process) kill() {
	group := p.command.Process.Pid
	if syscall.Kill(-group, 0) == nil {
		killAll(family(processTable(), group))
		_ = syscall.Kill(-group, syscall.SIGKILL)
	}
}

func (p *process) finish() (*Result, error) {
	state := p.command.ProcessState
	if state == nil {
		return nil, fmt.Errorf("lost track of %s", p.command.Path)
	}
	return resultOf(state.Sys().(syscall.WaitStatus), state.SysUsage().(*syscall.Rusage), 1), nil
}

func (p *process) sample() sample { return total(family(processTable(), p.command.Process.Pid)) }

func processTable() []task {
	ps := exec.Command("/bin/ps", "-A",
		"-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state=")
	ps.Env = []string{"LC_ALL=C"}
	listing, _ := ps.Output() // without it the idle clock still ends the run
	var table []task
	for line := range strings.Lines(string(listing)) {
		t, err := parseTask(line)
		if err == nil && t.pid != ps.Process.Pid {
			table = append(table, t)
		}
	}
	return table
}

func parseTask(line string) (task, error) {
	var t task
	var minutes, seconds float64
	var state string
	line = strings.Replace(line, ":", " ", 1)
	if _, err := fmt.Sscan(line, &t.pid, &t.parent, &t.group, &t.memory, &minutes, &seconds, &state); err != nil {
		return task{}, err
	}
	t.tasks = 1
	t.memory *= KiB
	t.cpu = time.Duration((60*minutes + seconds) * float64(time.Second))
	t.runnable = state[0] == 'R'
	return t, nil
}

func isBadProgram(err error) bool {
	return isAny(err, badProgramErrors...) || isAny(err, syscall.EBADEXEC, syscall.EBADARCH, syscall.EBADMACHO)
}

// stackSize is not known here.
func (p *process) stackSize() Bytes { return 0 }

func newPipe() (r, w *os.File, err error) { return os.Pipe() }
