package explain

import (
	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// explains reports whether every run is right under a suspect's rule, and enough of them show it.
func (s *search) explains(suspect mistake.Suspect, runs observations) bool {
	fits := func(o *observation) bool { return o.small() && s.fits(suspect, o) }
	if !runs.all(fits) {
		return false
	}
	failuresNeeded := 1
	if suspect.NeedsShortest || s.wantsOnlyLength() {
		failuresNeeded = 3
	}
	// Finding no path fits many rules, so it counts only beside paths that were found.
	return runs.count((*observation).failed) >= failuresNeeded && runs.count((*observation).answered) > 0
}

// answered reports whether the program was right, or else printed something that could be a path.
func (o *observation) answered() bool {
	return o.passed() || o.Verdict == trial.WA && o.Reason != check.NoAnswer && o.Reason != check.MissedPath
}

func (s *search) wantsOnlyLength() bool {
	out := &s.format.Output
	return len(out.Parts) == 1 && out.Has(reference.PartLength)
}

// fits reports whether a run's output is right under a suspect's rule.
func (s *search) fits(suspect mistake.Suspect, o *observation) bool {
	distance := suspect.Distance(o.Grid)
	if o.passed() {
		return !suspect.NeedsShortest || distance == mistake.DistanceOf(o.Maze)
	}
	claim := s.grammar.Claim(o.Whole)
	if distance == mistake.Unreachable {
		return claim.NoPath() || suspect.NeedsShortest
	}
	if o.Verdict != trial.WA || !claim.Readable() || claim.NoPath() {
		return false
	}
	route := s.routeUnder(suspect.Rule, claim, o.Grid)
	switch {
	case route == nil:
		length, stated := claim.Length()
		return stated && length == distance
	case !suspect.Allows(o.Grid, route):
		return false
	case suspect.NeedsShortest:
		return len(route)-1 == distance
	}
	// A legal path that is merely long is no sign of a looser rule.
	return !o.pathIsLegal()
}

// routeUnder returns the cells that an output visits, or nil if it names none. Where moves lead depends on the rule.
func (s *search) routeUnder(rule mistake.Rule, claim *check.Claim, g *reference.Grid) []reference.Cell {
	route := s.grammar.Route(claim, g.Start)
	if route == nil || s.format.Output.Has(reference.PartCells) {
		return route
	}
	return rule.Follow(g, claim.Moves)
}

func (o *observation) pathIsLegal() bool {
	return o.Reason == check.NotShortest || o.Reason == check.WrongLength || o.Reason == check.NotAlphabetical
}
