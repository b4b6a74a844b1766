// Package mistake is the one catalogue of the mistakes that programs make.
//
// A mistake has a [Code], and most have models: code that acts as a program with that mistake would.
// An audit asks which mazes catch each model ([Known]). A diagnosis asks which model acts as a real program did
// ([Suspects]).
package mistake

// A Code names a mistake in reports. A code that has been released never changes.
type Code string

// The mistakes that are seen without a model of them.
const (
	Crash         Code = "crash"
	OwnFiles      Code = "own-files"
	EndlessLoop   Code = "endless-loop"
	HugeTable     Code = "huge-table"    // it needs too much memory, whatever the maze
	Uninitialised Code = "uninitialised" // it uses a variable before setting it
	SeveralPaths  Code = "several-paths"
	AfterAnswer   Code = "after-answer"  // it prints a right answer, and then crashes
	OtherProblem  Code = "other-problem" // it is right on another built-in problem
)

// The mistakes in using a problem's files.
const (
	ReadOnlyInput Code = "read-only-input" // it opens the input's file for writing too
	NeedsArgument Code = "needs-argument"
	AnswerFile    Code = "answer-file" // it leaves no answer in that file
)

// IsAboutOpening reports whether the mistake was seen to keep a program from opening a problem's file.
func (c Code) IsAboutOpening() bool { return c == ReadOnlyInput || c == NeedsArgument }

// The diagnoses that name no kind of mistake.
const (
	Observed   Code = "observed"    // only what the runs showed
	FaultyLine Code = "faulty-line" // that, and a line at which an edit makes the program right
)

// The mistakes in reading a maze, and at its edge cases.
const (
	WallsSwapped   Code = "walls-swapped"
	RowsAndColumns Code = "rows-and-columns"
	StartIsExit    Code = "start-is-exit"
	NoPath         Code = "no-path"
)

// The mistakes that only an input of several mazes shows.
const (
	StaleState    Code = "stale-state"
	FirstMazeOnly Code = "first-maze-only"
)

// The wrong ideas of which steps are allowed.
const (
	IgnoresWalls    Code = "ignores-walls"
	Diagonal        Code = "diagonal"
	Wraps           Code = "wraps"
	NoBounds        Code = "no-bounds"
	NeverOvershoots Code = "never-overshoots"
)

// The mistakes that only a big maze shows.
const (
	FixedSize     Code = "fixed-size"
	ShortDistance Code = "short-distance"
	DeepRecursion Code = "deep-recursion"
	TooCostly     Code = "too-costly"
)

// The mistakes that have one code in an audit and another in a diagnosis.
// An audit names what a program does, and a diagnosis what was seen of it, which may have several causes.
const (
	DepthFirst  Code = "depth-first"
	Greedy      Code = "greedy"
	NotShortest Code = "not-shortest" // the diagnosis of both

	TriesEveryPath Code = "tries-every-path"
	MarksLate      Code = "marks-late"
	BlowUp         Code = "blow-up" // the diagnosis of both

	DownAndRight     Code = "down-and-right"
	MissingDirection Code = "missing-direction" // its diagnosis

	HardCoded  Code = "hard-coded"
	SameOutput Code = "same-output" // its diagnosis

	AnyShortest     Code = "any-shortest"
	NotAlphabetical Code = "not-alphabetical" // its diagnosis
)

// The slips: ways of printing a right path wrongly.
const (
	OtherFormat  Code = "other-format"
	ExtraText    Code = "extra-text"
	Origin       Code = "origin"
	Swapped      Code = "swapped"
	Reversed     Code = "reversed"
	StartMissing Code = "start-missing"
	StartExtra   Code = "start-extra"
	ExitMissing  Code = "exit-missing"
	ExitExtra    Code = "exit-extra"
	LengthShort  Code = "length-short"
	EndMarks     Code = "end-marks"
)

// NamesNoCause reports whether the code says only how the program failed.
func (c Code) NamesNoCause() bool { return c == Observed || c == Crash || c == SameOutput }

// IsSlip reports whether the mistake is only in how the path is printed.
func (c Code) IsSlip() bool {
	switch c {
	case OtherFormat, ExtraText, Origin, Swapped, Reversed, StartMissing, StartExtra, ExitMissing, ExitExtra,
		LengthShort, EndMarks:
		return true
	}
	return false
}
