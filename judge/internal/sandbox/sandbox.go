package sandbox

import (
	"io"
	"runtime"
	"time"
)

// A Level is a strength of isolation.
type Level string

// The levels, strongest first.
const (
	Namespaces Level = "namespaces"
	Landlock   Level = "landlock"
	LimitsOnly Level = "limits"
)

// Levels lists the levels, strongest first.
var Levels = []Level{Namespaces, Landlock, LimitsOnly}

// Bytes is an amount of memory or of output.
type Bytes int64

// Units of Bytes.
const (
	KiB Bytes = 1 << 10
	MiB Bytes = 1 << 20
)

// Limits bound one run. All must be set.
type Limits struct {
	CPU    time.Duration
	Idle   time.Duration // wall time spent neither running nor waiting for a core or a disk
	Memory Bytes
	Stack  Bytes
	Output Bytes
	Disk   Bytes // in the working folder
}

// probeLimits are those of the trial run that shows whether a level works.
var probeLimits = Limits{
	CPU:    10 * time.Second,
	Idle:   10 * time.Second,
	Memory: 256 * MiB,
	Stack:  8 * MiB,
	Output: MiB,
	Disk:   MiB,
}

// A Command is a program and what it may see. It starts in an empty, writable folder.
type Command struct {
	// Steps are run in turn, in the same folder, until one fails. Each begins with an absolute path.
	Steps [][]string
	// Arguments follow those of each step. They are data, and never name a program to start.
	Arguments []string
	Env       []string // the whole environment, but for HOME and TMPDIR
	// Visible are the folders that it may read beside the system's, and Hidden
	// those that it may not, even inside a visible one.
	Visible, Hidden []string
	// Own, if set, is the folder of the student's build. Any other program that cannot start is the machine's fault.
	Own       string
	Limits    Limits
	Processes bool   // it may start processes, as compilers do
	Files     []File // put into its folder first
	// InputFile, if set, names a copy of the input in its folder. That is read-only, unless InputIsWritable.
	InputFile       string
	InputIsWritable bool
	// AnswerFile, if set, names the file in its folder that is given to [Job.ReadAnswer]. It has Limits.Output to itself.
	AnswerFile string
	// Keep, if set, is an existing folder for the regular files that a successful run leaves in the folder "out".
	Keep string
	// OneStream sends its standard error to the pipe of its standard output, where both count towards Limits.Output.
	OneStream bool
	// StopEndless ends it as soon as it is proved to be [Endless]. A run with it may come back Disturbed.
	StopEndless bool
}

// A File has a slash-separated relative name.
type File struct {
	Name string
	Data []byte
}

// An Input is a program's standard input.
type Input struct {
	// Key, if set, stands for Data, so that a supervisor is sent it only once.
	Key  string
	Data []byte
}

// A Job is a command with its input, and a reader for its output.
type Job struct {
	Command
	Input Input
	// Read is given standard output while the program runs. It may be nil, or stop early.
	Read func(io.Reader) error
	// ReadAnswer is given the answer's file once the program has ended, if that is a [PlainFile]. It may be nil too.
	ReadAnswer func(io.Reader) error
	// Alone holds every other job of the pool back, unless that is fair.
	Alone bool

	// isProbe spares a judge that has nothing to run the search for copies of itself.
	isProbe bool
}

// A Limit names the limit that a run broke.
type Limit string

// The limits that a run can break.
const (
	CPULimit    Limit = "cpu"
	IdleLimit   Limit = "idle"
	WallLimit   Limit = "wall" // the machine gave it too little CPU to reach any other limit
	MemoryLimit Limit = "memory"
	StackLimit  Limit = "stack"
	OutputLimit Limit = "output"
	AnswerLimit Limit = "answer" // the limit on output, in the answer's file
	DiskLimit   Limit = "disk"
	TaskLimit   Limit = "tasks"
	// Endless stands for the CPU limit, which the program was sure to reach: it came back to the very same state.
	Endless Limit = "endless"
)

// IdleIsSure says that [IdleLimit] is always the program's own doing. Away from Linux,
// the wait for a virus scanner, or for the check of a new program, looks like sleep.
const IdleIsSure = runtime.GOOS == "linux"

// MaxTasks bounds the threads and processes of one run.
const MaxTasks = 256

// A Result says how the last step of a run ended. If the command's own files or program
// kept it from starting, the exit code is 127 and Stderr says why.
type Result struct {
	Broke    Limit  // empty if it kept within its limits
	Signal   string // such as "SIGSEGV"; on Windows, the nearest to the exception
	ExitCode int
	CPU      time.Duration
	Wall     time.Duration
	Memory   Bytes  // peak resident size, with any unusual amount that the kernel held for it
	Stderr   []byte // its beginning and end
	Answer   Answer // only if the command names a file for it
	// Disturbed says that the search for a proof may have changed what the program did, as by
	// cutting a write short. Such a run shows nothing; run the command again without StopEndless.
	Disturbed bool
}

// Succeeded reports whether the program exited with 0 inside its limits.
func (r *Result) Succeeded() bool { return r.Broke == "" && r.Signal == "" && r.ExitCode == 0 }
