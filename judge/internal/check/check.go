// Package check decides whether an output is a legal shortest path, and says why not.
//
// Output is read as a stream: the lexer makes tokens, the parser makes cells
// and moves, and a walker follows them through the grid.
package check

import (
	"io"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Reason is why an output is wrong.
type Reason string

// The reasons, in their order of precedence.
const (
	NoAnswer        Reason = "no-answer"
	Malformed       Reason = "malformed"
	MissedPath      Reason = "missed-path"
	WrongStart      Reason = "wrong-start"
	OffGrid         Reason = "off-grid"
	Wall            Reason = "wall"
	BadStep         Reason = "bad-step"
	WrongEnd        Reason = "wrong-end"
	NotShortest     Reason = "not-shortest"
	WrongLength     Reason = "wrong-length"
	NotAlphabetical Reason = "not-alphabetical"
)

// Known reports whether the reason is one of those above.
func (r Reason) Known() bool {
	switch r {
	case NoAnswer, Malformed, MissedPath, WrongStart, OffGrid, Wall, BadStep, WrongEnd,
		NotShortest, WrongLength, NotAlphabetical:
		return true
	}
	return false
}

// A Maze is a grid with the reference's path through it, nil if there is none.
type Maze struct {
	Grid *reference.Grid
	Best *reference.Path
}

// Solved returns a grid with its shortest path.
func Solved(g *reference.Grid) Maze { return Maze{Grid: g, Best: g.ShortestPath()} }

// Steps returns the length of the shortest path, or 0 if there is none.
func (m Maze) Steps() int {
	if m.Best == nil {
		return 0
	}
	return len(m.Best.Moves)
}

// A Result is the judgement of one output. Its Reason is empty if the output is right.
type Result struct {
	Reason  Reason
	Message message.Message
	// Trail holds the last cells walked, up to and including a bad step.
	Trail []reference.Cell
}

// ErrBeatsReference means that the reference is wrong, which is never the student's fault.
var ErrBeatsReference = beatsReference.Err(message.Passing)

// Check judges the output in r.
func (g *Grammar) Check(maze Maze, r io.Reader) (Result, error) {
	walks := g.newWalks(maze)
	read, err := g.read(r, walks)
	if err != nil {
		return Result{}, err
	}
	found, walked, err := g.conclude(maze, read, walks)
	if err != nil {
		return Result{}, err
	}
	result := Result{Reason: found.reason}
	if found.reason != "" {
		result.Message = found.why()
	}
	if walked != nil {
		result.Trail = walked.trail()
	}
	return result, nil
}

// A fault is what is wrong with an output. Its zero value is none.
type fault struct {
	reason Reason
	why    wording
}

// A wording makes a message when one is wanted. Undo judges an output a thousand times, and wants none.
type wording func() message.Message

func fixed(m message.Message) wording { return func() message.Message { return m } }

// conclude returns an output's first fault, and the walk that is worth showing, if there is one.
func (g *Grammar) conclude(maze Maze, read reading, walks *walks) (found fault, walked *walker, err error) {
	found = g.formFault(maze, read)
	if found.reason != "" || read.noPath {
		return found, nil, nil
	}
	walked = &walks.cells
	if g.hasCells {
		found, err = walked.finish()
	}
	if g.hasMoves && found.reason == "" && err == nil {
		walked = &walks.moves
		found, err = walked.finish()
	}
	switch {
	case found.reason != "" || err != nil:
		return found, walked, err
	case g.hasCells && g.hasMoves && walks.cells.digest != walks.moves.digest:
		return fault{Malformed, fixed(pathsDiffer)}, walked, nil
	case g.hasLength && (maze.Best == nil || read.length != maze.Steps()):
		return lengthFault(maze, read.length), walked, nil
	}
	return walked.departure, walked, nil
}

func lengthFault(maze Maze, length int) fault {
	return fault{WrongLength, func() message.Message {
		if maze.Best == nil {
			return lengthOfNoPath.Part("length", number(length))
		}
		return wrongLength.Part("length", number(length)).Int("steps", maze.Steps())
	}}
}

// formFault finds what is wrong before any step is looked at.
func (g *Grammar) formFault(maze Maze, read reading) fault {
	heading := g.format.Output.Heading
	owed := g.partsOwed(maze)
	saysNothing := !read.hasPath() && !read.noPath && !read.stray
	saysBoth := read.noPath && (read.hasPath() || read.heading && g.strict())
	switch {
	case saysNothing && owed != partSet{}:
		return fault{NoAnswer, read.insteadOfAnAnswer()}
	case read.malformed != nil:
		return fault{Malformed, read.malformed}
	case saysBoth:
		return fault{Malformed, fixed(pathAndNoPath)}
	case read.noPath && maze.Best != nil:
		return fault{MissedPath, func() message.Message { return missedPath.Int("steps", maze.Steps()) }}
	case read.noPath:
		return fault{}
	case heading != "" && g.strict() && !read.heading:
		return fault{Malformed, func() message.Message { return lacksHeading.Text("heading", heading) }}
	}
	for part, name := range partNames {
		if owed[part] && !read.has[part] {
			return fault{Malformed, func() message.Message { return lacksPart.Part("part", name) }}
		}
	}
	return fault{}
}

// partsOwed leaves out the parts that may be empty because the start is the exit.
func (g *Grammar) partsOwed(maze Maze) partSet {
	staying := maze.Best != nil && maze.Steps() == 0
	owesStart := g.format.Output.WithStart && g.strict()
	return partSet{
		partLength: g.hasLength,
		partCells:  g.hasCells && (!staying || owesStart),
		partMoves:  g.hasMoves && !staying,
	}
}

func (r *reading) insteadOfAnAnswer() wording {
	text := r.firstText
	switch {
	case text != "":
		return func() message.Message { return onlyText.Text("text", quote(text)) }
	case r.heading:
		return fixed(onlyHeading)
	}
	return fixed(emptyOutput)
}
