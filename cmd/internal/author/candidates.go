package author

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// largeGroup is the group of the mistakes that only a big maze can catch.
const largeGroup = "large"

// candidates are the mazes from which a new case is chosen, smallest first. Each list is made when first needed.
type candidates struct {
	small, big func() ([]*reference.Grid, error)
}

func newCandidates(ctx context.Context, p *judge.Problem) candidates {
	lazily := func(list func(context.Context, *judge.Problem) []*reference.Grid) func() ([]*reference.Grid, error) {
		return sync.OnceValues(func() ([]*reference.Grid, error) { return unused(ctx, p, list(ctx, p)) })
	}
	return candidates{small: lazily(smallMazes), big: lazily(bigMazes)}
}

func (c candidates) against(mistake judge.Mistake) ([]*reference.Grid, error) {
	if mistake.Group() == largeGroup {
		return c.big()
	}
	return c.small()
}

// smallRecipes have no sizes.
var smallRecipes = []reference.Recipe{
	{Kind: reference.Loops},
	{Kind: reference.Scatter},
	{Kind: reference.Loops, Ends: reference.Random},
	{Kind: reference.Perfect},
	{Kind: reference.Scatter, Ends: reference.Random},
	{Kind: reference.Walled},
	{Kind: reference.Scatter, Ends: reference.Same},
	{Kind: reference.Rooms},
}

// smallMazes stops early if the context ends, as bigMazes does.
func smallMazes(ctx context.Context, p *judge.Problem) []*reference.Grid {
	const (
		mostTries = 1600
		mostCells = 200_000 // in all, since a format may have only one size, and that a big one
		mostSide  = 10
	)
	dice := rand.New(rand.NewPCG(1, 1))
	var mazes []*reference.Grid
	total := 0
	for n := 0; n < mostTries && total < mostCells && ctx.Err() == nil; n++ {
		recipe := smallRecipes[n%len(smallRecipes)]
		recipe.Rows = 1 + dice.IntN(mostSide)
		recipe.Cols = 1 + dice.IntN(mostSide)
		if n < len(smallRecipes) {
			recipe.Rows, recipe.Cols = 1, 1
		}
		g := generate(p, recipe, n)
		if g != nil {
			mazes = append(mazes, g)
			total += cells(g)
		}
	}
	slices.SortStableFunc(mazes, func(a, b *reference.Grid) int { return cells(a) - cells(b) })
	return mazes
}

func bigMazes(ctx context.Context, p *judge.Problem) []*reference.Grid {
	var mazes []*reference.Grid
	for _, side := range []int{24, 400, max(p.Format.MaxRows, p.Format.MaxCols)} {
		for _, kind := range []reference.Kind{reference.Open, reference.Snake} {
			if ctx.Err() != nil {
				return mazes
			}
			g := generate(p, reference.Recipe{Kind: kind, Rows: side, Cols: side}, 0)
			if g != nil {
				mazes = append(mazes, g)
			}
		}
	}
	return mazes
}

// generate makes a maze from a recipe that is fitted to the problem, or returns nil if the format rules it out.
func generate(p *judge.Problem, recipe reference.Recipe, n int) *reference.Grid {
	g, err := recipe.Fit(p.Format).Generate(p.Format, fmt.Sprint("audit", p.Seed, n))
	if err != nil {
		return nil
	}
	return g
}

func cells(g *reference.Grid) int { return g.Rows() * g.Cols() }

// unused drops the mazes that a group without points already has, which could not be added again.
func unused(ctx context.Context, p *judge.Problem, mazes []*reference.Grid) ([]*reference.Grid, error) {
	graded := gradedGroups(p)
	taken := map[string]bool{}
	for _, group := range p.Groups {
		if slices.Contains(graded, group) {
			continue
		}
		for g := range validMazes(ctx, group.Cases) {
			taken[string(p.Format.Text(g))] = true
		}
	}
	isTaken := func(g *reference.Grid) bool { return taken[string(p.Format.Text(g))] }
	return slices.DeleteFunc(mazes, isTaken), ctx.Err()
}
