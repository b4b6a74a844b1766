package sandbox

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A tracee is a program under ptrace(2). Only the thread that attached may use it.
type tracee struct {
	pid       int
	registers unix.PtraceRegs // at the last stop
	owed      int32           // a signal that stopped it, and that it has yet to get
	disturbed bool            // it may not go on as it would have
}

// attach does not stop the program, and sends it no signal.
func attach(pid int) (*tracee, error) { return &tracee{pid: pid}, unix.PtraceSeize(pid) }

// detach fails only if the program is dead.
func (t *tracee) detach() {
	_, _, _ = unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_DETACH, uintptr(t.pid), 0, uintptr(t.owed), 0, 0)
}

// interrupt stops the program, and reports whether nothing else happened to it.
func (t *tracee) interrupt() bool {
	const interrupted = int32(unix.SIGTRAP) | unix.PTRACE_EVENT_STOP<<8
	_ = unix.PtraceInterrupt(t.pid) // if it is dead, the wait says so
	if !t.awaitStop(interrupted) {
		return false
	}
	// Most system calls begin again by themselves, but some fail, and a read or a write may have done only a part.
	returned := int64(t.registers.Rax)
	t.disturbed = t.inSystemCall() && (returned > 0 || returned == -int64(unix.EINTR))
	return !t.disturbed
}

func (t *tracee) inSystemCall() bool { return int64(t.registers.Orig_rax) >= 0 }

// step runs one instruction, and reports whether nothing else happened.
func (t *tracee) step() bool {
	if err := unix.PtraceSingleStep(t.pid); err != nil {
		return false
	}
	if !t.awaitStop(int32(unix.SIGTRAP)) {
		return false
	}
	const trapTrace = 2 // TRAP_TRACE; see sigaction(2)
	var cause unix.Siginfo
	err := t.request(unix.PTRACE_GETSIGINFO, 0, unsafe.Pointer(&cause))
	if err != nil || cause.Code != trapTrace {
		t.owed = int32(unix.SIGTRAP)
		t.disturbed = true
	}
	return !t.disturbed
}

// awaitStop reports whether the next stop has the status that is expected. It never reaps the program.
func (t *tracee) awaitStop(expected int32) bool {
	event, err := awaitChild(t.pid)
	if err != nil || event.code != childTrapped {
		return false
	}
	if event.status != expected {
		t.disturbed = true // the trap of a step may be pending still
		isSignal := event.status>>8 == 0
		if isSignal {
			t.owed = event.status
		}
		return false
	}
	return unix.PtraceGetRegs(t.pid, &t.registers) == nil
}

// extendedRegisters returns the x87, vector and mask registers, and all else that XSAVE saves.
func (t *tracee) extendedRegisters() ([]byte, error) {
	area := make([]byte, 32*KiB)
	filled := unix.Iovec{Base: &area[0], Len: uint64(len(area))}
	if err := t.request(unix.PTRACE_GETREGSET, unix.NT_X86_XSTATE, unsafe.Pointer(&filled)); err != nil {
		return nil, err
	}
	if filled.Len == uint64(len(area)) { // there may be more
		return nil, errNoProof
	}
	return area[:filled.Len], nil
}

// rseqArea returns where the kernel tells the program which core it is on. It is empty if there is no such place.
func (t *tracee) rseqArea() (span, error) {
	var config struct { // struct ptrace_rseq_configuration
		address int64
		size    uint32
		_       [3]uint32
	}
	err := t.request(unix.PTRACE_GET_RSEQ_CONFIGURATION, unsafe.Sizeof(config), unsafe.Pointer(&config))
	return span{start: config.address, end: config.address + int64(config.size)}, err
}

func (t *tracee) request(request, argument uintptr, answer unsafe.Pointer) error {
	_, _, errno := unix.Syscall6(unix.SYS_PTRACE, request, uintptr(t.pid), argument, uintptr(answer), 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}

// cpuTime is exact, where the stat file counts in ticks.
func (t *tracee) cpuTime() (time.Duration, error) {
	const cpuClockSched = 2
	clock := int32(^t.pid<<3 | cpuClockSched) // as clock_getcpuclockid(3) makes it
	var used unix.Timespec
	err := unix.ClockGettime(clock, &used)
	return time.Duration(used.Nano()), err
}
