package sandbox

import (
	"encoding/binary"
	"slices"

	"golang.org/x/sys/unix"
)

const (
	maxInstruction = 15 // bytes
	widestOperand  = 64
)

// A modRM is the byte that names an instruction's operands.
type modRM byte

func (m modRM) mod() byte        { return byte(m) >> 6 }
func (m modRM) reg() byte        { return byte(m) >> 3 & 7 }
func (m modRM) rm() byte         { return byte(m) & 7 }
func (m modRM) isRegister() bool { return m.mod() == 3 }

// An instruction is read only as far as its operand in memory. The processor finds where it ends.
type instruction struct {
	rest []byte // not read yet

	opcodeMap, opcode   byte
	highBase, highIndex byte // the fourth bit of each register's number
	threadLocal         bool // it has the prefix FS
	evex                bool
}

// reachOf returns spans that hold all the memory which an instruction can read or write, its own bytes too.
// It is known only if what the instruction does follows from that memory and the registers.
func reachOf(code [maxInstruction]byte, r *unix.PtraceRegs) (reached []span, known bool) {
	var padded [2 * maxInstruction]byte // so that no run of prefixes leads past the end
	copy(padded[:], code[:])
	in := instruction{rest: padded[:]}
	in.readPrefixes()
	if !in.readOpcode() {
		return nil, false
	}
	reached, known = in.operands(r)
	if in.threadLocal {
		base := int64(r.Fs_base)
		for _, s := range reached {
			reached = append(reached, span{start: base + s.start, end: base + s.end})
		}
	}
	const pushed = 8
	return append(reached, operandAt(r.Rip), operandAt(r.Rsp-pushed)), known
}

func operandAt(address uint64) span {
	return span{start: int64(address), end: int64(address) + widestOperand}
}

func (in *instruction) next() byte {
	b := in.rest[0]
	in.rest = in.rest[1:]
	return b
}

// readPrefixes stops at GS and at the address size, which then count as unknown opcodes.
func (in *instruction) readPrefixes() {
	const fs = 0x64
	prefixes := []byte{0x26, 0x2e, 0x36, 0x3e, fs, 0x66, 0xf0, 0xf2, 0xf3}
	for slices.Contains(prefixes, in.rest[0]) {
		prefix := in.next()
		in.threadLocal = in.threadLocal || prefix == fs
	}
}

// readOpcode reports whether the opcode is in an encoding that is known here.
func (in *instruction) readOpcode() bool {
	const (
		shortVEX = 0xc5
		longVEX  = 0xc4
		evex     = 0x62
	)
	switch in.rest[0] {
	case shortVEX:
		in.opcodeMap = map0F
		in.rest = in.rest[2:]
	case longVEX:
		in.extend(^in.rest[1] >> 5)
		in.opcodeMap = in.rest[1] & 0x1f
		in.rest = in.rest[3:]
	case evex:
		hasFifthBits := in.rest[1]&8 != 0 || in.rest[2]&4 == 0 // for the registers of APX
		if hasFifthBits {
			return false
		}
		in.evex = true
		in.extend(^in.rest[1] >> 5)
		in.opcodeMap = in.rest[1] & 7
		in.rest = in.rest[4:]
	default:
		in.readLegacyOpcode()
		return true
	}
	in.opcode = in.next()
	return in.opcodeMap != oneByteMap
}

func (in *instruction) readLegacyOpcode() {
	isREX := in.rest[0]>>4 == 4
	if isREX {
		in.extend(in.next())
	}
	in.opcode = in.next()
	if in.opcode != 0x0f {
		return
	}
	in.opcodeMap = map0F
	switch in.rest[0] {
	case 0x38:
		in.opcodeMap = map0F38
		in.next()
	case 0x3a:
		in.opcodeMap = map0F3A
		in.next()
	}
	in.opcode = in.next()
}

// extend takes the bits X and B, placed as in REX.
func (in *instruction) extend(bits byte) {
	in.highBase = bits & 1 << 3
	in.highIndex = bits & 2 << 2
}

func (in *instruction) operands(r *unix.PtraceRegs) (reached []span, known bool) {
	m := modRM(in.next())
	switch formOf(in.opcodeMap, in.opcode) {
	case noMemory:
		return nil, true
	case pointers: // a repeated instruction takes a step for each item
		return []span{operandAt(r.Rsi), operandAt(r.Rdi), operandAt(r.Rbp)}, true
	case registerOnly:
		return nil, m.isRegister()
	case group:
		return in.operand(m, r), isKnownInGroup(in.opcode, m)
	case oneOperand:
		return in.operand(m, r), true
	}
	return nil, false
}

// operand returns the memory that a ModRM byte names, if any.
func (in *instruction) operand(m modRM, r *unix.PtraceRegs) []span {
	if m.isRegister() {
		return nil
	}
	const (
		hasSIB  = 4
		noIndex = 4
		noBase  = 5
	)
	numbered := [16]uint64{
		r.Rax, r.Rcx, r.Rdx, r.Rbx, r.Rsp, r.Rbp, r.Rsi, r.Rdi, r.R8, r.R9, r.R10, r.R11, r.R12, r.R13, r.R14, r.R15,
	}
	var address uint64
	base := m.rm()
	if m.rm() == hasSIB {
		sib := modRM(in.next()) // its fields lie in the same places
		base = sib.rm()
		index := sib.reg() | in.highIndex
		if index != noIndex {
			address = numbered[index] << sib.mod()
		}
	}
	switch {
	case m.mod() != 0 || base != noBase:
		return []span{in.displace(address+numbered[base|in.highBase], m.mod())}
	case m.rm() == hasSIB:
		return []span{in.displace(address, fourBytes)}
	}
	// It counts from the end of the instruction.
	reached := in.displace(r.Rip, fourBytes)
	reached.end += maxInstruction
	return []span{reached}
}

// The sizes of a displacement, as a ModRM byte gives them.
const (
	oneByte   = 1
	fourBytes = 2
)

func (in *instruction) displace(address uint64, size byte) span {
	var offset int64
	switch size {
	case oneByte:
		offset = int64(int8(in.next()))
	case fourBytes:
		offset = int64(int32(binary.LittleEndian.Uint32(in.rest)))
	}
	scaled := offset
	if in.evex && size == oneByte { // it counts in operands, of any width
		scaled *= widestOperand
	}
	return span{start: int64(address) + min(offset, scaled), end: int64(address) + max(offset, scaled) + widestOperand}
}
