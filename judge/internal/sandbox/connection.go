package sandbox

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"

	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/message"
)

var cannotStartSupervisor = message.Define("sandbox.cannot-start-supervisor", "start a supervisor: {cause}")

// These bound the inputs that one supervisor holds.
const (
	maxKeptBytes  = 64 << 20
	maxKeptInputs = 128
)

// A connection is one supervisor's process, and the pipes to it.
type connection struct {
	process    *exec.Cmd
	stdin      io.Closer
	buffer     *bufio.Writer
	requests   *gob.Encoder
	replies    *gob.Decoder
	stderr     bytes.Buffer
	tempFolder string

	keptInputs map[string]bool
	keptBytes  int
}

func connect(m mode) (*connection, error) {
	self, err := ownExecutable()
	if err != nil {
		return nil, err
	}
	setup, _ := json.Marshal(m) // plain fields cannot fail
	c := &connection{process: exec.Command(self, supervisorArg, string(setup)), keptInputs: map[string]bool{}}
	c.process.Env = supervisorEnvironment()
	c.process.SysProcAttr = supervisorAttributes(m)
	c.process.Stderr = &c.stderr
	stdin, err := c.process.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := c.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := c.process.Start(); err != nil {
		return nil, cannotStartSupervisor.Wrap(kindOf(err), err)
	}
	c.stdin = stdin
	c.buffer = bufio.NewWriterSize(stdin, 16<<10)
	c.requests = gob.NewEncoder(c.buffer)
	c.replies = gob.NewDecoder(stdout)
	return c, nil
}

// supervisorEnvironment leaves out all that a supervisor can do without, since the judge's may hold secrets.
func supervisorEnvironment() []string {
	needed := []string{"TMPDIR", "GORACE", "GOCOVERDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"}
	if runtime.GOOS == "windows" {
		needed = append(needed, "TMP", "TEMP", "USERPROFILE", "SystemRoot", "PATH")
	}
	env := []string{"GOMAXPROCS=2"} // it only waits and copies
	for _, name := range needed {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// sendCommand sends the input first, unless the supervisor has kept it.
func (c *connection) sendCommand(command *Command, input Input) error {
	last := request{Command: command, InputKey: input.Key}
	if c.keptInputs[input.Key] {
		return c.send(last)
	}
	for chunk := range slices.Chunk(input.Data, chunkSize) {
		if err := c.requests.Encode(request{Chunk: chunk}); err != nil {
			return err
		}
	}
	if input.Key == "" || len(input.Data) < chunkSize { // cheaper to send again than to hold a file open for
		last.InputKey = ""
		return c.send(last)
	}
	if c.keptBytes+len(input.Data) > maxKeptBytes || len(c.keptInputs) == maxKeptInputs {
		last.Forget = true
		clear(c.keptInputs)
		c.keptBytes = 0
	}
	c.keptInputs[input.Key] = true
	c.keptBytes += len(input.Data)
	return c.send(last)
}

func (c *connection) send(next request) error {
	if err := c.requests.Encode(next); err != nil {
		return err
	}
	return c.buffer.Flush()
}

// receive reads the next reply into the memory of the last.
func (c *connection) receive(next *reply) error {
	*next = reply{Output: next.Output[:0]}
	if err := c.replies.Decode(next); err != nil {
		return err
	}
	if next.TempFolder != "" {
		c.tempFolder = next.TempFolder
	}
	if next.Fault != nil {
		return next.Fault.err()
	}
	return nil
}

// close ends the supervisor and waits for it. It may be called again.
func (c *connection) close() {
	if c.process.ProcessState != nil {
		return
	}
	_ = c.stdin.Close()
	if err := c.process.Wait(); err != nil && c.tempFolder != "" {
		_ = paths.RemoveTree(c.tempFolder) // the run's own fault matters more
	}
}
