package reference

import "cmp"

// shape lays out the walls. Every change here alters stored problems' cases;
// the tests pin each kind by its hash.
func (r Recipe) shape(d *dice) *Grid {
	g := NewGrid(r.Rows, r.Cols)
	switch r.Kind {
	case Open:
	case Scatter, Walled:
		percent := cmp.Or(r.Walls, 25)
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

func (g *Grid) freeNeighbours(c Cell) (n int) {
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
	for stack := []Cell{{}}; len(stack) > 0; {
		at, first, dug := stack[len(stack)-1], d.below(4), false
		for i := 0; i < 4 && !dug; i++ {
			if next := at.Step(moves[(first+i)%4]); g.canExtend(next) {
				g.SetWall(next, false)
				stack, dug = append(stack, next), true
			}
		}
		if !dug {
			stack = stack[:len(stack)-1]
		}
	}
}

func (g *Grid) laySnake() {
	for row := 1; row < g.rows; row += 2 {
		gap := 0
		if row%4 == 1 {
			gap = g.cols - 1
		}
		for col := range g.cols {
			g.SetWall(Cell{row, col}, col != gap)
		}
	}
}

func (g *Grid) laySpiral() {
	g.fill()
	at := Cell{}
	g.SetWall(at, false)
	for turn, stuck := 0, 0; stuck < 2; turn++ {
		m := Move("RDLU"[turn%4])
		for stuck++; g.canExtend(at.Step(m)); stuck = 0 {
			at = at.Step(m)
			g.SetWall(at, false)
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
			doors := [2]Cell{
				{top + d.below(min(pitch-1, g.rows-top)), left + pitch - 1},
				{top + pitch - 1, left + d.below(min(pitch-1, g.cols-left))},
			}
			for _, door := range doors {
				if g.Contains(door) {
					g.SetWall(door, false)
				}
			}
		}
	}
}
