package author

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// A mistake is a kind of faulty program. Each of its variants says whether a maze catches it.
type mistake struct {
	name, words string
	variants    []func(maze) bool
	group       string // where a case that catches it belongs, if the problem has that group
	needsSize   bool   // only a big maze can catch it
}

func one(caught func(maze) bool) []func(maze) bool { return []func(maze) bool{caught} }

// inEveryOrder makes a variant of each model for each order of directions.
func inEveryOrder(models ...func(maze, []move) int) (variants []func(maze) bool) {
	for _, model := range models {
		for _, order := range orders() {
			variants = append(variants, func(m maze) bool { return model(m, order) != m.steps })
		}
	}
	return variants
}

// confinedTo is a search that does not enter the cells that inside rejects.
func confinedTo(inside func(m maze, c cell) bool) func(maze) bool {
	return func(m maze) bool {
		return m.flood(sides, func(c cell) (cell, bool) { return c, inside(m, c) }).steps != m.steps
	}
}

func between(n, a, b int) bool { return n >= min(a, b) && n <= max(a, b) }

func knownMistakes(p *judge.Problem) []mistake {
	mistakes := append(searchMistakes(), sizeMistakes(p)...)
	mistakes = append(mistakes,
		mistake{"start-is-exit", "mishandling a start that is the exit", one(func(m maze) bool { return m.steps == 0 }), "edge", false},
		mistake{"no-path", "mishandling a maze with no path", one(func(m maze) bool { return m.steps < 0 }), "edge", false},
	)
	if cases := p.Cases(); len(cases) > 0 {
		if _, best, err := cases[0].Maze(); err == nil {
			sample := p.Format.Answer(best)
			mistakes = append(mistakes, mistake{"hard-coded", "printing the first case's answer every time", one(func(m maze) bool {
				result, err := p.Check(m.Grid, bytes.NewReader(sample))
				return err == nil && result.Verdict != judge.Accepted
			}), "basic", false})
		}
	}
	if p.Format.Output.Alphabetical {
		anyPath := mistake{name: "any-shortest", words: "trying the directions in another order than D, L, R, U", group: "shortest"}
		for _, order := range orders() {
			anyPath.variants = append(anyPath.variants, func(m maze) bool {
				return m.best != nil && !slices.Equal(m.flood(slices.Collect(slices.Chunk(order, 1)), nil).moves, m.best.Moves)
			})
		}
		mistakes = append(mistakes, anyPath)
	}
	return mistakes
}

func searchMistakes() []mistake {
	return []mistake{
		{"depth-first", "depth-first search", inEveryOrder(
			func(m maze, order []move) int { return m.backtrack(order, false, false) },
			func(m maze, order []move) int { return m.byRank(order, func(_ cell, age int) int { return -age }) },
		), "shortest", false},
		{"greedy", "a greedy walk towards the exit", inEveryOrder(
			func(m maze, order []move) int { return m.backtrack(order, true, true) },
			func(m maze, order []move) int { return m.backtrack(order, true, false) },
			func(m maze, order []move) int {
				return m.byRank(order, func(c cell, age int) int { return m.toExit(c)<<32 + age })
			},
		), "shortest", false},
		{"down-and-right", "moving only down and right", one(func(m maze) bool { return m.flood(ways("D", "R"), nil).steps != m.steps }), "basic", false},
		{"never-overshoots", "never going past the exit's row or column", []func(maze) bool{
			confinedTo(func(m maze, c cell) bool { return between(m.Exit.Row, m.Start.Row, c.Row) == (c.Row == m.Exit.Row) }),
			confinedTo(func(m maze, c cell) bool { return between(m.Exit.Col, m.Start.Col, c.Col) == (c.Col == m.Exit.Col) }),
		}, "basic", false},
		{"rows-and-columns", "mixing up rows and columns", []func(maze) bool{
			confinedTo(func(m maze, c cell) bool { return c.Row < m.Cols() }),
			confinedTo(func(m maze, c cell) bool { return c.Col < m.Rows() }),
		}, "basic", false},
		{"wraps", "wrapping round a row's end", one(func(m maze) bool {
			return m.steps != m.flood(sides, func(c cell) (cell, bool) {
				return cell{Row: m.index(c) / m.Cols(), Col: m.index(c) % m.Cols()}, m.index(c) >= 0
			}).steps
		}), "basic", false},
		{"diagonal", "stepping diagonally", one(func(m maze) bool {
			return m.flood(ways("D", "L", "R", "U", "DL", "DR", "UL", "UR"), nil).steps != m.steps
		}), "basic", false},
		{"ignores-walls", "ignoring walls", one(func(m maze) bool { return m.steps != m.toExit(m.Start) }), "basic", false},
	}
}

func sizeMistakes(p *judge.Problem) []mistake {
	rows, cols := p.Format.MaxRows, p.Format.MaxCols
	if p.Format.Input.Size == reference.SizeSide {
		rows, cols = min(rows, cols), min(rows, cols)
	}
	// Generous figures for a fast program: steps in a second, and bytes for an entry in a queue.
	stepsAllowed, entriesAllowed := 1e9*p.Limits.Time.Seconds(), float64(p.Limits.Memory)/4
	return []mistake{
		{"tries-every-path", "trying every path", one(func(m maze) bool {
			return m.hasOpenBlock(8) || m.flood(sides, nil).routes > stepsAllowed
		}), "large", true},
		{"marks-late", "marking cells only when they leave the queue", one(func(m maze) bool {
			return m.flood(sides, nil).routes > min(stepsAllowed, entriesAllowed)
		}), "large", true},
		{"fixed-size", "an array or a queue that is too small", []func(maze) bool{
			func(m maze) bool { return m.Rows() == rows },
			func(m maze) bool { return m.Cols() == cols },
			func(m maze) bool { return 10*m.size() >= 9*rows*cols && 10*m.flood(sides, nil).cells >= 9*rows*cols },
		}, "large", true},
		{"short-distance", "16-bit distances", []func(maze) bool{
			func(m maze) bool { return m.steps > 1<<15 },
			func(m maze) bool { return m.steps > 1<<16 },
		}, "large", true},
	}
}

// Catches names the known mistakes that a maze catches, with how many of each one's variants.
func Catches(p *judge.Problem, g *reference.Grid) (caught []string) {
	m := newMaze(g, g.ShortestPath())
	for _, mistake := range knownMistakes(p) {
		switch n := len(caughtBy(m, mistake.variants)); n {
		case 0:
		case len(mistake.variants):
			caught = append(caught, mistake.name)
		default:
			caught = append(caught, fmt.Sprintf("%s (%d of %d variants)", mistake.name, n, len(mistake.variants)))
		}
	}
	return caught
}

// caughtBy returns the indexes of the variants that a maze catches.
func caughtBy(m maze, variants []func(maze) bool) (indexes []int) {
	for i, caught := range variants {
		if caught(m) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
