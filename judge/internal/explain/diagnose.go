package explain

import (
	"bytes"
	"slices"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

var (
	wallsSwapped = message.Define("explain.walls-swapped",
		"The program solves mazes once their walls and floor are exchanged. "+
			"In this problem {wall} is a wall and {free} is free.")
	sameOutput = message.Define("explain.same-output",
		"The program prints the same thing for every maze. Does it read the maze from standard input?")
	notShortest = message.Define("explain.not-shortest",
		"A depth-first search does this, and so does always heading for the exit. "+
			"Are you taking cells from a stack, or recursing? Take them from a queue, oldest first.")
	notAlphabetical = message.Define("explain.not-alphabetical",
		"The path is a shortest one, but this problem wants the one whose moves come first in the alphabet. "+
			"Search from the start, and try the neighbours in the order D, L, R, U.")
	startIsExit = message.Define("explain.start-is-exit",
		"The program failed only where the start is the exit. Test for that before you search.")
	noPath = message.Define("explain.no-path",
		"The program failed only where there is no path. When the queue runs empty, stop and print: {phrase}")
	rowsAndColumns = message.Define("explain.rows-and-columns",
		"The program was right on every square maze, and failed only on oblong ones. "+
			"Probably the numbers of rows and of columns are mixed up, "+
			"where they are read or where the bounds are tested.")
)

// enoughRuns is how many runs must agree before what they share is taken for more than chance.
const enoughRuns = 4

type observations []*observation

func (runs observations) count(test func(*observation) bool) int {
	n := 0
	for _, o := range runs {
		if test(o) {
			n++
		}
	}
	return n
}

func (runs observations) all(test func(*observation) bool) bool {
	return !slices.ContainsFunc(runs, func(o *observation) bool { return !test(o) })
}

func (runs observations) failures() observations {
	return slices.DeleteFunc(slices.Clone(runs), (*observation).passed)
}

// diagnose names a mistake only if it accounts for every run that was seen.
func (s *search) diagnose(found *observation) *Diagnosis {
	if found.RightPath {
		return nil // its message is the whole story
	}
	runs := s.gatherEvidence(found)
	if found.Reason != check.NotShortest && s.readsWallsAsFloor(runs) {
		in := s.format.Input
		return diagnosis(mistake.WallsSwapped, wallsSwapped.Text("wall", in.Wall).Text("free", in.Free))
	}
	if alwaysPrintsTheSame(found, runs) {
		return diagnosis(mistake.SameOutput, sameOutput)
	}
	for _, suspect := range mistake.Suspects() {
		if s.explains(suspect, runs) {
			return diagnosis(suspect.Code, suspect.Advice)
		}
	}
	if s.takesDetours(found, runs.failures()) {
		return diagnosis(mistake.NotShortest, notShortest)
	}
	if found.Reason == check.NotAlphabetical {
		return diagnosis(mistake.NotAlphabetical, notAlphabetical)
	}
	return s.byWhereItFails(runs)
}

// gatherEvidence runs the program on the evidence until it hangs, and returns all the runs to be accounted for.
func (s *search) gatherEvidence(found *observation) observations {
	if !found.exhausted() {
		for _, g := range Evidence(s.format) {
			o, _ := s.observe(g, hastyLimits)
			if o.exhausted() {
				break
			}
		}
	}
	if found.Whole == nil && !found.Cut {
		found.Whole = found.Output
	}
	if s.byInput[string(s.format.Text(found.Grid))] == nil {
		return append(slices.Clone(s.seen), found)
	}
	return s.seen
}

// readsWallsAsFloor gives the program mazes with the two symbols exchanged, and sees whether it is then right.
func (s *search) readsWallsAsFloor(runs observations) bool {
	exchanged := *s.format
	exchanged.Input.Wall, exchanged.Input.Free = s.format.Input.Free, s.format.Input.Wall
	grids := Evidence(s.format)
	wentRoundWalls := false
	for _, g := range grids {
		maze := check.Maze{Grid: g, Best: g.ShortestPath()}
		if !s.run(&exchanged, trial.Task{Maze: maze, Hasty: true}).passed() {
			return false
		}
		if maze.Steps() > mistake.NoWalls.Distance(g) {
			wentRoundWalls = true
		}
	}
	// A program that ignores walls passes too, where none is in the way.
	return len(grids) >= enoughRuns && (wentRoundWalls || !s.explains(mistake.NoWalls, runs))
}

func alwaysPrintsTheSame(found *observation, runs observations) bool {
	same := func(o *observation) bool { return bytes.Equal(o.Whole, found.Whole) }
	return found.answered() && len(runs.failures()) >= enoughRuns && runs.all(same)
}

// takesDetours reports whether the program's paths are legal but long, even where it prints only their lengths.
func (s *search) takesDetours(found *observation, failures observations) bool {
	if found.Reason == check.WrongLength {
		return len(failures) >= 2 && failures.all(s.statesADetour)
	}
	return found.Reason == check.NotShortest
}

// statesADetour reports whether a bare length is one that a longer legal path could have.
func (s *search) statesADetour(o *observation) bool {
	length, stated := s.grammar.Claim(o.Whole).Length()
	if !stated || !s.wantsOnlyLength() || o.Best == nil {
		return false
	}
	extra := length - o.Steps()
	return extra > 0 && extra%2 == 0 && length < o.cells()
}

// byWhereItFails names what all the failing mazes share, if the program is right on enough others.
func (s *search) byWhereItFails(runs observations) *Diagnosis {
	if runs.count((*observation).passed) < enoughRuns {
		return nil
	}
	failures := runs.failures()
	if failures.all(func(o *observation) bool { return o.Grid.Start == o.Grid.Exit }) {
		return diagnosis(mistake.StartIsExit, startIsExit)
	}
	if failures.all(func(o *observation) bool { return o.Best == nil }) {
		return diagnosis(mistake.NoPath, noPath.Text("phrase", s.format.Output.NoPath[0]))
	}
	failsOnlyOnOblongs := len(failures) >= enoughRuns && failures.count((*observation).square) == 0
	if failsOnlyOnOblongs && runs.count((*observation).square) >= enoughRuns {
		return diagnosis(mistake.RowsAndColumns, rowsAndColumns)
	}
	return nil
}
