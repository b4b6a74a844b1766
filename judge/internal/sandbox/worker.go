package sandbox

import (
	"bufio"
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
)

// keptInput bounds the inputs that one supervisor holds.
const keptInput = 64 << 20

// A worker is the judge's end of one supervisor.
type worker struct {
	process  *exec.Cmd
	stdin    io.Closer
	buffer   *bufio.Writer
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   bytes.Buffer
	fault    error // once set, the supervisor is beyond use

	inputs     map[string]bool
	inputBytes int

	last   reply
	unread []byte
}

func startWorker(m mode) (*worker, error) {
	self, err := ownExecutable()
	if err != nil {
		return nil, err
	}
	setup, _ := json.Marshal(m) // plain fields cannot fail
	w := &worker{process: exec.Command(self, supervisorArg, string(setup)), inputs: map[string]bool{}}
	w.process.Env = append(os.Environ(), "GOMAXPROCS=2") // it only waits and copies
	w.process.SysProcAttr = supervisorAttributes(m)
	w.process.Stderr = &w.stderr
	stdin, err := w.process.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := w.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := w.process.Start(); err != nil {
		return nil, fmt.Errorf("start a supervisor: %w", err)
	}
	w.stdin, w.buffer = stdin, bufio.NewWriterSize(stdin, 16<<10)
	w.requests, w.replies = gob.NewEncoder(w.buffer), gob.NewDecoder(stdout)
	return w, nil
}

func (w *worker) run(ctx context.Context, job Job) (*Result, error) {
	if w.fault = w.send(job); w.fault != nil {
		return nil, w.fault
	}
	cancelled := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		defer close(cancelled)
		_ = errors.Join(w.requests.Encode(request{Cancel: true}), w.buffer.Flush()) // a dead supervisor shows in its replies
	})
	w.last = reply{Output: w.last.Output[:0]}
	var err error
	if job.Read != nil {
		err = job.Read(w)
	}
	_, _ = io.Copy(io.Discard, w) // Read records its own fault
	if !stop() {
		<-cancelled
	}
	return w.last.Result, err
}

func (w *worker) send(job Job) error {
	command := request{Command: &job.Command, InputKey: job.Input.Key}
	if !w.inputs[job.Input.Key] {
		for chunk := range slices.Chunk(job.Input.Data, chunkSize) {
			if err := w.requests.Encode(request{Chunk: chunk}); err != nil {
				return err
			}
		}
		if len(job.Input.Data) < chunkSize {
			command.InputKey = "" // cheaper to send again than to hold a file open for
		}
		if command.InputKey != "" {
			if w.inputBytes += len(job.Input.Data); w.inputBytes > keptInput || len(w.inputs) == 128 {
				command.Forget, w.inputBytes = true, len(job.Input.Data)
				clear(w.inputs)
			}
			w.inputs[command.InputKey] = true
		}
	}
	return errors.Join(w.requests.Encode(command), w.buffer.Flush())
}

// Read yields the running program's standard output.
func (w *worker) Read(p []byte) (int, error) {
	for len(w.unread) == 0 {
		switch {
		case w.fault != nil:
			return 0, w.fault
		case w.last.Result != nil:
			return 0, io.EOF
		}
		w.last.Output = w.last.Output[:0]
		if w.fault = w.replies.Decode(&w.last); w.fault == nil && w.last.Fault != "" {
			w.fault = errors.New(w.last.Fault)
		}
		w.unread = w.last.Output
	}
	n := copy(p, w.unread)
	w.unread = w.unread[n:]
	return n, nil
}

func (w *worker) stop() {
	_ = w.stdin.Close()
	_ = w.process.Wait()
}

// explain stops a broken supervisor and says what became of it.
func (w *worker) explain() error {
	w.stop()
	if w.last.Fault != "" {
		return w.fault
	}
	if said := bytes.TrimSpace(w.stderr.Bytes()); len(said) > 0 {
		return errors.New(string(said))
	}
	return fmt.Errorf("the supervisor of a run ended early (%v): %w", w.process.ProcessState, w.fault)
}
