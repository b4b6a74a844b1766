package sandbox

// A request is one message to a supervisor: a piece of input, a command, or a cancellation.
type request struct {
	Chunk    []byte // more of the next command's input
	InputKey string // names that input, or one sent before if no chunk came
	Forget   bool   // drop the inputs sent before
	Command  *Command
	Cancel   bool
}

// A reply carries output, and the last one of a run its result or the supervisor's own fault.
type reply struct {
	Output []byte
	Result *Result
	Fault  string
}

// A mode is a way to set a supervisor up. A level may have several, tried in order.
type mode struct {
	Level Level
	// OtherUser makes root run programs as nobody. Without it, namespaces need a user namespace.
	OtherUser bool
	// LandlockABI, if set, holds Landlock at an older kernel's version.
	LandlockABI int
}

const (
	supervisorArg = "mazejudge-supervisor"
	chunkSize     = 64 << 10
)
