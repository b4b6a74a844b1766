package sandbox

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// A filter is a seccomp program. It is assembled here because some of its
// tests compare with the process's own number, known only after the fork.
// The first rule that names a call decides it.
type filter struct {
	code    []unix.SockFilter
	ownPIDs []int // the instructions that hold that number
}

// An action is a filter's answer to a call. None kills, so that system("pause") does no harm.
type action uint32

const (
	allow       action = unix.SECCOMP_RET_ALLOW
	pretend     action = unix.SECCOMP_RET_ERRNO // does nothing, and reports success
	refuse             = pretend | action(unix.EPERM)
	absent             = pretend | action(unix.ENOSYS)
	unsupported        = pretend | action(unix.EOPNOTSUPP)
	noTerminal         = pretend | action(unix.ENOTTY)
)

// Offsets in struct seccomp_data.
const (
	numberOffset    = 0
	archOffset      = 4
	argumentsOffset = 16
)

// ownPID stands for the process's own number among the values of a test.
const ownPID = 0xfffffff0

// A test asks whether the low half of an argument, masked, is one of some values.
type test struct {
	argument uint32
	mask     uint32
	values   []uint32
}

func is(argument uint32, values ...uint32) test { return masked(argument, 0xffffffff, values...) }

func has(argument, bits uint32) test { return masked(argument, bits, bits) }

func lacks(argument, bits uint32) test { return masked(argument, bits, 0) }

func masked(argument, mask uint32, values ...uint32) test {
	return test{argument: argument, mask: mask, values: values}
}

// A clause is the action for calls that pass a test.
type clause struct {
	test
	action action
}

func (t test) then(a action) clause { return clause{test: t, action: a} }

// newFilter returns a filter with the rules that addRules gives it, which allows all else.
func newFilter(addRules func(*filter)) *filter {
	f := &filter{}
	// Calls of another architecture have other numbers.
	f.add(load(archOffset), jump(unix.BPF_JEQ, auditArch, 1, 0), answer(absent))
	f.add(load(numberOffset))
	addRules(f)
	f.add(answer(allow))
	return f
}

func (f *filter) add(code ...unix.SockFilter) { f.code = append(f.code, code...) }

// from answers every call whose number is at least first.
func (f *filter) from(first uint32, a action) { f.add(jump(unix.BPF_JGE, first, 0, 1), answer(a)) }

func (f *filter) always(a action, calls ...uint32) {
	f.skipUnlessAny(calls, 1)
	f.add(answer(a))
}

// byArguments answers calls by the first clause whose test they pass.
func (f *filter) byArguments(calls []uint32, otherwise action, clauses ...clause) {
	length := 1
	for _, c := range clauses {
		length += len(c.values) + 3
	}
	f.skipUnlessAny(calls, length)
	for _, c := range clauses {
		f.add(load(argumentsOffset+8*c.argument), and(c.mask))
		for i, value := range c.values {
			if value == ownPID {
				f.ownPIDs = append(f.ownPIDs, len(f.code)+i)
			}
		}
		f.skipUnlessAny(c.values, 1)
		f.add(answer(c.action))
	}
	f.add(answer(otherwise))
}

// when is byArguments for one call.
func (f *filter) when(call uint32, otherwise action, clauses ...clause) {
	f.byArguments([]uint32{call}, otherwise, clauses...)
}

// onlyWithKey refuses a call unless the whole of one of its arguments is the key.
func (f *filter) onlyWithKey(call, argument uint32, key uint64) {
	low := argumentsOffset + 8*argument
	f.skipUnlessAny([]uint32{call}, 6)
	f.add(load(low), jump(unix.BPF_JEQ, uint32(key), 0, 3))
	f.add(load(low+4), jump(unix.BPF_JEQ, uint32(key>>32), 0, 1))
	f.add(answer(allow), answer(refuse))
}

// skipUnlessAny jumps over the instructions that follow, unless what was loaded is one of the values.
func (f *filter) skipUnlessAny(values []uint32, instructions int) {
	last := len(values) - 1
	for i, value := range values[:last] {
		f.add(jump(unix.BPF_JEQ, value, last-i, 0))
	}
	f.add(jump(unix.BPF_JEQ, values[last], 0, instructions))
}

// load has a script put its process under the filter.
func (f *filter) load(s *script) {
	code := place(s, f.code...)
	for _, i := range f.ownPIDs {
		s.fillWithOwnPID(code + uintptr(i)*unix.SizeofSockFilter + unsafe.Offsetof(f.code[i].K))
	}
	program := place(s, uintptr(len(f.code)), code) // struct sock_fprog
	s.call("load the system-call filter",
		unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, program)
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func and(mask uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: mask}
}

func jump(comparison uint16, value uint32, ifTrue, ifFalse int) unix.SockFilter {
	code := unix.BPF_JMP | comparison | unix.BPF_K
	return unix.SockFilter{Code: code, K: value, Jt: uint8(ifTrue), Jf: uint8(ifFalse)}
}

func answer(a action) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: uint32(a)}
}
