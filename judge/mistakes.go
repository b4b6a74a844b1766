package judge

import (
	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Mistake is a kind of faulty program that a problem's cases should catch, such as a depth-first search.
// It has variants, such as each order of trying the four moves. They are models, so no program is run.
type Mistake struct{ known mistake.Mistake }

// Mistakes returns the common mistakes that can be made in the problem. A later release may know more.
func (p *Problem) Mistakes() []Mistake {
	problem := mistake.Problem{Format: p.Format, Time: p.Limits.Time, Memory: p.Limits.Memory, First: p.firstMaze()}
	var mistakes []Mistake
	for _, known := range mistake.Known(problem) {
		mistakes = append(mistakes, Mistake{known: known})
	}
	return mistakes
}

// firstMaze returns the maze of the first case, or nil if there is none or it is not valid.
func (p *Problem) firstMaze() *check.Maze {
	cases := p.Cases()
	if len(cases) == 0 {
		return nil
	}
	g, best, err := cases[0].Maze()
	if err != nil {
		return nil
	}
	return &check.Maze{Grid: g, Best: best}
}

// Code returns the mistake's name in an audit, such as "depth-first". It never changes.
func (m Mistake) Code() string { return string(m.known.Code) }

// Words returns a phrase that says what the mistake is.
func (m Mistake) Words() message.Message { return m.known.Words }

// Group names the group of the built-in problems that is meant to catch the mistake, such as "shortest".
// Only a big maze can catch those of "large".
func (m Mistake) Group() string { return string(m.known.Group) }

// Variants returns how many variants the mistake has. They count from 0, and may differ in another release.
func (m Mistake) Variants() int { return len(m.known.Variants) }

// CaughtBy reports whether a variant would fail on a valid maze. best is its shortest path, or nil if it has none.
func (m Mistake) CaughtBy(variant int, g *reference.Grid, best *reference.Path) bool {
	return m.known.Variants[variant](check.Maze{Grid: g, Best: best})
}
