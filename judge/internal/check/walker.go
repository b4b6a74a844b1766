package check

import (
	"slices"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// walks follows the printed cells and the printed moves apart, since an answer may have both.
type walks struct{ cells, moves walker }

func (g *Grammar) newWalks(maze Maze) *walks {
	return &walks{
		cells: walker{grammar: g, maze: maze, at: maze.Grid.Start, awaitsStart: g.format.Output.WithStart},
		moves: walker{grammar: g, maze: maze, at: maze.Grid.Start},
	}
}

func (w *walks) cell(c reference.Cell) { w.cells.stepTo(c) }
func (w *walks) move(m reference.Move) { w.moves.stepTo(w.moves.at.Step(m)) }

// trailLength is more than a drawing shows.
const trailLength = 512

// fnvPrime mixes each step into a walk's digest.
const fnvPrime = 1099511628211

// A walker follows a path through a maze, and stops at its first fault.
type walker struct {
	grammar     *Grammar
	maze        Maze
	awaitsStart bool
	at          reference.Cell
	steps       int
	recent      []reference.Cell // a ring of the last cells left behind
	digest      uint64
	fault       fault
	departure   fault // from the alphabetically first path; it counts only if all else is right
}

func (w *walker) stopped() bool { return w.fault.reason != "" }

func (w *walker) stepTo(to reference.Cell) {
	if w.stopped() {
		return
	}
	from := w.at
	w.at = to
	if w.awaitsStart {
		w.begin()
		return
	}
	if len(w.recent) < trailLength {
		w.recent = append(w.recent, from)
	} else {
		w.recent[w.steps%trailLength] = from
	}
	w.steps++
	down, right := to.Row-from.Row, to.Col-from.Col
	if !w.maze.Grid.Free(to) || abs(down)+abs(right) != 1 {
		w.fault = w.badStep(from, to)
		return
	}
	direction := uint64(4 + 3*down + right)
	w.digest = (w.digest ^ direction) * fnvPrime
	if w.grammar.format.Output.Alphabetical && w.departure.reason == "" && w.steps <= w.maze.Steps() {
		want := w.maze.Best.Moves[w.steps-1]
		if from.Step(want) != to {
			w.depart(from, want)
		}
	}
}

func abs(n int) int { return max(n, -n) }

func (w *walker) begin() {
	w.awaitsStart = false
	start := w.maze.Grid.Start
	if w.at != start {
		w.fault = fault{WrongStart, func() message.Message {
			return wrongStart.Part("cell", w.grammar.name(w.at)).Part("start", w.grammar.name(start))
		}}
	}
}

func (w *walker) depart(from reference.Cell, want reference.Move) {
	step := w.steps
	w.departure = fault{NotAlphabetical, func() message.Message {
		return notAlphabetical.Int("step", step).Part("from", w.grammar.name(from)).Text("move", string(rune(want)))
	}}
}

func (w *walker) badStep(from, to reference.Cell) fault {
	grid := w.maze.Grid
	g := w.grammar
	switch {
	case !grid.Contains(to):
		return fault{OffGrid, func() message.Message {
			return leavesGrid.Int("step", w.steps).Part("from", g.name(from)).Part("to", g.name(to)).
				Int("rows", grid.Rows()).Int("cols", grid.Cols())
		}}
	case !grid.Free(to):
		return fault{Wall, func() message.Message {
			return intoWall.Int("step", w.steps).Part("from", g.name(from)).Part("to", g.name(to))
		}}
	case from == to:
		return fault{BadStep, func() message.Message { return stays.Int("step", w.steps).Part("cell", g.name(from)) }}
	}
	return fault{BadStep, func() message.Message {
		return jumps.Int("step", w.steps).Part("from", g.name(from)).Part("to", g.name(to))
	}}
}

// finish returns the fault of the whole walk.
func (w *walker) finish() (fault, error) {
	exit := w.maze.Grid.Exit
	switch {
	case w.stopped():
		return w.fault, nil
	case w.at != exit:
		return fault{WrongEnd, func() message.Message {
			return wrongEnd.Part("cell", w.grammar.name(w.at)).Part("exit", w.grammar.name(exit))
		}}, nil
	case w.maze.Best == nil || w.steps < w.maze.Steps():
		return fault{}, ErrBeatsReference
	case w.steps > w.maze.Steps():
		return fault{NotShortest, func() message.Message {
			return notShortest.Int("steps", w.steps).Int("fewest", w.maze.Steps())
		}}, nil
	}
	return fault{}, nil
}

func (w *walker) trail() []reference.Cell {
	oldest := 0
	if len(w.recent) == trailLength {
		oldest = w.steps % trailLength
	}
	return slices.Concat(w.recent[oldest:], w.recent[:oldest], []reference.Cell{w.at})
}
