package author

import (
	"context"
	"iter"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// A Strength says how well the cases catch one mistake.
type Strength struct {
	Mistake string `json:"mistake"`
	// Variants counts those that some maze within the problem's limits can catch, as far as is known.
	Variants int `json:"variants"`
	// Caught counts the variants that each group catches.
	Caught map[string]int `json:"caught"`
	// Missed counts the variants that no graded group catches.
	Missed int `json:"missed"`

	known   judge.Mistake
	newCase *reference.Grid // the candidate that catches the most of the missed variants
}

// gradedGroups returns the groups that have points. Where none has, they all count.
func gradedGroups(p *judge.Problem) []*judge.Group {
	var graded []*judge.Group
	for _, group := range p.Groups {
		if group.Points > 0 {
			graded = append(graded, group)
		}
	}
	if len(graded) == 0 {
		return p.Groups
	}
	return graded
}

// measureStrength says for each known mistake how well a problem's cases catch it. Its only error is the context's.
func measureStrength(ctx context.Context, p *judge.Problem) ([]Strength, error) {
	mistakes := p.Mistakes()
	strengths := make([]Strength, len(mistakes))
	uncaught := make([][]int, len(mistakes)) // by every graded group so far
	for i, mistake := range mistakes {
		strengths[i] = Strength{Mistake: mistake.Code(), Caught: map[string]int{}, known: mistake}
		uncaught[i] = variantsOf(mistake)
	}

	graded := gradedGroups(p)
	for _, group := range p.Groups {
		caught, err := caughtByGroup(ctx, group, mistakes)
		if err != nil {
			return nil, err
		}
		for i, variants := range caught {
			if len(variants) > 0 {
				strengths[i].Caught[group.Name] = len(variants)
			}
			if slices.Contains(graded, group) {
				uncaught[i] = except(uncaught[i], variants)
			}
		}
	}

	mazes := newCandidates(ctx, p)
	for i := range strengths {
		if err := strengths[i].countMissed(ctx, uncaught[i], mazes); err != nil {
			return nil, err
		}
	}
	return strengths, ctx.Err()
}

// caughtByGroup returns, for each mistake, the variants that some valid case of the group catches.
func caughtByGroup(ctx context.Context, group *judge.Group, mistakes []judge.Mistake) ([][]int, error) {
	caught := make([][]int, len(mistakes))
	for g, best := range validMazes(ctx, smallFirst(group.Cases)) {
		var trying errgroup.Group
		for i, mistake := range mistakes {
			trying.Go(func() error {
				more, err := caughtBy(ctx, g, best, mistake, except(variantsOf(mistake), caught[i]))
				caught[i] = append(caught[i], more...)
				return err
			})
		}
		if err := trying.Wait(); err != nil {
			return nil, err
		}
	}
	return caught, ctx.Err()
}

// validMazes yields each case's maze and its shortest path, if it is valid, until the context ends.
func validMazes(ctx context.Context, cases []*judge.Case) iter.Seq2[*reference.Grid, *reference.Path] {
	return func(yield func(*reference.Grid, *reference.Path) bool) {
		for _, c := range cases {
			if ctx.Err() != nil {
				return
			}
			g, best, err := c.Maze()
			if err == nil && !yield(g, best) {
				return
			}
		}
	}
}

// smallFirst spares most of the work, since a variant that a small case catches is not tried on a big one.
func smallFirst(cases []*judge.Case) []*judge.Case {
	size := func(c *judge.Case) int {
		if c.Recipe == nil {
			return 0
		}
		return c.Recipe.Rows * c.Recipe.Cols
	}
	return slices.SortedStableFunc(slices.Values(cases), func(a, b *judge.Case) int { return size(a) - size(b) })
}

// countMissed finds out which of the uncaught variants a maze could catch. The others are not held against the cases.
func (s *Strength) countMissed(ctx context.Context, uncaught []int, mazes candidates) error {
	s.Variants = s.known.Variants() - len(uncaught)
	for len(uncaught) > 0 {
		best, caught, err := bestCandidate(ctx, s.known, uncaught, mazes)
		if err != nil || best == nil {
			return err
		}
		if s.newCase == nil {
			s.newCase = best
		}
		s.Variants += len(caught)
		s.Missed += len(caught)
		uncaught = except(uncaught, caught)
	}
	return nil
}

// bestCandidate returns the first maze that catches the most of the variants, or nil if none catches any.
func bestCandidate(
	ctx context.Context, mistake judge.Mistake, variants []int, mazes candidates,
) (best *reference.Grid, most []int, err error) {
	grids, err := mazes.against(mistake)
	if err != nil {
		return nil, nil, err
	}
	for _, g := range grids {
		caught, err := caughtBy(ctx, g, g.ShortestPath(), mistake, variants)
		if err != nil {
			return nil, nil, err
		}
		if len(caught) > len(most) {
			best, most = g, caught
		}
		if len(most) == len(variants) {
			break
		}
	}
	return best, most, nil
}

// except returns the variants that are not among the others.
func except(variants, others []int) []int {
	return slices.DeleteFunc(slices.Clone(variants), func(variant int) bool { return slices.Contains(others, variant) })
}
