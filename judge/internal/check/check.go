// Package check decides whether an output is a legal shortest path, and says why not.
//
// Output is read as a stream: the lexer makes tokens, the parser makes cells
// and moves, and a walker follows them through the grid.
package check

import (
	"errors"
	"fmt"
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
	case NoAnswer, Malformed, MissedPath, WrongStart, OffGrid, Wall, BadStep, WrongEnd, NotShortest, WrongLength, NotAlphabetical:
		return true
	}
	return false
}

// A Maze is a grid with the reference's path through it, nil if there is none.
type Maze struct {
	Grid *reference.Grid
	Best *reference.Path
}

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
var ErrBeatsReference = errors.New("the output is a legal path that is shorter than the reference's; please report this bug")

// Check judges the output in r.
func (g *Grammar) Check(maze Maze, r io.Reader) (Result, error) {
	walks := g.newWalks(maze)
	read, err := g.read(r, walks)
	if err != nil {
		return Result{}, err
	}
	return g.conclude(maze, read, walks)
}

func (g *Grammar) conclude(maze Maze, read reading, walks *walks) (Result, error) {
	if reason, text := g.formFault(maze, read); reason != "" {
		return Result{Reason: reason, Message: message.Verbatim(text)}, nil
	}
	if read.noPath {
		return Result{}, nil
	}
	for _, part := range []partKind{partCells, partMoves} {
		if g.rank[part] < 0 {
			continue
		}
		if result, err := walks.of(part).finish(); err != nil || result.Reason != "" {
			return result, err
		}
	}
	walked := walks.of(partMoves)
	if !g.hasMoves {
		walked = walks.of(partCells)
	}
	result := Result{Trail: walked.trail()}
	switch {
	case g.hasMoves && g.rank[partCells] >= 0 && walks.cells.digest != walks.moves.digest:
		result.Reason, result.Message = Malformed, message.Verbatim("the cells and the moves describe different paths")
	case g.hasLength && maze.Best == nil:
		result.Reason, result.Message = WrongLength, message.Verbatim(fmt.Sprintf("the output gives the length %s, but there is no path", number(read.length)))
	case g.hasLength && read.length != maze.Steps():
		result.Reason = WrongLength
		result.Message = message.Verbatim(fmt.Sprintf("the output gives the length %s, but the shortest path has %s", number(read.length), Count(maze.Steps(), "step")))
	case g.format.Output.Alphabetical && walked.departure != "":
		result.Reason, result.Message = NotAlphabetical, message.Verbatim(walked.departure)
	}
	return result, nil
}

// formFault finds what is wrong before any step is looked at.
func (g *Grammar) formFault(maze Maze, read reading) (Reason, string) {
	out := &g.format.Output
	staying := maze.Best != nil && maze.Steps() == 0
	owed := [3]bool{
		partLength: g.hasLength,
		partCells:  g.rank[partCells] >= 0 && (!staying || out.WithStart && g.strict()),
		partMoves:  g.hasMoves && !staying,
	}
	switch {
	case !read.hasPath() && !read.noPath && !read.stray && owed != [3]bool{}:
		return NoAnswer, read.insteadOfAnAnswer()
	case read.fault != "":
		return Malformed, read.fault
	case read.noPath && (read.hasPath() || read.heading && g.strict()):
		return Malformed, "the output gives a path, and also says that there is none"
	case read.noPath && maze.Best != nil:
		return MissedPath, "the output says that there is no path, but there is one of " + Count(maze.Steps(), "step")
	case read.noPath:
		return "", ""
	case out.Heading != "" && g.strict() && !read.heading:
		return Malformed, fmt.Sprintf("the output must begin with %q", out.Heading)
	}
	for part, name := range partNames {
		if owed[part] && !read.has[part] {
			return Malformed, fmt.Sprintf("the output lacks the %s", name)
		}
	}
	return "", ""
}

func (read reading) insteadOfAnAnswer() string {
	switch {
	case read.firstText != "":
		return "the output holds no answer; it has " + read.firstText
	case read.heading:
		return "the output holds no answer after its heading"
	}
	return "the output is empty"
}

// Count writes "1 step" or "2 steps".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
