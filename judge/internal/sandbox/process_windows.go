package sandbox

import (
	"errors"
	"fmt"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	pollInterval = 20 * time.Millisecond
	timeUnit     = 100 * time.Nanosecond // of the system's counters
)

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	memoryInfo    = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// A process lives in a Job Object, which ends the whole tree when it is closed or its supervisor dies.
type process struct {
	command     *exec.Cmd
	job, handle windows.Handle
	lastCPU     time.Duration // of the job
	threads     threadLister
}

func supervisorAttributes(mode) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_NO_WINDOW}
}

// prepareSupervisor keeps a crashed program from waiting behind a dialog box.
func prepareSupervisor() {
	const noBoxes = windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX | windows.SEM_NOOPENFILEERRORBOX
	windows.SetErrorMode(noBoxes)
}

func startProcess(command *exec.Cmd, limits Limits) (*process, error) {
	job, err := newJobObject(limits)
	if err != nil {
		return nil, err
	}
	p := &process{command: command, job: job}
	// It starts suspended, so that it can start nothing outside the job.
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := command.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	if err := p.resumeInJob(); err != nil {
		return nil, errors.Join(err, command.Process.Kill(), windows.CloseHandle(job))
	}
	return p, nil
}

func newJobObject(limits Limits) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	// Committed memory includes untouched arrays, so this is only a backstop behind the polling.
	settings := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(2*limits.Memory + 2048*MiB)}
	settings.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_JOB_MEMORY | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&settings)), uint32(unsafe.Sizeof(settings)))
	return job, err
}

func (p *process) resumeInJob() error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	handle, err := windows.OpenProcess(access, false, uint32(p.command.Process.Pid))
	if err != nil {
		return err
	}
	p.handle = handle
	if err := windows.AssignProcessToJobObject(p.job, handle); err != nil {
		return err
	}
	status, _, _ := resumeProcess.Call(uintptr(handle))
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (p *process) awaitExit() { _ = p.command.Wait() } // finish reads how it ended
func (p *process) kill()      { _ = windows.TerminateJobObject(p.job, 1) }

var exceptions = map[windows.NTStatus]string{
	windows.STATUS_ACCESS_VIOLATION:       "SIGSEGV",
	windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "SIGFPE",
	windows.STATUS_ILLEGAL_INSTRUCTION:    "SIGILL",
	windows.STATUS_STACK_BUFFER_OVERRUN:   "SIGABRT",
	windows.STATUS_HEAP_CORRUPTION:        "SIGABRT",
}

func (p *process) finish() (*Result, error) {
	if p.command.ProcessState == nil {
		return nil, fmt.Errorf("lost track of %s", p.command.Path)
	}
	last := p.sampleJob()
	code := p.command.ProcessState.ExitCode()
	result := &Result{CPU: last.cpu, Memory: last.memory, ExitCode: code, Signal: exceptions[windows.NTStatus(code)]}
	if windows.NTStatus(code) == windows.STATUS_STACK_OVERFLOW {
		result.Broke = StackLimit
	}
	// Files stay locked until the last process has really gone.
	for try := 0; try < 100 && p.sampleJob().tasks > 0; try++ {
		time.Sleep(pollInterval)
	}
	return result, errors.Join(windows.CloseHandle(p.handle), windows.CloseHandle(p.job))
}

// sample looks at the threads only if the job seems idle, since that is dear.
func (p *process) sample() sample {
	now := p.sampleJob()
	seemsIdle := now.cpu == p.lastCPU
	p.lastCPU = now.cpu
	if seemsIdle {
		threads := p.threads.sample(p.command.Process.Pid)
		now.cpu = max(now.cpu, threads.cpu)
		now.runnable = threads.runnable
	}
	return now
}

func (p *process) sampleJob() sample {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel, _, _ int64
		_, _, active, _    uint32
	}
	_ = windows.QueryInformationJobObject(p.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_, _           uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	}
	_, _, _ = memoryInfo.Call(uintptr(p.handle), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return sample{
		cpu:    time.Duration(accounting.user+accounting.kernel) * timeUnit,
		memory: Bytes(counters.peakWorkingSet),
		tasks:  int(accounting.active),
	}
}

func isBadProgram(err error) bool { return isAny(err, badProgramErrors...) }
