package sandbox

// A form says which memory an opcode can reach, beside the top of the stack. An opcode has one only if
// all that it does follows from the registers and from that memory, under any prefix, VEX and EVEX too.
type form byte

const (
	unknown      form = '-' // it can bring something in from outside, or is too rare to be worth knowing
	noMemory     form = '.'
	oneOperand   form = 'm' // what its ModRM byte names
	registerOnly form = 'r' // with an operand in memory, it can reach far past that
	group        form = 'g' // its ModRM byte picks the instruction; see isKnownInGroup
	pointers     form = 'p' // what RSI, RDI or RBP points at
)

// The opcode maps, by the numbers that VEX gives them.
const (
	oneByteMap = iota
	map0F
	map0F38
	map0F3A
)

// opcodeForms is laid out as the opcode maps in Intel's manual, volume 2, appendix A.
var opcodeForms = [...][16]string{
	oneByteMap: {
		"mmmm..--mmmm..--", // 00 add, or
		"mmmm..--mmmm..--", // 10 adc, sbb
		"mmmm..--mmmm..--", // 20 and, sub
		"mmmm..--mmmm..--", // 30 xor, cmp
		"----------------", // 40 a prefix after REX
		"................", // 50 push, pop
		"---m----.m.m----", // 60 movsxd, push, imul
		"................", // 70 jcc
		"mm-mmmmmmmmm-.--", // 80 arithmetic, test, xchg, mov, lea
		"..........-.--..", // 90 nop, xchg, cdq; not pushf, which would show the stepping
		"----pppp..pppppp", // A0 strings, test
		"................", // B0 mov
		"mm..--gg-p------", // C0 shifts, ret, mov, leave; not int
		"mmmm----mgmmmgmm", // D0 shifts, x87
		"....----..-.----", // E0 loop, call, jmp
		"-----.mm..--..mg", // F0 mul, div, flags, inc, call, jmp
	},
	map0F: {
		"----------------", // 00 not syscall, lsl, rdtscp or xgetbv
		"mmmmmmmmm-----..", // 10 moves, prefetch, endbr64, nop
		"--------mmmmmmmm", // 20 moves, conversions
		"----------------", // 30 not rdtsc, rdpmc or sysenter
		"mmmmmmmmmmmmmmmm", // 40 cmov
		"mmmmmmmmmmmmmmmm", // 50 vectors
		"mmmmmmmmmmmmmmmm", // 60 vectors
		"mmmmmmm.----mmmm", // 70 vectors, vzeroupper
		"................", // 80 jcc
		"mmmmmmmmmmmmmmmm", // 90 setcc, masks
		"---rmm-----rmm-m", // A0 bt, shld, imul; not cpuid, tpause or umwait
		"mm-r--mmm-mrmmmm", // B0 cmpxchg, movzx, popcnt, bt, bsf, movsx
		"mmmmmmm-........", // C0 xadd, vectors, bswap; not rdrand, rdseed or rdpid
		"mmmmmmmmmmmmmmmm", // D0 vectors
		"mmmmmmmmmmmmmmmm", // E0 vectors
		"mmmmmmm-mmmmmmm-", // F0 vectors
	},
	map0F38: {
		"mmmmmmmmmmmm----", // 00 pshufb
		"-------mmmmmmmm-", // 10 ptest, broadcasts, pabs
		"mmmmmmmmmmmm----", // 20 pmovsx, vptestm
		"mmmmmmmmmmmmmmmm", // 30 pmovzx, pmin, pmax
		"m---------------", // 40 pmulld
		"--------mm------", // 50 broadcasts
		"----------------", // 60
		"--------mmmmm---", // 70 broadcasts
		"----------------", // 80
		"--------mmmmmmmm", // 90 fma; not gathers
		"--------mmmmmmmm", // A0 fma; not scatters
		"--------mmmmmmmm", // B0 fma
		"----------------", // C0
		"----------------", // D0
		"----------------", // E0
		"mmmm-mmm--------", // F0 movbe, bzhi, shlx
	},
	map0F3A: {
		"--------mmmmmmmm", // 00 round, blend, palignr
		"----mmmmmm----mm", // 10 pextr, vpcmp
		"mmm--m----------", // 20 pinsr, vpternlog
		"--------mm----mm", // 30 vinsert, vpcmp
		"----------------", // 40
		"----------------", // 50
		"mmmm------------", // 60 pcmpistri
		"----------------", // 70
		"----------------", // 80
		"----------------", // 90
		"----------------", // A0
		"----------------", // B0
		"----------------", // C0
		"----------------", // D0
		"----------------", // E0
		"m---------------", // F0 rorx
	},
}

func formOf(opcodeMap, opcode byte) form {
	if int(opcodeMap) >= len(opcodeForms) {
		return unknown
	}
	return form(opcodeForms[opcodeMap][opcode>>4][opcode&15])
}

func isKnownInGroup(opcode byte, m modRM) bool {
	switch opcode {
	case 0xc6, 0xc7: // mov; not xbegin or xabort
		return m.reg() == 0
	case 0xd9, 0xdd: // not the x87 environment, which a switch of tasks can change
		return m.isRegister() || m.reg() != 4 && m.reg() != 6
	case 0xff: // not a far call or jump
		return m.reg() != 3 && m.reg() != 5 && m.reg() != 7
	}
	return false
}
