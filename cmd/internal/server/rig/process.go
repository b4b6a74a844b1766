package rig

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

// A Process is a running mazejudge-server.
type Process struct {
	// Address is a server's, as a [Client] takes it. A worker has none.
	Address string
	// Metrics is empty without --metrics.
	Metrics string

	command *exec.Cmd
	ended   chan struct{}
	mu      sync.Mutex
	log     strings.Builder
}

// Start runs a command with serve or work, and returns once that is ready. Stop it, or kill it.
func Start(command *exec.Cmd) (*Process, error) {
	p := &Process{command: command, ended: make(chan struct{})}
	log, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, err
	}
	isReady := make(chan struct{})
	go p.follow(log, sync.OnceFunc(func() { close(isReady) }))
	select {
	case <-isReady:
		return p, nil
	case <-p.ended:
	case <-time.After(time.Minute):
		p.Kill()
	}
	return nil, fmt.Errorf("%s did not start (%s):\n%s", command, command.ProcessState, p.Log())
}

func (p *Process) follow(log io.Reader, ready func()) {
	defer close(p.ended)
	isWorker := slices.Contains(p.command.Args, "work")
	lines := bufio.NewScanner(log)
	for lines.Scan() {
		p.mu.Lock()
		p.log.WriteString(lines.Text() + "\n")
		p.mu.Unlock()
		var line struct{ Msg, Address string }
		_ = json.Unmarshal(lines.Bytes(), &line) // a refusal to start is plain text
		switch {
		case line.Msg == "metrics":
			p.Metrics = "http://" + line.Address
		case line.Msg == "listening":
			p.Address = "http://" + line.Address
			ready()
		case line.Msg == "judging" && isWorker:
			ready()
		}
	}
	_ = p.command.Wait() // Stop reads how it ended
}

// Log returns all that it has written to standard error.
func (p *Process) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// PID returns its process id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Kill gives it no time to tidy. It may have ended already.
func (p *Process) Kill() {
	_ = p.command.Process.Kill()
	<-p.ended
}

// Stop returns an error unless it stops cleanly.
func (p *Process) Stop() error {
	err := p.command.Process.Signal(syscall.SIGTERM)
	<-p.ended
	if err == nil && !p.command.ProcessState.Success() {
		err = fmt.Errorf("it ended with %s:\n%s", p.command.ProcessState, p.Log())
	}
	return err
}

// Teacher runs a command with teacher, and returns the code.
func Teacher(command *exec.Cmd) (string, error) {
	var complaint strings.Builder
	command.Stderr = &complaint
	code, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, &complaint)
	}
	return strings.TrimSpace(string(code)), nil
}
