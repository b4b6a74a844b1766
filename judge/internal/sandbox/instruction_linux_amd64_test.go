package sandbox

import (
	"encoding/hex"
	"slices"
	"testing"

	"golang.org/x/sys/unix"
)

func codeOf(t *testing.T, digits string) (code [maxInstruction]byte) {
	t.Helper()
	_, err := hex.Decode(code[:], []byte(digits))
	must(t, err)
	return code
}

func TestEachOpcodeMapIsWhole(t *testing.T) {
	for _, rows := range opcodeForms {
		for _, row := range rows {
			if len(row) != 16 {
				t.Errorf("the row %q", row)
			}
		}
	}
}

func TestNoInstructionThatLooksOutsideIsKnown(t *testing.T) {
	for name, digits := range map[string]string{
		"syscall": "0f05", "syscall with prefixes": "662e480f05", "sysenter": "0f34", "int": "cd80", "int3": "cc",
		"rdtsc": "0f31", "rdtscp": "0f01f9", "rdpmc": "0f33", "rdpid": "f30fc7f8", "rdpru": "0f01fd",
		"rdrand": "480fc7f0", "rdseed": "0fc7f8", "cpuid": "0fa2", "lsl": "0f03c0", "sgdt": "0f0100",
		"xbegin": "c7f800000000", "tpause": "660faef0", "umwait": "f20faef0", "xgetbv": "0f01d0",
		"xsave": "0fae20", "fnstenv": "d930", "in": "ec", "pushf": "9c", "popf": "9d", "iret": "48cf",
		"mov to ss": "8ed0", "far jump": "ff28", "xlat": "d7", "bt in memory": "480fa318", "gather": "c4e26d90040b",
		"gs": "658b00", "short address": "678b00", "two REX": "48480f31", "REX2": "d58031", "EVEX map 4": "62f47c080100",
	} {
		_, known := reachOf(codeOf(t, digits), &unix.PtraceRegs{})
		if known {
			t.Errorf("%s is known", name)
		}
	}
}

func TestAnOperandIsWithinTheReach(t *testing.T) {
	r := &unix.PtraceRegs{
		Rax: 0x1000, Rbx: 0x20000, Rsp: 0x300000, Rbp: 0x400000, Rsi: 0x500000, Rdi: 0x600000,
		R12: 0x7000000, R13: 0x8000000, Rip: 0x90000000, Fs_base: 0xa00000000,
	}
	for name, c := range map[string]struct {
		digits string
		at     int64
	}{
		"mov (%rbx)":                  {"8b03", 0x20000},
		"mov -128(%rbp)":              {"8b4580", 0x400000 - 128},
		"mov 0x1000(%r13)":            {"418b8500100000", 0x8001000},
		"mov (%rbx,%rax,8)":           {"8b04c3", 0x28000},
		"mov (%rbx,%r12,2)":           {"428b0463", 0xe020000},
		"mov (%r12)":                  {"418b0424", 0x7000000},
		"mov 0x1000(,%rax,4)":         {"8b048500100000", 0x5000},
		"movl $1, 0x1000(%rip)":       {"c7050010000001000000", 0x9000100a},
		"mov %fs:-0x1000":             {"648b042500f0ffff", 0xa00000000 - 0x1000},
		"movsb, from":                 {"f3a4", 0x500000},
		"movsb, to":                   {"f3a4", 0x600000},
		"push":                        {"50", 0x300000 - 8},
		"leave":                       {"c9", 0x400000},
		"pshufb (%rbx)":               {"660f380003", 0x20000},
		"vmovdqu (%rsi)":              {"c5fe6f06", 0x500000},
		"vmovdqu (%r13,%r12)":         {"c4817e6f442500", 0xf000000},
		"vmovdqu64 0x1000(%r13), end": {"62d1fe486f4540", 0x8001000 + 63},
	} {
		reached, known := reachOf(codeOf(t, c.digits), r)
		if !known || !slices.ContainsFunc(reached, span{start: c.at, end: c.at + 1}.overlaps) {
			t.Errorf("%s: known: %v, reaches %x", name, known, reached)
		}
	}
}
