package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A procFolder is the folder of a process or of a thread in /proc. Once that has ended, all in it reads as empty.
type procFolder string

func procFolderOf(pid int) procFolder { return procFolder("/proc/" + strconv.Itoa(pid)) }

// id returns the number of the process or thread.
func (f procFolder) id() int {
	id, _ := strconv.Atoi(path.Base(string(f)))
	return id
}

func (f procFolder) path(name string) string { return string(f) + "/" + name }

// read returns the beginning of a file. Polls call it, so it makes only three system calls.
func (f procFolder) read(name string) []byte {
	fd, err := unix.Open(f.path(name), unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	buffer := make([]byte, 2<<10)
	n, _ := unix.Read(fd, buffer)
	return buffer[:max(0, n)]
}

// list returns the names in one of its folders.
func (f procFolder) list(name string) []string {
	fd, err := unix.Open(f.path(name), unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	var names []string
	buffer := make([]byte, 8<<10)
	for {
		n, _ := unix.ReadDirent(fd, buffer)
		if n <= 0 {
			return names
		}
		_, _, names = unix.ParseDirent(buffer[:n], -1, names)
	}
}

func (f procFolder) threads() []procFolder {
	var threads []procFolder
	for _, name := range f.list("task") {
		threads = append(threads, procFolder(f.path("task/"+name)))
	}
	return threads
}

func (f procFolder) status() []byte {
	status := f.read("status")
	if len(status) == cap(status) { // a user's many groups come first
		status, _ = os.ReadFile(f.path("status"))
	}
	return status
}

// fieldOf returns the value of a line in a file such as status. It is empty if there is no such line.
func fieldOf(file []byte, name string) []byte {
	_, rest, _ := bytes.Cut(file, []byte("\n"+name+":"))
	value, _, _ := bytes.Cut(rest, []byte("\n"))
	return bytes.TrimSpace(value)
}

// size returns one of the sizes in the status file, such as "VmStk".
func (f procFolder) size(name string) Bytes {
	number := bytes.TrimSuffix(fieldOf(f.status(), name), []byte(" kB"))
	kib, _ := strconv.Atoi(string(number))
	return Bytes(kib) * KiB
}

// task parses the stat file. It takes any wait in state D to be for a disk.
func (f procFolder) task() (t task, found bool) {
	const ( // as proc_pid_stat(5) numbers them
		state         = 3
		parent        = 4
		group         = 5
		userTime      = 14
		systemTime    = 15
		reapedUser    = 16
		reapedSystem  = 17
		threadCount   = 20
		residentPages = 24
	)
	const clockTick = 10 * time.Millisecond
	stat := f.read("stat")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= residentPages-state {
		return task{}, false
	}
	field := func(number int) int {
		n, _ := strconv.Atoi(string(fields[number-state]))
		return n
	}
	ticks := field(userTime) + field(systemTime) + field(reapedUser) + field(reapedSystem)
	t.parent = field(parent)
	t.group = field(group)
	t.sample = sample{
		cpu:      time.Duration(ticks) * clockTick,
		memory:   Bytes(field(residentPages)) * Bytes(os.Getpagesize()),
		tasks:    field(threadCount),
		runnable: fields[0][0] == 'R',
		onDisk:   fields[0][0] == 'D',
	}
	return t, true
}

func processTable() []task {
	var table []task
	for _, name := range procFolder("/proc").list(".") {
		pid, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		t, found := procFolderOf(pid).task()
		if found {
			t.pid = pid
			table = append(table, t)
		}
	}
	return table
}

// diskCalls are the system calls in which a program may have to wait for a disk.
var diskCalls = slices.Concat(legacyDiskCalls, []uint32{
	unix.SYS_READ, unix.SYS_READV, unix.SYS_PREAD64, unix.SYS_WRITE, unix.SYS_WRITEV, unix.SYS_PWRITE64,
	unix.SYS_OPENAT, unix.SYS_CLOSE, unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_FACCESSAT,
	unix.SYS_FACCESSAT2, unix.SYS_READLINKAT, unix.SYS_GETDENTS64, unix.SYS_MKDIRAT, unix.SYS_UNLINKAT,
	unix.SYS_FTRUNCATE, unix.SYS_MMAP, unix.SYS_EXECVE,
})

// waitsForDisk tells why a thread is in state D. A program can also choose that state, as with vfork.
func (f procFolder) waitsForDisk() bool {
	call := bytes.Fields(f.read("syscall"))
	if len(call) == 0 { // Yama may forbid reading it
		place := f.read("wchan")
		chosen := bytes.Contains(place, []byte("fork")) || bytes.Contains(place, []byte("clone"))
		return !chosen
	}
	number, err := strconv.Atoi(string(call[0]))
	running := err != nil
	inPageFault := number < 0
	return running || inPageFault || slices.Contains(diskCalls, uint32(number))
}

// dozed reports whether a program that polls found runnable for so long did not in truth
// wait for a core, but slept between them: it was given a core often, and always promptly.
func (f procFolder) dozed(age time.Duration) bool {
	var queued time.Duration
	turns := 0
	for _, thread := range f.threads() {
		var running, waiting time.Duration
		var count int
		_, _ = fmt.Sscan(string(thread.read("schedstat")), &running, &waiting, &count) // without it, no turns
		queued += waiting
		turns += count
	}
	return turns > int(age/pollInterval)/2 && queued < age/4
}
