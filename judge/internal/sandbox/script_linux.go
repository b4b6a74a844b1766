package sandbox

import (
	"fmt"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Between fork and exec a child may run no Go code that allocates or grows its
// stack, so all that it must do is listed beforehand as plain system calls.
// Neither os/exec nor go-sandbox's runner can do this job, since neither can
// load a filter that names the child's own process number.

// A step is one system call.
type step struct {
	trap     uintptr
	args     [4]uintptr
	optional bool          // the script goes on if it fails
	errno    syscall.Errno // how it failed
}

// A page is the memory that a supervisor shares with its launcher. It holds no Go pointer.
type page struct {
	steps       [40]step
	stepCount   int
	ownPIDs     [16]int // offsets in data at which the child writes its own number
	ownPIDCount int

	// The launcher's answer.
	child     uintptr
	forkErrno syscall.Errno

	data [1 << 20]byte // what the steps point to
}

// runSteps stops at the first step that fails and is not optional.
//
//go:nosplit
//go:norace
//go:nocheckptr
func (p *page) runSteps() {
	for i := range p.steps[:p.stepCount] {
		next := &p.steps[i]
		_, _, next.errno = syscall.RawSyscall6(next.trap, next.args[0], next.args[1], next.args[2], next.args[3], 0, 0)
		if next.errno != 0 && !next.optional {
			return
		}
	}
}

// A script writes steps into a page.
type script struct {
	*page
	names   []string
	used    int
	tooLong bool // the data did not fit, so it must not be run
}

func newScript(p *page) *script {
	p.stepCount = 0
	p.ownPIDCount = 0
	return &script{page: p}
}

func (s *script) call(name string, trap uintptr, args ...uintptr) *step {
	next := &s.steps[s.stepCount]
	*next = step{trap: trap}
	copy(next.args[:], args)
	s.names = append(s.names, name)
	s.stepCount++
	return next
}

// try is call for a step that may fail.
func (s *script) try(name string, trap uintptr, args ...uintptr) *step {
	next := s.call(name, trap, args...)
	next.optional = true
	return next
}

// failure returns the error that stopped the script.
func (s *script) failure() error {
	for i, step := range s.steps[:s.stepCount] {
		if step.errno != 0 && !step.optional {
			return fmt.Errorf("%s: %w", s.names[i], step.errno)
		}
	}
	return nil
}

// limit sets a resource's soft and hard limit, as far as the inherited hard one allows.
func (s *script) limit(resource int, value uint64) {
	value = min(value, hardLimit(resource))
	s.call("set a limit", unix.SYS_PRLIMIT64, 0, uintptr(resource), place(s, unix.Rlimit{Cur: value, Max: value}))
}

// place copies values that hold no Go pointer into the page, and returns their address.
func place[T any](s *script, values ...T) uintptr {
	const alignment = 8
	size := len(values) * int(unsafe.Sizeof(values[0]))
	at := (s.used + alignment - 1) &^ (alignment - 1)
	if at+size >= len(s.data) {
		s.tooLong = true
		return 0
	}
	copy(s.data[at:], unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), size))
	s.used = at + size
	return uintptr(unsafe.Pointer(&s.data[at]))
}

func (s *script) text(text string) uintptr { return place(s, append([]byte(text), 0)...) }

func (s *script) list(texts []string) uintptr {
	addresses := make([]uintptr, len(texts)+1)
	for i, text := range texts {
		addresses[i] = s.text(text)
	}
	return place(s, addresses...)
}

// fillWithOwnPID has the child write its number into the 32 bits at an address in the page.
func (s *script) fillWithOwnPID(address uintptr) {
	s.ownPIDs[s.ownPIDCount] = int(address - uintptr(unsafe.Pointer(&s.data[0])))
	s.ownPIDCount++
}
