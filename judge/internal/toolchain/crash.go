package toolchain

import (
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// A Crash is a program's failure to end well.
type Crash struct {
	Cause message.Message // such as "division by zero"
	Place *Place          // nil if the runtime named none

	OutOfMemory   bool // the runtime gave up at the limit; there is no Cause
	StackOverflow bool
	// Quiet means that it only returned a status other than 0.
	Quiet bool
	// OtherDialect is the cure if the program is in a version of the language that is not supported,
	// or does not fit its driver. A compiler would have refused either.
	OtherDialect message.Message
}

// A Place is a line of the student's source.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

var (
	stackOverflow = message.Define("crash.stack-overflow", "stack overflow: the recursion goes too deep")
	stackTooSmall = message.Define("crash.stack-too-small",
		"stack overflow, from recursion that goes too deep or an array inside a function that is too big")
	divisionByZero = message.Define("crash.division-by-zero", "division by zero")
	runtimeSays    = message.Define("crash.runtime-says", "{text}")
	outsideArray   = message.Define("crash.outside-array", "reading or writing outside an array ({area} memory)")
	freedMemory    = message.Define("crash.freed-memory", "use of memory that is no longer there ({kind})")
	pastTheEnd     = message.Define("crash.past-the-end", "an index past the end of a container")
	emptyContainer = message.Define("crash.empty-container", "taking from an empty container")
	badAccess      = message.Define("crash.bad-access", "invalid memory access")
	absurdSize     = message.Define("crash.absurd-size",
		"an array was asked for with a negative or absurd size (uncaught std::{type})")
	uncaught      = message.Define("crash.uncaught", "uncaught exception {text}")
	uncaughtWhat  = message.Define("crash.uncaught-what", "uncaught exception {type}: {text}")
	damagedMemory = message.Define("crash.damaged-memory",
		"memory was damaged, most often by writing past the end of an array")
	assertionFails     = message.Define("crash.assertion", "the assertion {text} failed")
	someAssertionFails = message.Define("crash.some-assertion", "an assertion failed")
	bufferTooSmall     = message.Define("crash.buffer-too-small",
		"the text does not fit into the array that {name} was given")
	noDevStdin = message.Define("crash.no-dev-stdin",
		"Windows has no /dev/stdin: read from standard input in another way, such as from descriptor 0")
	noMainMethod = message.Define("crash.no-main", "no class has public static void main(String[] args)")
	panicked     = message.Define("crash.panic", "panic: {text}")

	segmentationFault = message.Define("crash.segmentation-fault",
		"invalid memory access (segmentation fault): an index out of range, a null pointer or a stack overflow")
	busError           = message.Define("crash.bus-error", "invalid memory access (bus error)")
	aborted            = message.Define("crash.aborted", "the program aborted")
	illegalInstruction = message.Define("crash.illegal-instruction",
		"an illegal instruction, often from a function that ends without returning its value")
	trap           = message.Define("crash.trap", "a trap, often from a function that ends without returning its value")
	abortedOrThree = message.Define("crash.aborted-or-three",
		"the program aborted, or exited with status 3, which Windows does not tell apart")
	otherSignal = message.Define("crash.signal", "killed by the signal {signal}")
	exitStatus  = message.Define("crash.exit-status", "the program exited with status {status}")
)

var outOfMemory = regexp.MustCompile(`java\.lang\.OutOfMemoryError: (?:Java heap|GC overhead|Requested array)|` +
	`(?m)^MemoryError|std::bad_alloc|heap out of memory|runtime: out of memory|memory allocation of \d+ bytes failed|` +
	`Fatal error: +Out of memory|Array buffer allocation failed`)

var causes = []clue{
	{"", `StackOverflowError|RecursionError|Maximum call stack size|has overflowed its stack`, stackOverflow},
	{"", `goroutine stack exceeds`, stackOverflow},
	{source.C, `Sanitizer: stack-overflow`, stackTooSmall},
	{"", `ZeroDivisionError|/ by zero|divide by zero|DivisionByZeroError`, divisionByZero},
	{"", `divisor of zero|division by zero`, divisionByZero},
	{source.C, `runtime error: (?<text>.*)`, runtimeSays},
	{source.C, `AddressSanitizer: (?<area>heap|stack|global|dynamic-stack)-buffer-(?:over|under)flow`, outsideArray},
	{source.C, `AddressSanitizer: (?<kind>heap-use-after-free|attempting double-free|stack-use-after-\w+)`, freedMemory},
	{source.C, `Assertion '(?:__n < this->size\(\)|__builtin_expect\(__n < this->size.*)' failed`, pastTheEnd},
	{source.C, `Assertion '!(?:this->)?empty\(\)' failed`, emptyContainer},
	{source.C, `AddressSanitizer: SEGV`, badAccess},
	{source.C, `instance of 'std::(?<type>bad_array_new_length|length_error)'`, absurdSize},
	{source.C, `instance of '(?<type>[^']+)'\s+what\(\):\s+(?<text>.*)`, uncaughtWhat},
	{source.C, `instance of '(?<text>[^']+)'|uncaught exception of type (?<text>.*)`, uncaught},
	{source.C, `(?<text>Assertion .* failed)`, runtimeSays},
	{source.C, `Assertion failed: \((?<text>.*)\), function |Assertion failed: (?<text>.*), file `, assertionFails},
	{source.C, `(?s:Assertion failed!.*\n)Expression: (?<text>.*)`, assertionFails},
	{source.C, `Assertion failed`, someAssertionFails},
	{source.C, `The buffer given to (?<name>\w+) is too small`, bufferTooSmall},
	{"", `(?i)no such file or directory.*dev[\\/]stdin`, noDevStdin},
	{source.C, `stack smashing|buffer overflow detected|corrupted|free\(\): |malloc\(\): |munmap_chunk`, damagedMemory},
	{source.Java, `Main method not found|Could not find or load main class`, noMainMethod},
	{source.Java, `Exception in thread "[^"]*" (?<text>.*)`, uncaught},
	{source.Python, `(?m)^(?<text>[\w.]+(?:Error|Exception|Iteration)\b.*)\s*\z`, uncaught},
	{"go", `(?m)^(?<text>(?:panic|fatal error): .*)`, runtimeSays},
	{"rust", `panicked at .*:\n(?<text>.*)|panicked at '(?<text>.*)'`, panicked},
	{"javascript", `(?m)^(?<text>\w*Error\b.*)`, uncaught},
	{"php", `Uncaught (?<text>.*?) in \S.*|Fatal error: +(?<text>.*?) in \S.*`, uncaught},
}

var otherDialects = []clue{{source.Python, `NameError: name '(?:raw_input|xrange)' is not defined`, python2}}

// statusOfAbort is that of the older C library of Windows.
const statusOfAbort = 3

var signals = map[string]message.Message{
	"SIGSEGV": segmentationFault,
	"SIGBUS":  busError,
	"SIGFPE":  divisionByZero,
	"SIGABRT": aborted,
	"SIGILL":  illegalInstruction,
	"SIGTRAP": trap,
}

// Stderr returns what a run wrote to standard error, with the student's file names.
func (p *Program) Stderr(result *sandbox.Result) string {
	if len(result.Stderr) == 0 {
		return ""
	}
	return p.inStudentsNames(result.Stderr, p.entry.Folder)
}

// Crash explains a run that kept within its limits and did not succeed.
func (p *Program) Crash(result *sandbox.Result) Crash { return p.readCrash(result, p.Stderr(result)) }

func (p *Plan) readCrash(result *sandbox.Result, stderr string) Crash {
	if outOfMemory.MatchString(stderr) {
		return Crash{OutOfMemory: true}
	}
	crash := Crash{
		Cause:        firstMeaning(causes, p.Language.Syntax, stderr),
		OtherDialect: firstMeaning(otherDialects, p.Language.Syntax, stderr),
	}
	meaning, knownSignal := signals[result.Signal]
	switch {
	case !crash.Cause.IsZero():
		crash.Place = p.place(stderr)
		crash.StackOverflow = crash.Cause.ID() == stackOverflow.ID()
		inDriver := p.DriverCrash(stderr)
		if inDriver != nil {
			inDriver.explain(&crash)
		}
	case knownSignal:
		crash.Cause = meaning
	case result.Signal != "":
		crash.Cause = otherSignal.Text("signal", result.Signal)
	case runtime.GOOS == "windows" && p.Language.Syntax == source.C && result.ExitCode == statusOfAbort:
		crash.Cause = abortedOrThree
	default:
		crash.Cause = exitStatus.Int("status", result.ExitCode)
		crash.Quiet = true
	}
	return crash
}

// place finds the innermost line of the student's own in a stack trace.
func (p *Plan) place(trace string) *Place { return p.placeAmong(p.Source.OwnNames(), trace) }

func (p *Plan) placeAmong(files []string, trace string) *Place {
	names := slices.Sorted(slices.Values(files))
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	const before, after = `(?m)(?:^|[\s"(]|/box/|/work/|file://)`, `(?::|"?, [Ll]ine | on line |\()(\d{1,9})`
	frame, err := regexp.Compile(before + `(` + strings.Join(names, "|") + `)` + after)
	if err != nil { // a name that is not UTF-8
		return nil
	}
	frames := frame.FindAllStringSubmatch(trace, -1)
	if len(frames) == 0 {
		return nil
	}
	innermost := frames[0]
	if p.Language.Syntax == source.Python {
		innermost = frames[len(frames)-1]
	}
	line, _ := strconv.Atoi(innermost[2]) // a few digits
	return &Place{File: innermost[1], Line: line}
}
