package sandbox

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"

	"golang.org/x/sys/windows"
)

// badNameErrors are what the system says of a name that no file can have, or that another file has.
var badNameErrors = []error{
	fs.ErrExist, syscall.EINVAL, syscall.EISDIR, syscall.ENOTDIR, syscall.ENAMETOOLONG,
	windows.ERROR_INVALID_NAME, windows.ERROR_FILENAME_EXCED_RANGE, windows.STATUS_OBJECT_NAME_INVALID,
}

// badProgramErrors are what the system says of a file that is no program.
var badProgramErrors = []error{
	fs.ErrNotExist, exec.ErrNotFound, windows.ERROR_BAD_EXE_FORMAT, windows.ERROR_BAD_FORMAT,
	windows.ERROR_EXE_MACHINE_TYPE_MISMATCH, windows.ERROR_FILENAME_EXCED_RANGE,
}

// neitherFollowNorWait is a flag for opening what may have become a link. No pipe lies in a folder here.
const neitherFollowNorWait = windows.FILE_FLAG_OPEN_REPARSE_POINT

// countNames returns how many hard links a file has.
func countNames(file *os.File) (int, error) {
	var info windows.ByHandleFileInformation
	err := windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &info)
	return int(info.NumberOfLinks), err
}

func system32() string { return filepath.Join(os.Getenv("SystemRoot"), "System32") }

func probe() Command {
	return Command{
		Steps:  [][]string{{filepath.Join(system32(), "cmd.exe"), "/c", "exit"}},
		Env:    BaseEnvironment(system32()),
		Limits: probeLimits,
	}
}

// BaseEnvironment returns the variables that any program needs, with folder as its search path.
// With no cmd.exe there and no COMSPEC, system("pause") fails as it does on Linux, and prints nothing into the answer.
func BaseEnvironment(folder string) []string {
	return []string{"PATH=" + folder, "SystemRoot=" + os.Getenv("SystemRoot")}
}

// WithSystemTools lets a compiler find the system's programs too. env must begin as [BaseEnvironment] does.
func WithSystemTools(env []string) []string {
	return append([]string{env[0] + ";" + system32()}, env[1:]...)
}

func withHome(env []string, folder string) []string {
	return append([]string{"USERPROFILE=" + folder, "TEMP=" + folder, "TMP=" + folder}, env...)
}

// GiveWay lets all other work go before that of a process from [StartApart], and of its children.
func GiveWay() {
	_ = windows.SetPriorityClass(windows.CurrentProcess(), windows.IDLE_PRIORITY_CLASS) // a failure costs only speed
}

func freeSpace(folder string) (free Bytes, known bool) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, false
	}
	var available uint64
	err = windows.GetDiskFreeSpaceEx(name, &available, nil, nil)
	return Bytes(available), err == nil
}

// newPipe is roomier than that of os.Pipe, behind whose 4 KiB a program would spend its time waiting.
func newPipe() (r, w *os.File, err error) {
	var ends [2]windows.Handle
	if err := windows.CreatePipe(&ends[0], &ends[1], nil, 256<<10); err != nil {
		return nil, nil, err
	}
	return os.NewFile(uintptr(ends[0]), "pipe"), os.NewFile(uintptr(ends[1]), "pipe"), nil
}

// IsUnderWine reports whether Wine stands in for Windows.
var IsUnderWine = sync.OnceValue(func() bool {
	return windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() == nil
})
