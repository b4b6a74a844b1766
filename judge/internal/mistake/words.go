package mistake

import "example.com/mazejudge/judge/message"

// Words returns a short phrase that names the mistake. It says nothing for a code that this release does not know.
func (c Code) Words() message.Message { return phrases[c] }

var phrases = map[Code]message.Message{
	Crash:         message.Define("mistake.crash", "a crash"),
	OwnFiles:      message.Define("mistake.own-files", "opening a file of its own"),
	EndlessLoop:   message.Define("mistake.endless-loop", "an endless loop"),
	HugeTable:     message.Define("mistake.huge-table", "too much memory, whatever the maze"),
	Uninitialised: message.Define("mistake.uninitialised", "using a variable before it is set"),
	SeveralPaths:  message.Define("mistake.several-paths", "printing more than one path"),
	AfterAnswer:   message.Define("mistake.after-answer", "a crash after a right answer"),
	OtherProblem:  message.Define("mistake.other-problem", "a program for another problem"),

	ReadOnlyInput: message.Define("mistake.read-only-input", "opening the maze's file for writing"),
	NeedsArgument: message.Define("mistake.needs-argument", "expecting an argument that is not given"),
	AnswerFile:    message.Define("mistake.answer-file", "leaving no answer in the answer's file"),

	Observed:   message.Define("mistake.observed", "a failure of no known kind"),
	FaultyLine: message.Define("mistake.faulty-line", "a small fault in one line"),

	WallsSwapped:   message.Define("mistake.walls-swapped", "mixing up walls and free cells"),
	RowsAndColumns: rowsAndColumnsWords,
	StartIsExit:    startIsExitWords,
	NoPath:         noPathWords,

	StaleState:    staleStateWords,
	FirstMazeOnly: firstMazeOnlyWords,

	IgnoresWalls:    ignoresWallsWords,
	Diagonal:        diagonalWords,
	Wraps:           wrapsWords,
	NoBounds:        message.Define("mistake.no-bounds", "stepping off the grid"),
	NeverOvershoots: neverOvershootsWords,

	FixedSize:     fixedSizeWords,
	ShortDistance: shortDistanceWords,
	DeepRecursion: message.Define("mistake.deep-recursion", "recursion that goes too deep"),
	TooCostly:     message.Define("mistake.too-costly", "too much time or memory on big mazes"),

	DepthFirst:  depthFirstWords,
	Greedy:      greedyWords,
	NotShortest: message.Define("mistake.not-shortest", "a path that is not the shortest"),

	TriesEveryPath: triesEveryPathWords,
	MarksLate:      marksLateWords,
	BlowUp:         message.Define("mistake.blow-up", "work that grows very fast with the maze"),

	DownAndRight:     downAndRightWords,
	MissingDirection: message.Define("mistake.missing-direction", "leaving out a direction"),

	HardCoded:  hardCodedWords,
	SameOutput: message.Define("mistake.same-output", "the same output for every maze"),

	AnyShortest:     anyShortestWords,
	NotAlphabetical: message.Define("mistake.not-alphabetical", "a path that is not the first in the alphabet"),

	OtherFormat:  message.Define("mistake.other-format", "printing in another format"),
	ExtraText:    message.Define("mistake.extra-text", "printing extra text"),
	Origin:       message.Define("mistake.origin", "counting from the wrong number"),
	Swapped:      message.Define("mistake.swapped", "printing the column before the row"),
	Reversed:     message.Define("mistake.reversed", "printing the path backwards"),
	StartMissing: message.Define("mistake.start-missing", "leaving out the start"),
	StartExtra:   message.Define("mistake.start-extra", "printing the start too"),
	ExitMissing:  message.Define("mistake.exit-missing", "leaving out the exit"),
	ExitExtra:    message.Define("mistake.exit-extra", "printing the exit twice"),
	LengthShort:  message.Define("mistake.length-short", "a length that is one too few"),
	EndMarks:     message.Define("mistake.end-marks", "marking the start and the exit otherwise"),
}
