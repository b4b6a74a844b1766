package sandbox

import (
	"bytes"
	"unsafe"

	"golang.org/x/sys/windows"
)

// stackSize returns how much of its deepest stack the program has written to. A stack is the memory above a guard page.
func (p *process) stackSize() (deepest Bytes) {
	var region windows.MemoryBasicInformation
	isAboveGuard := false
	for at := uintptr(0); ; at = region.BaseAddress + region.RegionSize {
		err := windows.VirtualQueryEx(p.handle, at, &region, unsafe.Sizeof(region))
		if err != nil || region.RegionSize == 0 {
			return deepest
		}
		if isAboveGuard && region.State == windows.MEM_COMMIT {
			deepest = max(deepest, p.writtenPartOf(region))
		}
		isAboveGuard = region.Protect&windows.PAGE_GUARD != 0
	}
}

// writtenPartOf looks for the lowest bytes that are not zero, since Wine commits a whole stack at once.
func (p *process) writtenPartOf(stack windows.MemoryBasicInformation) Bytes {
	const stride = uintptr(4 * MiB)
	zeros := make([]byte, 64*KiB)
	seen := make([]byte, len(zeros))
	for offset := uintptr(0); offset < stack.RegionSize; offset += stride {
		err := windows.ReadProcessMemory(p.handle, stack.BaseAddress+offset, &seen[0], uintptr(len(seen)), nil)
		if err == nil && !bytes.Equal(seen, zeros) {
			return Bytes(stack.RegionSize - offset)
		}
	}
	return 0
}
