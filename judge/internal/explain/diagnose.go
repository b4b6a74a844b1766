package explain

import (
	"bytes"
	"slices"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// diagnose names a mistake only if it accounts for every run that was seen.
func (s *search) diagnose(found *observation) *Diagnosis {
	if found.RightPath {
		return nil // its message is the whole story
	}
	if !found.Verdict.Exhausted() {
		for _, g := range Evidence(s.format) {
			if o, _ := s.observe(g, true); o != nil && o.Verdict.Exhausted() {
				break
			}
		}
	}
	if found.Whole == nil && !found.Cut {
		found.Whole = found.Output
	}
	all := s.seen
	if s.known[string(s.format.Text(found.Grid))] == nil {
		all = append(all, found)
	}
	return s.nameMistake(found, all)
}

func (s *search) nameMistake(found *observation, all []*observation) *Diagnosis {
	failures := slices.DeleteFunc(slices.Clone(all), (*observation).passed)
	every := func(test func(*observation) bool) bool {
		return !slices.ContainsFunc(failures, func(o *observation) bool { return !test(o) })
	}
	passes := len(all) - len(failures)
	switch {
	case found.Reason != check.NotShortest && s.readsWallsAsFloor(all):
		return worded("walls-swapped", "The program solves mazes once their walls and floor are exchanged. In this problem "+
			s.format.Input.Wall+" is a wall and "+s.format.Input.Free+" is free.")
	case len(failures) >= 4 && found.Verdict == trial.WA && found.Reason != check.NoAnswer && found.Reason != check.MissedPath &&
		!slices.ContainsFunc(all, func(o *observation) bool { return !bytes.Equal(o.Whole, found.Whole) }):
		return worded("same-output", "The program prints the same thing for every maze. Does it read the maze from standard input?")
	}
	for _, rule := range rules {
		if rule.explains(s, all) {
			return &rule.Diagnosis
		}
	}
	switch {
	case found.Reason == check.NotShortest, found.Reason == check.WrongLength && len(failures) >= 2 && every(s.statesADetour):
		return worded("not-shortest", "A depth-first search does this, and so does always heading for the exit. "+
			"Are you taking cells from a stack, or recursing? Take them from a queue, oldest first.")
	case found.Reason == check.NotAlphabetical:
		return worded("not-alphabetical", "The path is a shortest one, but this problem wants the one whose moves come first in the alphabet. "+
			"Search from the start, and try the neighbours in the order D, L, R, U.")
	case passes < 4:
	case every(func(o *observation) bool { return o.Grid.Start == o.Grid.Exit }):
		return worded("start-is-exit", "The program failed only where the start is the exit. Test for that before you search.")
	case every(func(o *observation) bool { return o.Best == nil }):
		return worded("no-path", "The program failed only where there is no path. When the queue runs empty, stop and print: "+s.format.Output.NoPath[0])
	case len(failures) >= 4 && every(func(o *observation) bool { return o.Grid.Rows() != o.Grid.Cols() }) && squares(all) >= 4:
		return worded("rows-and-columns", "The program was right on every square maze, and failed only on oblong ones. "+
			"Probably the numbers of rows and of columns are mixed up, where they are read or where the bounds are tested.")
	}
	return nil
}

func squares(all []*observation) (n int) {
	for _, o := range all {
		if o.Grid.Rows() == o.Grid.Cols() {
			n++
		}
	}
	return n
}

// statesADetour reports whether a bare length is one that a longer legal path could have.
func (s *search) statesADetour(o *observation) bool {
	length, stated := s.grammar.Claim(o.Whole).Length()
	return stated && len(s.format.Output.Parts) == 1 && o.Best != nil && length > o.Steps() && length < o.cells() && (length-o.Steps())%2 == 0
}

// readsWallsAsFloor gives the program mazes with the two symbols exchanged, and sees whether it is then right.
func (s *search) readsWallsAsFloor(all []*observation) bool {
	exchanged := *s.format
	exchanged.Input.Wall, exchanged.Input.Free = s.format.Input.Free, s.format.Input.Wall
	grids, detours := Evidence(s.format), 0
	for _, g := range grids {
		maze := check.Maze{Grid: g, Best: g.ShortestPath()}
		if !s.run(maze, &exchanged, trial.Task{Hasty: true}).passed() {
			return false
		}
		// A program that ignores walls passes where none is in the way.
		if maze.Steps() > manhattan(g.Start, g.Exit) {
			detours++
		}
	}
	return len(grids) >= 4 && (detours > 0 || !rules[0].explains(s, all))
}

func manhattan(a, b reference.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
