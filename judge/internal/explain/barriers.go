package explain

import (
	"slices"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	barrierSeen = message.Define("explain.barrier",
		"The program was tried on mazes that have just one route. "+
			"It failed on all {wrong} whose route {route}, and was right on the other {right}.")
	misprintedStep = message.Define("explain.misprinted-step",
		"Its answers there are as long as they should be. Is such a step noted or printed wrongly, "+
			"or are the cells printed in another order than the path's?")
)

// meetsABarrier tests for a kind of step that the program cannot take. It looks only at corridors,
// where the order of the search makes no difference, so that a second fault does not hide the first.
func (s *search) meetsABarrier() *Diagnosis {
	const mostTested = 3
	for range mostTested {
		rivals := s.barriersThatFit()
		if len(rivals) == 0 {
			return nil
		}
		favourite := rivals[0]
		s.observeAll(s.corridorsToTest(favourite, rivals[1:]))
		if s.fitsBarrier(favourite) {
			return s.nameBarrier(favourite)
		}
	}
	return nil
}

func (s *search) corridorRuns() observations {
	return s.seen.where(func(o *observation) bool { return isCorridor(o.Maze) && isBroad(o.Maze) })
}

func isCorridor(maze check.Maze) bool { return maze.Steps() >= 3 && freeCells(maze) == maze.Steps()+1 }

func isRoomy(maze check.Maze) bool {
	return isBroad(maze) && maze.Steps() > 1 && 3*freeCells(maze) > 2*trial.Cells(maze.Grid)
}

func freeCells(maze check.Maze) (free int) {
	for c := range maze.Grid.Cells() {
		if maze.Grid.Free(c) {
			free++
		}
	}
	return free
}

func stoppedBy(b mistake.Barrier) mazeTest {
	return func(maze check.Maze) bool { return b.Stops(maze.Grid, routeOf(maze)) }
}

// barriersThatFit returns those that account for the runs so far, and that the format has corridors to test.
func (s *search) barriersThatFit() []mistake.Barrier {
	return slices.DeleteFunc(mistake.Barriers(), func(b mistake.Barrier) bool {
		canPass := slices.ContainsFunc(s.stock.corridors, not(stoppedBy(b)))
		stopsAFailure := slices.ContainsFunc(s.seen.failures(), func(o *observation) bool { return stoppedBy(b)(o.Maze) })
		return !canPass || !stopsAFailure || !s.fitsBarrier(b)
	})
}

func (s *search) fitsBarrier(b mistake.Barrier) bool {
	isAsPredicted := func(o *observation) bool { return o.failed() == stoppedBy(b)(o.Maze) }
	crossesIt := func(o *observation) bool {
		return o.passed() && b.Stops(o.Grid, s.grammar.Route(o.claim, o.Grid.Start))
	}
	return s.corridorRuns().all(isAsPredicted) && s.seen.count(crossesIt) == 0
}

// corridorsToTest returns some that the barrier stops, some that it does not, and some on which each rival disagrees.
func (s *search) corridorsToTest(b mistake.Barrier, rivals []mistake.Barrier) []*reference.Grid {
	stopped := stoppedBy(b)
	grids := slices.Concat(s.unseen(s.stock.corridors, 3, stopped), s.unseen(s.stock.corridors, 4, not(stopped)))
	for _, rival := range rivals {
		disagree := func(maze check.Maze) bool { return stopped(maze) != stoppedBy(rival)(maze) }
		grids = append(grids, s.unseen(s.stock.corridors, 1, disagree)...)
	}
	return grids
}

func (s *search) nameBarrier(b mistake.Barrier) *Diagnosis {
	runs := s.corridorRuns()
	failures := runs.failures()
	right := len(runs) - len(failures)
	if len(failures) < enoughRuns-1 || right < enoughRuns {
		return nil
	}
	seen := barrierSeen.Part("route", b.Route).Int("wrong", len(failures)).Int("right", right)
	if failures.all(s.isAsLongAsItShouldBe) {
		return diagnosis(mistake.Observed, seen, misprintedStep)
	}
	if failures.all(func(o *observation) bool { return o.tellsOf(o.Steps()) }) { // it may well get past
		return diagnosis(mistake.Observed, seen)
	}
	// The barrier blocks most forks, so these are where a depth-first search can still show itself.
	s.observeAll(s.unseen(s.stock.assorted, 10, both(isRoomy, not(stoppedBy(b)))))
	return diagnosis(b.Code, seen, b.Question)
}
