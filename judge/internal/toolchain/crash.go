package toolchain

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
)

// A Crash is a program's failure to end well, in words.
type Crash struct {
	Words       string // such as "division by zero at maze.py line 7"
	OutOfMemory bool   // the runtime gave up at the limit
	// Quiet means that it only returned a status other than 0.
	Quiet bool
	// OtherDialect is the cure if the program is in a version of the language that is not supported.
	OtherDialect string
}

var outOfMemory = regexp.MustCompile(`java\.lang\.OutOfMemoryError: (?:Java heap|GC overhead|Requested array)|(?m)^MemoryError|std::bad_alloc|heap out of memory|` +
	`runtime: out of memory|memory allocation of \d+ bytes failed|Fatal error: +Out of memory|Array buffer allocation failed`)

var crashes = []remedy{
	{"", `StackOverflowError|RecursionError|Maximum call stack size|has overflowed its stack|goroutine stack exceeds|Sanitizer: stack-overflow`,
		"stack overflow: the recursion goes too deep"},
	{"", `ZeroDivisionError|/ by zero|divide by zero|DivisionByZeroError|divisor of zero|division by zero`, "division by zero"},
	{source.C, `runtime error: (.*)`, "$1"},
	{source.C, `AddressSanitizer: (heap|stack|global|dynamic-stack)-buffer-(?:over|under)flow`, "reading or writing outside an array ($1 memory)"},
	{source.C, `AddressSanitizer: (heap-use-after-free|attempting double-free|stack-use-after-\w+)`, "use of memory that is no longer there ($1)"},
	{source.C, `Assertion '(?:__n < this->size\(\)|__builtin_expect\(__n < this->size.*)' failed`, "an index past the end of a container"},
	{source.C, `Assertion '!(?:this->)?empty\(\)' failed`, "taking from an empty container"},
	{source.C, `AddressSanitizer: SEGV`, "invalid memory access"},
	{source.C, `instance of 'std::(bad_array_new_length|length_error)'`, "an array was asked for with a negative or absurd size (uncaught std::$1)"},
	{source.C, `instance of '([^']+)'\s+what\(\):\s+(.*)`, "uncaught exception $1: $2"},
	{source.C, `instance of '([^']+)'|uncaught exception of type (.*)`, "uncaught exception $1$2"},
	{source.C, `(Assertion .* failed)`, "$1"},
	{source.C, `stack smashing|buffer overflow detected|corrupted|free\(\): |malloc\(\): |munmap_chunk`, "memory was damaged, most often by writing past the end of an array"},
	{source.Java, `Main method not found|Could not find or load main class`, "no class has public static void main(String[] args)"},
	{source.Java, `Exception in thread "[^"]*" (.*)`, "uncaught exception $1"},
	{"python", `(?m)^([\w.]+(?:Error|Exception|Iteration)\b.*)\s*\z`, "uncaught exception $1"},
	{"go", `(?m)^((?:panic|fatal error): .*)`, "$1"},
	{"rust", `panicked at .*:\n(.*)|panicked at '(.*)'`, "panic: $1$2"},
	{"javascript", `(?m)^(\w*Error\b.*)`, "uncaught exception $1"},
	{"php", `Uncaught (.*?) in \S.*|Fatal error: +(.*?) in \S.*`, "uncaught exception $1$2"},
}

var dialectFaults = []remedy{{"python", `NameError: name '(?:raw_input|xrange)' is not defined`, python2}}

var signals = map[string]string{
	"SIGSEGV": "invalid memory access (segmentation fault): an index out of range, a null pointer or a stack overflow",
	"SIGBUS":  "invalid memory access (bus error)",
	"SIGFPE":  "division by zero",
	"SIGABRT": "the program aborted",
	"SIGILL":  "an illegal instruction, often from a function that ends without returning its value",
	"SIGTRAP": "a trap, often from a function that ends without returning its value",
}

// Stderr returns what a run wrote to standard error, with the student's file names.
func (p *Program) Stderr(result *sandbox.Result) string {
	if len(result.Stderr) == 0 {
		return ""
	}
	return p.inStudentsNames(result.Stderr, p.entry.Folder)
}

// Crash explains a run that kept within its limits and did not succeed.
func (p *Program) Crash(result *sandbox.Result) Crash {
	said, syntax := p.Stderr(result), p.Language.Syntax
	if outOfMemory.MatchString(said) {
		return Crash{Words: "out of memory", OutOfMemory: true}
	}
	crash := Crash{Words: firstRemedy(crashes, syntax, said), OtherDialect: firstRemedy(dialectFaults, syntax, said)}
	const longest = 200
	if runes := []rune(crash.Words); len(runes) > longest {
		crash.Words = string(runes[:longest]) + "…"
	}
	switch {
	case crash.Words != "":
		crash.Words += p.place(said)
	case result.Signal != "":
		crash.Words = cmp.Or(signals[result.Signal], "killed by the signal "+result.Signal)
	default:
		crash.Words, crash.Quiet = fmt.Sprintf("the program exited with status %d", result.ExitCode), true
	}
	return crash
}

// place finds the innermost line of the student's own in a stack trace.
func (p *Program) place(trace string) string {
	names := slices.Sorted(maps.Values(p.Source.Names))
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	frame := regexp.MustCompile(`(?m)(?:^|[\s"(]|/box/|/work/|file://)(` + strings.Join(names, "|") + `)(?::|", line | on line |\()(\d+)`)
	frames := frame.FindAllStringSubmatch(trace, -1)
	if len(frames) == 0 {
		return ""
	}
	innermost := frames[0]
	if p.Language.Syntax == "python" {
		innermost = frames[len(frames)-1]
	}
	return fmt.Sprintf(", at %s line %s", innermost[1], innermost[2])
}

var ownFiles = regexp.MustCompile(`\b(?:freopen|fopen|i?o?fstream\s+\w+|open|File|FileReader|FileInputStream|readFileSync|Open|ReadFile|read_to_string|file_get_contents|Paths?\.\w+)` +
	`\s*[({]\s*r?["']([^"'\n]{1,100})["']`)

// OwnFile returns the name of a file that the source opens, if there is one.
func (p *Plan) OwnFile() string {
	for _, match := range ownFiles.FindAllSubmatch(p.Source.Plain, -1) {
		if name := string(match[1]); !strings.HasPrefix(name, "/dev/") && !strings.HasPrefix(name, "php://") {
			return name
		}
	}
	return ""
}
