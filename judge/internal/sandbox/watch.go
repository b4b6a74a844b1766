package sandbox

import (
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A sample is one look at a running program and everything that it started.
type sample struct {
	cpu      time.Duration
	memory   Bytes
	tasks    int
	runnable bool
}

// A run is one program while its supervisor watches it.
type run struct {
	limits  Limits
	folder  string
	tick    time.Duration
	process *process
	exited  chan struct{}

	printed   atomic.Int64
	flooded   chan struct{} // closed when the output passes its limit
	relaying  atomic.Bool   // the judge is not taking output just now
	last      sample
	peak      Bytes
	idle, age time.Duration
}

// watch runs one step to its end. It returns the output that has not been sent yet.
func (s *supervisor) watch(command *Command, args []string, input *os.File, folder string) (*Result, []byte, error) {
	stdin, err := openInput(input)
	if err != nil {
		return nil, nil, err
	}
	stdout, programOut, err := newPipe()
	if err != nil {
		return nil, nil, err
	}
	defer stdout.Close()
	stderr, programErr, err := newPipe()
	if err != nil {
		return nil, nil, err
	}
	defer stderr.Close()

	r := &run{limits: command.Limits, folder: folder, exited: make(chan struct{}), flooded: make(chan struct{})}
	if r.tick = pollInterval; command.Processes { // a compiler's limits are loose, so it needs less watching
		r.tick = max(r.tick, 40*time.Millisecond)
	}
	began := time.Now()
	r.process, err = s.jail.start(command, args, [3]*os.File{stdin, programOut, programErr})
	if err = errors.Join(err, stdin.Close(), programOut.Close(), programErr.Close()); err != nil {
		return nil, nil, err
	}
	var drained sync.WaitGroup
	var rest []byte
	var said excerpt
	drained.Go(func() { rest = s.relayOutput(r, stdout) })
	drained.Go(func() { r.drain(stderr, make([]byte, 4<<10), said.add) })
	go func() {
		r.process.awaitExit()
		close(r.exited)
	}()

	broke := r.supervise(s.requests)
	r.process.kill()
	<-r.exited
	wall := time.Since(began)
	result, err := r.process.finish()
	if err != nil {
		return nil, nil, err
	}
	r.awaitDrains(&drained, stdout, stderr)
	result.Wall, result.Stderr, result.Memory = wall, said.bytes(), max(result.Memory, r.peak)
	result.CPU = max(result.CPU, r.last.cpu)
	result.Broke = r.brokenAtExit(result, broke)
	return result, rest, nil
}

// awaitDrains gives up on pipes that an escaped process holds open, where the system lets one escape.
func (r *run) awaitDrains(drained *sync.WaitGroup, stdout, stderr *os.File) {
	giveUp := time.AfterFunc(5*time.Second, func() {
		if !r.relaying.Load() {
			_, _ = stdout.Close(), stderr.Close()
		}
	})
	drained.Wait()
	giveUp.Stop()
}

// supervise returns when the program has ended or must be ended.
func (r *run) supervise(requests <-chan request) Limit {
	ticker := time.NewTicker(r.tick)
	defer ticker.Stop()
	for {
		select {
		case <-r.exited:
			return ""
		case <-requests: // a cancellation, or the judge is gone
			return WallLimit
		case <-r.flooded:
			return OutputLimit
		case <-ticker.C:
			if broke := r.poll(); broke != "" {
				return broke
			}
		}
	}
}

// poll counts time in ticks, not by the clock, so a suspended or starved machine costs the program nothing.
func (r *run) poll() Limit {
	now := r.process.sample()
	if !r.relaying.Load() {
		r.age += r.tick
		if now.cpu <= r.last.cpu && !now.runnable {
			r.idle += r.tick
		}
	}
	now.cpu = max(now.cpu, r.last.cpu)
	r.last, r.peak = now, max(r.peak, now.memory)
	switch {
	case now.memory > r.limits.Memory && r.process.stackSize() > now.memory/2:
		return StackLimit
	case now.memory > r.limits.Memory:
		return MemoryLimit
	case now.cpu > r.limits.CPU:
		return CPULimit
	case now.tasks > MaxTasks:
		return TaskLimit
	case r.idle > r.limits.Idle:
		return IdleLimit
	case r.age > 50*(r.limits.CPU+r.limits.Idle):
		return WallLimit
	case r.age/r.tick%4 == 1 && overfull(r.folder, r.limits.Disk):
		return DiskLimit
	}
	return ""
}

// brokenAtExit adds what happened after the last poll to what that poll found.
func (r *run) brokenAtExit(result *Result, polled Limit) Limit {
	overflowed := result.Signal == "SIGSEGV" && result.Memory >= r.limits.Stack && r.limits.Stack >= r.limits.Memory
	switch {
	case polled == MemoryLimit && overflowed: // it died during the poll, before its stack was measured
		return StackLimit
	case polled != "":
		return polled
	case Bytes(r.printed.Load()) > r.limits.Output:
		return OutputLimit
	case overflowed:
		return StackLimit
	case result.Memory > r.limits.Memory:
		return MemoryLimit
	case result.CPU > r.limits.CPU, result.Signal == "SIGXCPU":
		return CPULimit
	case result.Signal == "SIGXFSZ":
		return DiskLimit
	}
	return result.Broke
}

func (s *supervisor) relayOutput(r *run, stdout io.Reader) []byte {
	pending, buffer := s.relay[:0:chunkSize], s.relay[chunkSize:2*chunkSize]
	r.drain(stdout, buffer, func(data []byte) {
		before := Bytes(r.printed.Add(int64(len(data)))) - Bytes(len(data))
		if before+Bytes(len(data)) > r.limits.Output {
			if before <= r.limits.Output {
				close(r.flooded)
			}
			return
		}
		if len(pending)+len(data) > cap(pending) {
			r.relaying.Store(true)
			_ = s.replies.Encode(reply{Output: pending}) // if the judge is gone, so are its requests
			r.relaying.Store(false)
			pending = pending[:0]
		}
		pending = append(pending, data...)
	})
	return pending
}

// drain reads a pipe to its end. It naps after a small read: a program that
// flushes every line would otherwise pay for waking this process each time.
func (r *run) drain(pipe io.Reader, buffer []byte, take func([]byte)) {
	for {
		n, err := pipe.Read(buffer)
		if take(buffer[:n]); err != nil {
			return
		}
		if n < 2<<10 {
			select {
			case <-r.exited:
			case <-time.After(time.Millisecond):
			}
		}
	}
}

// An excerpt keeps the beginning and the end of a stream.
type excerpt struct {
	head, tail []byte
	cut        bool
}

func (e *excerpt) add(data []byte) {
	const headSize, tailSize = 24 << 10, 8 << 10
	n := min(len(data), headSize-len(e.head))
	e.head, e.tail = append(e.head, data[:n]...), append(e.tail, data[n:]...)
	if extra := len(e.tail) - tailSize; extra > 0 {
		e.tail, e.cut = e.tail[:copy(e.tail, e.tail[extra:])], true
	}
}

func (e *excerpt) bytes() []byte {
	if e.cut {
		return slices.Concat(e.head, []byte("\n[…]\n"), e.tail)
	}
	return append(e.head, e.tail...)
}
