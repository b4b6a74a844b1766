package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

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
	mayFork  bool
	polls    int
	children sample // as last seen
	lastCPU  time.Duration
}

// awaitExit leaves the process unreaped, so that its number cannot pass to another before kill.
func (p *process) awaitExit() {
	for errors.Is(unix.Waitid(unix.P_PID, p.pid, nil, unix.WEXITED|unix.WNOWAIT, nil), unix.EINTR) {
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
		switch pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, &usage); {
		case errors.Is(err, syscall.ECHILD):
			return result, nil
		case pid > 0:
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
	return slices.DeleteFunc(family(processTable(), p.pid), func(t task) bool { return t.pid == p.pid || t.pid == p.launcher })
}

func (p *process) sample() sample {
	own, _ := readTask(fmt.Sprintf("/proc/%d", p.pid))
	// Reading the whole table is dear, so it is done on every fifth poll.
	if p.polls++; p.mayFork && p.polls%5 == 1 {
		p.children = total(p.others())
	}
	// A child's time moves to its parent when it is reaped; the stale figure would count it twice.
	children := p.children
	if p.polls%5 != 1 {
		children.cpu = 0
	}
	if own.tasks > 1 && (own.memory == 0 || !own.runnable && own.cpu == p.lastCPU) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", p.pid))
		for _, name := range threads {
			thread, _ := readTask(name)
			own.runnable, own.memory = own.runnable || thread.runnable, max(own.memory, thread.memory)
		}
	}
	p.lastCPU = own.cpu
	return total([]task{own, {sample: children}})
}

func (p *process) stackSize() Bytes {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.pid))
	_, rest, _ := bytes.Cut(status, []byte("VmStk:"))
	var size Bytes
	_, _ = fmt.Sscan(string(rest), &size) // a process that has ended has none
	return size * KiB
}

func processTable() (table []task) {
	names, _ := filepath.Glob("/proc/[0-9]*")
	for _, name := range names {
		if t, ok := readTask(name); ok {
			table = append(table, t)
		}
	}
	return table
}

// readTask parses a stat file; proc_pid_stat(5) numbers its fields.
func readTask(folder string) (task, bool) {
	stat, _ := os.ReadFile(folder + "/stat")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	const first = 3
	if len(fields) <= 24-first {
		return task{}, false
	}
	field := func(number int) int {
		n, _ := strconv.Atoi(string(fields[number-first]))
		return n
	}
	pid, _ := strconv.Atoi(filepath.Base(folder))
	const clockTick = 10 * time.Millisecond
	return task{pid: pid, parent: field(4), group: field(5), sample: sample{
		cpu:      time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick,
		memory:   Bytes(field(24)) * Bytes(os.Getpagesize()),
		tasks:    field(20),
		runnable: fields[0][0] == 'R' || fields[0][0] == 'D',
	}}, true
}

// newPipe returns a blocking pipe that a program of another user can open again as /dev/stdout.
func newPipe() (r, w *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, err
	}
	_, _ = unix.FcntlInt(uintptr(ends[0]), unix.F_SETPIPE_SZ, 256<<10) // only for speed
	return os.NewFile(uintptr(ends[0]), "pipe"), os.NewFile(uintptr(ends[1]), "pipe"), unix.Fchmod(ends[0], 0o666)
}

func (j *jail) newInput() (*os.File, error) {
	fd, err := unix.MemfdCreate("input", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, fmt.Errorf("hold the input in memory: %w", err)
	}
	return os.NewFile(uintptr(fd), "input"), nil
}

// openInput seals an input against change and opens it with an offset of its own.
func openInput(input *os.File) (*os.File, error) {
	if _, err := unix.FcntlInt(input.Fd(), unix.F_ADD_SEALS, unix.F_SEAL_WRITE|unix.F_SEAL_SHRINK|unix.F_SEAL_GROW); err != nil {
		return nil, err
	}
	fd, err := unix.Open(fmt.Sprintf("/proc/self/fd/%d", input.Fd()), unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "input"), nil
}

func dropInput(input *os.File) { _ = input.Close() }
