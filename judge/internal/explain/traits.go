package explain

import (
	"slices"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/message"
)

var (
	failsOnlyWith = message.Define("explain.fails-only-with",
		"Of {tried} small mazes, the program failed only on those {trait}: on {failed} of {having}.")

	endsAreOne    = message.Define("trait.start-is-exit", "where the start is the exit")
	lackingAPath  = message.Define("trait.no-path", "that have no path")
	endsAreBeside = message.Define("trait.side-by-side", "where the exit is next to the start")
	ofOneColumn   = message.Define("trait.one-column", "of one column")
	ofOneRow      = message.Define("trait.one-row", "of one row")
	ofOneLine     = message.Define("trait.one-line", "of one row or one column")
	ofMoreRows    = message.Define("trait.more-rows", "with more rows than columns")
	ofMoreColumns = message.Define("trait.more-columns", "with more columns than rows")
	notSquare     = message.Define("trait.not-square", "that are not square")

	startIsExitQuestion = message.Define("trait.start-is-exit-question",
		"Does it expect the path to have at least one step?")
	noPathQuestion = message.Define("trait.no-path-question",
		"Does it notice when the search ends without reaching the exit? It must then print only {phrase:quoted}.")
	sizesQuestion = message.Define("trait.sizes-question",
		"Are the numbers of rows and of columns mixed up, where they are read or where they are used?")
)

// A trait is something that the mazes on which a program fails may have in common.
type trait struct {
	has   mazeTest
	words message.Message
	code  mistake.Code
}

func staysPut(m check.Maze) bool  { return m.Grid.Start == m.Grid.Exit }
func hasNoPath(m check.Maze) bool { return m.Best == nil }
func isSquare(m check.Maze) bool  { return m.Grid.Rows() == m.Grid.Cols() }

// traits has the narrowest first.
var traits = []trait{
	{staysPut, endsAreOne, mistake.StartIsExit},
	{func(m check.Maze) bool { return m.Steps() == 1 }, endsAreBeside, mistake.Observed},
	{func(m check.Maze) bool { return m.Grid.Cols() == 1 && m.Steps() > 0 }, ofOneColumn, mistake.Observed},
	{func(m check.Maze) bool { return m.Grid.Rows() == 1 && m.Steps() > 0 }, ofOneRow, mistake.Observed},
	{func(m check.Maze) bool { return min(m.Grid.Rows(), m.Grid.Cols()) == 1 }, ofOneLine, mistake.Observed},
	{hasNoPath, lackingAPath, mistake.NoPath},
	{func(m check.Maze) bool { return m.Grid.Rows() > m.Grid.Cols() }, ofMoreRows, mistake.RowsAndColumns},
	{func(m check.Maze) bool { return m.Grid.Rows() < m.Grid.Cols() }, ofMoreColumns, mistake.RowsAndColumns},
	{not(isSquare), notSquare, mistake.RowsAndColumns},
}

// failsOnATrait tests for what all the failing mazes share, on more that have it and more that lack it.
func (s *search) failsOnATrait() *Diagnosis {
	for _, t := range traits {
		if !s.failsOnlyOn(t) {
			continue
		}
		lacking := not(t.has)
		if t.code == mistake.RowsAndColumns {
			lacking = both(isBroad, isSquare)
		}
		s.observeAll(slices.Concat(s.unseen(s.stock.assorted, 5, t.has), s.unseen(s.stock.assorted, 8, lacking)))
		named := s.nameTrait(t)
		if named != nil {
			return named
		}
	}
	return nil
}

func (s *search) failsOnlyOn(t trait) bool {
	return s.seen.failures().all(func(o *observation) bool { return t.has(o.Maze) })
}

func (s *search) nameTrait(t trait) *Diagnosis {
	having := s.seen.count(func(o *observation) bool { return t.has(o.Maze) })
	failures := s.seen.failures()
	// A trait that few mazes have must fail on them all; a common one, often enough to be more than chance.
	isOften := len(failures) == having || len(failures) >= enoughRuns && 3*len(failures) >= having
	if !s.failsOnlyOn(t) || !isOften || len(s.seen)-having < 2*enoughRuns {
		return nil
	}
	seen := failsOnlyWith.Int("tried", len(s.seen)).Part("trait", t.words).
		Int("failed", len(failures)).Int("having", having)
	switch t.code {
	case mistake.StartIsExit:
		return diagnosis(t.code, seen, startIsExitQuestion)
	case mistake.NoPath:
		return diagnosis(t.code, seen, s.aboutNoPath(failures))
	case mistake.RowsAndColumns:
		return diagnosis(t.code, seen, sizesQuestion)
	}
	return diagnosis(t.code, seen)
}

var goesOn = message.Define("explain.goes-on",
	"Where there is no path, it says so, and then goes on. Is a return or an else missing after that?")

func (s *search) aboutNoPath(failures observations) message.Message {
	if failures.all(s.beginsRight) {
		return goesOn
	}
	return noPathQuestion.Text("phrase", s.format.Output.NoPath[0])
}

func (s *search) beginsRight(o *observation) bool { return s.grammar.BeginsRight(o.Maze, o.printed()) }

// goesOnAfterNoPath finds that fault where another hides it from failsOnATrait.
func (s *search) goesOnAfterNoPath(found *observation) *Diagnosis {
	if found.Best != nil || !s.beginsRight(found) {
		return nil
	}
	s.observeAll(s.unseen(s.stock.assorted, enoughRuns, hasNoPath))
	failures := s.seen.failures().where(func(o *observation) bool { return o.Best == nil })
	if len(failures) < enoughRuns || !failures.all(s.beginsRight) {
		return nil
	}
	return diagnosis(mistake.NoPath, goesOn)
}
