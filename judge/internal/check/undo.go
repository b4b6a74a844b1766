package check

import (
	"bytes"

	"example.com/mazejudge/reference"
)

// A spelling is the part of a slip that changes how an output is read.
type spelling struct {
	notation string
	prose    Prose
}

// Undo judges an output once for each slip, as if that slip had not been made. A right one gets "".
func (g *Grammar) Undo(slips []Slip, maze Maze, output []byte) []Reason {
	claims := map[spelling]*Claim{}
	reasons := make([]Reason, len(slips))
	for i, slip := range slips {
		spelt := spelling{notation: slip.Notation, prose: slip.Prose}
		if claims[spelt] == nil {
			claims[spelt] = g.claimAs(spelt, maze, output)
		}
		reasons[i] = g.undo(slip, maze, claims[spelt]).reason
	}
	return reasons
}

func (g *Grammar) claimAs(spelt spelling, maze Maze, output []byte) *Claim {
	if spelt.notation != "" {
		format := *g.format
		format.Output.Cell = spelt.notation
		g = NewGrammar(&format)
	}
	switch spelt.prose {
	case NoProse:
	case ProseAround:
		answer := g.answerAmong(maze, output, mostLinesBefore)
		if answer != nil {
			output = answer
		}
	case ProseBefore:
		output = bytes.TrimSpace(output)
		output = output[bytes.LastIndexByte(output, '\n')+1:]
	case ProseAfter:
		output, _, _ = bytes.Cut(bytes.TrimSpace(output), []byte("\n"))
	default:
		output = g.withoutProse(output, spelt.prose)
	}
	return g.Claim(output)
}

func (g *Grammar) undo(slip Slip, maze Maze, claim *Claim) fault {
	read := claim.read
	read.length -= g.excessLength(slip)
	walks := g.newWalks(maze)
	if g.hasCells && !read.noPath {
		slipWasThere := slip.replayCells(claim.Cells, &walks.cells)
		if !slipWasThere {
			return g.faultOfOtherEnds(maze, read)
		}
	}
	for i := range claim.Moves {
		walks.move(claim.Moves[slip.printedAt(i, len(claim.Moves))])
	}
	if slip.Start == EndMissing || slip.Exit == EndMissing {
		read.has[partCells] = !read.noPath
	}
	found, _, err := g.conclude(maze, read, walks)
	if err != nil {
		return fault{Malformed, fixed(otherEnds)}
	}
	return found
}

// faultOfOtherEnds is that of an output whose ends are not as a slip would print them.
func (g *Grammar) faultOfOtherEnds(maze Maze, read reading) fault {
	found := g.formFault(maze, read)
	if found.reason == NoAnswer {
		return found
	}
	return fault{Malformed, fixed(otherEnds)}
}

// excessLength returns what a slip added to the length.
func (g *Grammar) excessLength(slip Slip) int {
	if slip.Start == EndExtra && !g.hasCells {
		return slip.Length + 1
	}
	return slip.Length
}

// printedAt returns where the path's piece i stands among the printed ones.
func (s Slip) printedAt(i, printed int) int {
	if s.Reversed {
		return printed - 1 - i
	}
	return i
}

// cellMeant returns the path's cell i, with the slip taken out.
func (s Slip) cellMeant(printed []reference.Cell, i int) reference.Cell {
	c := printed[s.printedAt(i, len(printed))]
	if s.Swapped {
		c.Row, c.Col = c.Col, c.Row
	}
	return reference.Cell{Row: c.Row - s.Shift, Col: c.Col - s.Shift}
}

// replayCells walks the printed cells with the slip taken out, and reports whether it was there to take out.
func (s Slip) replayCells(printed []reference.Cell, w *walker) bool {
	grid := w.maze.Grid
	staying := grid.Start == grid.Exit
	if staying && len(printed) == 0 && !w.awaitsStart {
		return true // a special case in the program, with no cell to get wrong
	}
	first, end := 0, len(printed)
	if s.Start == EndExtra {
		if first == end || s.cellMeant(printed, first) != grid.Start {
			return false
		}
		first++
	}
	if s.Exit == EndExtra {
		if first == end || s.cellMeant(printed, end-1) != grid.Exit {
			return false
		}
		end--
	}
	if s.Start == EndMissing && (!staying || first == end) {
		w.stepTo(grid.Start)
	}
	for i := first; i < end && !w.stopped(); i++ {
		w.stepTo(s.cellMeant(printed, i))
	}
	if s.Exit == EndMissing && (!staying || w.awaitsStart) {
		w.stepTo(grid.Exit)
	}
	return true
}
