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

func processTable() (table []task) {
	ps := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state=")
	ps.Env = []string{"LC_ALL=C"}
	listing, _ := ps.Output() // without it the idle clock still ends the run
	for line := range strings.Lines(string(listing)) {
		t := task{sample: sample{tasks: 1}}
		var minutes, seconds float64
		var state string
		_, err := fmt.Sscan(strings.Replace(line, ":", " ", 1), &t.pid, &t.parent, &t.group, &t.memory, &minutes, &seconds, &state)
		if err == nil && t.pid != ps.Process.Pid {
			t.memory, t.cpu, t.runnable = t.memory*KiB, time.Duration((60*minutes+seconds)*float64(time.Second)), state[0] == 'R'
			table = append(table, t)
		}
	}
	return table
}
