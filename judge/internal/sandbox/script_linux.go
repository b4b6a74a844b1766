package sandbox

import (
	"errors"
	"syscall"
	"unsafe"
)

// Between fork and exec a child may run no Go code that allocates or grows its
// stack, so all that it must do is listed beforehand as plain system calls.
// Neither os/exec nor go-sandbox's runner can do this job, since neither can
// load a filter that names the child's own process number.

type step struct {
	trap     uintptr
	args     [4]uintptr
	optional bool
}

// A page is the memory that a supervisor shares with its launcher. It holds no Go pointer.
type page struct {
	steps   [40]step
	count   int
	ownPIDs [16]int // offsets in data at which the child writes its own number
	slots   int

	child      uintptr // the launcher's answer
	failedStep int     // -1 for the fork itself
	errno      syscall.Errno

	data [1 << 20]byte // what the steps point to
}

// A script is the system calls that turn a forked child into a confined program.
type script struct {
	*page
	names []string
	used  int
	err   error
}

func newScript(p *page) *script {
	p.count, p.slots, p.errno = 0, 0, 0
	return &script{page: p}
}

func (s *script) call(name string, trap uintptr, args ...uintptr) *step {
	next := &s.steps[s.count]
	*next = step{trap: trap}
	copy(next.args[:], args)
	s.names, s.count = append(s.names, name), s.count+1
	return next
}

// place copies values that hold no Go pointer into the page, and returns their address.
func place[T any](s *script, values ...T) uintptr {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0])))
	const alignment = 8
	at := (s.used + alignment - 1) &^ (alignment - 1)
	if at+len(bytes) >= len(s.data) {
		s.err = errors.New("the command is too long")
		return 0
	}
	s.used = at + copy(s.data[at:], bytes)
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
	s.ownPIDs[s.slots] = int(address - uintptr(unsafe.Pointer(&s.data[0])))
	s.slots++
}
