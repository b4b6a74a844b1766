package sandbox

import (
	"errors"
	"os"
	"time"
)

// A run is one step while its supervisor watches it.
type run struct {
	meter
	process *process
	exited  chan struct{}
	output  output
	lookout *lookout

	command  *Command
	jail     *jail
	folder   string
	compiler bool
	polls    int
}

// watch runs one step to its end.
func (s *supervisor) watch(command *Command, args []string, in *input, folder string) (*Result, error) {
	stdin, err := in.open()
	if err != nil {
		return nil, err
	}
	stdout, programOut, err := newPipe()
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	stderr, programErr, err := newPipe()
	if err != nil {
		return nil, err
	}
	defer stderr.Close()

	streams := [3]*os.File{stdin, programOut, programErr}
	if command.OneStream {
		streams = [3]*os.File{stdin, programOut, programOut}
	}

	began := time.Now()
	process, err := s.jail.start(command, args, streams)
	closeErr := errors.Join(stdin.Close(), programOut.Close(), programErr.Close())
	if err != nil {
		return nil, command.blameForStart(args[0], err)
	}
	r := s.newRun(command, process, folder)
	r.output.follow(stdout, stderr)
	polled := r.supervise(s.requests)
	wall := time.Since(began)
	result, err := process.finish()
	if err := errors.Join(err, closeErr); err != nil {
		return nil, err
	}
	r.output.await(stdout, stderr)

	s.wrote = s.wrote || s.jail.touched()
	result.Wall = wall
	result.Stderr = r.output.stderr.bytes()
	result.Memory = max(result.Memory, r.peak)
	result.CPU = max(result.CPU-r.lookout.cost, r.cpu)
	result.Disturbed = r.lookout.disturbed
	result.Broke = brokenAtExit(r.limits, result, polled, r.output.printed)
	// This comes before any other limit, so that a disk which the program filled is not taken for a fault.
	if s.wrote && overfull(folder, r.limits.Disk) {
		result.Broke = DiskLimit
	}
	if command.answerTooBig(folder) {
		result.Broke = AnswerLimit
	}
	return result, nil
}

func (s *supervisor) newRun(command *Command, process *process, folder string) *run {
	tick := pollInterval
	if command.Processes { // a compiler's limits are loose, so it needs less watching
		tick = max(tick, 40*time.Millisecond)
	}
	exited := make(chan struct{})
	return &run{
		meter:    meter{limits: command.Limits, tick: tick},
		process:  process,
		exited:   exited,
		output:   output{relay: s.relay, limit: command.Limits.Output, exited: exited, flooded: make(chan struct{})},
		lookout:  newLookout(command, process),
		command:  command,
		jail:     s.jail,
		folder:   folder,
		compiler: command.Processes,
	}
}

// supervise returns when the program has ended, with the limit for which it was killed.
func (r *run) supervise(requests <-chan request) Limit {
	go func() {
		r.process.awaitExit()
		close(r.exited)
	}()
	broke := r.awaitEnd(requests)
	r.process.kill()
	<-r.exited
	r.lookout.looks.Wait()
	return broke
}

// awaitEnd returns when the program has ended or must be ended.
func (r *run) awaitEnd(requests <-chan request) Limit {
	ticker := time.NewTicker(r.tick)
	defer ticker.Stop()
	for {
		select {
		case <-r.exited:
			return ""
		case <-requests: // a cancellation, or the judge is gone
			return WallLimit
		case <-r.output.flooded:
			return OutputLimit
		case <-ticker.C:
			broke := r.poll()
			if broke != "" {
				return broke
			}
		}
	}
}

func (r *run) poll() Limit {
	isFree := r.lookout.holding.TryLock()
	if !isFree { // no time passes for a program that is held still
		return ""
	}
	defer r.lookout.holding.Unlock()
	r.polls++
	now := r.process.sample()
	now.cpu -= r.lookout.cost
	hasPrinted := r.output.hasGrown.Swap(false)
	if hasPrinted && IsUnderWine() { // it seems to sleep while Wine's server carries its output
		now.runnable = true
	}
	broke := r.record(now, r.output.relay.blocked.Load())
	switch {
	case broke == MemoryLimit && r.process.stackSize() > now.memory/2:
		return StackLimit
	case broke == WallLimit && r.heldItselfUp():
		return IdleLimit
	case broke == "" && r.command.answerTooBig(r.folder):
		return AnswerLimit
	case broke == "" && r.polls%4 == 1 && r.folderOverfull():
		return DiskLimit
	case broke == "" && r.lookout.endless:
		return Endless
	case broke == "":
		r.lookout.consider(now)
	}
	return broke
}

// heldItselfUp reports whether a program that seemed to wait for the machine has only itself to blame.
func (r *run) heldItselfUp() bool {
	if r.compiler {
		return false
	}
	if r.onDisk > r.age/4 {
		// Writing again and again keeps any disk busy. Where it is given files, its folder does not show that.
		hasFiles := r.command.InputFile != "" || r.command.AnswerFile != ""
		return !hasFiles && r.jail.touched()
	}
	return r.process.dozed(r.age)
}

func (r *run) folderOverfull() bool {
	if !r.jail.touched() {
		return false
	}
	if r.compiler { // a linker maps files that it has deleted
		return overfull(r.folder, r.limits.Disk)
	}
	deleted := r.process.deletedBytes(r.folder, r.limits.Disk)
	return overfull(r.folder, r.limits.Disk-deleted)
}
