package explain

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// tiny is the size, in cells, at which a search is content.
const tiny = 12

// generate makes a maze from a public seed that no case uses, or nil if the format rules the recipe out.
func generate(format *reference.Format, recipe reference.Recipe, seed string) *reference.Grid {
	switch recipe.Rows, recipe.Cols = min(recipe.Rows, format.MaxRows), min(recipe.Cols, format.MaxCols); format.Input.Size {
	case reference.SizeSide:
		recipe.Rows = min(max(recipe.Rows, recipe.Cols), format.MaxRows, format.MaxCols)
		recipe.Cols = recipe.Rows
	case reference.SizeNone:
		recipe.Rows, recipe.Cols = format.MaxRows, format.MaxCols
	case reference.SizeRowsCols:
	}
	g, _ := recipe.Generate(format, "fresh maze "+seed)
	return g
}

var varieties = []reference.Recipe{
	{Kind: reference.Open}, {Kind: reference.Snake}, {Kind: reference.Scatter, Ends: reference.Random}, {Kind: reference.Perfect},
	{Kind: reference.Loops}, {Kind: reference.Walled}, {Kind: reference.Open, Ends: reference.Random}, {Kind: reference.Rooms},
	{Kind: reference.Scatter}, {Kind: reference.Spiral}, {Kind: reference.Loops, Ends: reference.Random},
	{Kind: reference.Scatter, Ends: reference.Adjacent}, {Kind: reference.Scatter, Ends: reference.Same},
}

// Fresh returns the nth maze of a stress test, or nil if the format rules it out.
// Most stay small, since many small mazes find more than a few big ones.
func Fresh(format *reference.Format, seed int64, n int) *reference.Grid {
	const bigEvery = 250
	dice := rand.New(rand.NewPCG(uint64(seed), uint64(n)))
	recipe, side := varieties[dice.IntN(len(varieties))], min(3+n/100, 30)
	recipe.Rows, recipe.Cols = 1+dice.IntN(side), 1+dice.IntN(side)
	if round := n / bigEvery; n%bigEvery == bigEvery-1 {
		recipe, side = varieties[round%len(varieties)], 16<<min(round, 12)
		recipe.Rows, recipe.Cols = side, side
	}
	return generate(format, recipe, fmt.Sprint(seed, n))
}

// standIns yields fresh mazes in place of a hidden one: of its kind and size, then tiny ones.
func (s *search) standIns() iter.Seq[*reference.Grid] {
	return func(yield func(*reference.Grid) bool) {
		like := s.lead.Recipe
		for n := range 2 * len(varieties) {
			recipe := varieties[n%len(varieties)]
			if recipe.Rows, recipe.Cols = like.Rows, like.Cols; like.Kind != "" && n < len(varieties) {
				recipe = like
			}
			if s.budget <= 0 || !yield(generate(s.format, recipe, fmt.Sprint(n))) {
				return
			}
		}
		s.tinyMazes()(yield)
	}
}

// tinyMazes yields mazes of at most tiny cells for as long as the budget lasts.
func (s *search) tinyMazes() iter.Seq[*reference.Grid] {
	sizes := [][2]int{{3, 3}, {3, 4}, {4, 3}, {2, 3}, {3, 2}, {3, 4}, {4, 3}, {2, 2}, {2, 5}, {5, 2}}
	return func(yield func(*reference.Grid) bool) {
		dice := rand.New(rand.NewPCG(1, 1))
		for n := 0; n < 2000 && s.budget > 0; n++ {
			size := sizes[n%len(sizes)]
			g := reference.NewGrid(size[0], size[1])
			pick := func() reference.Cell { return reference.Cell{Row: dice.IntN(size[0]), Col: dice.IntN(size[1])} }
			for range dice.IntN(4) {
				g.SetWall(pick(), true)
			}
			g.Start, g.Exit = pick(), pick()
			if g = s.settle(g); g.Start != g.Exit && !yield(g) {
				return
			}
		}
	}
}

// settle frees the ends, after putting them where the format demands.
func (s *search) settle(g *reference.Grid) *reference.Grid {
	if s.format.Input.Ends == reference.EndsCorners {
		g.Start, g.Exit = reference.Cell{}, reference.Cell{Row: g.Rows() - 1, Col: g.Cols() - 1}
	}
	g.SetWall(g.Start, false)
	g.SetWall(g.Exit, false)
	return g
}

// Evidence returns a few varied small mazes, square and oblong, on which to test a guess.
func Evidence(format *reference.Format) (grids []*reference.Grid) {
	for n, size := range [][2]int{{4, 4}, {3, 5}, {5, 5}, {6, 4}, {3, 3}, {4, 6}, {6, 6}, {5, 3}} {
		recipe := reference.Recipe{Kind: []reference.Kind{reference.Perfect, reference.Scatter, reference.Loops}[n%3], Rows: size[0], Cols: size[1]}
		if g := generate(format, recipe, fmt.Sprint("evidence", n)); g != nil && trial.Cells(g) <= trial.SmallMaze {
			grids = append(grids, g)
		}
	}
	return grids
}
