package author

import (
	"container/heap"
	"slices"

	"example.com/mazejudge/reference"
)

type (
	cell = reference.Cell
	move = reference.Move
)

// A maze is a case as the models see it.
type maze struct {
	*reference.Grid
	best  *reference.Path
	steps int // -1 if there is no path
}

func newMaze(g *reference.Grid, best *reference.Path) maze {
	if best == nil {
		return maze{g, nil, -1}
	}
	return maze{g, best, len(best.Moves)}
}

func (m maze) size() int        { return m.Rows() * m.Cols() }
func (m maze) index(c cell) int { return c.Row*m.Cols() + c.Col }

// toExit is the distance as if there were no walls.
func (m maze) toExit(c cell) int {
	return max(c.Row-m.Exit.Row, m.Exit.Row-c.Row) + max(c.Col-m.Exit.Col, m.Exit.Col-c.Col)
}

// orders returns the 24 orders in which a program can try the four directions.
func orders() [][]move {
	all := [][]move{nil}
	for _, m := range []move("DLRU") {
		var longer [][]move
		for _, order := range all {
			for at := range len(order) + 1 {
				longer = append(longer, slices.Insert(slices.Clone(order), at, m))
			}
		}
		all = longer
	}
	return all
}

// Each model returns the length of the path that a faulty program prints, or -1 if it finds none.

// backtrack is a recursive search that takes the first way it finds. With greedy, it tries the steps towards the exit first.
func (m maze) backtrack(order []move, greedy, givesUp bool) int {
	seen := make([]bool, m.size())
	seen[m.index(m.Start)] = true
	for path := []cell{m.Start}; len(path) > 0; {
		at := path[len(path)-1]
		if at == m.Exit {
			return len(path) - 1
		}
		next, found := at, false
		for _, direction := range order {
			if c := at.Step(direction); m.Free(c) && !seen[m.index(c)] && (!found || greedy && m.toExit(c) < m.toExit(next)) {
				next, found = c, true
			}
		}
		switch {
		case found:
			seen[m.index(next)], path = true, append(path, next)
		case givesUp:
			return -1
		default:
			path = path[:len(path)-1]
		}
	}
	return -1
}

type visit struct {
	cell
	rank, steps int
}

type frontier []visit

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(a, b int) bool { return f[a].rank < f[b].rank }
func (f frontier) Swap(a, b int)      { f[a], f[b] = f[b], f[a] }
func (f *frontier) Push(v any)        { *f = append(*f, v.(visit)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// byRank is a breadth-first search whose queue is something else: it takes the cell of least rank.
func (m maze) byRank(order []move, rank func(c cell, age int) int) int {
	seen := make([]bool, m.size())
	seen[m.index(m.Start)] = true
	for waiting, age := (&frontier{{cell: m.Start}}), 0; waiting.Len() > 0; {
		at := heap.Pop(waiting).(visit)
		if at.cell == m.Exit {
			return at.steps
		}
		for _, direction := range order {
			if c := at.Step(direction); m.Free(c) && !seen[m.index(c)] {
				age++
				seen[m.index(c)] = true
				heap.Push(waiting, visit{c, rank(c, age), at.steps + 1})
			}
		}
	}
	return -1
}

// A flood is what a breadth-first search meets before it reaches the exit.
type flood struct {
	steps  int
	cells  int
	routes float64 // how many entries the queue gets if cells are marked only when they leave it
	moves  []move  // of the path found
}

// flood searches breadth first under other rules: each way is one or two moves, and allow may veto or redirect it.
func (m maze) flood(ways [][]move, allow func(cell) (cell, bool)) flood {
	type arrival struct {
		steps, from int32
		way         int8
		routes      float32
	}
	arrivals := make([]arrival, m.size())
	arrivals[m.index(m.Start)] = arrival{steps: 1, routes: 1}
	result := flood{steps: -1}
	for queue := []cell{m.Start}; len(queue) > 0; queue = queue[1:] {
		here := arrivals[m.index(queue[0])]
		result.cells, result.routes = result.cells+1, result.routes+float64(here.routes)
		if queue[0] == m.Exit {
			result.steps = int(here.steps) - 1
			for ; here.steps > 1; here = arrivals[here.from] {
				result.moves = append(result.moves, ways[here.way][0])
			}
			slices.Reverse(result.moves)
			break
		}
		for n, way := range ways {
			next, allowed := queue[0], true
			for _, direction := range way {
				next = next.Step(direction)
			}
			if allow != nil {
				next, allowed = allow(next)
			}
			if !allowed || !m.Free(next) {
				continue
			}
			there := &arrivals[m.index(next)]
			if there.steps == 0 {
				*there, queue = arrival{steps: here.steps + 1, from: int32(m.index(queue[0])), way: int8(n)}, append(queue, next)
			}
			if there.steps == here.steps+1 {
				there.routes += here.routes
			}
		}
	}
	return result
}

// ways turns "D", "R" into lists of moves.
func ways(names ...string) (all [][]move) {
	for _, name := range names {
		all = append(all, []move(name))
	}
	return all
}

var sides = ways("D", "L", "R", "U")

// hasOpenBlock reports whether the start lies in a square of this side without a wall, and the exit not beside it.
func (m maze) hasOpenBlock(side int) bool {
	for top := m.Start.Row - side + 1; top <= m.Start.Row && m.toExit(m.Start) > 1; top++ {
		for left := m.Start.Col - side + 1; left <= m.Start.Col; left++ {
			open := true
			for i := 0; i < side*side && open; i++ {
				open = m.Free(cell{Row: top + i/side, Col: left + i%side})
			}
			if open {
				return true
			}
		}
	}
	return false
}
