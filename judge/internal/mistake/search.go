package mistake

import "slices"

// Unreachable is the distance to an exit that a search does not find.
const Unreachable = -1

// A search is what a breadth-first search under a rule meets until it reaches the exit.
type search struct {
	distance int
	cells    int // how many it took from the queue
	// entries is how many the queue would get if cells were marked only when they leave it.
	entries float64

	// arrivals covers the grid and one ring of cells round it.
	// That is room enough for a rule that walks outside, since going further out never shortens a way.
	arrivals      []arrival
	height, width int
}

// An arrival is how the search first came to a cell. It is small, since there are millions.
type arrival struct {
	length int32   // of the way here, in cells; 0 until there is one
	from   int32   // the place of the cell before
	ways   float32 // how many ways of that length lead here
}

// place returns the index of a cell in arrivals, and whether it has one.
func (s *search) place(c cell) (int, bool) {
	row, col := c.Row+1, c.Col+1
	return row*s.width + col, uint(row) < uint(s.height) && uint(col) < uint(s.width)
}

func (s *search) cellAt(place int) cell { return cell{Row: place/s.width - 1, Col: place%s.width - 1} }

func (r Rule) search(g *grid) *search {
	s := &search{distance: Unreachable, height: g.Rows() + 2, width: g.Cols() + 2}
	s.arrivals = make([]arrival, s.height*s.width)
	start, _ := s.place(g.Start)
	s.arrivals[start] = arrival{length: 1, ways: 1}

	// Two slices take turns as the queue, so that the loop seldom allocates.
	var next []cell
	for queue := []cell{g.Start}; len(queue) > 0; queue, next = next, queue[:0] {
		for _, at := range queue {
			from, _ := s.place(at)
			here := s.arrivals[from]
			s.cells++
			s.entries += float64(here.ways)
			if at == g.Exit {
				s.distance = int(here.length) - 1
				return s
			}
			for _, step := range r.steps {
				landed, allowed := r.land(g, plus(at, step))
				to, near := s.place(landed)
				if !allowed || !near {
					continue
				}
				there := &s.arrivals[to]
				if there.length == 0 {
					*there = arrival{length: here.length + 1, from: int32(from)}
					next = append(next, landed)
				}
				if there.length == here.length+1 {
					there.ways += here.ways
				}
			}
		}
	}
	return s
}

// routeTo returns the first way that the search found to a cell, both ends included, or nil if it found none.
func (s *search) routeTo(end cell) []cell {
	var route []cell
	at, _ := s.place(end)
	for range s.arrivals[at].length {
		route = append(route, s.cellAt(at))
		at = int(s.arrivals[at].from)
	}
	slices.Reverse(route)
	return route
}
