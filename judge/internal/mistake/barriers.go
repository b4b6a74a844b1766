package mistake

import (
	"slices"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	stepsUp       = message.Define("barrier.up", "steps up")
	stepsDown     = message.Define("barrier.down", "steps down")
	stepsLeft     = message.Define("barrier.left", "steps left")
	stepsRight    = message.Define("barrier.right", "steps right")
	stepsUpOrLeft = message.Define("barrier.up-or-left", "steps up or left")

	usesFirstRow    = message.Define("barrier.first-row", "goes through the first row")
	usesLastRow     = message.Define("barrier.last-row", "goes through the last row")
	usesFirstColumn = message.Define("barrier.first-column", "goes through the first column")
	usesLastColumn  = message.Define("barrier.last-column", "goes through the last column")
	usesFirstEither = message.Define("barrier.first-either", "goes through the first row or the first column")
	usesLastEither  = message.Define("barrier.last-either", "goes through the last row or the last column")
	goesBelowEnds   = message.Define("barrier.below-ends", "goes below both the start and the exit")
	goesRightOfEnds = message.Define("barrier.right-of-ends", "goes to the right of both the start and the exit")
	passesExitRow   = message.Define("barrier.past-exit-row", "goes past the exit's row")
	passesExitCol   = message.Define("barrier.past-exit-column", "goes past the exit's column")
	lowerThanWide   = message.Define("barrier.lower-than-wide", "goes down further than the maze is wide")
	furtherThanTall = message.Define("barrier.further-than-tall", "goes right further than the maze is tall")

	directionQuestion = message.Define("barrier.direction-question",
		"Does it try all four directions, each with the right sign?")
	edgeQuestion = message.Define("barrier.edge-question",
		"Is a bound missing, or off by one, where it reads the maze or where it tests a neighbour?")
	endsQuestion = message.Define("barrier.ends-question",
		"Does a bound use the start or the exit, where it should use the size of the grid?")
	sizesQuestion = message.Define("barrier.sizes-question",
		"Does a bound use the number of rows in place of the number of columns, or the other way round?")
)

// A Barrier is a kind of step that a faulty program cannot take, though it is allowed.
type Barrier struct {
	Code Code
	// Route ends the phrase "a route that …".
	Route    message.Message
	Question message.Message
	bars     func(g *grid, from, to cell) bool
}

// Stops reports whether a route has a step that the barrier forbids.
func (b Barrier) Stops(g *reference.Grid, route []reference.Cell) bool {
	for i := 1; i < len(route); i++ {
		if b.bars(g, route[i-1], route[i]) {
			return true
		}
	}
	return false
}

// Barriers returns the barriers that a diagnosis may name.
func Barriers() []Barrier {
	firstRow := func(_ *grid, c cell) bool { return c.Row == 0 }
	firstColumn := func(_ *grid, c cell) bool { return c.Col == 0 }
	lastRow := func(g *grid, c cell) bool { return c.Row == g.Rows()-1 }
	lastColumn := func(g *grid, c cell) bool { return c.Col == g.Cols()-1 }
	belowEnds := func(g *grid, c cell) bool { return c.Row > max(g.Start.Row, g.Exit.Row) }
	rightOfEnds := func(g *grid, c cell) bool { return c.Col > max(g.Start.Col, g.Exit.Col) }
	return slices.Concat(
		[]Barrier{
			never("U", stepsUp), never("D", stepsDown), never("L", stepsLeft), never("R", stepsRight),
			never("UL", stepsUpOrLeft),
		},
		outOf(Observed, usesFirstRow, edgeQuestion, firstRow),
		outOf(Observed, usesLastRow, edgeQuestion, lastRow),
		outOf(Observed, usesFirstColumn, edgeQuestion, firstColumn),
		outOf(Observed, usesLastColumn, edgeQuestion, lastColumn),
		outOf(Observed, usesFirstEither, edgeQuestion, either(firstRow, firstColumn)),
		outOf(Observed, usesLastEither, edgeQuestion, either(lastRow, lastColumn)),
		outOf(Observed, goesBelowEnds, endsQuestion, belowEnds),
		outOf(Observed, goesRightOfEnds, endsQuestion, rightOfEnds),
		outOf(Observed, passesExitRow, endsQuestion, beyond(upToExitRow)),
		outOf(Observed, passesExitCol, endsQuestion, beyond(upToExitColumn)),
		outOf(RowsAndColumns, lowerThanWide, sizesQuestion, beyond(rowWithinWidth)),
		outOf(RowsAndColumns, furtherThanTall, sizesQuestion, beyond(columnWithinHeight)),
	)
}

func never(moves string, route message.Message) Barrier {
	bars := func(_ *grid, from, to cell) bool {
		return slices.ContainsFunc(stepsOf(moves), func(step cell) bool { return plus(from, step) == to })
	}
	return Barrier{Code: MissingDirection, Route: route, Question: directionQuestion, bars: bars}
}

// A zone is some of a grid's cells.
type zone func(g *grid, c cell) bool

func either(a, b zone) zone { return func(g *grid, c cell) bool { return a(g, c) || b(g, c) } }

func beyond(inside zone) zone { return func(g *grid, c cell) bool { return !inside(g, c) } }

// outOf returns the barriers of programs that keep out of a zone. A search does not test
// the cell at which it begins, and it may begin at either end.
func outOf(code Code, route, question message.Message, z zone) []Barrier {
	fromStart := Barrier{Code: code, Route: route, Question: question}
	fromExit := fromStart
	fromStart.bars = func(g *grid, _, to cell) bool { return z(g, to) }
	fromExit.bars = func(g *grid, from, _ cell) bool { return z(g, from) }
	// One that crashes beside the zone's far edge fails wherever the route touches the zone.
	touching := fromStart
	touching.bars = func(g *grid, from, to cell) bool { return z(g, from) || z(g, to) }
	return []Barrier{fromStart, fromExit, touching}
}
