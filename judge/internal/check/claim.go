package check

import (
	"bytes"

	"example.com/mazejudge/reference"
)

// A Claim is an output held in memory, for looking at it in more ways than one.
type Claim struct {
	Cells []reference.Cell
	Moves []reference.Move
	read  reading
}

func (c *Claim) cell(at reference.Cell) { c.Cells = append(c.Cells, at) }
func (c *Claim) move(m reference.Move)  { c.Moves = append(c.Moves, m) }

// Claim reads an output without judging it.
func (g *Grammar) Claim(output []byte) *Claim {
	claim := &Claim{}
	claim.read, _ = g.read(bytes.NewReader(output), claim) // memory cannot fail to be read
	return claim
}

// NoPath reports whether the output says that there is no path.
func (c *Claim) NoPath() bool { return c.read.noPath }

// Readable reports whether the output is well formed and holds an answer.
func (c *Claim) Readable() bool {
	return c.read.malformed == nil && c.read.noPath != c.read.hasPath()
}

// Length returns the length that the output states, if it states one.
func (c *Claim) Length() (int, bool) { return c.read.length, c.read.has[partLength] }

// Route returns the cells that the output visits, the start included, or nil if it names none.
func (g *Grammar) Route(c *Claim, start reference.Cell) []reference.Cell {
	switch {
	case g.hasCells && g.format.Output.WithStart:
		return c.Cells
	case g.hasCells:
		return append([]reference.Cell{start}, c.Cells...)
	case !g.hasMoves:
		return nil
	}
	route := []reference.Cell{start}
	for i, m := range c.Moves {
		route = append(route, route[i].Step(m))
	}
	return route
}
