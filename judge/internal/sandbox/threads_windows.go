package sandbox

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A threadInformation is a SYSTEM_THREAD_INFORMATION. Those of a process follow its SYSTEM_PROCESS_INFORMATION.
type threadInformation struct {
	kernel, user, _ int64
	_               uint32
	_, _, _         uintptr
	_, _            int32
	_, state, _     uint32
}

// The states in which a thread has a core or waits for one: Ready, Running, Standby and DeferredReady.
var runnableStates = map[uint32]bool{1: true, 2: true, 3: true, 7: true}

// A threadLister keeps its buffer, since the list has every process of the machine.
type threadLister struct{ buffer []uint64 }

// sample says whether a process waits for a core, which its job does not show. It also has the
// CPU time of the process's threads, which under Wine is the only such figure.
func (l *threadLister) sample(pid int) (now sample) {
	list := l.list()
	for list != nil {
		process := (*windows.SYSTEM_PROCESS_INFORMATION)(list)
		if process.UniqueProcessID == uintptr(pid) {
			first := (*threadInformation)(unsafe.Add(list, unsafe.Sizeof(*process)))
			for _, thread := range unsafe.Slice(first, process.NumberOfThreads) {
				now.cpu += time.Duration(thread.kernel+thread.user) * timeUnit
				now.runnable = now.runnable || runnableStates[thread.state]
			}
			break
		}
		if process.NextEntryOffset == 0 {
			break
		}
		list = unsafe.Add(list, process.NextEntryOffset)
	}
	return now
}

// list returns nil if the system gives none.
func (l *threadLister) list() unsafe.Pointer {
	const wordSize, slack = 8, 256 << 10
	var needed uint32
	for range 3 { // the list may grow between two calls
		if len(l.buffer)*wordSize <= int(needed) {
			l.buffer = make([]uint64, (needed+slack)/wordSize)
		}
		start := unsafe.Pointer(&l.buffer[0])
		size := uint32(len(l.buffer) * wordSize)
		if windows.NtQuerySystemInformation(windows.SystemProcessInformation, start, size, &needed) == nil {
			return start
		}
	}
	return nil
}
