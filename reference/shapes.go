package reference

import "cmp"

// shape lays out the walls. Every change here alters stored problems' cases;
// the tests pin each kind by its hash.
func (r Recipe) shape(d *dice) *Grid {
	g := NewGrid(r.Rows, r.Cols)
	switch r.Kind {
	case Open:
	case Scatter, Walled:
		percent := cmp.Or(r.Walls, defaultWallPercent)
		for i := range g.walls {
			g.walls[i] = d.below(100) < percent
		}
	case Perfect:
		g.growTree(d)
	case Loops:
		g.growTree(d)
		for range 1 + len(g.walls)/8 {
			g.SetWall(d.cell(g), false)
		}
	case Snake:
		g.laySnake()
	case Spiral:
		g.laySpiral()
	case Rooms:
		g.layRooms(d)
	}
	return g
}

func (g *Grid) fill() {
	for i := range g.walls {
		g.walls[i] = true
	}
}

func (g *Grid) freeNeighbours(c Cell) int {
	n := 0
	for _, next := range [4]Cell{{c.Row + 1, c.Col}, {c.Row - 1, c.Col}, {c.Row, c.Col + 1}, {c.Row, c.Col - 1}} {
		if g.Free(next) {
			n++
		}
	}
	return n
}

// canExtend reports whether freeing c lengthens one corridor and closes no loop.
func (g *Grid) canExtend(c Cell) bool {
	return g.Contains(c) && g.walls[g.index(c)] && g.freeNeighbours(c) == 1
}

// growTree digs depth first from the top left.
func (g *Grid) growTree(d *dice) {
	g.fill()
	g.SetWall(Cell{}, false)
	stack := []Cell{{}}
	for len(stack) > 0 {
		top := len(stack) - 1
		next, found := g.extension(stack[top], d.below(len(moves)))
		if found {
			g.SetWall(next, false)
			stack = append(stack, next)
		} else {
			stack = stack[:top]
		}
	}
}

// extension returns a neighbour that the corridor can be dug to, trying the moves in turn from one of them.
func (g *Grid) extension(at Cell, firstMove int) (Cell, bool) {
	for i := range moves {
		next := at.Step(moves[(firstMove+i)%len(moves)])
		if g.canExtend(next) {
			return next, true
		}
	}
	return Cell{}, false
}

func (g *Grid) laySnake() {
	for row := 1; row < g.rows; row += 2 {
		gap := 0
		if row%4 == 1 {
			gap = g.cols - 1
		}
		for col := range g.cols {
			g.SetWall(Cell{Row: row, Col: col}, col != gap)
		}
	}
}

func (g *Grid) laySpiral() {
	g.fill()
	at := Cell{}
	g.SetWall(at, false)
	idleTurns := 0
	for turn := 0; idleTurns < 2; turn++ {
		m := Move("RDLU"[turn%4])
		idleTurns++
		for g.canExtend(at.Step(m)) {
			at = at.Step(m)
			g.SetWall(at, false)
			idleTurns = 0
		}
	}
}

// layRooms gives every room a door to each room beside it.
func (g *Grid) layRooms(d *dice) {
	pitch := 3 + d.below(min(10, 1+min(g.rows, g.cols)/4))
	for c := range g.Cells() {
		g.SetWall(c, c.Row%pitch == pitch-1 || c.Col%pitch == pitch-1)
	}
	for top := 0; top < g.rows; top += pitch {
		for left := 0; left < g.cols; left += pitch {
			height := min(pitch-1, g.rows-top)
			width := min(pitch-1, g.cols-left)
			g.openDoor(Cell{Row: top + d.below(height), Col: left + pitch - 1})
			g.openDoor(Cell{Row: top + pitch - 1, Col: left + d.below(width)})
		}
	}
}

func (g *Grid) openDoor(c Cell) {
	if g.Contains(c) {
		g.SetWall(c, false)
	}
}
