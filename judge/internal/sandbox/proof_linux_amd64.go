package sandbox

import (
	"bytes"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A program is endless if it comes back to the very same state, and took nothing from outside on the way:
// it must then go the same way again. Three things could reach it from outside, and each is ruled out.
//
//   - Another thread, another process or a signal handler: see isAlone and seekProof.
//   - An instruction that asks the kernel or the processor: only those in the opcode tables are stepped over.
//   - Memory that others write, such as the kernel's clock: no instruction may come near it.
//
// A signal without a handler can still kill the program, but cannot lead it out of its loop.

// These bound the work of one look, beside its steps.
const (
	maxComparisons = 8
	maxLookTime    = 500 * time.Millisecond // on a busy machine, each step waits for a core
)

// ioCounts changes whenever the program reads or writes.
func (p *process) ioCounts() string { return string(procFolderOf(p.pid).read("io")) }

// seekProof stops the program, calls hold, and runs it for at most so many single steps. Then it lets it go on.
func (p *process) seekProof(steps int, hold func()) finding {
	if !p.isAlone() {
		return finding{}
	}
	// The kernel takes requests only from the thread that attached.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	t, err := attach(p.pid)
	if err != nil {
		return finding{}
	}
	defer t.detach()
	stopped := t.interrupt()
	hold()
	before, err := t.cpuTime()
	if !stopped || err != nil {
		return finding{disturbed: t.disturbed}
	}
	// Only now that it stands still are the answers sure to last.
	alone := p.isAlone() && (!p.mayFork || len(p.others()) == 0)
	endless := alone && comesRound(t, steps)
	after, err := t.cpuTime()
	if err != nil {
		return finding{disturbed: true}
	}
	return finding{endless: endless, disturbed: t.disturbed, cost: after - before}
}

// isAlone reports whether the program has one thread and no handler, and is fit to be stepped.
func (p *process) isAlone() bool {
	status := procFolderOf(p.pid).status()
	// Each step raises SIGTRAP, which the kernel would unblock, or stop ignoring, for good.
	const trap = 1 << (unix.SIGTRAP - 1)
	const all = ^uint64(0)
	// The pointer of a shadow stack is in none of the registers that are compared.
	hasShadowStack := bytes.Contains(fieldOf(status, "x86_Thread_features"), []byte("shstk"))
	return string(fieldOf(status, "Threads")) == "1" &&
		!hasShadowStack &&
		hasNone(status, "SigCgt", all) &&
		hasNone(status, "SigBlk", trap) &&
		hasNone(status, "SigIgn", trap)
}

func hasNone(status []byte, set string, signals uint64) bool {
	members, err := strconv.ParseUint(string(fieldOf(status, set)), 16, 64)
	return err == nil && members&signals == 0
}

// comesRound reports whether a stopped program comes back to one state within so many steps.
func comesRound(t *tracee, steps int) bool {
	space, err := openAddressSpace(t)
	if err != nil {
		return false
	}
	defer space.close()
	// The state is taken after a step, since the flags show what kind of stop it is.
	if !stepInside(t, space) {
		return false
	}
	registers := t.registers
	rest, err := restOfState(t, space)
	if err != nil {
		return false
	}
	deadline := time.Now().Add(maxLookTime)
	comparisons := 0
	for range steps {
		if comparisons == maxComparisons || time.Now().After(deadline) || !stepInside(t, space) {
			return false
		}
		if t.registers != registers {
			continue
		}
		comparisons++
		now, err := restOfState(t, space)
		if err == nil && bytes.Equal(now, rest) {
			return true
		}
	}
	return false
}

// stepInside runs the next instruction, unless it might bring in anything from outside.
func stepInside(t *tracee, space *addressSpace) bool {
	const longMode = 0x33 // in another code segment, the same bytes are other instructions
	if t.registers.Cs != longMode || t.inSystemCall() {
		return false
	}
	code, err := space.codeAt(t.registers.Rip)
	if err != nil {
		return false
	}
	reached, known := reachOf(code, &t.registers)
	if !known || space.anyIsOutside(reached) {
		return false
	}
	return t.step()
}

// restOfState returns all that the program can change, beside its general registers.
func restOfState(t *tracee, space *addressSpace) ([]byte, error) {
	state, err := t.extendedRegisters()
	if err != nil {
		return nil, err
	}
	return space.appendWritable(state)
}
