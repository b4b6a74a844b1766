package judge

import (
	"context"
	"slices"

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

// Variants returns a number for each of the mistake's variants. The numbers may differ in another release.
func (m Mistake) Variants() []int {
	variants := make([]int, len(m.known.Variants))
	for i := range variants {
		variants[i] = i
	}
	return variants
}

// CaughtBy returns those of the variants that would fail on one input, which holds these valid mazes.
// The variants must be some of [Mistake.Variants]. Its only error is the context's.
func (m Mistake) CaughtBy(ctx context.Context, variants []int, input ...*reference.Grid) ([]int, error) {
	if len(variants) == 0 {
		return nil, ctx.Err()
	}
	mazes := make([]check.Maze, len(input))
	for i, g := range input {
		mazes[i] = check.Maze{Grid: g, Best: g.ShortestPath()}
	}
	var caught []int
	for _, variant := range variants {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(mazes, m.known.Variants[variant]) {
			caught = append(caught, variant)
		}
	}
	return caught, nil
}
