package check

import (
	"fmt"
	"slices"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// walks follows the printed cells and the printed moves apart, since an answer may have both.
type walks struct{ cells, moves walker }

func (g *Grammar) newWalks(maze Maze) *walks {
	w := walker{grammar: g, maze: maze, at: maze.Grid.Start}
	walks := &walks{w, w}
	walks.cells.awaitsStart = g.format.Output.WithStart
	return walks
}

func (w *walks) cell(c reference.Cell) { w.cells.stepTo(c) }
func (w *walks) move(m reference.Move) { w.moves.stepTo(w.moves.at.Step(m)) }

func (w *walks) of(part partKind) *walker {
	if part == partCells {
		return &w.cells
	}
	return &w.moves
}

// trailLength is more than a drawing shows.
const trailLength = 512

type walker struct {
	grammar     *Grammar
	maze        Maze
	awaitsStart bool
	at          reference.Cell
	steps       int
	recent      []reference.Cell // a ring of the last cells left behind
	digest      uint64
	departure   string // where the path leaves the alphabetically first one
	fault       Result
}

func (w *walker) stepTo(to reference.Cell) {
	if w.fault.Reason != "" {
		return
	}
	grid, from := w.maze.Grid, w.at
	w.at = to
	if w.awaitsStart {
		w.awaitsStart = false
		if to != grid.Start {
			w.fail(WrongStart, "the path begins at %s, but the start is %s", w.grammar.Name(to), w.grammar.Name(grid.Start))
		}
		return
	}
	if len(w.recent) < trailLength {
		w.recent = append(w.recent, from)
	} else {
		w.recent[w.steps%trailLength] = from
	}
	w.steps++
	down, right := to.Row-from.Row, to.Col-from.Col
	if !grid.Free(to) || max(down, -down)+max(right, -right) != 1 {
		w.badStep(from, to)
		return
	}
	w.digest = (w.digest ^ uint64(4+3*down+right)) * 1099511628211
	if w.grammar.format.Output.Alphabetical && w.departure == "" && w.steps <= w.maze.Steps() {
		if want := w.maze.Best.Moves[w.steps-1]; from.Step(want) != to {
			w.departure = fmt.Sprintf("the path is a shortest one, but not the first in the alphabet: step %d, from %s, should be %c",
				w.steps, w.grammar.Name(from), want)
		}
	}
}

func (w *walker) badStep(from, to reference.Cell) {
	grid, a, b := w.maze.Grid, w.grammar.Name(from), w.grammar.Name(to)
	switch {
	case !grid.Contains(to):
		w.fail(OffGrid, "step %d goes from %s to %s, outside the %d×%d grid", w.steps, a, b, grid.Rows(), grid.Cols())
	case !grid.Free(to):
		w.fail(Wall, "step %d goes from %s into the wall at %s", w.steps, a, b)
	case from == to:
		w.fail(BadStep, "step %d stays at %s", w.steps, a)
	default:
		w.fail(BadStep, "step %d goes from %s to %s, which is not beside it", w.steps, a, b)
	}
}

func (w *walker) fail(reason Reason, format string, args ...any) {
	w.fault = Result{Reason: reason, Message: message.Verbatim(fmt.Sprintf(format, args...)), Trail: w.trail()}
}

func (w *walker) finish() (Result, error) {
	switch exit := w.maze.Grid.Exit; {
	case w.fault.Reason != "":
	case w.at != exit:
		w.fail(WrongEnd, "the path stops at %s, but the exit is %s", w.grammar.Name(w.at), w.grammar.Name(exit))
	case w.maze.Best == nil || w.steps < w.maze.Steps():
		return Result{}, ErrBeatsReference
	case w.steps > w.maze.Steps():
		w.fail(NotShortest, "the path is legal but not shortest: %s, where %d will do", Count(w.steps, "step"), w.maze.Steps())
	}
	return w.fault, nil
}

func (w *walker) trail() []reference.Cell {
	oldest := 0
	if len(w.recent) == trailLength {
		oldest = w.steps % trailLength
	}
	return slices.Concat(w.recent[oldest:], w.recent[:oldest], []reference.Cell{w.at})
}
