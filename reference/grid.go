// Package reference knows mazes and nothing else: it starts no process and
// opens no file.
//
// Start with [Format.ReadGrid] or [Recipe.Generate] to get a [Grid], call
// [Grid.ShortestPath], and print the result with [Format.Answer].
package reference

import (
	"iter"
	"slices"
)

// A Cell is a place in a grid, counted from 0 whatever the format prints.
type Cell struct{ Row, Col int }

// A Move is one step: 'D', 'L', 'R' or 'U'.
type Move byte

// Step returns the neighbour that m leads to.
func (c Cell) Step(m Move) Cell {
	switch m {
	case 'D':
		c.Row++
	case 'L':
		c.Col--
	case 'R':
		c.Col++
	case 'U':
		c.Row--
	}
	return c
}

// moves is in alphabetical order, which ShortestPath relies on.
var moves = [4]Move{'D', 'L', 'R', 'U'}

// A Path is a start and the moves made from it.
type Path struct {
	Start Cell
	Moves []Move
}

// Cells yields every cell of the path, both ends included.
func (p *Path) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		at := p.Start
		for _, m := range p.Moves {
			if !yield(at) {
				return
			}
			at = at.Step(m)
		}
		yield(at)
	}
}

// A Grid is a maze with its two ends.
type Grid struct {
	Start, Exit Cell

	rows, cols int
	walls      []bool
}

// NewGrid returns a grid without walls, with both ends at the top left.
func NewGrid(rows, cols int) *Grid {
	return &Grid{rows: rows, cols: cols, walls: make([]bool, rows*cols)}
}

// Rows returns the grid's height.
func (g *Grid) Rows() int { return g.rows }

// Cols returns the grid's width.
func (g *Grid) Cols() int { return g.cols }

// Contains reports whether c lies on the grid.
func (g *Grid) Contains(c Cell) bool {
	return uint(c.Row) < uint(g.rows) && uint(c.Col) < uint(g.cols)
}

// Free reports whether c lies on the grid and is no wall.
func (g *Grid) Free(c Cell) bool { return g.Contains(c) && !g.walls[g.index(c)] }

// SetWall builds or removes the wall at c, which must lie on the grid.
func (g *Grid) SetWall(c Cell, wall bool) { g.walls[g.index(c)] = wall }

// Cells yields every cell, row by row.
func (g *Grid) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range g.rows {
			for col := range g.cols {
				if !yield(Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// Clone returns a copy that shares nothing with g.
func (g *Grid) Clone() *Grid {
	clone := *g
	clone.walls = slices.Clone(g.walls)
	return &clone
}

func (g *Grid) index(c Cell) int { return c.Row*g.cols + c.Col }

func (g *Grid) cellAt(index int) Cell { return Cell{Row: index / g.cols, Col: index % g.cols} }

// lastCell returns the bottom right corner.
func (g *Grid) lastCell() Cell { return Cell{Row: g.rows - 1, Col: g.cols - 1} }
