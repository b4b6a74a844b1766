package explain

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"example.com/mazejudge/reference"
)

// A size is that of a grid.
type size struct{ rows, cols int }

func sizeOf(g *reference.Grid) size { return size{rows: g.Rows(), cols: g.Cols()} }

func (z size) String() string { return fmt.Sprintf("%d×%d", z.rows, z.cols) }

// generate makes a maze of about that size from a public seed that no case uses.
// It returns nil if the format rules the recipe out.
func generate(format *reference.Format, recipe reference.Recipe, z size, seed string) *reference.Grid {
	recipe.Rows, recipe.Cols = z.rows, z.cols
	g, err := recipe.Fit(format).Generate(format, "fresh maze "+seed)
	if err != nil {
		return nil
	}
	return g
}

// assorted holds recipes of every kind, without sizes.
var assorted = []reference.Recipe{
	{Kind: reference.Open},
	{Kind: reference.Snake},
	{Kind: reference.Scatter, Ends: reference.Random},
	{Kind: reference.Perfect},
	{Kind: reference.Loops},
	{Kind: reference.Walled},
	{Kind: reference.Open, Ends: reference.Random},
	{Kind: reference.Rooms},
	{Kind: reference.Scatter},
	{Kind: reference.Spiral},
	{Kind: reference.Loops, Ends: reference.Random},
	{Kind: reference.Scatter, Ends: reference.Adjacent},
	{Kind: reference.Scatter, Ends: reference.Same},
}

// Fresh returns the nth maze of a stress test, or nil if the format rules it out.
// Most stay small, since many small mazes find more than a few big ones.
func Fresh(format *reference.Format, seed int64, n int) *reference.Grid {
	const bigEvery = 250
	name := fmt.Sprint(seed, n)
	if n%bigEvery == bigEvery-1 {
		round := n / bigEvery
		side := 16 << min(round, 12)
		return generate(format, assorted[round%len(assorted)], size{rows: side, cols: side}, name)
	}
	dice := rand.New(rand.NewPCG(uint64(seed), uint64(n)))
	recipe := assorted[dice.IntN(len(assorted))]
	longest := min(3+n/100, 30)
	return generate(format, recipe, size{rows: 1 + dice.IntN(longest), cols: 1 + dice.IntN(longest)}, name)
}

// standIns yields mazes to try in place of a hidden one: of its kind and size, then of its size, then tiny ones.
// Some may be nil.
func (s *search) standIns() iter.Seq[*reference.Grid] {
	hidden := s.lead.Recipe
	return func(yield func(*reference.Grid) bool) {
		for n := range 2 * len(assorted) {
			recipe := assorted[n%len(assorted)]
			if hidden.Kind != "" && n < len(assorted) {
				recipe = hidden
			}
			if !yield(generate(s.format, recipe, size{rows: hidden.Rows, cols: hidden.Cols}, fmt.Sprint(n))) {
				return
			}
		}
		s.tinyMazes()(yield)
	}
}

// tinyMazes yields random mazes of at most tinyMaze cells. The format may rule them out.
func (s *search) tinyMazes() iter.Seq[*reference.Grid] {
	// A maze that is not valid, or has been run, costs nothing, so the budget alone would not end this.
	const most = 2000
	sizes := []size{{3, 3}, {3, 4}, {4, 3}, {2, 3}, {3, 2}, {3, 4}, {4, 3}, {2, 2}, {2, 5}, {5, 2}}
	return func(yield func(*reference.Grid) bool) {
		dice := rand.New(rand.NewPCG(1, 1))
		for n := range most {
			g := randomGrid(dice, sizes[n%len(sizes)])
			s.settleEnds(g)
			if g.Start != g.Exit && !yield(g) {
				return
			}
		}
	}
}

// randomGrid has up to three walls. Its ends may lie on them.
func randomGrid(dice *rand.Rand, z size) *reference.Grid {
	pick := func() reference.Cell { return reference.Cell{Row: dice.IntN(z.rows), Col: dice.IntN(z.cols)} }
	g := reference.NewGrid(z.rows, z.cols)
	for range dice.IntN(4) {
		g.SetWall(pick(), true)
	}
	g.Start = pick()
	g.Exit = pick()
	return g
}

// settleEnds frees the ends, after putting them where the format demands.
func (s *search) settleEnds(g *reference.Grid) {
	if s.format.Input.Ends == reference.EndsCorners {
		putEndsInCorners(g)
	}
	g.SetWall(g.Start, false)
	g.SetWall(g.Exit, false)
}

func putEndsInCorners(g *reference.Grid) {
	g.Start = reference.Cell{}
	g.Exit = reference.Cell{Row: g.Rows() - 1, Col: g.Cols() - 1}
}
