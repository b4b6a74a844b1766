package sandbox

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	pollInterval = 10 * time.Millisecond
	utf8Locale   = "C.UTF-8"
)

// A process is a running program. It leads its own process group.
type process struct {
	pid      int
	launcher int
	compiler bool
	mayFork  bool

	polls   int
	threads int
	lastCPU time.Duration
	// live is a thread that has not ended. The first shows nothing of the process once it has.
	live procFolder
	// These are dear to look at, so they are as last seen.
	children sample
	buffers  Bytes
}

// awaitExit leaves the process unreaped, so that its number cannot pass to another before kill.
func (p *process) awaitExit() {
	for {
		event, err := awaitChild(p.pid)
		if err != nil || event.code != childTrapped {
			return
		}
		time.Sleep(time.Millisecond) // the stop is for the thread that traces it
	}
}

// A childEvent is a siginfo_t as waitid(2) fills it.
type childEvent struct {
	_      [2]int32
	code   int32
	_      [3]int32
	status int32
	_      [25]int32
}

const childTrapped = 4 // CLD_TRAPPED

// awaitChild returns once a child has ended, or is in a ptrace stop. The kernel shows such
// a stop to every thread of the tracer's process, asked or not. The event is left for the next wait.
func awaitChild(pid int) (childEvent, error) {
	for {
		var info unix.Siginfo
		err := unix.Waitid(unix.P_PID, pid, &info, unix.WEXITED|unix.WNOWAIT, nil)
		if !errors.Is(err, unix.EINTR) {
			return *(*childEvent)(unsafe.Pointer(&info)), err
		}
	}
}

func (p *process) kill() { _ = syscall.Kill(-p.pid, syscall.SIGKILL) }

// finish reaps the program, then ends and reaps every orphan, which the supervisor inherits.
func (p *process) finish() (*Result, error) {
	var status syscall.WaitStatus
	var usage syscall.Rusage
	if _, err := syscall.Wait4(p.pid, &status, 0, &usage); err != nil {
		return nil, fmt.Errorf("wait for the program: %w", err)
	}
	result := resultOf(status, &usage, KiB)
	for {
		orphan, err := syscall.Wait4(-1, nil, syscall.WNOHANG, &usage)
		switch {
		case errors.Is(err, syscall.ECHILD):
			return result, nil
		case orphan > 0:
			result.CPU += cpuOf(&usage)
		default:
			// Only this process can reap its children, so their numbers are sure to be theirs still.
			// Their own children are inherited in turn.
			killAll(slices.DeleteFunc(p.others(), func(t task) bool { return t.parent != os.Getpid() }))
			time.Sleep(time.Millisecond)
		}
	}
}

// others returns every process that the program has started.
func (p *process) others() []task {
	members := family(processTable(), p.pid)
	return slices.DeleteFunc(members, func(t task) bool { return t.pid == p.pid || t.pid == p.launcher })
}

func (p *process) sample() sample {
	p.polls++
	thorough := p.polls%5 == 1
	now := p.sampleThreads()
	if !p.compiler {
		if thorough {
			p.buffers = p.bufferBytes()
		}
		now.memory += p.buffers + p.live.excessPageTables(now.memory)
	}
	// A child's time moves to its parent when it is reaped; a stale figure would count it twice.
	p.children.cpu = 0
	if thorough && p.mayFork {
		p.children = p.sampleChildren()
	}
	now.add(p.children)
	return now
}

// sampleThreads looks past the first thread only if that one has ended, or the process seems idle.
func (p *process) sampleThreads() sample {
	p.live = procFolderOf(p.pid)
	first, _ := p.live.task()
	now := first.sample
	now.onDisk = p.waitsForDisk(first, p.live)
	seemsIdle := !now.runnable && now.cpu == p.lastCPU
	p.lastCPU = now.cpu
	p.threads = now.tasks
	if now.tasks <= 1 || now.memory > 0 && !seemsIdle {
		return now
	}
	for _, folder := range p.live.threads() {
		thread, _ := folder.task()
		now.runnable = now.runnable || thread.runnable
		now.onDisk = now.onDisk || p.waitsForDisk(thread, folder)
		if thread.memory > now.memory {
			now.memory = thread.memory
			p.live = folder
		}
	}
	return now
}

func (p *process) sampleChildren() sample {
	children := p.others()
	for i, child := range children {
		children[i].onDisk = p.waitsForDisk(child, procFolderOf(child.pid))
	}
	return total(children)
}

// waitsForDisk believes a compiler, whose system calls no student chooses.
func (p *process) waitsForDisk(t task, folder procFolder) bool {
	return t.onDisk && (p.compiler || folder.waitsForDisk())
}

func (p *process) dozed(age time.Duration) bool { return procFolderOf(p.pid).dozed(age) }

func (p *process) stackSize() Bytes { return p.live.size("VmStk") }
