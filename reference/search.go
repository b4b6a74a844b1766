package reference

import "slices"

// ShortestPath returns a shortest path from start to exit, or nil if there is
// none. Of several, it returns the one whose moves come first in the alphabet.
func (g *Grid) ShortestPath() *Path {
	if !g.Free(g.Start) || !g.Free(g.Exit) {
		return nil
	}
	s := newSearch(g)
	from, to := s.index(g.Start), s.index(g.Exit)
	last, steps := s.spread(from, to)
	if last != to {
		return nil
	}
	path := &Path{Start: g.Start, Moves: make([]Move, steps)}
	for at := to; at != from; {
		direction := s.entered[at] - firstDirection
		steps--
		path.Moves[steps] = moves[direction]
		at -= s.offsets[direction]
	}
	return path
}

// farthestFrom returns a cell as many steps from c as any.
func (g *Grid) farthestFrom(c Cell) Cell {
	s := newSearch(g)
	last, _ := s.spread(s.index(c), nowhere)
	return Cell{Row: int(last/s.width) - 1, Col: int(last%s.width) - 1}
}

// nowhere is an index in the wall round a search, so it is never reached.
const nowhere = 0

const (
	unseen byte = iota
	closed
	firstDirection
)

// A search is a breadth-first search on a copy of the grid with a wall round
// it, which spares the inner loop its bounds tests.
type search struct {
	width   int32
	offsets [4]int32 // in the order of moves
	entered []byte   // unseen, closed, or firstDirection plus the move that led here
}

func newSearch(g *Grid) *search {
	width := g.cols + 2
	s := &search{
		width:   int32(width),
		offsets: [4]int32{int32(width), -1, 1, -int32(width)},
		entered: slices.Repeat([]byte{closed}, width*(g.rows+2)),
	}
	for row := range g.rows {
		inside := s.entered[(row+1)*width+1:]
		for col, wall := range g.walls[row*g.cols : (row+1)*g.cols] {
			state := unseen
			if wall {
				state = closed
			}
			inside[col] = state
		}
	}
	return s
}

func (s *search) index(c Cell) int32 { return int32(c.Row+1)*s.width + int32(c.Col+1) }

// spread searches until it meets stop or runs out of cells, and returns the last cell reached and its distance.
func (s *search) spread(from, stop int32) (last int32, steps int) {
	entered := s.entered
	entered[from] = closed
	frontier := []int32{from}
	var next []int32
	for ; len(frontier) > 0; steps++ {
		for _, at := range frontier {
			if at == stop {
				return at, steps
			}
			for direction, offset := range &s.offsets {
				if entered[at+offset] == unseen {
					entered[at+offset] = firstDirection + byte(direction)
					next = append(next, at+offset)
				}
			}
		}
		last = frontier[len(frontier)-1]
		frontier, next = next, frontier[:0]
	}
	return last, steps - 1
}
